# What players see and read. Nothing here changes the rules.

looks:
  - each: region
    badges:
      - {picture: island/clover.svg, value: "{it.grass}", text: "Gives {it.grass} wool a turn."}
  - {each: region, if: it.sheep, count: it.sheep}
  - each: seat
    picture: island/sheep.svg
    text: Have the most wool after round {options.rounds}.
    badges:
      - {picture: island/clover.svg, value: "{grass_of(it)}", text: Wool that these pastures give each turn.}

book:
  rules:
    title: How to play
    picture: island/sheep.svg
    text: |
      Have the most wool after {options.rounds} rounds. You land with {first_flock} sheep, and one more for each seat before yours. You make {moves_a_turn} moves a turn.
      - Breed: add {lambs} sheep to a pasture of yours.
      - Drive: move sheep to a neighbouring pasture, or over the stile. One must stay behind.
      - If a rival is there, each of you rolls a die and adds their sheep. Roll higher, and their flock is lost. If not, you lose one sheep and the rest go home.
      As your turn ends, each of your pastures gives wool equal to its grass.

tips:
  spread:
    during: herding
    text: The middle of the island has the best grass. Choose your pasture, then a neighbour.
    page: rules
