# What bots care about. Higher is better, and a move with no hint scores 0.
continued_in: [guides.yaml]

bots:
  side: none if not witch.owner else "Witch" if me == witch.owner else "Survivors"
  foresight: 10
  standing: >-
    1 - survivors_hope if me.pawn is witch else
    0 if not me.pawn or me.pawn.ghoul else
    survivors_hope * (19 + claim_of(me.pawn) / sum(claim_of(s) for s in survivors)) / 20

# All in steps: a survivor would walk this much further to avoid or gain each.
values:
  fear_of_capture: 30
  fear_of_ghouls: 6
  fear_of_traps: 5
  fear_of_spending_a_mark: 3
  love_of_runes: 8
  love_of_shelter: 2
  dislike_of_company: 10

queries:
  # How the game stands

  # Roughly the chance that some survivor gets home. The weights follow a fit to games between normal bots.
  survivors_hope:
    let:
      free: places(survivors)
      strength: >-
        sum(16 - 1.5 * s.wounds - 6 * (s.held_by != none) + sum(item_worth(i) for i in s.pieces) / 6
        for s in survivors)
      task: sum(2 + distance(r, free) for r in unlit_runes) + 0.6 * min(distance(s, camp) for s in free)
      edge: strength - task + 0.8 * min(20, min(distance(s, witch.place) for s in free)) - 41
    is: 0.5 + 0.5 * edge / (13 + abs(edge))

  # A survivor's share of that hope: the nearer the camp as the last rune is lit, the larger.
  claim_of:
    takes: {me: camper}
    is: 1 / (1 + 4 * count(unlit_runes) + distance(me.place, camp) / 3)

  # Survivors

  item_worth:
    takes: {item: item}
    is: 12 if item is mark else 9 if item is totem else 6 if item is sword else 3

  # The nearest rune that is neither guarded nor better left to someone else. Once the last is being lit, home.
  goal_of:
    takes: {me: camper}
    is: best(unlit_runes - places([s for s in survivors if s.kindling and s != me]), by=-trouble_of(me, each)) or camp

  trouble_of:
    takes: {me: camper, goal: space}
    let:
      steps: distance(me.place, goal, avoid=[camp, lair])
      ahead: >-
        count([s for s in survivors if s != me and s.place != camp
        and distance(s.place, goal, avoid=[camp, lair]) < steps])
    is: steps + dislike_of_company * ahead + max(0, hurried_steps - witch_steps_to(goal))

  witch_steps_to:
    takes: {square: space}
    is: distance(square, witch.place, avoid=sanctuaries)

  witch_reach: hurried_steps if a_rune_is_being_lit else witch_steps

  squares_in_reach:
    takes: {reach: number, phasing: truth}
    let:
      leaps: through_the_trees if phasing and not witch.stunned else []
    is: "[r.end for r in routes(witch.place, reach, avoid=sanctuaries, leaps=leaps, leap_cost=phase_cost)]"

  # What it costs to end a turn on a square, with the witch that many steps away and able to move `reach`.
  peril_at:
    takes: {square: space, steps: number, reach: number, prowlers: list of space}
    is: >-
      because(-love_of_shelter, "It ends in a safe zone, where the witch cannot follow.")
      if square is safe_zone and steps <= reach + witch_steps else
      0 if square is safe_zone else
      because(fear_of_capture * (steps <= reach),
      "{if witch_steps_to(square) <= reach}The witch could reach you, but your mark of protection can send her away.{else}It
      ends out of the witch's reach{if square in squares_in_reach(reach, true)}, unless she rolls Phase{end}.{end}")
      + max(0, reach + witch_steps - steps)
      + because(fear_of_ghouls * (distance(square, prowlers, avoid=sanctuaries) <= ghoul_steps), "No ghoul can reach it.")

  walking_worth:
    takes: {route: route, goal: space, barred: list of space, hunter: space, reach: number, prowlers: list of space}
    let:
      end: route.end
      kindles: end is rune and not end.lit
      range: hurried_steps if kindles else reach
      steps: distance(end, hunter, avoid=sanctuaries)
    is: >-
      because(1000, "It gets you home, and wins the game.") if end == camp else
      200 - because(min(60, distance(end, goal, avoid=barred)),
      "{if not kindles and distance(end, goal, avoid=barred) < distance(route.start, goal, avoid=barred)}It brings you
      nearer {goal}.{end}")
      + because(love_of_runes * kindles, "It reaches {end}, which you can start to light.")
      - peril_at(end, steps, range, prowlers)
      - (because(fear_of_spending_a_mark * (end is not safe_zone and witch_steps_to(end) <= range),
      "You need not spend your mark of protection there.") if hunter != witch.place else 0)
      + sum(-fear_of_traps if p is trap else because(item_worth(p), "You pick up {p}.") for p in finds_along(route))

  staying_worth:
    takes: {me: camper}
    is: 10 if me.place is rune or witch_steps_to(me.place) <= witch_reach + 2 else -10

  # Items that help the walk are used before it, and the mark after it, once the danger is known.
  # The sword goes before a medkit, since it heals too. A ghoul who is freed beside the witch, as in her lair, is only caught again.
  using_worth:
    takes: {item: item, me: camper}
    let:
      reach: hurried_steps if me.place in unlit_runes and not me.kindling else witch_reach
      cornered: me.place is not safe_zone and witch_steps_to(me.place) <= reach
    is: >-
      because(2000, "Healed, you walk the whole of each roll.") if item is medkit else
      because(2001, "It stops the witch's power, and lifts every trap and wound.") if item is sword else
      because(2000, "It frees a ghoul who is far enough from the witch to get away.")
      if item is totem and places(ghouls) - squares_in_reach(witch_steps, false) - [witch.place] else
      because(2000, "The witch may catch you next turn, so use it while you can.")
      if item is totem and me.moved and cornered and not pieces(me, mark) else
      because(2000, "The witch can reach you next turn. From her lair she cannot.")
      if item is mark and me.moved and cornered and distance(me.place, lair, avoid=sanctuaries) > reach else -100

  # The witch

  hiding_worth:
    takes: {item: item, spot: space}
    is: item_worth(item) * distance(spot, runes + [camp])

  witch_quarry: >-
    places([s for s in survivors if s.held_by or s.misses_turn]) or
    places(survivors) - sanctuaries or
    places(survivors)

  # She takes whoever is doing most harm. Failing that, she closes in by way of the runes.
  hunting_worth:
    takes: {route: route, prey: list of space, quarry: list of space, watched: list of space}
    is: >-
      because(200, "It captures a survivor.") + because(20 * (route.end in watched), "That stops them lighting {route.end}.")
      - distance(route.end, watched) / 4 if route.end in prey else
      100 - because(distance(route.end, quarry, avoid=sanctuaries),
      "It ends {plural(distance(route.end, quarry, avoid=sanctuaries), 'step')} from your prey.")
      - because(distance(route.end, watched, avoid=sanctuaries) / 2,
      "{if distance(route.end, watched, avoid=sanctuaries) <= witch_steps}It keeps
      {best(watched, by=-distance(route.end, each, avoid=sanctuaries))} under watch.{end}")

  # A power must outscore her move, which ends the turn.
  swapping_worth:
    takes: {one: item, other: item}
    let:
      prey: places(survivors)
      gain: (item_worth(one) - item_worth(other)) * (distance(other.place, prey) - distance(one.place, prey))
    is: 300 + gain if gain > 0 else -1

  squares_ahead: >-
    [n for s in survivors for n in s.place.neighbours
    if distance(n, unlit_runes or [camp]) < distance(s.place, unlit_runes or [camp])]

  # A trap on an unlit rune cannot be walked round, and holds its victim where she hurries.
  trapping_worth:
    takes: {square: space, ahead: list of space, stones: list of space, prey: list of space}
    is: >-
      because(450, "They must step on {square} to light it, and will be stuck there for a turn.") - distance(square, prey)
      if square in stones else
      because(400, "It lies just ahead of a survivor.") if square in ahead else -1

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
    is: >-
      350 - distance(victim.place, unlit_runes or [camp]) - 20 * count(pieces(victim, medkit))
      - 30 * (witch_steps_to(victim.place) <= witch.range)

  within_her_grasp:
    takes: {victim: camper}
    is: victim.place not in sanctuaries and witch_steps_to(victim.place) <= witch.range

  # Never someone whom she can catch. Once the camp is open, only someone who is one roll from it.
  recalling_worth:
    takes: {victim: camper}
    is: >-
      -1 if victim.held_by or within_her_grasp(victim) else
      (because(400, "{victim} is one roll from walking home.") - distance(victim.place, camp)
      if distance(victim.place, camp) <= 4 else -1) if not unlit_runes else
      because(400, "It takes {victim} further from the runes.") - distance(victim.place, unlit_runes)
      + because(20 * victim.kindling, "It stops the lighting of {victim.place}.")
      if distance(victim.place, unlit_runes) < distance(camp, unlit_runes) else -1

  # Ghouls

  ghoul_quarry:
    takes: {me: camper}
    is: places([s for s in survivors if not s.held_by and s.place not in sanctuaries]) or places(survivors)

  shambling_worth:
    takes: {route: route, quarry: list of space}
    is: prowling_worth(route.end, quarry)

  # A ghoul keeps out of a safe zone's doorways, since a survivor who is boxed in there is safe until dawn.
  prowling_worth:
    takes: {square: space, quarry: list of space}
    let:
      steps: distance(square, quarry, avoid=sanctuaries)
    is: >-
      90 if steps == 1 and any(n is safe_zone and n in quarry for n in square.neighbours) else
      100 - because(steps, "{if steps == 0}It grabs a survivor.{else}It ends {plural(steps, 'step')} from a survivor.{end}")

  # As a move to its own square, which wins a tie only if it grabs someone.
  lurking_worth:
    takes: {me: camper}
    is: >-
      because(101, "Staying grabs {prey_beside(me)}.") if prey_beside(me) else
      prowling_worth(me.place, ghoul_quarry(me)) - 0.5
