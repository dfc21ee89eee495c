# What the ending looks back on. None of it changes the game.

standing: {label: Men left, text: On the board and in hand. With two a player has lost., value: strength(me)}

turning_points:
  first_mill:
    when: grind
    if: mill(point, held(me)) and strength(me) + strength(rival(me)) == 2 * men_each
    text: "{me} closes the first mill"
    picture: morris/mill.svg
  flying:
    when: grind
    if: mill(point, held(me)) and strength(rival(me)) == fewest + 1
    text: "{rival(me)} is down to {fewest} men"
    picture: morris/mill.svg

counts:
  mills: {label: Mills closed, award: The miller, picture: morris/mill.svg, when: grind, if: "mill(point, held(me))", by: me}
  blocks:
    label: Mills blocked
    award: Spoilsport
    picture: morris/moon.svg
    when: grind
    if: mill(point, held(rival(me)))
    by: me
  lead:
    label: Greatest lead in men
    award: Runaway
    picture: morris/sun.svg
    value: strength(me) - strength(rival(me))
    if: round
    take: highest
