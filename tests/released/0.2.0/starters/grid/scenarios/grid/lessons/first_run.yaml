# A lesson is an example that talks. Take it with `lanternfall learn`; `check` and `examples` play it too.
name: Your first acorn
text: Fetch an acorn, and store it.
players: 2
picks: [c6, d3, g4, f7, e1, a5, i5]   # where the first acorns fall
dice: [1]                             # your first roll

steps:
  - say: You are this squirrel. The first to store {options.goal} acorns at the stump wins.
    point: seat_1.pawn
  - say: Each turn you run up to your roll plus {dash}, and pick up the acorns on your way. Run to this one.
    dice: [1]                         # your rival rolls as soon as you have moved
    wait: {run: c6}
  - {dice: [2], picks: [i1], play: {run: g4}}
  - say: Each acorn that you carry costs you a step. End your run on the stump to store it.
    dice: [3]
    wait: {run: stump}
  - expect: seat_1.stored == 1
