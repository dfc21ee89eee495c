# What players see and read. Nothing here changes the rules.

looks:
  - {each: man, if: it.owner == seat_1, name: a sun, picture: morris/sun.svg, colour: white}
  - {each: man, if: it.owner == seat_2, name: a moon, picture: morris/moon.svg, colour: black}
  - each: man
    if: it.space and mill(it.space, held(it.owner))
    badges: [{picture: morris/mill.svg, text: It stands in a mill.}]
  - {each: seat, if: it == seat_1, caption: Suns, picture: morris/sun.svg, colour: white}
  - {each: seat, if: it == seat_2, caption: Moons, picture: morris/moon.svg, colour: black}
  - each: seat
    text: "Leave your rival with {fewest - 1} men, or with no move."
    badges:
      - {if: in_hand(it), value: "{count(in_hand(it))} in hand", text: Men still to be placed.}
      - {value: "{count(held(it))} in play", text: Men on the board.}
      - {if: flies(it), value: Flying, text: These men may move to any empty point.}

book:
  placing:
    title: Placing
    picture: morris/sun.svg
    text: |
      Each side has {men_each} men, and the suns go first. Take turns to place a man on any empty point, until all are placed.
      You win by leaving your rival with {fewest - 1} men, or with no move.
  mills:
    title: Mills
    picture: morris/mill.svg
    text: |
      Three of your men along one line make a mill. Each time you close one, take one of your rival's men off the board for good.
      A man in a mill may be taken only when all his side's men on the board stand in mills.
    diagrams:
      - example: A mill closed by sliding takes a man
        caption: The sun slides up, and makes three in a line along the top.
        whole: true
      - example: A man in a mill is safe while another is free
        caption: Three moons stand in a mill, so the suns can take only the fourth.
        whole: true
    rulings:
      - Closing two mills at once takes one man.
      - You may open a mill, and close it again on your next turn.
  moving:
    title: Moving
    picture: morris/moon.svg
    text: |
      Once your men are placed, slide one each turn along a line to the next point, which must be empty. If you cannot, you lose.
      With only {fewest} men left, you {'fly: move a man to any empty point.' if options.flying else 'still move along the lines.'}
    diagrams:
      - example: A man slides one step along a line
        caption: A man slides along a line to the next point.
        whole: true
      - example: Three men may fly to any empty point
        caption: With three men left, the suns may go to any empty point.
        whole: true
  draws:
    title: Draws
    text: |
      The game is drawn when the same position comes up {repeats} times with the same side to move.
      It is also drawn after {options.quiet_moves} moves, counting both sides, with no man placed or taken.

tips:
  crossings:
    during: placing
    text: Three in a line take a man. Points where four ways meet leave you the most room.
    page: mills
  threat:
    during: placing
    if: any(mill(p, held(rival(me))) for p in empty)
    text: Your rival has two in a line. Block the third point, or lose a man.
    page: mills
  sliding:
    during: moving
    text: Choose a man, then the next point. Step out of a mill and back to close it again.
    page: moving
  flying:
    during: moving
    if: flies(me)
    text: With {fewest} men left, you may fly to any empty point.
    page: moving
