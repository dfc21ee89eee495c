# Conquest's first figures on this board.

values:
  starting_figures: {by_players: {2: 30, 3: 25, 4: 20, 5: 16}}
  # For each seat, the extra figures that make up for playing late, as found between normal bots.
  late_figures: {by_players: {2: [0, 6], 3: [0, 3, 6], 4: [0, 1, 0, 1], 5: [0, 1, 2, 3, 4]}}

queries:
  starting_figures_of: {is: "starting_figures + late_figures[me.number]"}

book:
  setup:
    text: |
      Each player gets a side at random. All the regions are {'claimed in turn' if options.claim_in_turn else 'dealt at random'}, with one figure on each. Then each player places more. In seat order, they start with {[starting_figures_of(s) for s in seats]} in all.
    rulings:
      - The board and its numbers are our own. Extra figures make up for playing late.
      - Players place theirs one after another, in seat order.
