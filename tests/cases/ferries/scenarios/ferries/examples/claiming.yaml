# examples/claiming.yaml
examples:
  - name: Nobody holds both of two twins
    players: 2
    then:
      - play: {claim: alder_birch}
      - play: {claim: "[dock, cedar]"}
      - refuse: {claim: alder_birch_2}
        because: beside it
      - expect: alder_birch.owner == seat_1 and seat_1.coins == 7
