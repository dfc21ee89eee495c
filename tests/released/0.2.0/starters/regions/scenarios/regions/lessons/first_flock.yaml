# A lesson is an example that talks. Take it with `lanternfall learn`; `check` and `examples` play it too.
name: Your first flock
text: Spread to a second pasture, and shear it.
players: 2

steps:
  # Both flocks land before the lesson begins. The later seat goes first.
  - play: [{home: crab_bay}, {home: gull_point}]
  - say: This pasture is yours. After each turn your pastures give their grass in wool, and the most wool wins.
    point: gull_point
  - say: You have {moves_a_turn} moves a turn. Drive some sheep next door. Click {north_down}, and say how many.
    wait: {drive: {source: gull_point, target: north_down}}
  - say: More sheep are harder to shove off. Press Breed, and choose either of your pastures.
    wait: {one_of: [{breed: gull_point}, {breed: north_down}]}
  - expect: seat_1.wool == gull_point.grass + north_down.grass
