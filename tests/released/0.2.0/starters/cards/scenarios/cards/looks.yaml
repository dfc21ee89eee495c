# What players see and read. Nothing here changes the rules.

# With no map, the piles lie on a card table. Any that is not listed, like each seat's hand, finds its own place.
cloth: "#1e5448"
table:
  deck: {as: stack}
  counter: {as: stack, name: On the counter, text: Match this card's ware or its price.}
  sold: {as: stack, name: Packed away, text: These are shuffled when the deck runs out.}
  hand: {as: fan, sort_by: "[each.ware, each.price]"}

# A front is printed from the card's fields, with its name, picture and text. Later looks add to earlier ones.
looks:
  - {each: card, if: it.price, front: {index: "{it.price}"}}
  - {each: card, if: it.ware == tea, front: {suit: market/tea_mark.svg, ink: "#1f6b4c"}}
  - {each: card, if: it.ware == spice, front: {suit: market/spice_mark.svg, ink: "#a8321f"}}
  - {each: card, if: it.ware == silk, front: {suit: market/silk_mark.svg, ink: "#5d3a9e"}}
  - {each: card, if: not it.ware, front: {ink: "#7a4a12", paper: "#fbe9b4"}}
  - each: seat
    text: Be the first to earn {options.goal} coins.

book:
  rules:
    title: How to play
    picture: market/tea.svg
    text: |
      Be the first to earn {options.goal} coins. On your turn, play one card on to the counter, and draw another.
      - If it has the same ware or the same price as the card before it, it sells, and you earn its price.
      - A lantern always sells, and so does whatever is played on it.
      - A magpie takes 2 coins from your richest rival.
      After round {last_round} the most coins win.

tips:
  no_sale:
    during: selling
    if: not any(sells(c) for c in me.hand.pieces)
    text: Nothing in your hand sells. Part with a cheap card, and keep the dear ones.
    page: rules
