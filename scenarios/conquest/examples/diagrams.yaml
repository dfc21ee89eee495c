# The rule book's diagrams are drawn from these, on the game's own map.
players: 2
given: [two_neighbours]

procedures:
  two_neighbours:
    - lead: {me: seat_1, group: family}
    - lead: {me: seat_2, group: lawmen}
    - for: region
      in: regions
      do: [{set: {region.owner: seat_2, region.figures: 2}}]
    - for: region
      in: regions_in(pinewood)
      do: [{set: {region.owner: seat_1, region.figures: 1}}]

examples:
  - name: A whole zone adds its bonus
    then:
      - expect: holder_of(pinewood) == seat_1

  - name: An attack crosses one border
    given: [{set: {sawmill.figures: 6}}, {offer: {phase: attacking, to: seat_1}}]
    then:
      - offered: {attack: "[orchards, crossroads]"}
      - play: {attack: {source: sawmill, target: crossroads}}

  - name: Regrouping follows a chain of your own regions
    given:
      - set: {tall_pines.figures: 5, orchards.owner: seat_1, orchards.figures: 1}
      - offer: {phase: regrouping, to: seat_1}
    then:
      - play: {regroup: {source: tall_pines, target: orchards}}
      - expect: orchards.figures > 1
