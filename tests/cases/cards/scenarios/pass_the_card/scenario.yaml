# It says nothing of how its piles lie.
language: 1
name: Pass the card
players: [2, 3, 4, 5, 6, 7, 8]
kinds:
  seat:
    piles: {hand: {seen_by: it}, kept: {}}
  card: {form: card, starts_in: deck, fields: {motto: "{me} <b>"}}
pieces:
  plain: {is: card, count: 60, name: a plain card, text: "{it.motto}", front: {index: "{it.motto}"}}
piles:
  deck: {seen_by: nobody}
  shown: {}
play:
  - shuffle: deck
  - deal: {from: deck, to: seats, into: hand, count: 5}
  - deal: {from: deck, to: shown, count: 3}
  - {turn: seat_1, do: [{offer: {phase: main, to: seat_1}}]}
  - end: over
phases: {main: {}}
actions:
  keep:
    during: main
    choose: {mine: me.hand.pieces}
    do: [{move: {piece: mine, to: me.kept}}]
  steal:
    during: main
    choose: {theirs: seat_2.hand.pieces}
    do: [{move: {piece: theirs, to: me.hand}}]
  draw:
    during: main
    choose: {source: "[deck]"}
    do: [{deal: {from: source, to: me.hand}}]
  rest: {during: main, ends_phase: true}
endings: {over: {title: Over}}
