players: 2
examples:
  - name: A path between two cottages scores its three tiles
    given:
      - move: {piece: cottage_2, to: bag, position: 1}
      - move: {piece: cottage_1, to: bag, position: 1}
      - play_out
    then:
      - refuse: {lay_tile: "site_beside(cottage_1, straight_1, east, turns=1)"}
      - play: [{lay_tile: "site_beside(cottage_1, straight_1, north)"}, {walk: cottage_1_path}]
      - play: {lay_tile: "site_beside(cottage_2, straight_1, south, turns=2)"}
      - expect: seat_1.points == 3 and at_home(seat_1) == 2
