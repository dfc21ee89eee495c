# Hidden hands and a hidden number, and no question that says "secret".
language: 1
name: Discard
players: [2]
map: table.tmx
options:
  asked:
    label: What the first seat is asked
    default: a_card
    choices: {a_card: A card, a_turn: A turn, a_bid: A bid, a_boast: A boast, a_side: A side}
kinds:
  seat:
    piles: {hand: {seen_by: it}}
    fields:
      purse: {start: 1, seen_by: it, could_be: [1, 2, 3]}
  card: {form: card, plural: cards, starts_in: deck, back: {name: a card}, fields: {worth: 1}}
pieces:
  ruby: {is: card, name: the Ruby, has: {worth: 5}}
  opal: {is: card, name: the Opal, has: {worth: 3}}
  jade: {is: card, name: the Jade}
  onyx: {is: card, name: the Onyx}
  flint: {is: card, name: the Flint}
piles:
  deck: {seen_by: nobody}
phases:
  main: {once: true}
actions:
  sell:
    during: main
    direct: true
    choose: {gem: me.hand.pieces}
    do: [{move: {piece: gem, to: deck}}]
  flaunt: {during: main, if: ruby.place == me.hand, title: Flaunt the Ruby}
  bribe:
    during: main
    needs: [{that: me.purse > 1, else: Your purse is too light.}]
  knock:
    during: main
    needs: [{that: count(me.hand.pieces) > 2, else: You need three cards.}]
  point:
    during: main
    choose:
      whom: {from: "seats - [me]", why_not: "Your {me.purse} coins are safe."}
  rest: {during: main, ends_phase: true, wait: true}
play:
  - shuffle: deck
  - for: player
    in: seats
    do:
      - move: {piece: "first(deck.pieces, 2)", to: player.hand}
      - pick: {from: "[1, 2, 3]", as: coins}
      - set: {player.purse: coins}
  - cases:
      - if: options.asked == a_card
        then:
          - choose: {who: seat_1, as: gem, from: seat_1.hand.pieces, prompt: Put one back., skip: Keep both}
          - {move: {piece: gem, to: deck}, if: gem}
      - if: options.asked == a_turn
        then: [{offer: {phase: main, to: seat_1}}]
      - if: options.asked == a_bid
        then: [{choose: {who: seat_1, as: bid, from: "numbers(0, seat_1.purse)", prompt: Bid how much?}}]
      - if: options.asked == a_boast
        then: [{ask: {who: seat_1, prompt: "Boast of your {seat_1.purse} coins?", answers: {boast: Boast, hush: Hush}}}]
      - else: [{ask: {who: seat_1, prompt: "You hold {count(seat_1.hand.pieces)} cards.", answers: {odd: Odd, even: Even}}}]
  - offer: {phase: main, to: seat_2}
  - end: over
endings:
  over: {title: Over}
