# Outbreak on the coast.

values:
  infested_regions: {by_players: {2: 14, 3: 9, 4: 10}}

book:
  setup:
    rulings:
      - The coast is our own board, and so are its numbers.
