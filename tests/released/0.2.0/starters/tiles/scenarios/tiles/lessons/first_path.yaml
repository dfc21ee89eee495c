name: Your first path
players: 2
given:
  - shuffle: bag
  - move: {piece: cottage_2, to: bag, position: 1}
  - move: {piece: cottage_1, to: bag, position: 1}
  - play_out
steps:
  - say: Sides that touch must match. Lay the cottage above the first tile, at the end of the path.
    wait: {lay_tile: "site_beside(cottage_1, straight_1, north)"}
  - say: Put a walker on the path. It scores when both ends are closed.
    wait: {walk: cottage_1_path}
  - play: {lay_tile: "site_beside(cottage_2, straight_1, south, turns=2)"}
  - expect: seat_1.points == 3
  - say: Your rival has closed it, so you score its three tiles, and your walker comes home.
    point: feature_of(cottage_1_path)
