language: 1
name: Tarnvale Railways
text: Gather wagons, claim the routes between towns, and join those on your secret tickets before a rival takes the way.
players: [2, 3, 4]
minutes: 25
picture: railways/cover.svg
map: tarnvale.tmx
include: [cards.yaml, tickets.yaml, looks.yaml, book.yaml, hints.yaml, awards.yaml]

values:
  rails_each: {by_players: {2: 30, 3: 27, 4: 23}}
  first_cards: 4
  yard_size: 4
  last_rails: 3
  most_tickets: 5
  broken_promise: 5
  longest_bonus: 6

terms:
  paint: [red, yellow, green, blue, violet]

state:
  final_round: 0

kinds:
  seat:
    fields: {rails: 0, cards_taken: 0}
    piles:
      hand: {seen_by: it}
      tickets: {seen_by: it}
  line: {is: link, fields: {colour: paint}}    # a grey route has no colour
  crossing: {is: line}
  tunnel: {is: crossing}
  ferry: {is: crossing}

queries:
  network: {takes: {who: seat}, is: "[l for l in links if l.owner == who]"}
  points_for: {takes: {line: line}, is: 2 * line.length - 1}
  joined: {takes: {who: seat, ticket: ticket}, is: "joins(network(who), ticket.start, ticket.goal)"}
  kept: {takes: {who: seat}, is: "[t for t in who.tickets.pieces if joined(who, t)]"}
  unfinished: {takes: {who: seat}, is: who.tickets.pieces - kept(who)}
  longest: {takes: {who: seat}, is: "sum(l.length for l in longest_line(network(who), weigh=each.length))"}
  closed: {takes: {line: line}, is: players == 2 and any(twin.owner for twin in line.twins)}

  # The cards that pay for a route: wagons like the one chosen, and lanterns for the rest. A crossing takes at least one.
  fare:
    takes: {who: seat, line: line, card: card}
    let:
      alike: "[w for w in pieces(who.hand, wagon) if card is wagon and w.colour == card.colour]"
      wagons: first(alike, line.length - (1 if line is crossing else 0))
    is: wagons + first(pieces(who.hand, lantern), line.length - count(wagons))
  ways_to_pay:
    takes: {who: seat, line: line}
    let:
      suited: "[w for w in pieces(who.hand, wagon) if not line.colour or w.colour == line.colour]"
      kinds: distinct(suited, by=each.colour) + first(pieces(who.hand, lantern), 1)
    is: "[c for c in kinds if count(fare(who, line, c)) == line.length]"

play:
  - set_up
  - for: seat
    in: seats
    do: [{turn: seat, do: [{choose_tickets: {me: seat, dealt: 3, keeping: 2}}]}]
  - play_rounds

procedures:
  set_up:
    - shuffle: deck
    - shuffle: office
    - for: seat
      in: seats
      do:
        - set: {seat.rails: rails_each}
        - deal: {from: deck, to: seat.hand, count: first_cards}
    - fill_yard

  play_rounds:
    - while: not final_round or round < final_round
      do:
        - round:
            - {for: seat, in: seats, do: [{take_turn: seat}]}
        - call_last_round:
          if: not deck.pieces and not sidings.pieces
    - end:
        ending: opening_day
        winners: all_best(seats, by=[score(each), count(kept(each))])

  take_turn:
    takes: {me: seat}
    do:
      - turn: me
        do:
          - set: {me.cards_taken: 0}
          - offer: {phase: main, to: me}
          - offer: {phase: second_card, to: me}
            if: me.cards_taken == 1

  fill_yard:
    - deal: {from: deck, to: yard, count: yard_size - count(yard.pieces), refill: sidings}

  take_card:
    takes: {me: seat, card: card}
    do:
      - say: {text: "{me} takes {card} from the yard.", sound: card}
      - move: {piece: card, to: me.hand}
      - fill_yard

  choose_tickets:
    takes: {me: seat, dealt: number, keeping: number}
    do:
      - deal: {from: office, to: counter, count: dealt}
      - repeat: keeping
        do:
          - choose:
              who: me
              as: ticket
              from: counter.pieces
              prompt: "Choose a ticket to keep{if count(counter.pieces) > 2}, and then one more{end}."
              label: Keep {ticket}
              page: tickets
              bot: {score: "appeal(me, ticket)", why: It is the easiest of these to join.}
          - move: {piece: ticket, to: me.tickets}
      - move: {piece: counter.pieces, to: office}
      - say: "{me} keeps {plural(keeping, 'ticket')}."

  build:
    takes: {me: seat, line: line}
    do:
      - set: {line.owner: me}
      - subtract: {me.rails: line.length}
      - say: {text: "{me} claims {line}, for {plural(points_for(line), 'point')}.", at: line, sound: gain}
      - call_last_round:
        if: me.rails <= last_rails

  call_last_round:
    - stop_if: final_round
    - set: {final_round: round + 1}
    - say: {title: The last trains, text: The next round is the last., sound: magic}

phases:
  main: {once: true, prompt: "Take cards from the yard or deck, or claim a lit route.", page: turn}
  second_card: {once: true, prompt: Take a second card from the yard or deck., page: cards}

actions:
  take:
    during: [main, second_card]
    title: Take from the yard
    label: Take {card}
    direct: true
    page: cards
    choose:
      card: yard.pieces
    needs:
      - {that: card is wagon or me.cards_taken == 0, else: A lantern in the yard counts as both of your cards.}
    do:
      - take_card: {me, card}
      - add: {me.cards_taken: 2 if card is lantern else 1}
    bot: {score: "card_worth(me, card)", why: More cards give you more routes to choose from.}

  draw:
    during: [main, second_card]
    title: Draw a card
    text: Take the top card unseen. It may be a lantern.
    picture: railways/card_back.svg
    page: cards
    needs:
      - {that: deck.pieces or sidings.pieces, else: No cards are left.}
    do:
      - deal: {from: deck, to: me.hand, refill: sidings}
      - say: {text: "{me} draws from the deck.", sound: card}
      - add: {me.cards_taken: 1}
    bot: {score: 10, why: "The yard has no wagon that you need, and the deck may give a lantern."}

  claim:
    during: main
    title: Claim a route
    label: Claim {line}
    direct: true
    page: routes
    choose:
      line: {from: links, prompt: Claim which route?}
      card:
        from: ways_to_pay(me, line)
        prompt: Click a lit card, to pay in its colour.
        marks: fare(me, line, card)
        if_none: "You need {plural(line.length, 'card')} {if line.colour}in {line.colour}{else}of one colour{end}{if line is crossing}, one of them a lantern{end}."
    needs:
      - {that: not line.owner, else: "{line.owner} has that route."}
      - {that: not any(twin.owner == me for twin in line.twins), else: You have the route beside it.}
      - {that: not closed(line), else: "With two players, only one route of a pair is used."}
      - {that: line.length <= me.rails, else: You have too few rails left.}
    do:
      - move: {piece: "fare(me, line, card)", to: sidings}
      - build: {me, line}
      - fill_yard
    bot:
      let: {plan: plan(me)}
      score: claim_worth(me, line, card, plan)

  new_ticket:
    during: main
    title: Take a ticket
    text: Look at two tickets, and keep one. It is your whole turn.
    picture: railways/ticket.svg
    page: tickets
    needs:
      - {that: count(me.tickets.pieces) < most_tickets, else: "Nobody may hold more than {most_tickets} tickets."}
    do:
      - choose_tickets: {me, dealt: 2, keeping: 1}
    bot:
      score: 60 if not plan(me) and me.rails >= 8 and not final_round else -50
      why: Your tickets need no more routes, and you have rails enough for another.

score:
  - {label: Routes, points: sum(points_for(l) for l in network(me))}
  - {label: Longest line, points: longest_bonus if longest(me) and longest(me) == max(longest(s) for s in seats) else 0}
  - {label: Tickets joined, seen_by: me, points: sum(t.worth for t in kept(me))}
  - {label: Tickets not joined, seen_by: me, points: -broken_promise * count(unfinished(me))}

always:
  Rails are either laid or in hand: not round or all(s.rails + sum(l.length for l in network(s)) <= rails_each for s in seats)

endings:
  opening_day:
    title: Opening day
    text: The lamps are lit from Gullhaven to Amberport, and the first night train pulls out.
    picture: railways/cover.svg
