map: examples/house.tmx
players: 3
given: [gather]

examples:
  - name: A trait roll is the sum of as many dice as the trait's value
    rule: 1
    dice: [2, 1, 0, 2, 2]
    given: [{set: {nell.might: 6}}, {trait_roll: {who: nell, trait: might}}]
    then:
      - said: "Nell rolls Might: 2 + 2 + 2 + 1 + 0 = 7"

  - name: A die of damage may be nothing
    rule: 1
    dice: [0]
    given: [{damage_dice: nell}]
    then:
      - asks: none
      - expect: nell.might == 4 and nell.speed == 4

  - name: Gains and losses move by spaces, and stop at the top
    rule: 2
    given:
      - lose: {who: nell, trait: might, amount: 2}
      - gain: {who: nell, trait: speed, amount: 9}
    then:
      - expect: nell.might == 2 and value_of(nell, might) == 2 and nell.speed == 8 and value_of(nell, speed) == 7

  - name: Healing raises a trait to its start, and never lowers one
    rule: [2, G1]
    given: [{set: {nell.might: 1, nell.speed: 6}}, {heal: nell}]
    then:
      - expect: nell.might == 4 and nell.speed == 6

  - name: The victim shares physical damage between Might and Speed
    rule: 3
    given: [{damage: {who: ottilie, amount: 3}}]
    then:
      - asks: ottilie
      - refuse: {split: {sanity: 1}}
      - refuse: {split: {might: 1, speed: 1}}
      - play: {split: {might: 1, speed: 2}}
      - expect: ottilie.might == 3 and ottilie.speed == 2

  - name: Mental damage goes to Knowledge and Sanity, and general damage anywhere
    rule: 3
    given:
      - damage: {who: nell, amount: 1, harm: mental}
      - damage: {who: nell, amount: 2, harm: general}
    then:
      - refuse: {split: {might: 1}}
      - play: {split: {knowledge: 1}}
      - play: {split: {might: 1, sanity: 1}}
      - expect: "[nell[t] for t in traits] == [3, 4, 3, 3]"

  - name: Before the haunt a trait stops at critical, and damage goes where it still can
    rule: 4
    given:
      - lose: {who: nell, trait: might, amount: 9}
      - damage: {who: nell, amount: 2}
    then:
      - expect: nell.might == 1 and nell.speed == 2
      - do: [{damage: {who: nell, amount: 9}}]
      - expect: nell.might == 1 and nell.speed == 1 and not nell.dead

  - name: After the haunt the skull kills
    rule: 4
    given: [betray, {damage: {who: nell, amount: 6}}]
    then:
      - play: {split: {might: 3, speed: 3}}
      - expect: not nell.dead
      - do: [{damage: {who: nell, amount: 1}}]
      - expect: nell.dead and heroes == [ottilie]

  - name: The dead leave their cards on a corpse, to be taken one a turn in that room
    rule: [16, G6]
    given:
      - betray
      - move: {piece: "[dog, ring, practice_charm]", to: nell}
      - move: {piece: nell, to: hallway}
      - lose: {who: nell, trait: sanity, amount: 4}
      - explorer_turn: ottilie
    then:
      - refuse: loot
      - play: {walk: hallway}
      - offered: {loot: "[dog, ring, practice_charm]"}
      - play: {loot: ring}
      - refuse: loot
        because: once a turn
      - expect: ring.place == ottilie and dog.space == hallway
      - do: [{take_turn: nell}]
      - asks: none

  - name: The heroes lose when all are dead
    rule: 16
    given:
      - betray
      - damage: {who: nell, amount: 7}
      - damage: {who: ottilie, amount: 7}
    then:
      - ended: {ending: heroes_dead, winners: antisanta}

  - name: The traitor's death does not end the game by itself
    rule: G14
    given: [betray, {damage: {who: antisanta, amount: 7}}, {explorer_turn: nell}]
    then:
      - expect: antisanta.dead and not enemies_of(nell)
      - asks: nell
