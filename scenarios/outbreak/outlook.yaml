# How a hard bot judges a position in a game that the event deck will end. It is good enough to be read as soon as the
# bot's own turn is over, which leaves time to try many ways of playing that turn.

queries:
  # How many rounds will probably follow this one.
  rounds_to_come:
    let:
      left: count(event_deck.pieces)
      draws: left - deck_size // 8 if left > deck_size // 4 else (left + 1) / 2
      this_round: players + 1 - current.number if current else 0
    is: 0 if last_round or last_round_agreed else max(0, (draws - this_round) / players + 0.4)

  due_this_round:
    takes: {me: seat}
    is: 1 if current and me.number >= current.number else 0

  turns_to_come:
    takes: {me: seat}
    is: due_this_round(me) + rounds_to_come

  # A weight that slides from its value with no turn to come, through that with one, towards that with very many.
  by_turns:
    takes: {turns: number, with_none: number, with_one: number, with_many: number}
    is: >-
      with_none + (with_one - with_none) * turns if turns < 1 else
      with_one + (with_many - with_one) * (turns - 1) / (turns + 1)

  # From 0 to 1, how likely one of these seats is to take a region.
  risk_to:
    takes: {region: region, movers: list of seat}
    let:
      force: max(n.figures + 2 for n in region.neighbours if n.owner in movers)
      share: force / (force + region.figures) if force else 0
    is: share * share

  # A lead of 1 about doubles the odds of winning. The weights are rounded from a fit to who won games of two to four
  # normal bots, each played on from several versions of one turn.
  final_outlook:
    takes: {me: seat}
    let:
      turns: turns_to_come(me)
      land: regions_of(me)
      movers: "[s for s in seats if s != me and turns_to_come(s) > 0]"
      whole: "[z for z in zones if holder_of(z) == me]"
      front: distinct([n for r in land for n in r.neighbours if n.owner != me])
      wait: (me.number + players - current.number) % players if current else 0
    is: >-
      by_turns(turns, 0, 0, 6)
      + by_turns(turns, 0, 3.2, 1.57) * due_this_round(me)
      + by_turns(turns, 0.1, 0.47, 0.32) * wait
      + by_turns(turns, 0.36, 0.2, 0.26) * count(land)
      + by_turns(turns, 0.41, 0.1, 0) * count([r for r in land if r.strategic])
      + by_turns(turns, 0.09, 0.08, 0.01) * sum(zone_bonus[z] for z in whole)
      + by_turns(turns, 0.6, 0.51, 0.15) * bullets_of(me)
      + by_turns(turns, 0, 0.24, 0.05) * figures_of(me)
      + by_turns(turns, 0.89, -0.3, -0.16) * sum(r.figures / (r.figures + 4) for r in land)
      - by_turns(turns, 0.02, 0.05, 0.1) * count(front)
      - by_turns(turns, 0.67, 0.31, 0.53) * sum(risk_to(r, movers) for r in land)
      - by_turns(turns, 0.18, 0.2, 0) * sum(risk_to(r, movers) for r in land if r.zone in whole)

  # A sixteenth power, which grows much as an exponential would.
  odds_by_outlook:
    takes: {me: seat}
    let:
      first_power: min(7, max(0.05, 1 + final_outlook(me) / 16))
      second_power: first_power * first_power
      fourth_power: second_power * second_power
    is: 0 if me.out else fourth_power * fourth_power * fourth_power * fourth_power

modifiers:
  - {change: claim_to_win, to: odds_by_outlook(me)}
