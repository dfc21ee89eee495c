# Outbreak in the valley: fewer regions, and a shorter deck.

values:
  infested_regions: {by_players: {2: 8, 3: 8}}
  outbreak_regions: [1, 1, 1, 1, 2, 5]
  outbreak_walkers: [2, 3, 3, 4, 4, 6]

queries:
  deck_size: max(8, options.event_cards * 2 // 3)

procedures:
  prepare_events:
    - remove: overrun
    - shuffle: event_deck
    - deal: {from: event_deck, to: box, count: count(event_deck.pieces) - deck_size + 1}
    - pick: {from: "numbers(deck_size - deck_size // 4 + 1, deck_size)", as: depth}
    - move: {piece: overrun, to: event_deck, position: depth}

book:
  setup:
    rulings:
      - The valley is our own board, and so are its numbers.
      - For a short game it uses two thirds of the event cards, and never fewer than 8. That makes {deck_size}.
