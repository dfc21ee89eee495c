map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: Movement is Speed at the start of the turn, through doors and up the stairs
    rule: 8
    given: [{explorer_turn: nell}]
    then:
      - offered: {walk: "[hallway, dining_room, ballroom, ground_floor_staircase, sleigh_house, snowman_yard, upper_landing]"}
      - refuse: {walk: drawing_room}
        because: too far
      - refuse: {walk: basement_landing}
        because: No doors or stairs
      - play: {walk: ballroom}
      - offered: {walk: "[hallway, sleigh_house, snowman_yard]"}
      - do: [{gain: {who: nell, trait: speed, amount: 3}}, {offer: {phase: explorer_turn, to: nell}}]
      - expect: nell.moves == 1

  - name: A door that meets a wall joins nothing
    rule: 8
    given: [{build: {room: larder, beyond: entrance_hall}}]
    then:
      - expect: larder.neighbours == [entrance_hall] and count(open_doors([dining_room])) == 1

  - name: Leaving a room with obstacles costs 2, however many there are
    rule: 8
    given:
      - betray
      - obstruct: hallway
      - move: {piece: antisanta, to: hallway}
      - explorer_turn: nell
    then:
      - offered: {walk: "[hallway, dining_room, ballroom, ground_floor_staircase]"}
      - play: {walk: ballroom}
      - expect: nell.moves == 0

  - name: An enemy slows a hero, and a hero slows the traitor
    rule: 8
    given: [betray, {explorer_turn: nell}]
    then:
      - play: {walk: hallway}
      - expect: nell.moves == 1
      - do: [{explorer_turn: antisanta}]
      - play: {walk: hallway}
      - expect: antisanta.moves == 1
      - refuse: walk

  - name: A friend or a stunned monster is no obstacle
    rule: 8
    given:
      - betray
      - move: {piece: antisanta, to: basement_landing}
      - spawn: {monster: practice_brute_1, room: entrance_hall}
      - stun: practice_brute_1
      - explorer_turn: nell
    then:
      - play: {walk: hallway}
      - expect: nell.moves == 2

  - name: A turn's first step is always allowed
    rule: 8
    given:
      - obstruct: entrance_hall
      - set: {nell.moves: 1}
      - offer: {phase: explorer_turn, to: nell}
    then:
      - offered: {walk: "[hallway]"}
      - offered: {explore: "[[entrance_hall, 'north'], [entrance_hall, 'south']]"}

  - name: A later step past an obstacle must be paid for, even to explore
    rule: 8
    given: [{obstruct: ballroom}, {move: {piece: "[ottilie]", to: ballroom}}, {move: {piece: ring, to: nell}}, {explorer_turn: nell}]
    then:
      - play: {walk: ballroom}
      - refuse: walk
      - refuse: explore
        because: costs 2

  - name: A secret passage joins two rooms both ways
    given: [{open_passage: {here: entrance_hall, there: basement_landing}}]
    then:
      - expect: distance(entrance_hall, basement_landing) == 1 and distance(basement_landing, entrance_hall) == 1
      - expect: places(every(passage)) == [entrance_hall, basement_landing]

  - name: There is one blessing, and it adds a die for heroes in its room
    rule: 19
    given: [betray, {bless: hallway}, {bless: entrance_hall}, {trait_roll: {who: nell, trait: sanity}}]
    dice: [1, 1, 1, 1]
    then:
      - expect: not pieces(hallway, blessing) and dice_for(antisanta, sanity, for_test) == 3
