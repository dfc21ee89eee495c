# The first tile, shore_1, has water to the north, a lane from east to west, and a sheep to the south.
players: 2

procedures:
  play_with:
    takes: {tiles: list of tile}
    do:
      - remove: bag.pieces - tiles
      - {for: next, in: tiles, do: [{move: {piece: next, to: bag}}]}
      - play_until_dusk

examples:
  - name: A cove fits against the water or the grass
    given: [{play_with: "[cove_1, bend_1]"}]
    then:
      - refuse: {lay_tile: "site_beside(cove_1, shore_1, east)"}
      - refuse: {lay_tile: "site_beside(cove_1, shore_1, north)"}
      - play: {lay_tile: "site_beside(cove_1, shore_1, north, turns=2)"}

  - name: A pond scores its tiles and its ducks
    given: [{play_with: "[duck_cove_1, bend_1]"}]
    then:
      - play: {lay_tile: "site_beside(duck_cove_1, shore_1, north, turns=2)"}
      - play: {send: duck_cove_1_pond}
      - expect: score(seat_1) == 4 and at_home(seat_1) == 4

  - name: A rival cannot step onto a lane, but is thanked for finishing it
    given: [{play_with: "[cottage_1, well_1, bend_1]"}]
    then:
      - play: [{lay_tile: "site_beside(cottage_1, shore_1, east, turns=1)"}, {send: cottage_1_lane}]
      - play: {lay_tile: "site_beside(well_1, shore_1, west)"}
      - refuse: {send: well_1_lane}
        because: already on that lane
      - play: stay_home
      - expect: seat_1.from_lanes == 5 and seat_2.from_thanks == 2

  - name: Those whose meadows are joined each score all the sheep, at half their worth at dusk
    given: [{play_with: "[lane_1, shore_2, cottage_1]"}]
    then:
      - play: [{lay_tile: "site_beside(lane_1, shore_1, east, turns=1)"}, {send: lane_1_meadow}]
      - play: [{lay_tile: "site_beside(shore_2, shore_1, west)"}, {send: shore_2_meadow_2}]
      - play: {lay_tile: "site_beside(cottage_1, lane_1, east, turns=1)"}
      - play: stay_home
      - expect: seat_1.from_meadows == 2 and seat_2.from_meadows == 2
      - ended: {ending: dusk, winners: seats}

  - name: A meadow that is ringed by lanes is finished, and with no sheep scores nothing
    given: [{play_with: "[bend_1, bend_2, bend_3, bend_4, cove_1]"}]
    then:
      - play: [{lay_tile: "site_beside(bend_1, shore_1, south)"}, {send: bend_1_meadow}]
      - play: [{lay_tile: "site_beside(bend_2, bend_1, west, turns=3)"}, {send: bend_2_lane}]
      - play: [{lay_tile: "site_beside(bend_3, bend_1, south, turns=1)"}, stay_home]
      - play: [{lay_tile: "site_beside(bend_4, bend_2, south, turns=2)"}, stay_home]
      - expect: score(seat_1) == 0 and at_home(seat_1) == 4
      - expect: seat_2.from_lanes == 4 and seat_2.from_thanks == 2

  - name: An unfinished lane scores half, rounded down
    given: [{play_with: "[lane_1, lane_2]"}]
    then:
      - play: [{lay_tile: "site_beside(lane_1, shore_1, east, turns=1)"}, {send: lane_1_lane}]
      - play: [{lay_tile: "site_beside(lane_2, shore_1, west, turns=1)"}, stay_home]
      - expect: score(seat_1) == 1
      - ended: {ending: dusk, winners: seat_1}

  - name: A tile that fits nowhere is set aside
    given:
      - lay: site_beside(shore_2, shore_1, south, turns=2)
      - play_with: "[pasture, bend_1]"
    then:
      - said: fits nowhere
      - expect: seat_1.hand.pieces == [bend_1]
