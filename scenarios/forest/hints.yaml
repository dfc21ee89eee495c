# What bots care about. Higher is better, and a move with no hint scores 0.

bots:
  side: none if not witch.owner else "Witch" if me == witch.owner else "Survivors"
  standing: >-
    count(ghouls) / 5 + count(unlit_runes) / 25 if me.pawn is witch else
    0 if not me.pawn or me.pawn.ghoul else
    0.45 - count(unlit_runes) / 15 - distance(me.pawn.place, goals_of(me.pawn)) / 150

queries:
  # Survivors

  item_worth:
    takes: {item: item}
    is: 8 if item is mark else 6 if item is sword else 5 if item is totem else 3

  goals_of:
    takes: {me: camper}
    is: "[camp] if not unlit_runes else [r for r in unlit_runes if r == me.place or not r.pieces] or unlit_runes"

  danger_at:
    takes: {square: space, reach: number}
    is: square is not safe_zone and distance(square, witch.place, avoid=sanctuaries) <= reach

  walking_worth:
    takes: {me: camper, route: route, goals: list of space, barred: list of space}
    let:
      kindles: route.end is rune and not route.end.lit
      reach: hurried_steps if kindles or a_rune_is_being_lit else witch_steps
    is: >-
      1000 * (route.end == camp) + 100 - distance(route.end, goals, avoid=barred) + 4 * kindles
      - 30 * danger_at(route.end, reach)
      + sum(-12 if p is trap else item_worth(p) for p in finds_along(route))

  staying_worth:
    takes: {me: camper}
    is: 10 if me.place is rune or danger_at(first(me.place.neighbours), witch_steps) else -10

  using_worth:
    takes: {item: item, me: camper}
    let:
      reach: hurried_steps if me.place in unlit_runes or a_rune_is_being_lit else witch_steps
    is: >-
      2000 if item is medkit or item is totem else
      2000 if item is mark and me.moved and danger_at(me.place, reach) else
      2000 if item is sword and (me.wounds or count(unlit_runes) <= 1) else -100

  # The witch

  hiding_worth:
    takes: {item: item, spot: space}
    is: item_worth(item) * distance(spot, runes + [camp])

  witch_quarry: >-
    places([s for s in survivors if s.held_by]) or
    [s for s in places(survivors) if s not in sanctuaries] or
    places(survivors)

  hunting_worth:
    takes: {route: route, prey: list of space, quarry: list of space}
    is: 200 if route.end in prey else 100 - distance(route.end, quarry, avoid=sanctuaries)

  # A power must outscore her move, which ends the turn.
  swapping_worth:
    takes: {one: item, other: item}
    let:
      prey: places(survivors)
      gain: (item_worth(one) - item_worth(other)) * (distance(other.place, prey) - distance(one.place, prey))
    is: 300 + gain if gain > 0 else -1

  squares_ahead: >-
    [n for s in survivors for n in s.place.neighbours
    if distance(n, goals_of(s)) < distance(s.place, goals_of(s))]

  ambush_worth:
    takes: {square: space, ahead: list of space}
    is: 400 - distance(square, ahead or [camp])

  summoning_worth:
    takes: {square: space}
    is: 300 if distance(square, witch_quarry) > distance(witch.place, witch_quarry) else -1

  blocking_worth:
    takes: {square: space}
    is: >-
      300 - distance(square, unlit_runes or [camp])
      if distance(square, witch_quarry) > distance(witch.place, witch_quarry) else -1

  dismissing_worth: 250 if distance(shadow.place, witch_quarry) < distance(witch.place, witch_quarry) else -1

  wounding_worth:
    takes: {victim: camper}
    is: 350 - distance(victim.place, goals_of(victim)) - 20 * count(pieces(victim, medkit))

  recalling_worth:
    takes: {victim: camper}
    is: >-
      -1 if victim.held_by or danger_at(victim.place, witch.range) else
      400 - distance(victim.place, goals_of(victim)) if unlit_runes else -1

  # Ghouls

  ghoul_quarry:
    takes: {me: camper}
    is: places([s for s in survivors if not s.held_by and s.place not in sanctuaries]) or places(survivors)

  shambling_worth:
    takes: {route: route, quarry: list of space}
    is: 100 - distance(route.end, quarry, avoid=sanctuaries)
