# Each example sets up a position, plays moves with the dice given, and says what must then hold.
players: 2
given:
  - set: {seat_1.pawn: squirrel_1, squirrel_1.owner: seat_1, seat_2.pawn: squirrel_2, squirrel_2.owner: seat_2}
  - move: {piece: "[squirrel_1, squirrel_2]", to: stump}

examples:
  - name: A squirrel picks up the acorns on its way
    given:
      - move: {piece: acorn_1, to: d5}
      - take_turn: squirrel_1
    dice: [1]
    then:
      - play: {run: b5}
      - expect: load(squirrel_1) == 1

  - name: Each acorn carried costs a step
    given:
      - move: {piece: acorn_1, to: squirrel_1}
      - take_turn: squirrel_1
    dice: [1]
    then:
      - refuse: {run: b5}
        because: out of reach
      - play: {run: c5}

  - name: Ending on a rival snatches one acorn
    given:
      - move: {piece: squirrel_2, to: d5}
      - move: {piece: "[acorn_1, acorn_2]", to: squirrel_2}
      - take_turn: squirrel_1
    dice: [1]
    then:
      - play: {run: d5}
      - expect: load(squirrel_1) == 1 and load(squirrel_2) == 1

  - name: Storing the last acorn wins
    options: {goal: 1}
    given:
      - move: {piece: squirrel_1, to: d5}
      - move: {piece: acorn_1, to: squirrel_1}
      - take_turn: squirrel_1
    dice: [1]
    then:
      - play: {run: stump}
      - ended: {ending: full_store, winners: seat_1}
