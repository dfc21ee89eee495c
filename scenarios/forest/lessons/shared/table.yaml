# What both lessons set their scenes with.

procedures:
  sit_down:
    takes: {order: list}
    do:
      - for: number
        in: numbers(1, 5)
        do:
          - let: {pawn: "order[number]"}
          - set:
              pawn.owner: seats[number]
              pawn.owner.pawn: pawn
      - set: {shadow.owner: witch.owner}

  put:
    takes: {pieces_to_put: list, spaces_for_them: list}
    do:
      - for: number
        in: numbers(1, count(pieces_to_put))
        do:
          - move: {piece: "pieces_to_put[number]", to: "spaces_for_them[number]"}

  # A round in which only these figures take their turns.
  round_of:
    takes: {order: list}
    do:
      - round:
          - for: who
            in: order
            do:
              - turn: who
                do: [{take_turn: who}]
