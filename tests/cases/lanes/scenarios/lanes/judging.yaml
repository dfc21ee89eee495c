# judging.yaml
queries:
  # A field is worth 3 for each finished town that it touches. The rest count their tiles and banners.
  worth:
    takes: {feature: list of part}
    is: >-
      3 * count([t for t in features([o for p in feature for o in p.touches]) if open_ends(t) == 0])
      if feature[1] is field else count(tiles_of(feature)) + count([p for p in feature if p is town and p.banner])
  # A bot likes to lengthen and finish what it holds, to join towns, and to build where it is crowded.
  promise:
    takes: {site: site, who: seat}
    is: >-
      sum(5 - open_ends(f, site=site) for f in features(site.room.parts, site=site)
          if any(w.owner == who for w in pieces_on(f)))
      + count([way for way in orthogonals if side_met(site, way) == "town"]) + count(tiles_around(site)) / 8
looks:
  - {each: tile, if: it in spaces, text: "Turned {turns_of(it)} times, with {side_of(it, north)} to the north."}
  - {each: road, text: "Open ends: {open_ends(feature_of(it))}."}
