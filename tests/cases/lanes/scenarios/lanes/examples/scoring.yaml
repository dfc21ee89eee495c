# examples/scoring.yaml
examples:
  - name: A town of two tiles is finished, and its walker goes home
    players: 2
    given:
      - move: {piece: gate_1, to: bag, position: 1}
      - play_out
    then:
      - refuse: {lay_tile: "site_beside(gate_1, start, north)"}
      - play: {lay_tile: "site_beside(gate_1, start, north, turns=2)"}
      - play: {settle: gate_1_town}
      - expect: seat_1.points == 3 and not gate_1_town.pieces
