map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: The Sleigh goes outdoors or to an explorer
    given:
      - move: {piece: ottilie, to: upper_landing}
      - meet: ghost_sleigh
    then:
      - offered: {room: "[upper_landing, snowman_yard]"}
      - play: {room: snowman_yard}
      - expect: nell.place == snowman_yard

  - name: A Whiteout stays on its floor
    given:
      - move: {piece: nell, to: upper_landing}
      - meet: whiteout
    then:
      - expect: nell.place == drawing_room
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: A Whiteout that ends outdoors costs Might
    given:
      - meet: whiteout
    picks: [snowman_yard]
    then:
      - expect: nell.place == snowman_yard
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Looking Glass swaps with the farthest explorer
    given:
      - move: {piece: ottilie, to: hallway}
      - move: {piece: antisanta, to: drawing_room}
      - meet: looking_glass
    then:
      - expect: places(party) == [drawing_room, hallway, entrance_hall]

  - name: The Gong draws those who have a way
    given:
      - move: {piece: ottilie, to: snowman_yard}
      - move: {piece: antisanta, to: basement_landing}
      - meet: dinner_gong
    then:
      - expect: places(party) == [entrance_hall, ballroom, basement_landing]

  - name: The Twenty-Fifth Door joins two floors, both ways
    given:
      - meet: advent_door
    then:
      - refuse: {room: ballroom}
      - play: {room: basement_landing}
      - expect: distance(entrance_hall, basement_landing) == 1 and distance(basement_landing, entrance_hall) == 1

  - name: Hoofprints may be followed for 1 Sanity
    given:
      - meet: hoofprints
    picks: [ballroom]
    then:
      - play: follow_prints
      - expect: nell.place == ballroom and entrance_hall in ballroom.neighbours
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 3]"

  - name: Hoofprints leave their passage either way
    given:
      - meet: hoofprints
    picks: [ballroom]
    then:
      - play: ignore_prints
      - expect: nell.place == entrance_hall and ballroom in entrance_hall.neighbours
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: A Snowdrift blocks this room and the outdoors
    given:
      - meet: snowdrift
    then:
      - expect: places(obstacles) == [entrance_hall, snowman_yard]

  - name: The holly blocks every adjacent room
    given:
      - move: {piece: nell, to: ballroom}
      - meet: holly_thicket
    then:
      - play: leave_holly
      - expect: count(places(obstacles)) == 3 and not ballroom.neighbours - places(obstacles)

  - name: The holly may be torn out
    given:
      - meet: holly_thicket
    dice: [1]
    then:
      - play: tear_holly
      - play: {split: {might: 1}}
      - expect: nell.might == 3 and not places(obstacles)

  - name: The Star blesses this room
    given:
      - meet: midwinter_star
    then:
      - expect: blessing.place == entrance_hall and dice_for(nell, might, for_test) == 4

  - name: The Wassail heals a friend's lowest trait, and blesses their room
    given:
      - move: {piece: ottilie, to: ballroom}
      - set: {ottilie.might: 1, ottilie.speed: 2}
      - meet: wassail_bowl
    then:
      - play: {friend: ottilie}
      - expect: "[ottilie[t] for t in traits] == [4, 2, 4, 4]"
      - expect: blessing.place == ballroom
