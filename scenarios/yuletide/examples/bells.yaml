map: examples/house.tmx
players: 3
given: [gather]

procedures:
  # Lays the seven rooms by lot, out of the Basement, so that the set-up has nothing to ask.
  lay_belfries:
    - for: room
      in: "[soundproofed_room] + [b.home for b in all_bells]"
      do:
        - place_room: {room, storey: upper if upper in floors_for(room) else ground}

  ring_in:
    takes: {card: omen}
    do: [lay_belfries, {reveal: card}]

  # The haunt is under way in the examples' own house, with every bell in the Dining Room.
  bells_begin:
    - betray
    - set: {haunt: bells, quiet_room: drawing_room, bell_clock: 6}
    - move: {piece: all_bells, to: dining_room}

  bells_in_hand:
    takes: {who: explorer, held: list of bell}
    do:
      - move: {piece: held, to: who}

examples:
  - name: The first hero lays the seven rooms, none next to another, and set-up hangs six bells and draws no cards
    rule: [B1, G7]
    given: [{reveal: mask}]
    then:
      - asks: nell
      - offered: {door: "open_doors([upper_landing, drawing_room])"}
      - play: {door: drawing_room}
      - play: site
      - play: {door: entrance_hall}
      - play: site
      - refuse: {door: soundproofed_room}
      - play: {door: upper_landing}
      - refuse: {door: chapel}
      - play: {door: snowman_yard}
      - play: {door: sleigh_house}
      - play: site
      - play: {door: upper_landing}
      - play: site
      - play: {door: basement_landing}
      - play: site
      - expect: chapel in entrance_hall.neighbours and organ_room in basement_landing.neighbours
      - play: {door: basement_landing}
      - play: site
      - asks: none
      - expect: haunt == bells and traitor == antisanta and floor_of(soundproofed_room) == upper
      - expect: all(b.place == b.home for b in all_bells) and blessing.place == soundproofed_room
      - expect: "[b.test for b in all_bells] == [might, might, speed, speed, knowledge, knowledge]"
      - expect: places(all_bells) == [chapel, tower, root_cellar, time_lost_tree, observatory, organ_room]
      - expect: not any(n in haunt_rooms for r in haunt_rooms for n in r.neighbours)
      - expect: count(omen_deck.pieces) == 8 and item_deck.pieces == items and nell.sanity == 4
      - expect: turn_order == [nell, ottilie, antisanta, bells]

  - name: A room that is already laid stays where it is
    rule: B1
    given:
      - build: {room: soundproofed_room, beyond: basement_landing}
      - ring_in: holy_symbol
    then:
      - play: door
      - play: site
      - expect: haunt == bells and soundproofed_room in basement_landing.neighbours

  - name: A goal that is cut off in the Basement brings the Secret Staircase
    rule: [G8, B1]
    given:
      - build: {room: organ_room, beyond: basement_landing}
      - ring_in: mask
    then:
      - play: door
      - play: site
      - expect: secret_staircase in hallway.neighbours and not cut_off(organ_room)

  - name: Three players need 3 bells in 6 rounds, and the traitor heals and then gains 1
    rule: [B2, G4, G5]
    given:
      - set: {antisanta.might: 1, antisanta.speed: 6, antisanta.sanity: 8}
      - ring_in: mask
    then:
      - expect: bells_needed == 3 and bell_clock == 6
      - expect: antisanta.might == 5 and antisanta.speed == 7 and antisanta.knowledge == 5 and antisanta.sanity == 8

  - name: Four players need 4 bells in 5 rounds
    rule: B2
    players: 4
    given: [{ring_in: mask}]
    then:
      - expect: bells_needed == 4 and bell_clock == 5 and antisanta.might == 5 and first(turn_order) == hazel

  - name: Five players need 5 bells in 4 rounds
    rule: B2
    players: 5
    given: [{ring_in: mask}]
    then:
      - expect: bells_needed == 5 and bell_clock == 4 and antisanta.might == 6

  - name: Six players need 6 bells in 3 rounds, and a death changes no number but the clock
    rule: [B2, G4]
    players: 6
    given: [{ring_in: mask}]
    then:
      - expect: bells_needed == 6 and bell_clock == 3 and antisanta.might == 6
      - do: [{lose: {who: nell, trait: might, amount: 4}}]
      - expect: bells_needed == 6 and bell_clock == 2

  - name: A house rule lengthens the clock
    rule: B2
    players: 6
    options: {longer_bell_clock: 2}
    given: [{ring_in: mask}]
    then:
      - expect: bell_clock == 5

  - name: Balanced haunts give six players 3 more rounds
    rule: B2
    players: 6
    options: {balanced: true}
    given: [{ring_in: mask}]
    then:
      - expect: bell_clock == 6 and antisanta.might == 6

  - name: Balanced haunts give three players 2 more rounds, and the traitor only heals
    options: {balanced: true}
    given: [{set: {antisanta.might: 1}}, {ring_in: mask}]
    then:
      - expect: bell_clock == 8 and [antisanta[t] for t in traits] == [4, 4, 4, 4]

  - name: The clock drops in public as the traitor's turn starts, and at 0 he wins
    rule: B10
    given: [{ring_in: mask}, {explorer_turn: nell}]
    then:
      - expect: bell_clock == 6
      - do: [{explorer_turn: antisanta}]
      - said: The clock stands at 5
      - do: [{set: {bell_clock: 1}}, {explorer_turn: antisanta}]
      - ended: {ending: bells_endless_night, winners: antisanta}

  - name: A lost fight leaves the clock alone, and a death moves it
    rule: B3
    given: [{ring_in: mask}, {attack: {attacker: antisanta, target: nell}}]
    dice: [1, 0, 0, 0, 0, 0, 0]
    then:
      - play: {split: {might: 1}}
      - expect: bell_clock == 6
      - do: [{lose: {who: nell, trait: might, amount: 3}}]
      - expect: nell.dead and bell_clock == 5

  - name: The traitor wins when the last hero dies
    rule: 16
    given:
      - ring_in: mask
      - lose: {who: nell, trait: might, amount: 4}
      - lose: {who: ottilie, trait: might, amount: 4}
    then:
      - ended: {ending: bells_last_listener, winners: antisanta}

  - name: The blessing moves to the Soundproofed Room and stays there
    rule: B4
    given: [{bless: hallway}, {ring_in: mask}, {bless: ballroom}]
    then:
      - expect: blessing.place == soundproofed_room
      - do: [{move: {piece: "[nell, antisanta]", to: soundproofed_room}}]
      - expect: dice_for(nell, might, for_test) == 4 and dice_for(antisanta, might, for_test) == value_of(antisanta, might)

  - name: A roll of 3 grabs a bell, once a turn
    rule: B7
    given:
      - ring_in: mask
      - move: {piece: "[nell, star_bell]", to: chapel}
      - explorer_turn: nell
    dice: [1, 1, 1]
    then:
      - play: {grab_bell: chapel_bell}
      - said: Nell rolls Might
      - expect: chapel_bell.place == nell
      - refuse: grab_bell
        because: once a turn
      - refuse: stop_the_music
        because: Soundproofed Room

  - name: A roll of 2 costs a die of mental damage
    given: [{ring_in: mask}, {move: {piece: nell, to: observatory}}, {explorer_turn: nell}]
    dice: [1, 1, 0, 2]
    then:
      - play: grab_bell
      - play: {split: {knowledge: 1, sanity: 1}}
      - expect: star_bell.place == observatory and nell.knowledge == 3 and nell.sanity == 3

  - name: One grab and one delivery fit in a turn, and a silenced bell is locked
    rule: [B6, B7, G6]
    given:
      - ring_in: mask
      - move: {piece: "[nell, star_bell]", to: soundproofed_room}
      - bells_in_hand: {who: nell, held: "[chapel_bell, tower_bell]"}
      - explorer_turn: nell
    dice: [1, 1, 1, 0]
    then:
      - expect: nell.moves == 3
      - play: grab_bell
      - play: stop_the_music
      - refuse: stop_the_music
        because: once a turn
      - expect: count(silenced_bells) == 1 and count(pieces(nell, bell)) == 2
      - do: [{explorer_turn: nell}]
      - refuse: grab_bell
      - do: [{move: {piece: antisanta, to: soundproofed_room}}, {explorer_turn: antisanta}]
      - play: end_turn
      - asks: none

  - name: The last bell wins at once for every hero, living or dead
    rule: G11
    given:
      - ring_in: mask
      - lose: {who: ottilie, trait: might, amount: 4}
      - move: {piece: "[nell, star_bell, organ_bell]", to: soundproofed_room}
      - set: {star_bell.silenced: true, organ_bell.silenced: true, bell_clock: 1}
      - bells_in_hand: {who: nell, held: "[chapel_bell]"}
      - explorer_turn: nell
    then:
      - play: stop_the_music
      - ended: {ending: bells_silenced, winners: "[nell, ottilie]"}

  - name: A bell can be traded to a hero, but the traitor never carries one
    rule: [B6, G6]
    given:
      - ring_in: mask
      - bells_in_hand: {who: nell, held: "[chapel_bell]"}
      - explorer_turn: nell
    then:
      - expect: goods_between(nell, antisanta) == [mask]
      - play: {trade: ottilie}
      - play: {goods: chapel_bell}
      - play: make_offer
      - play: accept
      - expect: chapel_bell.place == ottilie
      - do: [{move: {piece: antisanta, to: tower}}, {explorer_turn: antisanta}]
      - refuse: grab_bell

  - name: A dead hero's bell is looted like an item, one thing a turn and with no roll
    rule: [B5, G6]
    given:
      - ring_in: mask
      - bells_in_hand: {who: nell, held: "[chapel_bell, tower_bell]"}
      - lose: {who: nell, trait: might, amount: 4}
      - explorer_turn: ottilie
    then:
      - offered: {loot: "[mask, chapel_bell, tower_bell]"}
      - refuse: grab_bell
      - play: {loot: chapel_bell}
      - expect: chapel_bell.place == ottilie and loot_for(antisanta) == [mask]
      - refuse: loot
        because: once a turn

  - name: The traitor enjoys a dropped bell, for one step however many lie there
    rule: B5
    given:
      - ring_in: mask
      - bells_in_hand: {who: nell, held: "[chapel_bell, tower_bell]"}
      - lose: {who: nell, trait: might, amount: 4}
      - explorer_turn: antisanta
    then:
      - play: end_turn
      - play: {trait: speed}
      - expect: antisanta.speed == 6
      - asks: none

  - name: He may go without, and so keep the secret
    rule: [B5, 14]
    given:
      - ring_in: mask
      - bells_in_hand: {who: nell, held: "[chapel_bell]"}
      - lose: {who: nell, trait: might, amount: 4}
      - explorer_turn: antisanta
    then:
      - play: end_turn
      - play: skip
      - expect: "[antisanta[t] for t in traits] == [5, 5, 5, 5] and not bell_enjoying_disclosed"

  - name: He cannot enjoy a bell that nobody has held
    rule: B5
    given: [{ring_in: mask}, {move: {piece: antisanta, to: tower}}, {explorer_turn: antisanta}]
    then:
      - play: end_turn
      - asks: none

  - name: The warp moves a far hero exactly the roll, past obstacles, and is no attack
    rule: B8
    given:
      - bells_begin
      - move: {piece: nell, to: snowman_yard}
      - obstruct: snowman_yard
      - explorer_turn: antisanta
    dice: [1, 1]
    then:
      - play: {warp_the_darkness: nell}
      - offered: {route: "[hallway, sleigh_house]"}
      - refuse: skip
      - play: {route: hallway}
      - expect: nell.place == hallway and nell.sanity == 4 and not antisanta.attacked
      - refuse: warp_the_darkness
        because: once a turn

  - name: A warp that no way is long enough for takes a longest one, and enters no room twice
    rule: B8
    given: [bells_begin, {move: {piece: nell, to: hallway}}, {explorer_turn: antisanta}]
    dice: [2, 2]
    then:
      - play: {warp_the_darkness: nell}
      - expect: nell.place == drawing_room

  - name: A warp down the Coal Chute opens the Basement
    rule: [B8, G8]
    given:
      - bells_begin
      - build: {room: coal_chute, beyond: entrance_hall}
      - explorer_turn: antisanta
    dice: [1, 1]
    then:
      - play: {warp_the_darkness: nell}
      - play: {route: basement_landing}
      - expect: not cut_off(basement_landing)

  - name: A warp of 0 still hurts a carrier, with one die however many bells they hold
    rule: B8
    given:
      - ring_in: mask
      - bells_in_hand: {who: nell, held: "[chapel_bell, tower_bell]"}
      - explorer_turn: antisanta
    dice: [0, 0, 2]
    then:
      - play: {warp_the_darkness: nell}
      - play: {split: {sanity: 2}}
      - expect: nell.sanity == 2 and nell.place == entrance_hall

  - name: A killed traitor heals where he stands, and the clock goes up past its start
    rule: [B9, G14]
    given:
      - ring_in: mask
      - move: {piece: dog, to: antisanta}
      - damage: {who: antisanta, amount: 20}
    then:
      - expect: bell_clock == 7 and antisanta.place == entrance_hall and dog.place == antisanta
      - expect: antisanta.might == 4 and antisanta.speed == 4 and antisanta.sanity == 5 and not places(corpses)

  - name: The Skull's save comes before the haunt's rule for a death
    rule: G14
    given:
      - ring_in: mask
      - move: {piece: skull, to: antisanta}
      - damage: {who: antisanta, amount: 20}
    dice: [2, 2, 0]
    then:
      - expect: bell_clock == 6 and antisanta.might == 1

  - name: The Soundproofed Room goes upstairs even if it must then be next to a bell
    rule: B1
    given:
      - build: {room: organ_room, beyond: upper_landing}
      - remove: room_stack.pieces - [soundproofed_room]
      - place_room: {room: soundproofed_room, storey: upper, apart: "[upper_landing, drawing_room, organ_room]"}
    then:
      - expect: floor_of(soundproofed_room) == upper

  - name: The warp sets off nothing where it puts a hero
    rule: B8
    given: [bells_begin, {build: {room: rotten_floor, beyond: entrance_hall}}, {explorer_turn: antisanta}]
    dice: [1, 0]
    then:
      - play: {warp_the_darkness: nell}
      - play: {route: rotten_floor}
      - expect: nell.place == rotten_floor and nell.might + nell.speed == 8

  - name: A hero's death can run the clock out
    rule: B3
    given: [{ring_in: mask}, {set: {bell_clock: 1}}, {lose: {who: nell, trait: might, amount: 4}}]
    then:
      - ended: {ending: bells_endless_night, winners: antisanta}
