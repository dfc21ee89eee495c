map: examples/house.tmx
players: 3
given: [gather]

procedures:
  # The haunt is under way with Nell as the Tree, and a vine in each of these rooms.
  tree_begins:
    takes: {beds: list of room}
    defaults: {beds: []}
    do:
      - set: {revealer: nell, haunt: tree}
      - name_the_traitor
      - for: room
        in: beds
        do: [{spawn: {room, monster: spare(mistletoe_vine)}}]

examples:
  - name: The seat after the Stranger heals, and places two vines and two logs in the rooms that are laid
    rule: [V3, G2]
    given: [{set: {nell.might: 1, nell.speed: 6}}, {reveal: idol}]
    then:
      - expect: haunt == tree and traitor == nell and nell.might == 4 and nell.speed == 6
      - offered: {room: "[ground_floor_staircase, hallway]"}
      - play: {room: hallway}
      - play: {room: hallway}
      - play: {room: ground_floor_staircase}
      - play: {room: ground_floor_staircase}
      - expect: count(pieces(hallway, mistletoe_vine)) == 2 and count(pieces(ground_floor_staircase, burning_log)) == 2
      - expect: count(monsters) == 4 and turn_order == [ottilie, antisanta, nell, tree]
      - expect: decorations_needed == 3 and decoration_supply == 4 and vine_rooms_needed == 5

  - name: With fewer rooms than tokens, the traitor may put them all in one
    rule: V3
    given: [{place_room: tower}, {reveal: idol}]
    then:
      - play: {room: tower}
      - play: {room: tower}
      - offered: {room: "[ground_floor_staircase, hallway, tower]"}
      - play: {room: tower}
      - play: {room: tower}
      - expect: count(pieces(tower, monster)) == 4

  - name: With rooms enough, vines and logs go one to a room
    rule: V3
    given:
      - place_room: tower
      - place_room: gallery
      - place_room: conservatory
      - reveal: ring
    then:
      - play: {room: tower}
      - play: {room: hallway}
      - offered: {room: "[conservatory, ground_floor_staircase, gallery]"}

  - name: Four players have 3 vines and 3 logs, and need 4 of 5 decorations or 6 rooms
    rule: G4
    players: 4
    given: [tree_begins]
    then:
      - expect: traitor == hazel and [tree_plants, decorations_needed, decoration_supply, vine_rooms_needed] == [3, 4, 5, 6]

  - name: Five players have 4 vines and 4 logs, and need 5 of 6 decorations or 7 rooms
    rule: G4
    players: 5
    given: [tree_begins]
    then:
      - expect: "[tree_plants, decorations_needed, decoration_supply, vine_rooms_needed] == [4, 5, 6, 7]"

  - name: Six players have 5 vines and 5 logs, and need 6 of 7 decorations or 8 rooms
    rule: G4
    players: 6
    given: [tree_begins]
    then:
      - expect: "[tree_plants, decorations_needed, decoration_supply, vine_rooms_needed] == [5, 6, 7, 8]"

  - name: From the Hallway and the Staircase, three dances win, and the group may branch and climb stairs
    rule: [V1, V4]
    given: [{tree_begins: "[hallway, ground_floor_staircase]"}, {explorer_turn: nell}]
    then:
      - play: dance_around_the_tree
      - refuse: dance_around_the_tree
        because: once a turn
      - do: [{explorer_turn: nell}]
      - play: {walk: dining_room}
      - play: dance_around_the_tree
      - do: [{explorer_turn: nell}]
      - play: {walk: upper_landing}
      - play: dance_around_the_tree
      - ended: {ending: tree_overgrown, winners: nell}

  - name: A room counts once, and the monsters' way from the Basement joins nothing
    rule: [V1, V11]
    given: [{tree_begins: "[hallway, hallway, dining_room, ballroom, ground_floor_staircase, basement_landing]"}]
    then:
      - expect: count(vine_thicket) == 4 and count(living_vines) == 6

  - name: A one-way drop joins its rooms
    rule: V1
    given: [{place_room: gallery}, {tree_begins: "[gallery, ballroom]"}]
    then:
      - expect: count(vine_thicket) == 2

  - name: A room that moves can complete the group
    rule: V2
    given:
      - build: {room: lift, beyond: basement_landing}
      - tree_begins: "[lift, hallway, ballroom, snowman_yard, sleigh_house]"
      - lay_room: first(sites(lift, first(open_doors([snowman_yard, sleigh_house, ballroom]))))
    then:
      - ended: {ending: tree_overgrown, winners: nell}

  - name: A hero's death grows a vine, which can complete the group
    rule: [V2, V9]
    given:
      - tree_begins: "[hallway, ballroom, snowman_yard, sleigh_house]"
      - lose: {who: ottilie, trait: might, amount: 4}
    then:
      - ended: {ending: tree_overgrown, winners: nell}

  - name: The Tree wins when the last hero dies
    given:
      - tree_begins
      - lose: {who: ottilie, trait: might, amount: 4}
      - lose: {who: antisanta, trait: might, amount: 4}
    then:
      - ended: {ending: tree_last_woodcutter, winners: nell}

  - name: The Tree moves and fights with its own traits and cards, and cannot do what heroes do
    rule: V5
    given: [{tree_begins: "[entrance_hall]"}, {move: {piece: idol, to: nell}}, {explorer_turn: nell}]
    dice: [1, 0, 0, 1, 0, 0]
    then:
      - refuse: rummage_around
      - refuse: create_decoration
      - play: {attack: ottilie}
      - play: {split: {might: 1}}
      - expect: ottilie.might == 3 and nell.moves == 3

  - name: A rummage takes the top card of either deck, with no haunt roll, and it can be a decoration on the Tree that turn
    rule: [V6, V7, G6]
    given: [{tree_begins: "[entrance_hall]"}, {on_top: book}, {explorer_turn: ottilie}]
    dice: [1, 1, 1, 1, 1, 0, 1, 1, 1]
    then:
      - play: rummage_around
      - play: rummage_omen
      - expect: book.place == ottilie and vine_rooms == [entrance_hall]
      - refuse: rummage_around
        because: once a turn
      - play: {create_decoration: book}
      - expect: last(omen_deck.pieces) == book
      - play: decorate_the_tree
      - expect: decorations_hung == 1 and not ottilie.pieces

  - name: A rummage can take an item instead
    rule: V6
    given: [{tree_begins: "[entrance_hall]"}, {on_top: mulled_wine}, {explorer_turn: ottilie}]
    dice: [1, 1, 1]
    then:
      - play: rummage_around
      - play: rummage_item
      - expect: mulled_wine.place == ottilie

  - name: A failed rummage does exactly 1 damage
    rule: V6
    given: [{tree_begins: "[entrance_hall]"}, {explorer_turn: ottilie}]
    dice: [1, 1, 0]
    then:
      - play: rummage_around
      - play: {split: {might: 1}}
      - expect: ottilie.might == 3 and ottilie.speed == 4 and not ottilie.pieces

  - name: No weapon or Dog can be a decoration, and a failed try costs nothing
    rule: V7
    given:
      - tree_begins
      - move: {piece: "[dagger, ring, dog, fire_poker, idol, mulled_wine]", to: ottilie}
      - explorer_turn: ottilie
    dice: [1, 1, 0]
    then:
      - offered: {create_decoration: "[idol, mulled_wine]"}
      - play: {create_decoration: idol}
      - expect: idol.place == ottilie and decorations_made == 0
      - refuse: create_decoration
        because: once a turn

  - name: A decoration needs one of those set aside
    rule: V7
    given:
      - tree_begins
      - move: {piece: "first(decorations, 4)", to: antisanta}
      - move: {piece: idol, to: ottilie}
      - explorer_turn: ottilie
    then:
      - refuse: create_decoration
        because: Every decoration

  - name: A failed Decorate hurts, keeps the decoration and leaves the attack
    rule: V8
    given: [tree_begins, {move: {piece: decoration_1, to: ottilie}}, {explorer_turn: ottilie}]
    dice: [1, 1, 0, 2]
    then:
      - play: decorate_the_tree
      - play: {split: {might: 2}}
      - expect: decoration_1.place == ottilie and not ottilie.attacked
      - refuse: decorate_the_tree
        because: once a turn

  - name: Only heroes loot a decoration, and one that is hung stays
    rule: V8
    given:
      - tree_begins
      - move: {piece: decoration_1, to: ottilie}
      - move: {piece: decoration_2, to: nell}
      - lose: {who: ottilie, trait: might, amount: 4}
      - explorer_turn: nell
    then:
      - refuse: loot
      - do: [{explorer_turn: antisanta}]
      - play: {loot: decoration_1}
      - refuse: trade
      - play: {walk: hallway}
      - refuse: decorate_the_tree
        because: traitor's room

  - name: The third decoration wins for the heroes
    given:
      - tree_begins
      - move: {piece: "[decoration_1, decoration_2]", to: nell}
      - move: {piece: decoration_3, to: ottilie}
      - explorer_turn: ottilie
    dice: [1, 1, 1]
    then:
      - play: decorate_the_tree
      - ended: {ending: tree_decorated, winners: "[ottilie, antisanta]"}

  - name: The felled Tree gives up any vine, and returns there healed, with its cards and decorations
    rule: [V9, G14]
    given:
      - tree_begins: "[hallway, drawing_room]"
      - move: {piece: "[idol, decoration_1]", to: nell}
      - lose: {who: nell, trait: might, amount: 4}
    then:
      - play: {bed: drawing_room}
      - expect: nell.place == drawing_room and nell.might == 4 and vine_rooms == [hallway]
      - expect: idol.place == nell and decorations_hung == 1

  - name: With no vine left, felling the Tree wins
    rule: V9
    given: [tree_begins, {lose: {who: nell, trait: might, amount: 4}}]
    then:
      - ended: {ending: tree_felled, winners: "[ottilie, antisanta]"}

  - name: A Deadly Kiss is Speed against Speed, and a win grows a vine that waits a turn, in place of damage
    rule: [V10, G12]
    given:
      - tree_begins: "[entrance_hall]"
      - set: {ottilie.speed: 1}
      - move: {piece: antisanta, to: hallway}
      - monster_turn
    dice: [2, 2, 2, 0, 0]
    then:
      - refuse: attack
      - play: {deadly_kiss: ottilie}
      - offered: {room: "[entrance_hall, hallway]"}
      - play: {room: hallway}
      - expect: ottilie.might == 4 and ottilie.speed == 1 and vine_rooms == [entrance_hall, hallway]
      - asks: none

  - name: A lost kiss destroys the vine
    rule: V10
    given: [{tree_begins: "[entrance_hall]"}, monster_turn]
    dice: [0, 0, 0, 1, 0, 0]
    then:
      - play: {deadly_kiss: ottilie}
      - expect: not living_vines

  - name: A vine may keep still
    rule: V10
    given: [{tree_begins: "[entrance_hall]"}, monster_turn]
    then:
      - play: vine_keeps_still
      - asks: none

  - name: A vine defends with Might, and then does ordinary damage
    rule: V10
    given: [{tree_begins: "[entrance_hall]"}, {explorer_turn: ottilie}]
    dice: [0, 0, 0, 1, 0, 0]
    then:
      - play: {attack: mistletoe_vine_1}
      - said: vine rolls Might
      - play: {split: {might: 1}}
      - expect: count(living_vines) == 1

  - name: Balanced haunts toughen the vines, but not their kiss
    players: 5
    options: {balanced: true}
    given: [{tree_begins: "[hallway]"}]
    then:
      - expect: dice_for(mistletoe_vine_1, might, for_defence) == 4 and dice_for(mistletoe_vine_1, speed, for_attack) == 3

  - name: With balanced haunts a roll of 3 hangs no decoration, and 4 does
    options: {balanced: true}
    given: [tree_begins, {move: {piece: decoration_1, to: ottilie}}, {explorer_turn: ottilie}]
    then:
      - {dice: [1, 1, 1, 0], play: decorate_the_tree}
      - expect: decorations_hung == 0
      - do: [{explorer_turn: ottilie}]
      - {dice: [2, 1, 1], play: decorate_the_tree}
      - expect: decorations_hung == 1

  - name: A vine slows heroes, and the Mask cannot push it
    rule: V11
    given: [{tree_begins: "[ballroom]"}, {move: {piece: ottilie, to: ballroom}}, {move: {piece: mask, to: ottilie}}, {explorer_turn: ottilie}]
    then:
      - refuse: wear_mask
        because: nobody here
      - play: {walk: hallway}
      - expect: ottilie.moves == 1

  - name: A log with no blank die spreads even as it loses, and the new log waits a turn
    rule: [V12, G12]
    given: [tree_begins, {spawn: {monster: burning_log_1, room: entrance_hall}}, monster_turn]
    dice: [0, 0, 0, 1, 1, 1, 2, 2, 0]
    then:
      - play: {attack: ottilie}
      - expect: monsters == [burning_log_2] and burning_log_2.place == entrance_hall
      - asks: none

  - name: A blank die stops the spread, and so does defending
    rule: V12
    given:
      - tree_begins
      - spawn: {monster: burning_log_1, room: entrance_hall}
      - attack: {attacker: burning_log_1, target: ottilie}
      - attack: {attacker: ottilie, target: burning_log_1}
    dice: [2, 1, 0, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - expect: monsters == [burning_log_1]

  - name: There are never more than six logs
    rule: [V12, G10]
    given:
      - tree_begins
      - repeat: 6
        do: [{spawn: {monster: spare(burning_log), room: entrance_hall}}]
      - attack: {attacker: burning_log_1, target: ottilie}
    dice: [1, 1, 1, 1, 1, 1]
    then:
      - expect: count(monsters) == 6

  - name: With no vine left to grow, bots stop gardening and seek each other out
    given:
      - tree_begins
      - repeat: 20
        do: [{spawn: {monster: spare(mistletoe_vine), room: hallway}}]
      - give: {what: spare(decoration), to: ottilie}
      - relocate: {who: nell, room: upper_landing}
      - set: {ottilie.moves: 0}
    then:
      - expect: goal_rooms(ottilie) == [upper_landing] and entrance_hall in goal_rooms(nell)
