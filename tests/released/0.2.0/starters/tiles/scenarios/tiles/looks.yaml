# What players see. In walker.svg, `currentColor` stands for the owner's colour.
round_name: "{plural(count(bag.pieces), 'tile')} left"

looks:
  - each: seat
    picture: paths/walker.svg
    caption: "{plural(at_home(it), 'walker')} at home"
    text: Have the most points when the bag is empty.

briefing:
  goal: Have the most points when the last tile is laid.
  turn: Lay your tile where its sides match. You may then put a walker on a path of it that nobody is on.
  beware: A path scores only when both its ends are closed.

book:
  rules:
    title: How to play
    text: |
      Lay your tile beside the others, so that path meets path and grass meets grass. You may then put one of your {walkers_each} walkers on a path of that tile, if nobody is on any part of it.
      A path is finished when it has no open end. Each walker on it scores 1 for each of its tiles, and goes home.
      When the bag is empty, the most points win.
