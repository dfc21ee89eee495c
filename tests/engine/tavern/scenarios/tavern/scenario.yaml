# A small game with every kind of secret, for testing the engine.
language: 1
name: Tavern
players: [2, 3]
map: tavern.tmx
options:
  rounds: {label: Rounds, default: 6, least: 1, most: 1000}
terms:
  suit: [cups, coins]
state:
  marked: card
kinds:
  seat:
    fields:
      gold: 0
      favourite: {type: suit, seen_by: it, could_be: [cups, coins]}
    piles: {hand: {seen_by: it}}
  card:
    form: card
    plural: cards
    starts_in: deck
    back: {name: a card}
    fields: {worth: 1}
  rumour:
    plural: rumours
    starts_in: deck
    back: {name: a rumour}
pieces:
  ace: {is: card, has: {worth: 5}}
  king: {is: card, count: 3, has: {worth: 3}}
  knave: {is: card, count: 8}
  whisper: {is: rumour, count: 3}
piles:
  deck: {seen_by: nobody}
  table: {}
phases:
  main: {}
actions:
  work:
    during: main
    choose:
      hours: numbers(1, 3)
    per_turn: 2
    do: [{add: {me.gold: hours}}]
    bot: hours
  gamble:
    during: main
    per_turn: 1
    do:
      - roll: {by: me, as: total}
      - add: {me.gold: total}
  draw:
    during: main
    per_turn: 1
    if: deck.pieces
    do:
      - let: {top: "deck.pieces[1]"}
      - ask:
          who: me
          answers:
            take: {label: Take it, do: [{move: {piece: top, to: me.hand}}]}
            leave: Leave it
  spend:
    during: main
    choose:
      paid: "[c for c in me.hand.pieces if c is card]"
    do:
      - move: {piece: paid, to: table}
      - add: {me.gold: paid.worth}
    bot: paid.worth
  swear:
    during: main
    per_turn: 1
    final: true
    do: [{add: {me.gold: 1}}]
  rest: {during: main, ends_phase: true, wait: true}
play:
  - shuffle: deck
  - set: {marked: "[c for c in deck.pieces if c is card][5]"}
  - for: seat
    in: seats
    do:
      - pick: {from: "[cups, coins]", as: liked}
      - set: {seat.favourite: liked}
      - move: {piece: "[c for c in deck.pieces if c is card][1]", to: seat.hand}
  - while: round < options.rounds
    do:
      - round:
          - for: seat
            in: seats
            do:
              - turn: seat
                do: [{offer: {phase: main, to: seat}}]
  - end: {ending: closing, winners: "[s for s in seats if not [t for t in seats if t.gold > s.gold]]"}
endings:
  closing: {title: Closing time}
score:
  - {label: Gold, points: me.gold}
always:
  No card is lost: count([c for c in cards if c.place]) == 12
