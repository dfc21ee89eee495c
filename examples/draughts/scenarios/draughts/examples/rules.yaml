# Squares are named from the top left, so red starts on rows 6 to 8 and moves up.
procedures:
  position:
    takes: {red: list of space, white: list of space, crowned: list of space}
    do:
      - line_up: {who: seat_1, squares: red}
      - line_up: {who: seat_2, squares: white}
      - for: square
        in: crowned
        do: [{set: {man_on(square).king: true}}]
      - take_turns

examples:
  - name: Each side starts with twelve men, and red moves first
    then:
      - expect: count(army(seat_1)) == 12 and count(army(seat_2)) == 12 and man_on(a8).owner == seat_1
      - refuse: {slide: {source: b7}}
        because: blocked
      - play: {slide: {source: c6, square: d5}}
      - asks: seat_2

  - name: A man moves only forwards
    given: [{position: {red: [d5], white: [b1], crowned: []}}]
    then:
      - expect: slides(man_on(d5)) == [e4, c4]
      - refuse: {slide: {source: d5, square: c6}}
        because: forwards

  - name: Jumping is compulsory
    given: [{position: {red: [d5, a8], white: [e4, b1], crowned: []}}]
    then:
      - refuse: {jump: {source: a8}}
        because: compulsory
      - play: {jump: {source: d5, square: f3}}
      - expect: count(army(seat_2)) == 1
      - asks: seat_2

  - name: A man does not jump backwards, and a king does
    given: [{position: {red: [b3, f3], white: [c4, g4], crowned: [f3]}}]
    then:
      - expect: jumpers == [f3]

  - name: A chain of jumps is one turn, by one piece
    given: [{position: {red: [b7, h7], white: [c6, c4, g6, h1], crowned: []}}]
    then:
      - play: {jump: {source: b7, square: d5}}
      - asks: seat_1
      - refuse: {jump: {source: h7}}
        because: must go on
      - play: {jump: {source: d5, square: b3}}
      - asks: seat_2

  - name: The shorter of two jumps may be chosen
    given: [{position: {red: [b7, h7], white: [c6, c4, g6, h1], crowned: []}}]
    then:
      - play: {jump: {source: h7, square: f5}}
      - asks: seat_2

  - name: Being crowned ends the turn
    given: [{position: {red: [b3], white: [c2, e2], crowned: []}}]
    then:
      - play: {jump: {source: b3, square: d1}}
      - expect: man_on(d1).king and man_on(e2)
      - asks: seat_2

  - name: A king jumps on through the far row
    given: [{position: {red: [b3], white: [c2, e2, h1], crowned: [b3]}}]
    then:
      - play: {jump: {source: b3, square: d1}}
      - play: {jump: {source: d1, square: f3}}
      - expect: count(army(seat_2)) == 1

  - name: Taking the last piece wins
    given: [{position: {red: [d5], white: [e4], crowned: []}}]
    then:
      - play: {jump: f3}
      - ended: {ending: beaten, winners: seat_1}

  - name: A side that is blocked loses
    given: [{position: {red: [b7, c8, h7], white: [a6], crowned: []}}]
    then:
      - play: {slide: {source: h7, square: g6}}
      - ended: {ending: beaten, winners: seat_1}

  - name: The third time that a position comes up is a draw
    given: [{position: {red: [a8], white: [h1], crowned: [a8, h1]}}]
    then:
      - play: {slide: b7}
      - play: {slide: g2}
      - play: {slide: a8}
      - play: {slide: h1}
      - play: {slide: b7}
      - play: {slide: g2}
      - play: {slide: a8}
      - asks: seat_2
      - play: {slide: h1}
      - ended: repetition

  - name: Forty quiet turns each are a draw
    given:
      - set: {history: "[[n] for n in numbers(1, 78)]"}
      - position: {red: [a8], white: [h1], crowned: [a8, h1]}
    then:
      - play: {slide: b7}
      - asks: seat_2
      - play: {slide: g2}
      - ended: stalemate
