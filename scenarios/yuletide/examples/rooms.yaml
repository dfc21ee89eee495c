map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The house has 5 starting rooms and at least 44 more
    map: house.tmx
    then:
      - expect: count(spaces) == 5 and count(room_stack.pieces) >= 44
      - expect: count([r for r in rooms if r.symbol == omen]) >= count(omens)
      - expect: distance(entrance_hall, upper_landing) == 3 and cut_off(basement_landing)

  - name: The Chapel gives Sanity, and then its omen
    dice: [0]
    given: [{about_to_find: chapel}]
    then:
      - play: explore
      - play: site
      - expect: nell.sanity == 5 and count(pieces(nell, omen)) == 1

  - name: The Library gives Knowledge
    dice: [0]
    given: [{about_to_find: library}]
    then:
      - play: explore
      - play: site
      - expect: nell.knowledge == 5

  - name: The Larder gives Might, to its discoverer only
    given: [{about_to_find: larder}]
    then:
      - play: explore
      - do: [{explorer_turn: ottilie}]
      - play: {walk: larder}
      - expect: nell.might == 5 and ottilie.might == 4

  - name: The Gymnasium gives Speed
    given: [{about_to_find: {tile: gymnasium, room: upper_landing}}]
    then:
      - play: explore
      - play: site
      - expect: nell.speed == 5

  - name: The Armory gives the first weapon in the item deck
    given:
      - on_top: last([c for c in items if c.weapon])
      - on_top: first([c for c in items if not c.weapon])
      - about_to_find: armory
    then:
      - play: explore
      - play: site
      - expect: nell.pieces == [last([c for c in items if c.weapon])]

  - name: The Vault gives two items
    given: [{about_to_find: {tile: vault, room: upper_landing}}]
    then:
      - play: explore
      - expect: count(pieces(nell, item)) == 2

  - name: The Lumber Room comes with an obstacle
    given: [{about_to_find: lumber_room}]
    then:
      - play: explore
      - expect: cost_to_leave(nell) == 2

  - name: The Furnace Room burns a hero who ends a turn there, but not the traitor
    rule: 17
    dice: [1]
    given:
      - betray
      - build: {room: furnace_room, beyond: basement_landing}
      - move: {piece: "[nell, antisanta]", to: furnace_room}
      - explorer_turn: nell
    then:
      - play: end_turn
      - play: {split: {speed: 1}}
      - do: [{explorer_turn: antisanta}]
      - play: end_turn
      - asks: none
      - expect: nell.speed == 3

  - name: The Rotten Floor holds on 4, and on 3 drops you to the Basement
    dice: [2, 1, 1, 1, 1, 1, 2]
    given:
      - build: {room: rotten_floor, beyond: entrance_hall}
      - move: {piece: nell, to: rotten_floor}
      - explorer_turn: nell
    then:
      - play: end_turn
      - expect: nell.place == rotten_floor
      - do: [{explorer_turn: nell}]
      - play: end_turn
      - play: {split: {might: 2}}
      - expect: nell.place == basement_landing and nell.might == 2

  - name: The Coal Chute and the Gallery lead down only
    given:
      - build: {room: coal_chute, beyond: entrance_hall}
      - build: {room: gallery, beyond: upper_landing}
    then:
      - expect: basement_landing in coal_chute.neighbours and coal_chute not in basement_landing.neighbours
      - expect: ballroom in gallery.neighbours and gallery not in ballroom.neighbours

  - name: The Graveyard and the Secret Staircase lead both ways
    given:
      - build: {room: graveyard, beyond: entrance_hall}
      - build: {room: ice_cavern, beyond: basement_landing}
      - build: {room: secret_staircase, beyond: basement_landing}
    then:
      - expect: ice_cavern in graveyard.neighbours and graveyard in ice_cavern.neighbours
      - expect: hallway in secret_staircase.neighbours and secret_staircase in hallway.neighbours

  - name: The Lift moves to an open door on the rolled floor, once a turn, with everyone in it
    dice: [2, 1]
    given:
      - build: {room: lift, beyond: entrance_hall}
      - move: {piece: "[nell, ottilie]", to: lift}
      - explorer_turn: nell
    then:
      - play: ride_lift
      - refuse: {door: basement_landing}
      - play: {door: drawing_room}
      - expect: lift.neighbours == [drawing_room] and ottilie.place == lift and count(open_doors([entrance_hall])) == 2
      - refuse: ride_lift
        because: once a turn
      - dice: [1, 0]
      - do: [{explorer_turn: ottilie}]
      - play: ride_lift
      - play: door
      - expect: floor_of(lift) == basement
      - dice: [2, 2]
      - do: [{explorer_turn: nell}]
      - play: ride_lift
      - play: {door: ballroom}
      - expect: floor_of(lift) == ground

  - name: On a 2 the Lift stops on the ground floor
    dice: [1, 1]
    given: [{build: {room: lift, beyond: basement_landing}}, {move: {piece: nell, to: lift}}, {explorer_turn: nell}]
    then:
      - play: ride_lift
      - refuse: {door: upper_landing}
      - refuse: {door: basement_landing}
      - play: {door: ballroom}

  - name: The traitor falls through the Rotten Floor unhurt
    rule: 17
    dice: [0, 0, 0]
    given:
      - betray
      - build: {room: rotten_floor, beyond: entrance_hall}
      - move: {piece: antisanta, to: rotten_floor}
      - explorer_turn: antisanta
    then:
      - play: end_turn
      - expect: antisanta.place == basement_landing
      - asks: none
