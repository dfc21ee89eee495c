map: examples/house.tmx
players: 3
given: [gather]

procedures:
  # Nell begins a turn holding this item.
  turn_with:
    takes: {card: item}
    do:
      - move: {piece: card, to: nell}
      - explorer_turn: nell

examples:
  - name: The Fire Poker adds 1, and may drive the loser back
    given:
      - betray
      - turn_with: fire_poker
    dice: [1, 1, 1, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 1}}
      - play: {room: hallway}
      - expect: antisanta.might == 3 and antisanta.place == hallway

  - name: The Fire Poker drives nobody back on a tie
    given:
      - betray
      - turn_with: fire_poker
    dice: [1, 1, 0, 1, 1, 1]
    then:
      - play: attack_with
      - play: end_turn
      - expect: antisanta.place == entrance_hall

  - name: The Woodaxe adds 2 dice, and ends the turn
    given:
      - betray
      - turn_with: woodaxe
    dice: [1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 2}}
      - expect: antisanta.might == 2
      - asks: none

  - name: The Icicle attacks with Speed and a die more
    given:
      - betray
      - set: {nell.speed: 5}
      - turn_with: icicle
    dice: [1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 2}}
      - expect: antisanta.might == 2 and icicle.place == nell

  - name: The Icicle shatters when it loses
    given:
      - betray
      - turn_with: icicle
    dice: [1, 1, 0, 0, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 1}}
      - expect: icicle.place == item_deck

  - name: The Blunderbuss hits along a line of sight
    given:
      - betray
      - move: {piece: antisanta, to: ground_floor_staircase}
      - turn_with: blunderbuss
    dice: [2, 2, 1, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 2}}
      - expect: antisanta.might == 2

  - name: A miss from another room does not hurt
    given:
      - betray
      - move: {piece: antisanta, to: ground_floor_staircase}
      - turn_with: blunderbuss
    dice: [0, 0, 0, 1, 1, 1]
    then:
      - play: attack_with
      - play: end_turn
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: A miss in the same room does
    given:
      - betray
      - turn_with: blunderbuss
    dice: [1, 1, 0, 1, 1, 1]
    then:
      - play: attack_with
      - play: {split: {might: 1}}
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"

  - name: The Cracker hurts friend and foe who fail, and is the one attack
    given:
      - betray
      - move: {piece: "[ottilie, antisanta]", to: hallway}
      - spawn: {monster: practice_brute_1, room: hallway}
      - turn_with: cracker
    dice: [1, 1, 1, 2, 1, 1, 1, 1]
    then:
      - refuse: attack_with
      - play: {throw_cracker: hallway}
      - play: {split: {might: 3}}
      - expect: ottilie.might == 1 and practice_brute_1.stunned and nell.attacked and cracker.place == item_deck
      - expect: "[antisanta[t] for t in traits] == [4, 4, 4, 4]"

  - name: The Cracker does not reach two rooms
    given:
      - betray
      - move: {piece: antisanta, to: ground_floor_staircase}
      - turn_with: cracker
    then:
      - refuse: throw_cracker

  - name: The Cracker does exactly 3 damage
    given: [betray, {move: {piece: ottilie, to: ballroom}}, {turn_with: cracker}]
    dice: [1, 1, 1]
    then:
      - play: throw_cracker
      - play: {split: {might: 3}}
      - expect: antisanta.might == 1 and antisanta.speed == 4
