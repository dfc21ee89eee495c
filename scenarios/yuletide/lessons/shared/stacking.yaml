procedures:
  # Puts rooms and cards on top of their decks, so that they are drawn in this order.
  stack:
    takes: {next_up: list}
    do:
      - for: n
        in: numbers(1, count(next_up))
        do:
          - let: {what: "next_up[count(next_up) + 1 - n]"}
          - move: {piece: what, to: what.place, position: 1}
