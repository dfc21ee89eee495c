name: Your first king
text: Move, jump, and crown a king.
given:
  - line_up: {who: seat_1, squares: [e6, d7, f7, c8, g8, h5]}
  - line_up: {who: seat_2, squares: [c4, e2, a2, b1, h1, h3]}
  - take_turns

steps:
  - say: You are red, and move up the board. You win when white has no piece left that can move.
    point: army(seat_1)
  - say: A man moves one square diagonally forwards. Put this one in white's way, as bait.
    wait: {slide: {source: e6, square: d5}}
  - say: White can jump over your man to the empty square behind it. Whoever can jump must.
    point: c4
  - play: {jump: {source: c4, square: e6}}
  - say: Now it is your turn to jump. Take that man with this one.
    wait: {jump: {source: f7, square: d5}}
  - play: {slide: {source: h3, square: g4}}
  - say: White has blundered. Jump again.
    wait: {jump: {source: h5, square: f3}}
  - say: If the same piece can jump once more it must, in the same turn. Take a second man.
    wait: {jump: {source: f3, square: d1}}
  - expect: man_on(d1).king and count(army(seat_2)) == 3
  - play: {slide: {source: a2, square: b3}}
  - say: On the far row your man was crowned. A king moves and jumps backwards too. Bring it out.
    wait: {slide: {source: d1, square: e2}}
  - play: {slide: {source: b1, square: a2}}
  - say: You lead by five to three. Keep your back row guarded, trade piece for piece, and hunt down the rest.
    point: army(seat_2)
  - expect: count(army(seat_1)) == 5 and count(army(seat_2)) == 3
