# What players see and read. Nothing here changes the rules.
text: Fire and water each try to cross the board. One stone a turn, and there is never a draw.
version: "1.0"
minutes: 15
picture: hex/cover.svg

looks:
  - {each: stone, if: it.owner == seat_1, name: a fire stone, picture: hex/fire.svg, colour: red}
  - {each: stone, if: it.owner == seat_2, name: a water stone, picture: hex/water.svg, colour: blue}
  - {each: seat, if: it == seat_1, caption: Fire, picture: hex/fire.svg, colour: red, text: Join the red banks at the top and bottom.}
  - {each: seat, if: it == seat_2, caption: Water, picture: hex/water.svg, colour: blue, text: Join the blue banks on the left and right.}
  - {each: seat, badges: [{value: "{plural(count(held(it)), 'stone')}", text: Stones on the board.}]}

endings:
  crossed: {title: "{winners} is across", text: One unbroken chain joins both banks., picture: hex/fire.svg}

book:
  placing:
    title: How to play
    picture: hex/fire.svg
    text: |
      Fire goes first. On your turn, place one stone on any empty cell. Stones never move, and are never taken.
      Fire wins with an unbroken chain of stones from the top row to the bottom row. Water wins with one from the left to the right.
    rulings:
      - A corner cell touches both of its banks.
      - There are no draws. The only way to stop your rival for good is to cross yourself.
  bridges:
    title: Bridges
    picture: hex/water.svg
    text: |
      Two of your stones that both touch the same two empty cells are as good as joined. If your rival takes one of the cells, take the other.
      Such bridges cross the board twice as fast as a solid line. To block, play well ahead of a chain, not against its end.
  swapping:
    title: The swap rule
    text: |
      Going first is a great advantage. With the swap rule, water may answer the first stone by taking it over: it becomes a water stone, and its row and column change places. Fire then moves again.
      The rule is {'on' if options.swap else 'off'} in this game.

tips:
  bridge:
    during: placing
    if: round == 2
    text: Leave a gap of two empty cells between your stones. Your rival cannot block both.
    page: bridges
