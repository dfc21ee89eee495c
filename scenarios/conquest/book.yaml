book:
  goal:
    picture: outbreak/cover_conquest.svg
    text: |
      Be the last side on the map. Each turn has three steps:
      - You reinforce.
      - You attack, as often as you like.
      - You regroup.
    rulings:
      - We know the printed game from a review, which calls this the classic war and says little more. The map and most numbers are our own.
      - So there are no outbreaks, events, towers, grenades or group powers. Walkers, if someone plays them, are an ordinary side.
      - "{'So that a stalemate cannot last for ever, the game is scored after round ' if options.round_limit else 'This game has no round limit'}{options.round_limit or ''}."

  setup:
    text: |
      Each player who has not chosen a side gets one at random. All the regions are {'claimed in turn' if options.claim_in_turn else 'dealt at random'}, with one figure on each. Then each player places more, to make {starting_figures} in all{', or ' if players == 2 else ''}{starting_figures_of(seats[2]) if players == 2 else ''}{' for the second player' if players == 2 else ''}.
    rulings:
      - The review does not give the number of figures, so it is our own. With two players the second gets {second_seat_figures} more, because the first attack is worth that much.
      - Players place theirs one after another, in seat order.

panels:
  clock:
    if: options.round_limit and not last_round_agreed
    name: Round {max(round, 1)} of {options.round_limit}
    text: If nobody has won by then, the most points win.

looks:
  - each: seat
    if: not it.out
    text: Be the last side on the map{if options.round_limit}, or have the most points after round {options.round_limit}{end}.
    progress: "{count(regions_of(it))} of {count(regions)} regions held."

tips:
  first_figures:
    during: placing
    text: The last side on the map wins. Spread your first figures over the regions that face a rival.
    page: goal

briefing:
  goal: Be the last side on the map. Regions, and above all whole zones, bring the reinforcements that get you there.
  turn: Place your reinforcements, attack neighbouring regions as often as you like, and regroup once. The highest dice meet, and each lower die costs a figure.
  beware: The defender wins ties, and one figure always stays behind. Attack from a few strong regions, not from many weak ones.
