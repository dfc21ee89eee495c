examples:
  - name: The highest opening roll plays the witch, and ties roll again
    rule: 2
    dice: [3, 6, 1, 6, 2, 4, 5]
    then:
      - expect: witch.owner == seat_4 and seat_4.pawn == witch
      - asks: seat_5
      - offered: {pawn: campers}
      - play: {pawn: green_camper}
      - refuse: {pawn: green_camper}
      - said: Player 4 is the witch
