map: examples/house.tmx
players: 3
given: [gather]

pieces:
  practice_bow: {is: card, name: a bow, has: {weapon: true, ranged: true, attack_trait: speed}}

examples:
  - name: Nobody attacks before the haunt
    rule: 7
    given: [{explorer_turn: antisanta}]
    then:
      - refuse: attack

  - name: Both roll Might, the defender takes the difference, and that is the turn's attack
    rule: [7, 15]
    given: [betray, {explorer_turn: nell}]
    dice: [2, 2, 1, 1, 1, 1]
    then:
      - offered: {attack: "[antisanta]"}
      - play: attack
      - asks: antisanta
      - said: Attack (5) against Defence (3)
      - play: {split: {might: 2}}
      - said: Might drops 2 steps
      - refuse: attack
      - play: {walk: hallway}

  - name: An attacker who rolls lower takes the difference, and a tie hurts nobody
    rule: 15
    given: [betray, {explorer_turn: nell}]
    dice: [0, 0, 1, 1, 1, 0, 1, 1, 1, 2, 1, 0]
    then:
      - play: attack
      - play: {split: {speed: 1}}
      - do: [{explorer_turn: ottilie}]
      - play: attack
      - expect: nell.speed == 3 and ottilie.might + ottilie.speed + antisanta.might + antisanta.speed == 16

  - name: An enemy in another room is out of reach
    rule: 15
    given: [betray, {move: {piece: antisanta, to: hallway}}, {explorer_turn: nell}]
    then:
      - refuse: attack

  - name: One weapon at most is used, and none in defence
    rule: 15
    given:
      - betray
      - move: {piece: "[dagger, practice_bow]", to: nell}
      - explorer_turn: antisanta
    dice: [1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1]
    then:
      - play: {attack: nell}
      - do: [{explorer_turn: nell}]
      - play: {attack_with: {weapon: practice_bow, foe: antisanta}}
      - refuse: attack_with

  - name: A weapon gained this turn cannot be used
    rule: 15
    given: [betray, {move: {piece: dagger, to: ottilie}}, {explorer_turn: nell}]
    then:
      - play: {trade: ottilie}
      - play: {goods: dagger}
      - play: make_offer
      - play: accept
      - refuse: attack_with
        because: turn that you gain it

  - name: A line of sight runs straight through doors on one floor, and includes your own room
    rule: 15
    players: 6
    given:
      - betray
      - move: {piece: practice_bow, to: antisanta}
      - move: {piece: "[antisanta, nell]", to: hallway}
      - move: {piece: ottilie, to: snowman_yard}
      - move: {piece: hazel, to: sleigh_house}
      - move: {piece: marit, to: upper_landing}
      - explorer_turn: antisanta
    then:
      - offered: {attack_with: "[nell, ottilie, vesna]"}
