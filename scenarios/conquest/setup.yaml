values:
  starting_figures: {by_players: {2: 30, 3: 25, 4: 20, 5: 16}}
  # With two players, the first turn is worth about this many figures between normal bots.
  second_seat_figures: 6

queries:
  starting_figures_of:
    takes: {me: seat}
    is: starting_figures + (second_seat_figures if players == 2 and me.number == 2 else 0)

pieces:
  walkers:
    is: group
    name: the walkers
    picture: outbreak/walker.svg
    text: Slow, many, and for once with a plan.

seat_options:
  group:
    from: [family, town, inmates, lawmen, walkers]
    needs: [{one_of: walkers, options: {walker_side: true}}]

looks:
  - {each: seat, if: it.group == walkers, picture: outbreak/walker.svg}
  - each: region
    if: it.owner and it.owner.group == walkers
    figures: [outbreak/figures/walker_1.svg, outbreak/figures/walker_2.svg, outbreak/figures/walker_3.svg]

# For bots: the first figures go two at a time, to the thinnest of the best regions on the front.
modifiers:
  - {change: reinforcing_worth, if: round == 0, to: value / 2 - region.figures}
  - {change: reinforcements_wanted, if: round == 0, to: "min(2, value)"}
  # Nothing is saved in the last round.
  - {change: all_in, to: last_round_agreed or 0 < round == options.round_limit}

procedures:
  set_up:
    - say:
        title: Take the whole county
        text: >-
          The last side on the map wins.
          {'If the rounds run out first, the most points win.' if options.round_limit else 'There is no round limit.'}
        picture: outbreak/region.svg
    - if: (options.walker_side or players == 5) and walkers not in options.chosen_group
      then:
        - pick: {from: "[s for s in seats if not s.chosen_group]", as: chosen}
        - lead: {me: chosen, group: walkers}
    - deal_groups
    - if: options.claim_in_turn
      then: [{claim_regions: 1}]
      else: [deal_regions]
    - for: seat
      in: seats
      do:
        - recruit: {me: seat, amount: "max(0, starting_figures_of(seat) - figures_of(seat))"}

  # The deal starts with the last seat, so that spare regions go to those who play late.
  deal_regions:
    - pick: {from: regions, count: count(regions), as: deck}
    - for: n
      in: numbers(1, count(deck))
      do:
        - let: {region: "deck[n]"}
        - set: {region.owner: "seats[players - (n - 1) % players]", region.figures: 1}
