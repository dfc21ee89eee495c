# What players are told of the barriers and routes that are drawn in the map.

queries:
  across_from:
    takes: {here: region}
    is: [r for r in here.neighbours if line_between(here, r)]

looks:
  - each: region
    if: beyond_barriers(it)
    text: |-
      Cut off from {beyond_barriers(it)} by the {line_between(it, first(beyond_barriers(it)))} (the crosses).
      All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points.
  - each: region
    if: across_from(it)
    text: |-
      Joined to {across_from(it)} by the {distinct([line_between(it, r) for r in across_from(it)])} (the dots).
      All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points.
  - each: region
    if: beyond_barriers(it) and across_from(it)
    text: |-
      Cut off from {beyond_barriers(it)} by the {line_between(it, first(beyond_barriers(it)))} (the crosses).
      Joined to {across_from(it)} by the {distinct([line_between(it, r) for r in across_from(it)])} (the dots).
      All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points.

book:
  terrain:
    title: Barriers and routes
    picture: outbreak/region.svg
    text: |
      Regions that share a border are neighbours. You attack and regroup only from neighbour to neighbour.
      - A row of crosses on a border is a barrier: the ridge, the gorge or the crags. Nobody crosses it.
      - A dotted line is a route: the ferry, the railway trestle or the long bridge. The regions at its ends are neighbours.
