# What players are told of the map's barriers and routes. The map alone decides which regions are neighbours.

values:
  # Each is its name, and then the names of the two regions.
  barriers:
    - ["The ridge", "Tall Pines", "Reed Marsh"]
    - ["The ridge", "Tall Pines", "Boathouse"]
    - ["The ridge", "Sawmill", "Boathouse"]
    - ["The gorge", "Hayfield", "Crow Peak"]
    - ["The gorge", "Hayfield", "Deep Pit"]
    - ["A line of crags", "Slate Hill", "Rail Yard"]
  crossings:
    - ["The ferry", "Reed Marsh", "Waterworks"]
    - ["The railway trestle", "Far Acres", "Crow Peak"]
    - ["The long bridge", "Airstrip", "Tannery"]

queries:
  # The name of the feature that lies between two regions, if one does.
  feature_between:
    takes: {features: any, here: region, there: region}
    is: first(f[1] for f in features if here != there and here.name in f and there.name in f)

  cut_off_from:
    takes: {here: region}
    is: >-
      [r for f in barriers if here.name in f
      for r in regions if r != here and r.name in f and r not in here.neighbours]

  across_from:
    takes: {here: region}
    is: [r for r in here.neighbours if feature_between(crossings, here, r)]

looks:
  - each: region
    if: cut_off_from(it)
    text: |-
      {feature_between(barriers, it, first(cut_off_from(it)))} (the crosses) cuts it off from {cut_off_from(it)}.
      All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points.
  - each: region
    if: across_from(it)
    text: |-
      {feature_between(crossings, it, first(across_from(it)))} (the dots) makes it a neighbour of {across_from(it)}.
      All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points.
  - each: region
    if: cut_off_from(it) and across_from(it)
    text: |-
      {feature_between(barriers, it, first(cut_off_from(it)))} (the crosses) cuts it off from {cut_off_from(it)}.
      {feature_between(crossings, it, first(across_from(it)))} (the dots) makes it a neighbour of {across_from(it)}.
      All of {it.zone}: +{zone_bonus[it.zone]} reinforcements a turn, and as many points.

book:
  terrain:
    title: Barriers and routes
    picture: outbreak/region.svg
    text: |
      Regions that share a border are neighbours. You attack and regroup only from neighbour to neighbour.
      - A row of crosses on a border is a barrier: the ridge, the gorge or the crags. Nobody crosses it.
      - A dotted line is a route: the ferry, the railway trestle or the long bridge. The regions at its ends are neighbours.
