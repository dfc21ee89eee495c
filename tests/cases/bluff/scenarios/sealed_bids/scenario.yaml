language: 1
name: Sealed Bids
players: [2, 3]
map: table.tmx
kinds:
  seat:
    fields: {won: 0}
    piles: {hand: {seen_by: it}}
  card: {form: card, plural: cards, starts_in: deck, back: {name: a card}, fields: {worth: 0}}
pieces:
  one: {is: card, count: 3, name: a One, has: {worth: 1}}
  two: {is: card, count: 3, name: a Two, has: {worth: 2}}
  three: {is: card, count: 3, name: a Three, has: {worth: 3}}
  four: {is: card, count: 3, name: a Four, has: {worth: 4}}
piles:
  deck: {seen_by: nobody}
  played: {}
play:
  - shuffle: deck
  - for: seat
    in: seats
    do:
      - repeat: 3
        do: [{move: {piece: first(deck.pieces), to: seat.hand}}]
  - repeat: 3
    do:
      - round:
          - choose_together:
              who: seats
              as: bids
              from: each.hand.pieces
              prompt: Bid for {plural(round, 'point')}.
              say: "{each} bids {choice}."
              bot: -choice.worth
          - for: seat
            in: seats
            do: [{move: {piece: "bids[seat]", to: played}}]
          - for: seat
            in: all_best(seats, by=bids[each].worth)
            do: [{add: {seat.won: round}}]
  - end: {ending: won, winners: "all_best(seats, by=each.won)"}
score:
  - {label: Points, points: me.won}
endings:
  won: {title: "{winners} wins"}
