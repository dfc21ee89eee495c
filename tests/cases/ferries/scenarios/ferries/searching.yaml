# searching.yaml
queries:
  open_to: {takes: {who: seat}, is: "[l for l in links if not l.owner or l.owner == who]"}
  # What is still to be claimed for a seat's tickets. Its own links cost nothing.
  wanted:
    takes: {who: seat}
    is: >-
      [l for t in who.hand.pieces
       for l in cheapest_links(t.start, t.goal, open_to(who), weigh=0 if each.owner else each.length)]
panels:
  guide:
    name: From Alder
    text: >-
      {count(links_at(alder))} links leave it, {count(links_between(alder, birch))} of them for Birch.
      Dock is {distance(alder, dock, along=links, weigh=each.length)} away.
      Within 3 by land: {[r.end for r in routes(alder, 3, along=links - every(ferry), weigh=each.length)]}.
