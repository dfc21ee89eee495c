# The small county:    mill  camp    pit    kiln
#                      lane  prison  motel  depot
#                      dock  marsh   barn   meadow
map: examples/county.tmx
players: 2
given: [small_county]

procedures:
  # Seat 1 has five in the mill and seat 2 three in the meadow. Two walkers stand everywhere else.
  small_county:
    - for: region
      in: regions
      do: [{set: {region.figures: 2}}]
    - hold: {held: "[first(regions)]", figures: 5}
    - hold: {held: "[last(regions)]", by: 2, figures: 3}
    - lead: {me: seat_1, group: family}

  hold:
    takes: {held: list of region, by: number, figures: number}
    defaults: {by: 1, figures: 2}
    do:
      - for: region
        in: held
        do: [{set: {region.owner: "seats[by]", region.figures: figures}}]

  attacks:
    - offer: {phase: attacking, to: seat_1}

  # Seat 1 draws this event, and plays out the turn.
  draws:
    takes: {card: event}
    do:
      - move: {piece: card, to: event_deck, position: 1}
      - turn: seat_1
        do:
          - turn_event: seat_1
          - lead_group: seat_1
          - settle_event: seat_1

examples:
  - name: An outbreak strikes as many regions as the track says, and walkers pile up on their own land
    rule: [8, 9]
    given: [{set: {outbreak_step: 3}}, outbreak]
    picks: [pit, dock]
    then:
      - expect: pit.figures == 5 and dock.figures == 5 and kiln.figures == 2

  - name: The marker rises with the rounds, and stops short of the final step
    rule: 8
    given: [{round: []}]
    then:
      - expect: step_for_round == 1
      - do: [{repeat: 5, do: [{round: []}]}]
      - expect: step_for_round == 3
      - do: [{repeat: 30, do: [{round: []}]}]
      - expect: step_for_round == 5

  - name: Walkers that arrive among survivors fight until one side is gone
    rule: 9
    given: [{hold: {held: "[camp]", figures: 1}}, {walkers_arrive: {region: camp, amount: 3}}]
    dice: [2, 1, 1, 4, 6, 1, 2, 6]
    then:
      - expect: camp.owner == none and camp.figures == 2 and horde.place == none

  - name: An event is drawn, shown and discarded
    rule: 10
    given: [{draws: fog}]
    then:
      - said: "Fog: You attack with at most 2 dice"
      - expect: fog.place == discards and today == fog

  - name: An empty deck is refilled from the discards, without Overrun
    rule: 11
    seed: 1
    given:
      - move: {piece: events, to: box}
      - move: {piece: "[fog, war_cry]", to: discards}
      - move: {piece: overrun, to: event_deck}
      - turn_event: seat_1
    then:
      - expect: today in [fog, war_cry] and count(event_deck.pieces) == 1 and overrun.place == none

  - name: A player with few regions still gets three, placed on their own regions
    rule: 12
    given: [{lead_group: seat_1}]
    then:
      - refuse: {reinforce: {region: camp, amount: 1}}
        because: your own regions
      - offered: {reinforce: "[1, 2, 3]"}
      - play: {reinforce: {region: mill, amount: 2}}
      - play: {reinforce: {region: mill, amount: 1}}
      - expect: mill.figures == 8
      - refuse: reinforce

  - name: With no minimum, as printed, five regions bring one figure and two bring none
    rule: 12
    options: {least_reinforcements: 0}
    given: [{hold: "[pit]"}, {lead_group: seat_1}]
    then:
      - refuse: reinforce
      - play: end_attacks
      - do: [{hold: "[lane, motel, marsh]"}]
      - expect: recruits_for(seat_1) == 1

  - name: The minimum may be raised
    rule: 12
    options: {least_reinforcements: 5}
    then:
      - expect: recruits_for(seat_1) == 5

  - name: A player with no reinforcements may still trade crates, or keep them
    rule: [12, 13]
    options: {least_reinforcements: 0}
    given:
      - move: {piece: "[large_crate_1, large_crate_2, large_crate_3]", to: seat_1.hand}
      - lead_group: seat_1
    then:
      - play: keep_crates
      - refuse: trade
      - do: [{lead_group: seat_1}]
      - play: {trade: 4}
      - refuse: trade
      - play: {reinforce: {region: mill, amount: 7}}
      - expect: mill.figures == 12

  - name: Regions are divided by three, and whole zones add their bonus
    rule: 12
    given: [{hold: "[camp, lane, prison, motel]"}]
    then:
      - expect: recruits_for(seat_1) == 3 + 2
      - do: [{hold: regions}]
      - expect: recruits_for(seat_1) == 4 + 2 + 2 + 3 + 3 + 5

  - name: Whole crates are traded once a turn, and go back to the supply
    rule: 13
    given:
      - move: {piece: "[large_crate_1, large_crate_2, large_crate_3]", to: seat_1.hand}
      - lead_group: seat_1
    then:
      - secret: {piece: large_crate_1, seen_by: seat_1}
      - offered: {trade: "[2, 4, 6]"}
      - play: {trade: 4}
      - expect: reserve == 3 + 7 and bullets_of(seat_1) == 2 and count(supply.pieces) == 29
      - refuse: trade
        because: once a turn

  - name: One bullet buys nothing, and ten are the most that can be traded
    rule: 13
    given: [{move: {piece: small_crate_1, to: seat_1.hand}}, {lead_group: seat_1}]
    then:
      - refuse: trade
        because: too few
      - do: [{move: {piece: every(large_crate), to: seat_1.hand}}, {lead_group: seat_1}]
      - offered: {trade: "numbers(2, 10)"}
      - play: {trade: 10}
      - expect: reserve == 3 + 30

  - name: A player regroups once, along their own regions, leaving one behind
    rule: 21
    given: [{hold: "[camp, pit, depot]"}, {offer: {phase: regrouping, to: seat_1}}]
    then:
      - refuse: {regroup: {source: mill, target: depot}}
        because: chain
      - refuse: {regroup: {source: mill, target: pit, amount: 5}}
      - play: {regroup: {source: mill, target: pit, amount: 4}}
      - expect: mill.figures == 1 and pit.figures == 6
      - asks: none

  - name: Whoever draws Overrun draws another event
    rule: [10, 22]
    given: [{move: {piece: fog, to: event_deck, position: 1}}, {draws: overrun}]
    then:
      - expect: last_round and today == fog

  - name: After Overrun the round is played out, and a final outbreak ends the game
    rule: 22
    given:
      - move: {piece: "[fog, war_cry, overrun]", to: event_deck, position: 1}
      - play_to_the_end
    picks: [pit, kiln, pit, kiln, pit, kiln, dock, marsh, barn, motel, depot, lane]
    then:
      - play: {reinforce: 3}
      - play: end_attacks
      - asks: seat_2
      - play: {reinforce: 3}
      - play: end_attacks
      - expect: dock.figures == 8 and pit.figures == 12
      - ended: {ending: overrun, winners: seat_1}

  - name: Points come from regions, strategic locations, zones and bullets
    rule: 23
    given: [{hold: "[camp, lane]"}, {move: {piece: "[large_crate_1, small_crate_1]", to: seat_1.hand}}]
    then:
      - expect: score(seat_1) == 3 + 1 + 2 + 3 and score(seat_2) == 1

  - name: A tie goes to regions, then to survivors, and is then shared
    rule: 23
    given: [{hold: {held: "[kiln]", by: 2, figures: 1}}]
    then:
      - expect: score(seat_1) == score(seat_2) and leaders == [seat_2]
      - do: [{hold: "[lane]"}, {move: {piece: small_crate_1, to: seat_2.hand}}]
      - expect: score(seat_1) == score(seat_2) and leaders == [seat_1]
      - do: [{set: {kiln.figures: 4}}]
      - expect: leaders == seats

  - name: Generous reinforcements add three to those for regions
    rule: 29
    options: {generous: true}
    given: [{hold: "[lane, prison]"}]
    then:
      - expect: recruits_for(seat_1) == 4

  - name: Generous reinforcements add their three whatever the minimum
    rule: 29
    options: {generous: true, least_reinforcements: 0}
    given: [{hold: "[lane, prison]"}]
    then:
      - expect: recruits_for(seat_1) == 4
