map: examples/house.tmx
players: 3
given: [gather]

procedures:
  # The haunt is under way, with no toys yet. Nell revealed it.
  toys_begin:
    - set: {revealer: nell, haunt: toys}

  toy_at:
    takes: {toy: evil_toy, card: card, room: room, stunned: truth}
    defaults: {stunned: false}
    do:
      - move: {piece: card, to: toy_display}
      - add: {evil_toys: [toy]}
      - set: {toy.possessed: card, toy.tag: count(evil_toys)}
      - spawn: {room, monster: toy}
      - set: {toy.stunned: stunned}

  # Leaves only these rooms in the stack.
  toys_keep_tiles:
    takes: {tiles: list of room}
    do:
      - remove: room_stack.pieces - tiles
      - survey

  # With no item or omen room in the house, every toy starts in the Entrance Hall.
  toys_reveal:
    - for: room
      in: spaces
      do: [{set: {room.symbol: none}}]
    - reveal: armor

examples:
  - name: The Armor and four cards from the item deck become toys, nobody is a traitor, and the toys play first
    rule: [T1, T2, T14, G2]
    given: [toys_reveal]
    then:
      - expect: haunt == toys and not traitor and heroes == party and antisanta.might == 4
      - expect: toy_display.pieces == [armor] + first(items, 4) and [t.tag for t in evil_toys] == [1, 2, 3, 4, 5]
      - expect: all(t.place == entrance_hall for t in evil_toys)
      - expect: turn_order == [toys, ottilie, antisanta, nell]

  - {name: Four players face six toys, rule: [T1, G4], players: 4, given: [toys_reveal], then: [{expect: count(evil_toys) == 6}]}
  - {name: Five players face seven toys, rule: [T1, G4], players: 5, given: [toys_reveal], then: [{expect: count(evil_toys) == 7}]}
  - {name: Six players face eight toys, rule: [T1, G4], players: 6, given: [toys_reveal], then: [{expect: count(evil_toys) == 8}]}

  - name: With the easier option the Armor is one of the four
    rule: T1
    options: {fewer_toys: true}
    given: [toys_reveal]
    then:
      - expect: count(evil_toys) == 4 and armor.place == toy_display

  - name: The revealer picks among the party's cards, the rest are buried, and a weapon is a weapon before it is an omen
    rule: [T1, T3]
    given:
      - move: {piece: "[dagger, ring, dog]", to: ottilie}
      - move: {piece: "[idol, mulled_wine]", to: antisanta}
      - toys_reveal
    then:
      - asks: nell
      - play: {card: dagger}
      - play: {card: ring}
      - play: {card: idol}
      - play: {card: mulled_wine}
      - expect: last(omen_deck.pieces) == dog and not any(e.pieces for e in party)
      - expect: "[t.might for t in evil_toys] == [2, 5, 5, 2, 3] and [t.speed for t in evil_toys] == [3, 2, 2, 3, 4]"
      - expect: "[t.sanity for t in evil_toys] == [4, 2, 2, 4, 2] and [t.knowledge for t in evil_toys] == [4, 2, 2, 4, 2]"

  - name: Each item or omen room gets one toy, and the Entrance Hall the rest
    rule: T2
    given:
      - for: room
        in: spaces
        do: [{set: {room.symbol: none}}]
      - set: {ballroom.symbol: omen, drawing_room.symbol: item, dining_room.symbol: event}
      - reveal: armor
    then:
      - offered: {room: "[ballroom, drawing_room, entrance_hall]"}
      - play: {room: ballroom}
      - offered: {room: "[drawing_room, entrance_hall]"}
      - play: {room: entrance_hall}
      - play: {room: entrance_hall}
      - play: {room: entrance_hall}
      - expect: "[t.place for t in evil_toys] == [ballroom, entrance_hall, entrance_hall, entrance_hall, drawing_room]"

  - name: An omen toy attacks a hero in its room with Sanity, and stays
    rule: [T3, T8, T14]
    given: [toys_begin, {toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall}}, monster_turn]
    dice: [2, 2, 2, 1, 1, 1, 1, 1, 1, 0]
    then:
      - asks: nell
      - offered: {victim: party}
      - play: {victim: ottilie}
      - play: {split: {sanity: 2}}
      - expect: ottilie.sanity == 2 and omen_toy_1.place == entrance_hall

  - name: The Armor's toy defends with Might and has no armor, and its stunner must leave it for a friend
    rule: [T3, T5, T6]
    given: [toys_begin, {toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall}}, {explorer_turn: nell}]
    dice: [1, 1, 1, 1, 1]
    then:
      - play: attack
      - expect: omen_toy_1.stunned
      - refuse: pick_up_toy
        because: just stunned
      - do: [{explorer_turn: ottilie}]
      - play: pick_up_toy
      - expect: omen_toy_1.bundle.place == ottilie and ottilie.moves == 3
      - expect: damage_taken(ottilie, 2, physical) == 2

  - name: The last hero alive may pick up a toy that he has just stunned
    rule: T6
    given:
      - toys_begin
      - lose: {who: nell, trait: might, amount: 4}
      - lose: {who: ottilie, trait: might, amount: 4}
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall}
      - explorer_turn: antisanta
    dice: [1, 1, 1, 1, 1]
    then:
      - play: attack
      - play: pick_up_toy
      - expect: pieces(antisanta, carried_toy)

  - name: Balanced haunts heal the Stranger, and with four players raise each of his traits
    players: 4
    options: {balanced: true}
    given: [{set: {antisanta.might: 1}}, toys_reveal]
    then:
      - expect: "[antisanta[t] for t in traits] == [5, 5, 5, 5] and nell.might == 4"

  - name: With three players they raise only his Might
    options: {balanced: true}
    given: [{set: {antisanta.speed: 1}}, toys_reveal]
    then:
      - expect: "[antisanta[t] for t in traits] == [5, 4, 4, 4]"

  - name: Balanced haunts lift the ban for everyone
    rule: T6
    options: {balanced: true}
    given: [toys_begin, {toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall}}, {explorer_turn: nell}]
    dice: [1, 1, 1, 1, 1]
    then:
      - play: attack
      - play: pick_up_toy
      - expect: pieces(nell, carried_toy)

  - name: A hero carries any number of toys, banishes one a turn beside the Stranger, and keeps its card
    rule: [T4, T5, G6]
    given:
      - toys_begin
      - toy_at: {toy: omen_toy_1, card: armor, room: hallway, stunned: true}
      - toy_at: {toy: weapon_toy_1, card: dagger, room: hallway, stunned: true}
      - move: {piece: nell, to: hallway}
      - explorer_turn: nell
    dice: [1, 1, 1]
    then:
      - play: {pick_up_toy: omen_toy_1}
      - play: {pick_up_toy: weapon_toy_1}
      - refuse: banish_mischief
        because: Stranger's room
      - play: {walk: entrance_hall}
      - play: {banish_mischief: omen_toy_1.bundle}
      - expect: armor.place == nell and evil_toys == [weapon_toy_1] and damage_taken(nell, 2, physical) == 1
      - refuse: banish_mischief
        because: once a turn

  - name: A toy can be traded, the Stranger banishes it anywhere, and the last one wins whatever small toys remain
    rule: [T4, T12, G6]
    given:
      - toys_begin
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall, stunned: true}
      - spawn: {monster: small_toy_1, room: ballroom}
      - explorer_turn: nell
    dice: [2, 1, 0]
    then:
      - play: pick_up_toy
      - play: {trade: antisanta}
      - play: {goods: omen_toy_1.bundle}
      - play: make_offer
      - play: accept
      - do: [{move: {piece: antisanta, to: drawing_room}}, {explorer_turn: antisanta}]
      - play: banish_mischief
      - ended: {ending: toys_banished, winners: party}

  - name: A failed banishing hurts, and the toy wakes in the farthest room as monsters walk
    rule: T11
    given:
      - toys_begin
      - build: {room: organ_room, beyond: basement_landing}
      - build: {room: root_cellar, beyond: organ_room}
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall, stunned: true}
      - explorer_turn: nell
    dice: [1, 1, 0, 1]
    then:
      - play: pick_up_toy
      - play: banish_mischief
      - play: {split: {might: 1}}
      - expect: omen_toy_1.place == root_cellar and not omen_toy_1.stunned and armor.place == toy_display
      - expect: nell.might == 3 and not nell.pieces

  - name: A carried toy wakes, lands, hurts each hero in the room, and does no more
    rule: T7
    given:
      - toys_begin
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall, stunned: true}
      - move: {piece: ottilie, to: hallway}
      - explorer_turn: nell
    dice: [1, 1, 0, 1]
    then:
      - play: pick_up_toy
      - play: {walk: hallway}
      - do: [monster_turn]
      - play: {split: {might: 2}}
      - play: {split: {might: 1}}
      - expect: omen_toy_1.place == hallway and not omen_toy_1.stunned and not nell.pieces
      - expect: nell.might + ottilie.might == 5 and antisanta.might == 4
      - asks: none

  - name: A toy with nobody to attack lays one room, enters it, leaves a small toy and stops
    rule: [T9, G12]
    given:
      - toys_begin
      - toys_keep_tiles: "[chapel, kitchen, larder, conservatory, graveyard]"
      - toy_at: {toy: item_toy_1, card: mulled_wine, room: snowman_yard}
      - monster_turn
    dice: [2, 2, 2, 2]
    then:
      - expect: count(room_stack.pieces) == 4 and count(spaces) == 11
      - expect: item_toy_1.place in [chapel, kitchen, larder, conservatory, graveyard] and small_toy_1.place == item_toy_1.place
      - expect: not item_toy_1.pieces and count(omen_deck.pieces) == 9

  - name: The Lumber Room puts down no obstacle when a toy opens it
    rule: T9
    given:
      - toys_begin
      - toys_keep_tiles: "[lumber_room]"
      - toy_at: {toy: item_toy_1, card: mulled_wine, room: snowman_yard}
      - monster_turn
    dice: [2, 2, 2, 2]
    then:
      - expect: item_toy_1.place == lumber_room and small_toy_1.place == lumber_room and not pieces(lumber_room, obstacle)

  - name: With the revealer dead, the next living hero chooses whom a small toy attacks
    rule: [T13, T14]
    players: 4
    given:
      - toys_begin
      - lose: {who: nell, trait: might, amount: 4}
      - move: {piece: antisanta, to: ballroom}
      - spawn: {monster: small_toy_1, room: entrance_hall}
      - monster_turn
    dice: [0, 0, 0, 0, 0, 0, 0, 0, 0]
    then:
      - asks: ottilie
      - offered: {victim: "[ottilie, hazel]"}
      - play: {victim: hazel}
      - said: A small toy attacks Hazel

  - name: An evil toy that flees to a closed Basement brings the Secret Staircase
    rule: [G8, T11]
    given:
      - toys_begin
      - build: {room: organ_room, beyond: basement_landing}
      - build: {room: root_cellar, beyond: organ_room}
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall}
      - toy_escapes: omen_toy_1
    then:
      - expect: omen_toy_1.place == root_cellar and not cut_off(root_cellar)

  - name: With their floor finished toys head for another, on one roll, slowed by heroes and attacking none
    rule: [T8, T10]
    given:
      - toys_begin
      - toys_keep_tiles: "[secret_staircase]"
      - move: {piece: nell, to: hallway}
      - toy_at: {toy: weapon_toy_1, card: dagger, room: dining_room}
      - toy_at: {toy: weapon_toy_2, card: ring, room: sleigh_house}
      - monster_turn
    dice: [2, 1]
    then:
      - expect: weapon_toy_1.place == ground_floor_staircase and weapon_toy_2.place == hallway
      - expect: nell.might == 4 and nell.speed == 4

  - name: The heroes lose when a toy needs a new room and none can be laid
    rule: T10
    given:
      - toys_begin
      - toys_keep_tiles: "[]"
      - toy_at: {toy: weapon_toy_1, card: dagger, room: dining_room}
      - monster_turn
    dice: [0, 0]
    then:
      - ended: {ending: toys_overrun_the_house, winners: "[]"}

  - name: An empty stack does no harm while the toy has someone to fight, and losing stuns it
    rule: [T10, G13]
    given:
      - toys_begin
      - toys_keep_tiles: "[]"
      - toy_at: {toy: weapon_toy_1, card: dagger, room: entrance_hall}
      - monster_turn
    dice: [0, 0, 0, 0, 0, 0, 0, 1, 0, 0]
    then:
      - play: {victim: ottilie}
      - expect: weapon_toy_1.stunned
      - do: [{explorer_turn: nell}]
      - play: pick_up_toy

  - name: A small toy heads for the Stranger, stops at the first hero, and is destroyed if it loses
    rule: T13
    given:
      - toys_begin
      - move: {piece: nell, to: ballroom}
      - spawn: {monster: small_toy_1, room: snowman_yard}
      - monster_turn
    dice: [2, 2, 2, 0, 0, 0, 1, 0, 0]
    then:
      - said: A small toy attacks Nell
      - expect: not small_toy_1.place and count(spaces) == 10

  - name: A small toy climbs from the Basement, and prefers the Stranger to his friends
    rule: [T13, 18]
    given: [toys_begin, {spawn: {monster: small_toy_1, room: basement_landing}}, monster_turn]
    dice: [1, 1, 1, 1, 0, 0, 0, 0, 0]
    then:
      - play: {split: {might: 1}}
      - expect: small_toy_1.place == entrance_hall and antisanta.might == 3

  - name: Other toys in its room add to a small toy's Might, in defence too, unless they are carried
    rule: T13
    given:
      - toys_begin
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall, stunned: true}
      - spawn: {monster: small_toy_1, room: entrance_hall}
      - spawn: {monster: small_toy_2, room: entrance_hall}
      - explorer_turn: nell
    then:
      - expect: dice_for(small_toy_1, might, for_attack) == 5 and dice_for(small_toy_1, speed, for_movement) == 3
      - play: pick_up_toy
      - expect: dice_for(small_toy_1, might, for_defence) == 4

  - name: A dead carrier's toy drops in the room, and a card found later is ordinary
    rule: T15
    given:
      - toys_begin
      - toy_at: {toy: omen_toy_1, card: armor, room: entrance_hall, stunned: true}
      - explorer_turn: nell
    then:
      - play: pick_up_toy
      - play: {walk: hallway}
      - do: [{lose: {who: nell, trait: might, amount: 4}}, {on_top: idol}, {draw_omen: ottilie}]
      - expect: omen_toy_1.place == hallway and omen_toy_1.stunned and not any(c.pieces for c in corpses)
      - expect: bonus_for(ottilie, might, for_test) == 1 and evil_toys == [omen_toy_1]

  - name: Everyone loses when the Stranger dies
    given: [toys_reveal, {lose: {who: antisanta, trait: sanity, amount: 4}}]
    then:
      - ended: {ending: toys_take_the_stranger, winners: "[]"}
