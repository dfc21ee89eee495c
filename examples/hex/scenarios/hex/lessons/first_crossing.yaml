name: Your first crossing
text: Build a bridge, and hold it.
given:
  - {for: cell, in: [g1, g2, g3, f4, d8, d9], do: [{put: {cell, me: seat_1}}]}
  - {for: cell, in: [b6, c6, d5, h6, i6, j5], do: [{put: {cell, me: seat_2}}]}
  - take_turns

steps:
  - say: You are fire. You win with an unbroken chain of stones from the red bank at the top to the one at the bottom.
    point: held(seat_1)
  - say: Water wants to join left and right. Only one of you can get across.
    point: held(seat_2)
  - say: Each turn you place one stone, on any empty cell. Leave a gap, and play between your two chains.
    wait: {place: e6}
  - say: These two empty cells both join your new stone to the top. That is a bridge, and water cannot take both at once.
    point: "[e5, f5]"
  - play: {place: e5}
  - say: Water has taken one of them. Take the other.
    wait: {place: f5}
  - play: {place: d7}
  - say: The gap below was a bridge too, and water has stepped into it. Answer in the same way.
    wait: {place: e7}
  - play: {place: d10}
  - say: Water stands in your way. Go round it.
    wait: {place: c10}
  - play: {place: c11}
  - say: Your chain touches two cells of the bottom row, and water could block only one. Play on, and find the other to win.
    point: c10
