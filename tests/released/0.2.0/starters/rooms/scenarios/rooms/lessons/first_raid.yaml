# A lesson is an example that talks. Take it with `lanternfall learn`; `check` and `examples` play it too.
name: Your first raid
text: Open a door, and find something to eat.
players: 2

steps:
  # The piles have been shuffled, so put on top what the lesson needs.
  - change:
      - move: {piece: dairy, to: unexplored, position: 1}
      - move: {piece: cake_1, to: larder_deck, position: 1}
  - say: The mouse with the finest feast wins when this candle dies. Being back in the hole by then is worth {home_bonus} more.
    point: {panel: candle}
  - say: You have {moves_a_turn} moves a turn. Open this door, and a new room is laid behind it.
    wait: {explore: [mouse_hole, "north"]}
  - say: There is food here! Forage, and a morsel goes into your sack, where only you can see it.
    wait: forage
  - expect: cake_1 in seat_1.sack.pieces
