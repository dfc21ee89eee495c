# A bot plans the cheapest way for each ticket, gathers the cards for it, and then builds whatever scores.
queries:
  open_to:
    takes: {who: seat}
    is: >-
      [l for l in links if l.owner == who
       or not (l.owner or closed(l) or any(twin.owner == who for twin in l.twins))]
  way_for:
    takes: {who: seat, ticket: ticket}
    is: >-
      [l for l in cheapest_links(ticket.start, ticket.goal, open_to(who), weigh=0 if each.owner else each.length)
       if not l.owner]
  rails_for: {takes: {way: list of line}, is: sum(l.length for l in way)}
  plan:
    takes: {who: seat}
    let: {ways: "[way_for(who, t) for t in who.tickets.pieces]"}
    is: distinct([l for way in ways if rails_for(way) <= who.rails for l in way])
  short_of:
    takes: {who: seat, colour: paint, plan: list of line}
    is: >-
      rails_for([l for l in plan if l.colour == colour])
      - count([w for w in pieces(who.hand, wagon) if w.colour == colour])

  appeal:
    takes: {who: seat, ticket: ticket}
    let:
      way: way_for(who, ticket)
      more: rails_for(way - plan(who))
    is: >-
      because(30 + ticket.worth, "You have joined its towns already.") if joined(who, ticket) else
      -40 if not way else
      -20 - more if more + rails_for(plan(who)) > who.rails - 2 else
      because(ticket.worth - more, "It shares routes with those that you have or need.") + ticket.worth / 10

  card_worth:
    takes: {who: seat, card: card}
    let:
      plan: plan(who)
    is: >-
      (because(25, "A tunnel or ferry on your way needs a lantern.")
       if any(l is crossing for l in plan) and not pieces(who.hand, lantern) else 5) if card is lantern else
      because(20 + short_of(who, card.colour, plan), "A route for your tickets needs more {card.colour}.")
      if short_of(who, card.colour, plan) > 0 else
      because(9 + count([c for c in who.hand.pieces if c.name == card.name]), "It adds to a colour that you hold.")
      if not plan or any(not l.colour for l in plan) else 1

  claim_worth:
    takes: {who: seat, line: line, card: card, plan: list of line}
    let:
      paid: fare(who, line, card)
      lanterns: count([c for c in paid if c is lantern])
      needed: card is wagon and not line.colour and short_of(who, card.colour, plan) + line.length > 0
      wanted: line in plan or any(twin in plan for twin in line.twins)
      ending: final_round and round == final_round
    is: >-
      (because(50 + line.length, "It lies on the shortest way for one of your tickets.")
       + (40 if ending and any(way_for(who, t) == [line] for t in unfinished(who)) else 0) if wanted else
       because(45 + points_for(line), "It is your last turn, so take the points.") if ending else
       because(20 + 3 * line.length, "Long routes score most for their cards.")
       if not plan and line.length >= min(4, who.rails - 1) or count(who.hand.pieces) > 16 else -10)
      + because(-2 * lanterns, "It saves your lanterns.")
      + because(-3 if needed else 0, "It spares the colours that your tickets need.")
