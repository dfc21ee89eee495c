procedures:
  stand:
    takes: {who: seat, where: list of spot}
    do:
      - for: point
        in: where
        do:
          - let: {one: spare(man)}
          - set: {one.owner: who}
          - move: {piece: one, to: point}
  position:
    takes: {suns: list of spot, moons: list of spot}
    do:
      - stand: {who: seat_1, where: suns}
      - stand: {who: seat_2, where: moons}
      - while: true
        do: [{take_turn: seat_1}, {take_turn: seat_2}]

examples:
  - name: Men are placed in turn, on empty points
    then:
      - play: {place: a7}
      - asks: seat_2
      - refuse: {place: a7}
        because: taken
      - expect: count(in_hand(seat_1)) == 8 and count(in_hand(seat_2)) == 9

  - name: A mill closed by placing takes a man
    then:
      - play: {place: a7}
      - play: {place: b6}
      - play: {place: d7}
      - play: {place: d6}
      - play: {place: g7}
      - play: {victim: b6}
      - expect: strength(seat_2) == 8 and not b6.pieces

  - name: A man slides one step along a line
    given: [{position: {suns: [a7, d7, g4, c3], moons: [b6, d6, f2, a1]}}]
    then:
      - refuse: {slide: {source: a7, point: g1}}
        because: next point
      - refuse: {slide: {source: d7, point: d6}}
        because: taken
      - play: {slide: {source: a7, point: a4}}
      - asks: seat_2

  - name: Three men round a corner, or across the middle, are no mill
    given: [{position: {suns: [b4, c4, e5, b6, d6], moons: [a7, g7, f2, a1]}}]
    then:
      - play: {slide: {source: e5, point: e4}}
      - asks: seat_2

  - name: A mill closed by sliding takes a man
    given: [{position: {suns: [a7, d7, g4, c3], moons: [b6, d6, f6, a1]}}]
    then:
      - play: {slide: {source: g4, point: g7}}
      - asks: seat_1

  - name: Three men may fly to any empty point
    given: [{position: {suns: [a7, d7, c3], moons: [b6, d6, f2, a1]}}]
    then:
      - play: {slide: {source: c3, point: g4}}

  - name: A man in a mill is safe while another is free
    given: [{position: {suns: [a7, d7, g4, c3], moons: [b6, d6, f6, a1]}}]
    then:
      - play: {slide: {source: g4, point: g7}}
      - refuse: {victim: d6}
        because: safe
      - offered: {victim: a1}

  - name: When all stand in mills any may be taken, and two men lose
    given: [{position: {suns: [a7, d7, g4, c3], moons: [b6, d6, f6]}}]
    then:
      - play: {slide: {source: g4, point: g7}}
      - play: {victim: d6}
      - ended: {ending: ground_down, winners: seat_1}

  - name: Two mills at once take one man
    given:
      - set: {man_18.owner: seat_1}
      - move: {piece: man_18, to: seat_1}
      - position: {suns: [a7, g7, d6, d5], moons: [b2, d2, f4, a1, g1]}
    then:
      - play: {place: d7}
      - play: {victim: a1}
      - asks: seat_2

  - name: Three men fly
    given: [{position: {suns: [a7, d7, c3], moons: [b6, d6, f2, a1]}}]
    then:
      - play: {slide: {source: a7, point: g1}}
      - refuse: {slide: {source: a1, point: g7}}

  - name: Nobody flies when the house rule is off
    options: {flying: false}
    given: [{position: {suns: [a7, d7, c3], moons: [b6, d6, f2, a1]}}]
    then:
      - refuse: {slide: {source: a7, point: g1}}

  - name: A side with no move loses
    given: [{position: {suns: [a7, g7, a1, g1], moons: [d7, a4, g4, d1]}}]
    then:
      - ended: {ending: blocked, winners: seat_2}

  - name: The third time a position comes up is a draw
    given: [{position: {suns: [a7, g7, c3, e5], moons: [b6, f6, f2, g1]}}]
    then:
      - play: {slide: {source: a7, point: a4}}
      - play: {slide: {source: g1, point: d1}}
      - play: {slide: {source: a4, point: a7}}
      - play: {slide: {source: d1, point: g1}}
      - play: {slide: {source: a7, point: a4}}
      - play: {slide: {source: g1, point: d1}}
      - play: {slide: {source: a4, point: a7}}
      - asks: seat_2
      - play: {slide: {source: d1, point: g1}}
      - ended: repetition

  - name: Too many moves with no man taken are a draw
    given:
      - set: {history: "numbers(1, 99)"}
      - position: {suns: [a7, g7, c3, e5], moons: [b6, f6, f2, g1]}
    then:
      - play: {slide: {source: a7, point: a4}}
      - ended: stalemate
