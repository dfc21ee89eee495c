name: A first ramble
text: Lay tiles, send out your ramblers, and score a pond and a lane.
players: 2
given:
  - shuffle: bag
  - for: next
    in: "[cove_1, well_1, cottage_2, bend_1, cottage_1, cove_2, duck_cove_1]"
    do: [{move: {piece: next, to: bag, position: 1}}]
  - play_until_dusk

steps:
  - say: The countryside begins with one tile, which has a pond, a lane and meadows. You take turns to add to it. When the bag is empty, the most points win.
    point: shore_1
  - say: Sides that touch must match, and the lit places are where your tile fits. Lay it above the first tile, so that water meets water.
    wait: {lay_tile: "site_beside(duck_cove_1, shore_1, north, turns=2)"}
    wrong: That fits, but the pond is waiting. Lay it above the first tile.
  - say: Ramblers earn your points, and you may send one to the tile that you have just laid. Send one to the pond.
    wait: {send: duck_cove_1_pond}
  - expect: score(seat_1) == 4
  - say: The pond has a shore all round, so it is finished. It scored 1 for each tile and {per_sight} for the duck, and your rambler came home.
    point: seat_1
  - play: [{lay_tile: "site_beside(cove_2, shore_1, south, turns=2)"}, {send: cove_2_pond}]
  - say: Your rival has begun a pond. Now lay your cottage to the right of the first tile, at the end of the lane.
    wait: {lay_tile: "site_beside(cottage_1, shore_1, east, turns=1)"}
  - say: A cottage adds {per_sight} to its lane. Send a rambler to the lane.
    wait: {send: cottage_1_lane}
  - say: The lane's other end is open, so your rambler stays. Nobody else can be sent to this lane. Point at a rambler to see how far its feature runs.
    point: feature_of(cottage_1_lane)
  - play: [{lay_tile: "site_beside(bend_1, duck_cove_1, north, turns=1)"}, stay_home]
  - say: Another cottage! Close the lane with it. Where a tile fits more than one way round, press R to turn it.
    wait: {lay_tile: "site_beside(cottage_2, shore_1, west, turns=3)"}
  - say: A meadow is worth {per_sight} for each sheep. It is hard to finish, but at dusk anything unfinished scores half. Send a rambler to this one.
    wait: {send: cottage_2_meadow}
  - expect: seat_1.from_lanes == 7
  - say: Three tiles and two cottages made 7 for the lane. Your rambler in the meadow will probably be there until dusk.
    point: seat_1
  - play: [{lay_tile: "site_beside(well_1, cottage_1, east, turns=3)"}, stay_home]
  - say: It pays to be neighbourly. Finish your rival's pond with this cove.
    wait: {lay_tile: "site_beside(cove_1, cove_2, south)"}
  - expect: seat_1.from_thanks == thanks
  - say: Your rival scored 2 for the pond, and you got {thanks} in thanks. Play on! You have only {ramblers_each} ramblers, so try to keep one at home for a lucky tile.
