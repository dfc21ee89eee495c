# Outbreak on the coast.

values:
  infested_regions: {by_players: {2: 14, 3: 9, 4: 10}}
  outbreak_regions: [2, 2, 2, 2, 2, 8]

book:
  setup:
    rulings:
      - The coast is our own board, and so are its numbers.
