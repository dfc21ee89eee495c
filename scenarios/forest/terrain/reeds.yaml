# Read on any board that has a square of class `reeds`.

values:
  searching_steps: 3

kinds:
  reeds:
    is: space
    name: the reeds
    text: A survivor may stop here early, and hide. The witch can capture them only with a move of {searching_steps} squares or fewer.

queries:
  phases_to:
    takes: {square: space}
    is: phase_cost <= searching_steps and not witch.stunned and [witch.place, square] in through_the_trees

modifiers:
  - change: walks_for
    add: "[r for r in short_walks(me) if r.end is reeds and not any(w.end == r.end for w in value)]"
  - change: witch_routes
    to: "[r for r in value if r.cost <= searching_steps or r.end is not reeds or r.end not in places(survivors)]"

  # For bots and hints.
  - change: peril_at
    if: square is reeds and searching_steps < steps <= reach
    add: because(-fear_of_capture, "The reeds hide you from the witch.")
  - change: squares_in_reach
    to: "[s for s in value if s is not reeds or witch_steps_to(s) <= searching_steps or (phasing and phases_to(s))]"
  - change: within_her_grasp
    if: victim.place is reeds
    to: witch_steps_to(victim.place) <= searching_steps

actions:
  hunt:
    why_not:
      - if: target.space is reeds and target.space in places(survivors) and target.space != witch.place
        say: The reeds hide them. She finds them only with a move of {searching_steps} squares or fewer.

looks:
  - each: camper
    if: it.place is reeds and not it.ghoul
    badges:
      - picture: forest/marsh/hidden.svg
        text: Hidden. The witch must start within {searching_steps} squares to capture them.

book:
  reeds:
    title: Reeds
    picture: forest/marsh/hidden.svg
    text: |
      A survivor may stop early in the tall golden reeds, and is hidden there.
      - The witch can capture a hidden survivor only with a move of {searching_steps} squares or fewer. She cannot pass through them.
      - Ghouls hunt by smell, and grab in the reeds as anywhere else.
    rulings:
      - Reeds are no safe zone. Her powers reach in, and a survivor must roll and walk on at their next turn.
      - To stop early, a survivor takes a shortest way there.

tips:
  the_reeds:
    during: survivor_turn
    if: me.die and not me.moved and any(w.end is reeds for w in walks_for(me))
    text: You may stop early in the golden reeds. The witch finds you there only from {searching_steps} squares away.
    page: reeds
