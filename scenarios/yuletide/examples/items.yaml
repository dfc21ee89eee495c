map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The Mulled Wine heals the minds of everyone in the room
    given:
      - set: {nell.might: 2, nell.sanity: 1}
      - set: {ottilie.knowledge: 2, antisanta.sanity: 2}
      - move: {piece: antisanta, to: hallway}
      - turn_with: mulled_wine
    then:
      - play: share_mulled_wine
      - expect: "[nell[t] for t in traits] == [2, 4, 4, 4]"
      - expect: ottilie.knowledge == 4 and antisanta.sanity == 2 and mulled_wine.place == item_deck

  - name: The Goose Grease heals one body
    given:
      - set: {ottilie.might: 1, ottilie.speed: 2, ottilie.sanity: 2}
      - turn_with: goose_grease
    then:
      - offered: {rub_in_grease: "[ottilie]"}
      - play: rub_in_grease
      - expect: "[ottilie[t] for t in traits] == [4, 4, 4, 2]"
      - expect: goose_grease.place == item_deck

  - name: The Snow Globe jumps anywhere for no movement
    given:
      - turn_with: snow_globe
    then:
      - play: {shake_snow_globe: basement_landing}
      - expect: nell.place == basement_landing and nell.moves == 3 and snow_globe.place == item_deck

  - name: The Wishbone names a result
    given:
      - betray
      - turn_with: wishbone
    dice: [2, 2, 2]
    then:
      - play: attack
      - play: snap_wishbone
      - offered: {wish: "numbers(0, 8)"}
      - play: {wish: 8}
      - play: {split: {might: 2}}
      - expect: antisanta.might == 2 and wishbone.place == item_deck

  - name: The Wishbone is not offered in another's turn
    given:
      - betray
      - move: {piece: wishbone, to: nell}
      - explorer_turn: antisanta
    dice: [1, 1, 1, 1, 1, 1]
    then:
      - play: {attack: nell}
      - asks: antisanta

  - name: The Hourglass gives one more turn
    given:
      - move: {piece: hourglass, to: nell}
      - take_turn: nell
    then:
      - play: turn_hourglass
      - play: end_turn
      - expect: nell.moves == 3 and hourglass.place == item_deck
      - play: end_turn
      - asks: none

  - name: The Gingerbread Man takes one whole blow, when asked
    given:
      - move: {piece: gingerbread_man, to: nell}
      - damage: {who: nell, amount: 1}
      - damage: {who: nell, amount: 5}
    then:
      - play: spare_gingerbread
      - play: {split: {might: 1}}
      - play: break_gingerbread
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"
      - expect: gingerbread_man.place == item_deck

  - name: The Sugar Mouse gives 3 movement
    given:
      - turn_with: sugar_mouse
    then:
      - play: eat_sugar_mouse
      - expect: nell.moves == 6 and sugar_mouse.place == item_deck

  - name: The Parcel holds one of three items, which cannot be used at once
    given:
      - on_top: icicle
      - on_top: skates
      - on_top: cracker
      - turn_with: unmarked_parcel
    then:
      - play: open_parcel
      - offered: {prize: "[cracker, skates, icicle]"}
      - play: {prize: skates}
      - expect: nell.pieces == [skates] and last(item_deck.pieces) == icicle and unmarked_parcel.place == item_deck
      - {refuse: skate, because: next turn}

  - name: The Sixpence rolls the lowest die again, once a turn
    given:
      - move: {piece: pudding_sixpence, to: nell}
      - trait_roll: {who: nell, trait: might, need: 5}
      - trait_roll: {who: nell, trait: might, need: 5}
    dice: [2, 0, 0, 1, 0, 0, 0]
    then:
      - play: rub_sixpence
      - said: 1 + 2 kept + 0 kept = 3
      - asks: none

  - name: A passed test is not rolled again
    given:
      - move: {piece: pudding_sixpence, to: nell}
      - trait_roll: {who: nell, trait: might, need: 5}
    dice: [2, 2, 1]
    then:
      - asks: none

  - name: The Top rolls every die again, for better or worse
    given:
      - betray
      - turn_with: spinning_top
    dice: [2, 2, 1, 1, 0, 0, 1, 1, 0]
    then:
      - play: attack
      - play: spin_top
      - play: {split: {might: 1}}
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Mistletoe rolls a friend's blanks again for 1 Sanity
    given:
      - move: {piece: mistletoe, to: ottilie}
      - trait_roll: {who: nell, trait: might, need: 5}
    dice: [1, 0, 0, 2, 2]
    then:
      - play: raise_mistletoe
      - expect: last_dice == [2, 2, 1] and ottilie.sanity == 3

  - name: The Mistletoe does not reach another room, or take the last Sanity
    given:
      - move: {piece: mistletoe, to: nell}
      - set: {nell.sanity: 1}
      - trait_roll: {who: nell, trait: might, need: 5}
      - set: {nell.sanity: 4}
      - move: {piece: nell, to: hallway}
      - trait_roll: {who: ottilie, trait: might, need: 5}
    dice: [1, 0, 0, 1, 0, 0]
    then:
      - asks: none

  - name: The Earmuffs cap mental damage at 2
    given:
      - move: {piece: earmuffs, to: nell}
    then:
      - expect: "[damage_taken(nell, n, mental) for n in [1, 2, 6]] == [1, 2, 2]"
      - expect: damage_taken(nell, 6, physical) == 6 and damage_taken(ottilie, 6, mental) == 6

  - name: The Storm Lantern adds a die for events only
    given:
      - move: {piece: storm_lantern, to: nell}
      - meet: grasping_garland
    dice: [1, 1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [5, 4, 4, 4]"
      - expect: dice_for(nell, speed, for_test) == 3

  - name: The Nutcracker adds a die in defence only
    given:
      - move: {piece: nutcracker, to: nell}
    then:
      - expect: dice_for(nell, might, for_defence) == 4 and dice_for(nell, might, for_attack) == 3

  - name: The Almanac picks between two events
    given:
      - move: {piece: almanac, to: nell}
      - on_top: midwinter_star
      - meet: snowdrift
    then:
      - play: {fate: midwinter_star}
      - expect: blessing.place == entrance_hall and not places(obstacles)
      - expect: snowdrift.place == event_deck and first(event_deck.pieces) != snowdrift

  - name: The Hot-Water Bottle mends whoever stays put
    given:
      - set: {nell.might: 2}
      - turn_with: hot_water_bottle
    then:
      - play: end_turn
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"
      - do: [{explorer_turn: nell}]
      - play: {walk: hallway}
      - play: end_turn
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Snowshoes ignore obstacle tokens, but not enemies
    given:
      - betray
      - obstruct: entrance_hall
      - move: {piece: antisanta, to: hallway}
      - turn_with: snowshoes
    then:
      - play: {walk: hallway}
      - expect: nell.moves == 2 and cost_to_leave(nell) == 2 and cost_to_leave(ottilie) == 2

  - name: The Skates add their roll, once a turn
    given:
      - turn_with: skates
    dice: [1, 1]
    then:
      - play: skate
      - expect: nell.moves == 5
      - refuse: skate

  - name: A skater who rolls under 2 falls
    given:
      - turn_with: skates
    dice: [1, 0]
    then:
      - play: skate
      - play: {split: {might: 1}}
      - expect: nell.moves == 3 and nell.might == 3

  - name: The Sweep's Brush reaches another floor for 3 movement
    given:
      - turn_with: sweeps_brush
    then:
      - offered: {climb_flue: "[basement_landing, hallway, upper_landing]"}
      - play: {climb_flue: basement_landing}
      - expect: nell.place == basement_landing and nell.moves == 0

  - name: The Sweep's Brush needs a chimney
    given:
      - move: {piece: nell, to: snowman_yard}
      - turn_with: sweeps_brush
    then:
      - {refuse: climb_flue, because: no chimney}

  - name: The Toboggan slides past obstacles in a straight line
    given:
      - obstruct: hallway
      - turn_with: toboggan
    then:
      - offered: {ride_toboggan: "[hallway, ground_floor_staircase]"}
      - play: {ride_toboggan: ground_floor_staircase}
      - expect: nell.place == ground_floor_staircase and nell.moves == 2
