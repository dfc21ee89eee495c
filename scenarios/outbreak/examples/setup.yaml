# These use the real map.

examples:
  - name: The county has 32 regions in six zones, each with a strategic location
    rule: 1
    then:
      - expect: "count(regions) == 32 and [count(regions_in(z)) for z in zones] == [4, 4, 5, 6, 6, 7]"
      - expect: "[zone_bonus[z] for z in zones] == [2, 2, 3, 3, 4, 5]"
      - expect: all(count([r for r in regions_in(z) if r.strategic]) == 1 for z in zones)

  - name: The box holds 28 events, 30 crates, 3 towers and 4 grenades
    rule: 2
    then:
      - expect: count(event_deck.pieces) == 28 and count(distinct(events, by=each.name)) == 28
      - expect: count(supply.pieces) == 30 and sum(c.bullets for c in crates) == 40
      - expect: count(towers) == 3 and count(grenades) == 4
      - secret: {piece: first(supply.pieces), seen_by: nobody}

  - name: Each player gets a different one of the four groups, at random
    rule: [3, 5]
    players: 4
    given: [deal_groups]
    picks: [inmates, lawmen, family, town]
    then:
      - expect: "[s.group for s in seats] == [inmates, lawmen, family, town]"

  - name: No group is dealt twice
    rule: 5
    players: 4
    then:
      - expect: count(distinct([s.group for s in seats])) == 4

  - name: The marker starts on step 1, and a tower on the prison
    rule: 4
    then:
      - expect: outbreak_step == 1 and places(towers) == [prison]
      - expect: position(event_deck.pieces, overrun) >= 22

  - name: Overrun may be the first card of the bottom quarter
    rule: 4
    given: [prepare_events]
    picks: [22]
    then:
      - expect: position(event_deck.pieces, overrun) == 22

  - name: A short deck keeps Overrun in its bottom quarter
    options: {event_cards: 11}
    then:
      - expect: count(event_deck.pieces) == 12 and position(event_deck.pieces, overrun) >= 10

  - name: With two players, walkers take 16 regions
    rule: 6
    players: 2
    then:
      - expect: count([r for r in regions if r.figures == 3 and not r.owner]) == 16 and count(empty_regions) == 16

  - name: With three players, walkers take 11 regions
    rule: 6
    players: 3
    then:
      - expect: count([r for r in regions if r.figures == 3]) == 11

  - name: With four players, walkers take 8 regions
    rule: 6
    players: 4
    then:
      - expect: count([r for r in regions if r.figures == 3]) == 8

  - name: Players claim the empty regions in turn, with three survivors on each
    rule: 7
    players: 2
    given:
      - for: region
        in: regions - [prison, motel, kilns, chapel]
        do: [{set: {region.figures: 3}}]
      - claim_regions: first_survivors
    then:
      - refuse: {claimed: sawmill}
        because: taken
      - play: {claimed: prison}
      - asks: seat_2
      - offered: {claimed: "[motel, kilns, chapel]"}
      - play: {claimed: motel}
      - play: {claimed: kilns}
      - expect: count(regions_of(seat_1)) == 2 and chapel.owner == seat_2 and figures_of(seat_2) == 6
