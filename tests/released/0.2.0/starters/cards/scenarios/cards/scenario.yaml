# A small card game, with no map. After each change, run `lanternfall check` and `lanternfall examples` on this folder.
language: 1
name: "Cards"
text: Sell tea, spice and silk. A card sells only if it matches the one before it.
author: "Anonymous"
version: "0.1"
players: [2, 3, 4, 5, 6, 7, 8]
minutes: 10
picture: market/cover.svg   # from the sprites folder

include: [looks.yaml]

# House rules. The set-up screen shows them by itself.
options:
  goal: {label: Coins to win, default: 15, least: 1, most: 40}

values:
  hand_size: 4
  last_round: 15

terms:
  ware: [tea, spice, silk]

kinds:
  seat:
    fields: {coins: 0}
    piles: {hand: {seen_by: it}}
  card:
    form: card
    starts_in: deck
    back: {name: a card, picture: market/back.svg}
    fields: {ware: ware, price: 0}

# One row is a card, and its columns are its fields. Open it in any spreadsheet.
pieces:
  from: cards.csv
  # An entry with a row's id gives that card a rule of its own.
  magpie:
    own:
      resolve:
        - let: {victim: richest_rival(who), loot: "min(2, victim.coins)"}
        - say: "{who} lets a magpie loose. It takes {plural(loot, 'coin')} from {victim}."
        - subtract: {victim.coins: loot}
        - add: {who.coins: loot}

piles:
  deck: {seen_by: nobody}
  counter: {}
  sold: {seen_by: nobody}

# A query gives a name to an expression.
queries:
  on_show: first(counter.pieces)
  sells:
    takes: {offered: card}
    is: offered is lantern or on_show is lantern or offered.ware == on_show.ware or offered.price == on_show.price
  richest_rival:
    takes: {who: seat}
    is: best(seats_after(who) - [who], by=each.coins)

# The whole game, from set-up to its end.
play:
  - shuffle: deck
  - deal: {from: deck, to: seats, into: hand, count: hand_size}
  - deal: {from: deck, to: counter}
  - trade

procedures:
  trade:
    - repeat: last_round
      do:
        - round:
            - for: seat
              in: seats
              do:
                - turn: seat
                  do:
                    - offer: {phase: selling, to: seat}
                    - deal: {from: deck, to: seat.hand, refill: sold}
    - end: {ending: round_limit, winners: "all_best(seats, by=each.coins)"}

  # What a card does as it is played. A card with its `own` steps, like the magpie above, does those instead.
  resolve:
    takes: {played: card, who: seat, sale: truth}
    do:
      - if: sale
        then:
          - say: {text: "{who} sells {played} for {plural(played.price, 'coin')}.", sound: gain}
          - add: {who.coins: played.price}
        else:
          - say: "{who} puts out {played}, but nobody buys it."

phases:
  selling: {once: true, prompt: Play a card. Match the ware or the price on the counter., page: rules}

# One declaration gives the legal moves, the highlights, the refusals and the bots' choice.
actions:
  play_card:
    during: selling
    label: Play {played}
    direct: true
    wait: true
    choose:
      played:
        from: me.hand.pieces
        note: "{if played is magpie}It sells for nothing.{else if sells(played)}It will sell.{else}It will not sell.{end}"
        why_not: Play a card from your own hand.
    do:
      - let: {sale: sells(played)}
      - move: {piece: counter.pieces, to: sold, position: 1}
      - move: {piece: played, to: counter}
      - resolve: {played, sale, who: me}
      - end: {ending: full_purse, winners: me}
        if: me.coins >= options.goal
    # Bots play the move with the highest score, and the Hint button quotes its `because`.
    bot:
      score: >-
        because(1.5 * min(2, richest_rival(me).coins), "It sets the richest rival back.") if played is magpie else
        because(1, "A lantern always sells.") if played is lantern else
        because(played.price, "It matches the counter, and earns {plural(played.price, 'coin')}.") if sells(played) else
        because(-played.price / 10, "Nothing sells, so part with a cheap card.")

score:
  - {label: Coins, points: me.coins}

endings:
  full_purse: {title: "{winners} fills a purse", picture: market/coin.svg}
  round_limit: {title: The market closes, text: "The most coins belong to {winners}.", picture: market/coin.svg}

# How well the seat `me` is doing, from 0 to 1. Hard bots search for the best of it.
bots:
  standing: min(1, me.coins / options.goal)
