examples:
  - name: In the last round an even fight is worth starting
    players: 2
    options: {round_limit: 1}
    map: examples/county.tmx
    given:
      - for: region
        in: regions
        do: [{set: {region.owner: seat_2, region.figures: 3}}]
      - set: {mill.owner: seat_1, mill.figures: 4}
      - round: [{offer: {phase: attacking, to: seat_1}}]
    then:
      - play: attack
