procedures:
  position:
    takes: {fire: list of space, water: list of space}
    do:
      - {for: cell, in: fire, do: [{put: {cell, me: seat_1}}]}
      - {for: cell, in: water, do: [{put: {cell, me: seat_2}}]}
      - take_turns

examples:
  - name: The board is a rhombus, with each row shifted right of the one above
    then:
      - expect: count(spaces) == 121 and first(spaces) == a1 and last(spaces) == k11
      - expect: not b2.neighbours - [b1, c1, a2, c2, a3, b3] and count(b2.neighbours) == 6
      - expect: banks(seat_1) == [row(1), row(11)] and banks(seat_2) == [column(1), column(11)]

  - name: Stones are placed in turn, on empty cells
    then:
      - play: {place: f6}
      - asks: seat_2
      - refuse: {place: f6}
        because: taken
      - refuse: swap

  - name: Fire wins from top to bottom
    given: [{position: {fire: "column(3) - [c6]", water: []}}]
    then:
      - play: {place: c6}
      - ended: {ending: crossed, winners: seat_1}

  - name: Water wins from left to right, and fire does not
    given: [{position: {fire: "row(2) - [a2]", water: "row(9) - [k9]"}}]
    then:
      - play: {place: a2}
      - play: {place: k9}
      - ended: {ending: crossed, winners: seat_2}

  - name: Cells along the long diagonal do not touch
    given: [{position: {fire: [a1, b2, c3, d4, e5, f6, g7, h8, i9, j10], water: []}}]
    then:
      - play: {place: k11}
      - asks: seat_2

  - name: Those along the short one do, and its corners count for both banks
    given: [{position: {fire: [k1, j2, i3, h4, g5, f6, e7, d8, c9, b10], water: []}}]
    then:
      - play: {place: a11}
      - ended: {ending: crossed, winners: seat_1}

  - name: A swap mirrors the first stone, and is offered only once
    options: {swap: true}
    then:
      - play: {place: c8}
      - play: swap
      - expect: held(seat_2) == [h3] and not held(seat_1)
      - asks: seat_1
      - play: {place: c8}
      - refuse: swap
