# Each example sets up a position, plays moves, and says what must then hold.
players: 2
given:
  - move: {piece: tea_2_1, to: counter}
  - move: {piece: "[tea_4_1, silk_2_1, spice_3_1, magpie_1]", to: seat_1.hand}

examples:
  - name: A card of the same ware sells for its price
    given: [{offer: {phase: selling, to: seat_1}}]
    then:
      - play: {play_card: tea_4_1}
      - expect: seat_1.coins == 4 and on_show == tea_4_1

  - name: So does a card of the same price
    given: [{offer: {phase: selling, to: seat_1}}]
    then:
      - play: {play_card: silk_2_1}
      - expect: seat_1.coins == 2

  - name: Any other earns nothing, and only its holder saw it
    given: [{offer: {phase: selling, to: seat_1}}]
    then:
      - secret: {piece: spice_3_1, seen_by: seat_1}
      - play: {play_card: spice_3_1}
      - expect: seat_1.coins == 0

  - name: A magpie takes no more than the rival has
    given:
      - set: {seat_2.coins: 1}
      - offer: {phase: selling, to: seat_1}
    then:
      - play: {play_card: magpie_1}
      - expect: seat_1.coins == 1 and seat_2.coins == 0

  - name: A full purse wins
    options: {goal: 4}
    given: [{offer: {phase: selling, to: seat_1}}]
    then:
      - play: {play_card: tea_4_1}
      - ended: {ending: full_purse, winners: seat_1}
