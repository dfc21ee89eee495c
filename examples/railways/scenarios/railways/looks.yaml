values:
  # Free routes are pale, so that those in a player's colour stand out.
  tints: {red: "#f2998a", yellow: "#fbe58e", green: "#a5d99a", blue: "#a0cbf5", violet: "#cfaaee"}

round_name: "{if not round}Set-up{else if round == final_round}Last round{else}Round {round}{end}"

turn_parts:
  main: {title: Draw or claim}
  second_card: {title: Second card}

looks:
  - each: line
    text: "{if it.owner}{it.owner} has it.{else}It costs {plural(it.length, 'card')} {if it.colour}in {it.colour}{else}of one colour{end}{if it is crossing}, one of them a lantern{end}, and scores {points_for(it)}.{end}"
    dimmed: not it.owner and closed(it)
  - each: line
    if: it.colour and not it.owner
    colour: "{tints[it.colour]}"
    face: it.colour
    faces:
      red: railways/red.svg
      yellow: railways/yellow.svg
      green: railways/green.svg
      blue: railways/blue.svg
      violet: railways/violet.svg
  - each: crossing
    if: not it.owner
    badges: [{picture: railways/lantern.svg, text: "A {'tunnel' if it is tunnel else 'ferry'} needs a lantern."}]
  - {each: ticket, caption: "{it.worth} points"}
  - each: ticket
    if: any(it in kept(s) for s in seats)
    picture: railways/done.svg
    caption: Joined
  - each: seat
    picture: railways/engine.svg
    text: Score most, by claiming routes and joining the towns on your tickets.
    progress: "{if knows(it) and unfinished(it)}Still to join: {unfinished(it)}.{else}{it.rails} rails left.{end}"
    badges:
      - {picture: railways/rails.svg, value: "{it.rails}", text: "Rails left. At {last_rails} or fewer, the next round is the last."}
      - {picture: railways/cards.svg, value: "{count(it.hand.pieces)}", text: Cards in hand.}
      - {picture: railways/ticket.svg, value: "{count(it.tickets.pieces)}", text: Tickets held.}

panels:
  yard:
    name: The yard
    caption: "{count(deck.pieces)} in the deck"
    cards: yard.pieces

guides:
  destinations:
    kind: goal
    label: Towns on your tickets
    picture: railways/ticket.svg
    let: {open: unfinished(me)}
    spaces: distinct([t.start for t in open] + [t.goal for t in open])
    text: "Your ticket: {[t for t in open if it in [t.start, t.goal]]}."
  shortest_way:
    kind: goal
    label: Shortest way to join them
    picture: railways/rails.svg
    spaces: plan(me)
    text: It lies on the shortest way for one of your tickets.
