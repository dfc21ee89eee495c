# lessons/first_tile.yaml
name: Your first tile
given:
  - move: {piece: bend_1, to: bag, position: 1}
  - play_out
steps:
  - say: A road crosses the first tile.
    point: start_road
  - say: Lay the bend to its right, so that the road turns north.
    wait: {lay_tile: "site_beside(bend_1, start, east, turns=1)"}
  - say: Put a walker on the road.
    wait: {settle: bend_1_road}
  - say: It scores when both ends are closed.
    point: feature_of(bend_1_road)
