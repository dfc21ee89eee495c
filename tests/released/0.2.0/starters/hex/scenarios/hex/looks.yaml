# What players see and read. Nothing here changes the rules.

looks:
  - {each: bee, name: "{it.owner}"}
  - each: seat
    like: it.pawn
    cards: it.pawn.pieces if it.pawn else []
    text: Be the first to store {options.goal} drops of nectar.

book:
  rules:
    title: How to play
    picture: bees/bee.svg
    text: |
      Be the first to store {options.goal} drops of nectar in the hive.
      - Fly as far as you like in one of the six directions. Trees and other bees are in the way, except in the hive.
      - Stop on a drop to sip it. One more wells up after each round.
      - Stop at the hive to store all that you carry.
      After round {last_round} the most nectar stored wins.

tips:
  laden:
    during: flying
    if: load(me)
    text: Nectar counts only once it is in the hive.
    page: rules
