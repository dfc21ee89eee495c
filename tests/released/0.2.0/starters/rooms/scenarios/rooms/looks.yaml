# What players see and read. Nothing here changes the rules.

looks:
  - {each: mouse, name: "{it.owner}"}
  - each: room
    badges:
      - {if: it.food, picture: cellar/cheese.svg, value: "{it.food}", text: Morsels left here.}
      - {if: it is lair, picture: cellar/cat.svg, text: Foraging here may wake the cat.}
  - {each: seat, like: it.pawn, cards: it.sack.pieces, text: "Gather the best food, and get home in time."}

panels:
  candle:
    name: The candle
    badges:
      - {picture: cellar/candle.svg, value: "{options.rounds - round}", text: Rounds left after this one.}

book:
  rules:
    title: How to play
    picture: cellar/mouse.svg
    text: |
      Have the most points after {options.rounds} rounds: the food in your sack, and {home_bonus} more if you are in the Mouse Hole. You have {moves_a_turn} moves a turn.
      - Scurry: one move for each room.
      - Open a door: lay a new room beyond it, and go in.
      - Forage: take one of the room's morsels. Only you see what it is.
      After foraging beside the cat's basket, roll a die. On 1 to {noisy_roll} you drop a morsel, bolt for home and end your turn.

tips:
  doors:
    during: raiding
    text: Choose a door to see what lies beyond it. Keep enough moves to get home.
    page: rules
