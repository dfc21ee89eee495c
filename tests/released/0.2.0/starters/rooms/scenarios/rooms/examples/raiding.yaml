# Each example sets up a position, plays moves with the dice given, and says what must then hold.
players: 2
procedures:
  begin_beside:
    takes: {next: room}
    do:
      - set: {seat_1.pawn: mouse_1, mouse_1.owner: seat_1}
      - move: {piece: mouse_1, to: mouse_hole}
      - move: {piece: next, to: unexplored, position: 1}
      - take_turn: mouse_1

examples:
  - name: Opening a door lays the top room and enters it
    given: [{begin_beside: dairy}]
    then:
      - refuse: forage
        because: nothing to eat
      - play: {explore: [mouse_hole, "north"]}
      - expect: mouse_1.place == dairy and mouse_1.moves == 2

  - name: Only its finder sees a morsel
    given: [{begin_beside: dairy}]
    then:
      - play: explore
      - play: forage
      - expect: dairy.food == 1
      - secret: {piece: first(seat_1.sack.pieces), seen_by: seat_1}

  - name: A 3 wakes the cat
    given: [{begin_beside: warm_nook}]
    dice: [3]
    then:
      - play: explore
      - play: forage
      - expect: mouse_1.place == mouse_hole and not seat_1.sack.pieces
      - asks: none
