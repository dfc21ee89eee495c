# Each example sets up a position, plays moves, and says what must then hold.
players: 2
given:
  - set: {seat_1.pawn: bee_1, bee_1.owner: seat_1, seat_2.pawn: bee_2, bee_2.owner: seat_2}
  - move: {piece: "[bee_1, bee_2]", to: hive}

examples:
  - name: A bee sips only where it stops
    given:
      - move: {piece: nectar_1, to: e4}
      - move: {piece: nectar_2, to: g3}
      - offer: {phase: flying, to: bee_1}
    then:
      - play: {fly: g3}
      - expect: load(bee_1) == 1 and nectar_1.place == e4

  - name: Trees and other bees are in the way
    given:
      - move: {piece: bee_2, to: f3}
      - offer: {phase: flying, to: bee_1}
    then:
      - refuse: {fly: d1}
        because: never past a tree
      - refuse: {fly: g3}

  - name: A full comb wins
    options: {goal: 1}
    given:
      - move: {piece: bee_1, to: g3}
      - move: {piece: nectar_1, to: bee_1}
      - offer: {phase: flying, to: bee_1}
    then:
      - play: {fly: hive}
      - ended: {ending: full_comb, winners: seat_1}
