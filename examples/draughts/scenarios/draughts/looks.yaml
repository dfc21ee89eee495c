# What players see and read. Nothing here changes the rules.
text: Jump your rival's pieces, crown your own, and be the last who can move.
version: "1.0"
minutes: 20
picture: draughts/cover.svg

looks:
  - {each: man, if: it.owner == seat_1, name: a red man, picture: draughts/red_man.svg, colour: red}
  - {each: man, if: it.owner == seat_2, name: a white man, picture: draughts/white_man.svg, colour: white}
  - {each: man, if: it.king and it.owner == seat_1, name: a red king, picture: draughts/red_king.svg}
  - {each: man, if: it.king and it.owner == seat_2, name: a white king, picture: draughts/white_king.svg}
  - {each: man, text: "{how_it_moves(it)}"}
  - {each: seat, if: it == seat_1, caption: Red, picture: draughts/red_man.svg, colour: red}
  - {each: seat, if: it == seat_2, caption: White, picture: draughts/white_man.svg, colour: white}
  - each: seat
    text: Take all your rival's pieces, or leave them no move.
    progress: "{count(army(it))} against {count(places(men)) - count(army(it))}."
    badges:
      - {value: "{plural(count(army(it) - kings), 'man', 'men')}", text: Men move only forwards.}
      - {if: army(it) - kings != army(it), value: "{plural(count(kings - (kings - army(it))), 'king')}", text: Kings move both ways.}

queries:
  kings: "[m for m in men if m.king]"
  in_a_chain: jumpers and not history
  asked: >-
    "Jump again with the same piece." if in_a_chain else
    "You can jump, so you must." if jumpers else "Move one of your pieces."
  how_it_moves:
    takes: {m: man}
    is: >-
      "A king moves one square along any diagonal, to an empty square." if m.king else
      "A man moves one square diagonally forwards, to an empty square."
  why_not_that:
    takes: {who: seat, square: space}
    is: >-
      "Choose one of your own pieces." if square not in places(army(who)) else
      "The piece that has just jumped must go on." if in_a_chain else
      "That piece cannot jump, and another can. Jumping is compulsory." if jumpers else "That piece is blocked."

endings:
  beaten: {title: "{winners} wins", text: The other side has no move left., picture: draughts/red_king.svg}
  repetition: {title: A draw, text: "The same position has come up {repeats} times."}
  stalemate: {title: A draw, text: "For {quiet_turns // 2} turns each, only kings have moved, and nothing was taken."}

book:
  moving:
    title: Moving
    picture: draughts/red_man.svg
    text: |
      Each side has twelve men on the dark squares, and red goes first. On your turn, move one man one square diagonally forwards, to an empty square.
      You win when your rival cannot move: all their pieces are taken, or blocked.
  jumping:
    title: Jumping
    picture: draughts/white_man.svg
    text: |
      If a rival piece stands diagonally ahead of yours and the square beyond it is empty, jump over it and take it. When you can jump, you must.
      If the same piece can then jump again, it must, and so on. The whole chain is one turn.
    rulings:
      - Among several jumps you may choose any. It need not be the longest.
      - A man may jump a king, but never jumps backwards.
  kings:
    title: Kings
    picture: draughts/red_king.svg
    text: |
      A man that reaches the far row is crowned. A king moves and jumps like a man, but backwards as well.
    rulings:
      - Being crowned ends the turn, even if the new king could jump.
  draws:
    title: Draws
    picture: draughts/white_king.svg
    text: |
      The game is drawn when the same position comes up {repeats} times with the same side to move.
      It is also drawn after {quiet_turns // 2} turns each in which no man has moved and no piece was taken.

tips:
  forced:
    during: moving
    if: jumpers
    text: Jumping is compulsory, for your rival too. Give up one piece, and you may take two.
    page: jumping
