# Goals and dangers on the board.

guides:
  threatened:
    kind: danger
    label: A stronger rival can attack
    if: round
    spaces: "[r for r in regions_of(me) if threat_to(r) > r.figures]"
    text: >-
      {best([n for n in it.neighbours if n.owner and n.owner != me], by=each.figures)} can attack {it} with
      {threat_to(it)} against {it.figures}.

  zone_lacks:
    kind: goal
    label: Take these to hold a whole zone
    let:
      # Those that are at least half yours, or else the one that you have most of.
      begun: "[z for z in zones if regions_in(z) and 0 < share_of_zone(me, z) < 1]"
      near: "[z for z in begun if share_of_zone(me, z) >= 0.5] or first(sort(begun, by=-share_of_zone(me, each)), 1)"
    spaces: "[r for r in regions if r.zone in near and r.owner != me]"
    text: >-
      You lack {[r for r in regions_in(it.zone) if r.owner != me]} to hold {it.zone}, which brings
      {plural(zone_bonus[it.zone], "more figure")} each turn.
