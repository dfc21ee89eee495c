map: examples/house.tmx
players: 3
given:
  - gather
  - betray
  - move: {piece: antisanta, to: drawing_room}

examples:
  - name: A kind rolls Speed once, and the traitor's seat moves each monster, by the monsters' stairs too
    rule: 18
    given:
      - spawn: {monster: practice_brute_1, room: basement_landing}
      - spawn: {monster: practice_brute_2, room: snowman_yard}
      - monster_turn
    dice: [1, 1]
    then:
      - asks: antisanta
      - play: {monster: practice_brute_1}
      - offered: {walk: "[ground_floor_staircase, hallway, upper_landing]"}
      - refuse: explore
      - play: rest
      - offered: {walk: "[ballroom, hallway, sleigh_house]"}

  - name: A monster that rolls 0 may still move one room, even past a hero
    rule: 18
    given: [{spawn: {monster: practice_brute_1, room: entrance_hall}}, monster_turn]
    dice: [0, 0]
    then:
      - offered: {walk: "[hallway]"}

  - name: Damage stuns a monster, which cannot be attacked, and spends its next turn recovering
    rule: [18, G13]
    given: [{spawn: {monster: practice_brute_1, room: entrance_hall}}, {explorer_turn: nell}]
    dice: [2, 2, 2, 0, 0, 1]
    then:
      - play: attack
      - expect: practice_brute_1.stunned and practice_brute_1.might == 3
      - do: [{explorer_turn: ottilie}]
      - refuse: attack
      - do: [monster_turn]
      - asks: none
      - expect: not practice_brute_1.stunned

  - name: A monster that loses its own attack is stunned, and its turn is over
    rule: G13
    given: [{spawn: {monster: practice_brute_1, room: entrance_hall}}, monster_turn]
    dice: [2, 2, 0, 0, 0, 1, 0, 0]
    then:
      - play: {attack: nell}
      - asks: none
      - expect: practice_brute_1.stunned

  - name: A monster that is destroyed instead returns to the supply, and an empty supply places nothing
    rule: [G10, G13]
    given:
      - spawn: {monster: spare(practice_wisp), room: entrance_hall}
      - spawn: {monster: spare(practice_wisp), room: hallway}
      - monster_turn
    dice: [1, 0, 1, 0, 0]
    then:
      - expect: monsters == [practice_wisp] and not hallway.pieces
      - play: {attack: nell}
      - expect: not monsters and spare(practice_wisp)

  - name: A monster that appears during the monsters' turn waits for the next
    rule: G12
    given: [{spawn: {monster: practice_breeder, room: ballroom}}, monster_turn]
    dice: [1]
    then:
      - expect: practice_brute_1.place == ballroom
      - asks: none
      - dice: [1, 1, 1]
      - do: [monster_turn]
      - offered: {monster: "[practice_breeder, practice_brute_1]"}

  - name: Monsters ignore a room's damage, and play after the traitor
    rule: 18
    given:
      - spawn: {monster: practice_brute_1, room: hallway}
      - room_damage: practice_brute_1
    then:
      - expect: not practice_brute_1.stunned and turn_order == [nell, ottilie, antisanta, haunt]

pieces:
  practice_breeder:
    is: monster
    name: a breeder
    has: {speed: 1}
    own:
      monster_acts: [{spawn: {monster: spare(practice_brute), room: it.place}}]
