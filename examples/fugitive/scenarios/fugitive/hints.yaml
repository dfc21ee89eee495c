bots:
  side: "'The Fox' if me == fox.owner else 'The hounds'"
  standing: 1 - hounds_chance if me == fox.owner else hounds_chance
  foresight: 5

queries:
  in_reach: "[s for h in hounds for s in beat(h.place)]"

  # The Fox likes a treasure that is near her and far from the hounds.
  prospects:
    takes: {spot: space, prizes: list of space}
    let: {paths: ground}
    is: >-
      max(6 * min(3, distance(bramble.place, prize, along=paths), distance(pepper.place, prize, along=paths))
          - 10 * distance(spot, prize) for prize in prizes)
  run_worth:
    takes: {to: space, prizes: list of space, cover: number}
    let:
      theft: to in prizes
      near: in_reach
      posts: places(hounds)
      paths: ground
      ways_on: sum([0, 1, 3][max(1, min(3, distance(s, posts, along=paths)))] for s in to.neighbours)
    is: >-
      because(1000, "This steals the last treasure that you need.") if theft and count(loot) == haul - 1 else
      because(prospects(to, prizes), "It leads towards a treasure that is poorly guarded.")
      + because(22 * theft, "This steals a treasure.")
      + because(14 * min(ways_on, 6), "It leaves you ways out.")
      + because(4 * (1 if theft else min(cover, 5)), "The hounds will have several places to search.")
      + because(-(50 + 100 / (1 if theft else max(1, cover))) * (to in near), "No hound can reach the {to} this round.")

  # A hound searches where the Fox may be, and else closes in, apart from the other.
  post_worth:
    takes: {post: space, other: space, paths: list of way}
    is: >-
      because((10 + 60 / count(suspects)) * (post in suspects), "The Fox may be at the {post}.")
      + because(-10 * sum(distance(s, post, along=paths) for s in suspects) / count(suspects),
                "It closes in on where the Fox may be.")
      + because(2 * min(3, distance(post, other, along=paths)), "It keeps the hounds spread out.")

  # Roughly the hounds' chance: it falls with each theft, and with the Fox's lead on each of them.
  hounds_chance: >-
    0.85 - 0.1 * count(loot) - 0.05 * sum(min(5, distance(h.place, fox.place, along=ground)) for h in hounds)
