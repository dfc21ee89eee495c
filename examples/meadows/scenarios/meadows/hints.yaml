queries:
  turns_left: count(bag.pieces) / players

  # What a feature will probably pay: half its worth is sure, and the rest needs its open ends closed in time.
  hope:
    takes: {prize: number, ends: number}
    is: prize if ends == 0 else prize * (1 + min(1, turns_left / 5) / (1 + ends * ends / 4)) / 2

  # What a seat gains if the tile is laid so.
  gain:
    takes: {site: site, who: seat}
    is: >-
      sum(hope(worth(f), open_ends(f, site=site)) + (min(3, turns_left / 2) if open_ends(f, site=site) == 0 else 0)
          - sum(hope(worth(old), open_ends(old)) for old in features(f) if who in visitors(old))
          for f in features(site.room.parts, site=site) if who in visitors(f))

  promise:
    takes: {site: site, who: seat}
    let:
      joined: features(site.room.parts, site=site)
      closed: "[f for f in joined if open_ends(f, site=site) == 0 and pieces_on(f)]"
      free: "[f for f in joined if at_home(who) and not pieces_on(f)]"
    is: >-
      because(10 * gain(site, who), "This does most for the features that you are on.")
      + because(5 * count([f for f in closed if who in visitors(f)]), "It finishes one of yours, so a rambler comes home.")
      + because(10 * thanks * count([f for f in closed if who not in visitors(f)]), "It earns a neighbour's thanks.")
      + because(7 * max(hope(worth(f), open_ends(f, site=site)) for f in free), "It gives you a good place to send a rambler.")
      + because(-10 * sum(gain(site, s) for s in seats if s != who) / (players - 1), "It does little for your rivals.")
      + count(tiles_around(site)) / 2

  # A rambler that is sent out is missed for longer, the more ends there are to close.
  appeal:
    takes: {feature: list of part, who: seat}
    let: {ends: open_ends(feature)}
    is: >-
      because(1 + worth(feature), "It is finished, so you score {worth(feature)} and your rambler comes straight home.")
      if ends == 0 else
      because(hope(worth(feature), ends) + min(2, turns_left / 3), "This {first(feature).terrain} is worth {worth(feature)} already, and can grow.")
      + because(-min(ends, 5) * min(1, turns_left / 8) * 2.2 / at_home(who), "It has few open ends to close.")

  prospects:
    takes: {who: seat}
    is: score(who) + sum(points_for(f) for f in features([r.place for r in roaming(who)]))

bots:
  foresight: 1
  effort: 40
  standing: max(0, min(1, 0.5 + (prospects(me) - max(prospects(s) for s in seats if s != me)) / 40))
