# Outbreak on the coast.

values:
  infested_regions: {by_players: {2: 14, 3: 9, 4: 10}}
  # The last seats can take land that no rival has a turn to win back. These extra survivors in the first round make
  # up for that, as found between normal bots.
  early_recruits: {by_players: {2: [0, 0], 3: [2, 2, 0], 4: [3, 2, 1, 0]}}

modifiers:
  - {change: recruits_for, if: round == 1, add: "early_recruits[me.number]"}

book:
  setup:
    rulings:
      - The coast is our own board, and so are its numbers.
      - >-
        With three or four players it is better to play late, so early seats get more reinforcements in the first
        round. In seat order, this game adds {early_recruits}.
