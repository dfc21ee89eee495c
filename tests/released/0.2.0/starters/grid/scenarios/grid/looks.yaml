# What players see and read. Nothing here changes the rules.

looks:
  - {each: squirrel, name: "{it.owner}"}
  - each: seat
    like: it.pawn
    cards: it.pawn.pieces if it.pawn else []
    text: Be the first to store {options.goal} acorns.

book:
  rules:
    title: How to play
    picture: garden/squirrel.svg
    text: |
      Be the first to store {options.goal} acorns in the stump.
      - Roll a die, add {dash}, and take off 1 for each acorn that you carry. Run up to that many squares, and at least 1.
      - Pick up every acorn on your way. One more falls after each round.
      - End on a rival to snatch one of their acorns, except on the stump.
      - End on the stump to store all that you carry.
      - The two burrows are one step apart.
      After round {last_round} the fullest store wins.

tips:
  laden:
    during: running
    if: load(me)
    text: Acorns slow you down, and count only once they are in the stump.
    page: rules
