# scenario.yaml
language: 1
name: Ferries
players: [2, 3]
map: ferries.tmx
include: [searching.yaml]
terms:
  paint: [red, blue, green]
kinds:
  seat:
    fields: {coins: 9}
    piles: {hand: {seen_by: it}}
  track:
    is: link
    fields: {colour: paint}    # none, where the route has no such property
    text: It costs {it.length}.
  ferry: {is: track, text: "A ferry, which costs {it.length}."}
  ticket:
    form: card
    starts_in: deck
    back: {name: a ticket}
    fields: {start: space, goal: space}
    text: Join {it.start} and {it.goal}.
spaces: {alder: {}, birch: {}, cedar: {}, dock: {}, elm: {}}    # those that the rules name
pieces:
  coast: {is: ticket, name: The coast, has: {start: alder, goal: dock}}
  hills: {is: ticket, name: The hills, has: {start: birch, goal: elm}}
  woods: {is: ticket, name: The woods, has: {start: alder, goal: cedar}}
  flag: {count: 9, name: a flag}
piles:
  deck: {seen_by: nobody}
queries:
  held: {takes: {who: seat}, is: "[l for l in links if l.owner == who]"}
phases:
  building: {once: true, prompt: Claim a link.}
actions:
  claim:
    during: building
    label: Claim {link}
    direct: true
    choose:
      link: links
    needs:
      - {that: not link.owner, else: That one is taken.}
      - {that: not any(twin.owner == me for twin in link.twins), else: You have the one beside it.}
      - {that: link.length <= me.coins, else: You have too few coins.}
    do:
      - subtract: {me.coins: link.length}
      - set: {link.owner: me}
      - {move: {piece: spare(flag), to: link}, if: link is ferry}
      - say: {text: "{me} claims {link}.", at: link}
    bot: 5 if link in wanted(me) else 1
play:
  - shuffle: deck
  - {for: seat, in: seats, do: [{move: {piece: first(deck.pieces), to: seat.hand}}]}
  - for: n
    in: numbers(1, 3)
    do: [{round: [{for: seat, in: seats, do: [{turn: seat, do: [{offer: {phase: building, to: seat}}]}]}]}]
  - end: {ending: built, winners: "[s for s in seats if score(s) == max(score(t) for t in seats)]"}
score:
  - {label: Longest line, points: "sum(l.length for l in longest_line(held(me), weigh=each.length))"}
  - {label: Tickets, seen_by: me, points: "5 * count([t for t in me.hand.pieces if joins(held(me), t.start, t.goal)])"}
looks:
  - {each: track, if: it.colour, colour: "{it.colour}"}
  - {each: seat, caption: "{it.coins} coins"}
endings:
  built: {title: The lines are built}
