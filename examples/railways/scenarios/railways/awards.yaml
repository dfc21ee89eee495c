standing: {label: Points, text: "Routes, the longest line and secret tickets.", value: score(me)}

turning_points:
  long_route: {when: build, if: line.length >= 5, text: "{me} claims {line}"}
  ticket_joined:
    when: build
    if: any(joins(network(me) + [line], t.start, t.goal) for t in unfinished(me))
    text: "{me} joins a ticket with {line}"

counts:
  tickets_joined: {label: Tickets joined, award: Always on time, picture: railways/ticket.svg, value: count(kept(me))}
  longest_run: {label: Longest line, award: Coast to coast, picture: railways/rails.svg, value: longest(me)}
  crossings: {label: Tunnels and ferries, award: Lamplighter, picture: railways/lantern.svg, when: build, by: me, if: line is crossing}
  cards_left: {label: Cards never used, award: Full sidings, picture: railways/cards.svg, value: count(me.hand.pieces)}
