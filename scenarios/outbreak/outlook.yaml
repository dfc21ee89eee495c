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

  turns_to_come:
    takes: {me: seat}
    is: (1 if current and me.number >= current.number else 0) + rounds_to_come

  # From 0 to 1, how easily one of these seats could take a region.
  risk_to:
    takes: {region: region, movers: list of seat}
    let:
      force: max(n.figures + 2 for n in region.neighbours if n.owner in movers)
    is: force / (force + region.figures) if force else 0

  # The final score that a seat can expect, give or take an amount that is the same for all. The weights are rounded
  # from a least-squares fit to 2,000 games of four normal bots.
  final_outlook:
    takes: {me: seat}
    let:
      turns: turns_to_come(me)
      more: min(1, turns)
      movers: "[s for s in seats if s != me and turns_to_come(s) > 0]"
      whole: "[z for z in zones if holder_of(z) == me]"
    is: >-
      sum(0.72 - 0.12 * more + (0.62 - 0.42 * more) * r.strategic + (0.07 + 0.18 * more) * r.figures
      - (0.75 + 0.15 * more + (0.6 - 0.4 * more) * (r.zone in whole)) * risk_to(r, movers) for r in regions_of(me))
      + 0.27 * sum(zone_bonus[z] for z in whole) + (0.95 - 0.25 * more) * bullets_of(me) + 2.5 * turns

  # An eighth power, so that a lead of two points about doubles the odds of winning.
  odds_by_outlook:
    takes: {me: seat}
    let:
      once: min(20, max(0.1, (final_outlook(me) + 6) / 10))
      twice: once * once
    is: 0 if me.out else twice * twice * twice * twice

modifiers:
  - {change: claim_to_win, to: odds_by_outlook(me)}
