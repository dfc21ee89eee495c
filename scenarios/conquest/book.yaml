book:
  goal:
    picture: outbreak/cover_conquest.svg
    text: |
      Be the last side on the map. Each turn has three steps:
      - You reinforce.
      - You attack, as often as you like.
      - You regroup.
    rulings:
      - There are no outbreaks, events, towers, grenades or group powers. Walkers, if someone plays them, are an ordinary side.
      - "{'The game is scored after round ' if options.round_limit else 'This game has no round limit'}{options.round_limit or ''}."

  setup:
    text: |
      Each player gets a side at random. All the regions are {'claimed in turn' if options.claim_in_turn else 'dealt at random'}, with one figure on each. Then each player places more, to make {starting_figures} in all.
    rulings:
      - The number of figures is our own. Players place theirs one after another, in seat order.

panels:
  clock:
    if: options.round_limit and not last_round_agreed
    name: Round {max(round, 1)} of {options.round_limit}
    text: If nobody has won by then, the most points win.

looks:
  - {each: seat, if: not it.out, text: Be the last side on the map.}

tips:
  first_figures:
    during: placing
    text: The last side on the map wins. Spread your first figures over the regions that face a rival.
    page: goal
