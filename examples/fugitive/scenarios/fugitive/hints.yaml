bots:
  side: "'The Fox' if me == fox.owner else 'The hounds'"

queries:
  hound_gap: {takes: {spot: space}, is: "distance(spot, places(hounds), along=ground)"}
  in_reach: "distinct([s for h in hounds for s in beat(h.place)])"

  # The Fox likes a treasure that is near her and far from the hounds.
  prospects:
    takes: {spot: space}
    is: max(6 * min(hound_gap(t.place), 3) - 10 * distance(spot, t.place) for t in unstolen)
  run_worth:
    takes: {to: space}
    let:
      theft: to in places(unstolen)
      risky: to in in_reach
      ways_on: "sum([0, 1, 3][max(1, min(hound_gap(s), 3))] for s in to.neighbours)"
      cover: 1 if theft else count(spread(way_between(fox.place, to).sound) - places(unstolen))
    is: >-
      because(1000, "This steals the last treasure that you need.") if theft and count(loot) == haul - 1 else
      because(prospects(to), "It leads towards a treasure that is poorly guarded.")
      + because(30 * theft, "This steals a treasure.")
      + because(16 * min(ways_on, 4), "It leaves you ways out.")
      + because(4 * min(cover, 5), "That sound could mean several places.")
      + because(-(50 + 100 / max(1, cover)) * risky, "No hound can reach the {to} this round.")
  tiptoe_worth:
    takes: {to: space}
    is: >-
      because(6, "The hounds are close, and a sound would give you away.")
      if to not in places(unstolen) and hound_gap(to) <= 2 and count(spread(way_between(fox.place, to).sound)) <= 2
      else -30

  # A hound searches where the Fox may be, and else covers what the other does not.
  post_worth:
    takes: {dog: hound, post: space}
    let:
      others: places(hounds - [dog])
      ahead: spread(silence) or suspects
    is: >-
      because((10 + 60 / count(suspects)) * (post in suspects), "The Fox may be at the {post}.")
      + because(-10 * sum(min(distance(post, s, along=ground), distance(s, others, along=ground)) for s in ahead) / count(ahead),
                "It covers ways out that the other hound does not.")
      + because(-3 * sum(distance(post, s, along=ground) for s in suspects) / count(suspects),
                "It closes in on where the Fox may be.")
