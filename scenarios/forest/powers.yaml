# The witch's die. A 1, Phase, is part of her move: see witch_routes.

values:
  power_names: ["Phase", "Illusion", "Trap", "Creeping shadow", "Wound", "Recall"]
  power_prompts:
    - "Phase: in this move you may cross one square of trees."
    - "Illusion: you may swap two items on the map. Then move."
    - "Trap: you may set one, which costs a survivor a turn. Then move."
    - "Creeping shadow: you may summon it to block a path. Then move."
    - "Wound: you may slow one survivor by a step. Then move."
    - "Recall: you may send one survivor back to the camp. Then move."
  shadow_rounds: 2
  shadow_steps: 3
  most_wounds: 2

queries:
  loose_items: [i for i in items if i.place is space]

  trap_squares: >-
    (plain_squares if options.gentle_witch else spaces - [camp, lair]) - places(every(figure)) - places(traps)

actions:
  illusion:
    during: witch_turn
    if: witch.power == 2
    title: Illusion
    label: Swap {one} and {other}
    text: Swap two items on the map.
    picture: forest/illusion.svg
    page: powers
    reminder: You have not used Illusion. Move anyway?
    choose:
      one: {from: loose_items, prompt: Choose an item to swap., if_none: There are no items on the map.}
      other: {from: "loose_items - [one]", prompt: Choose the item to swap it with., if_none: It takes two items.}
    do:
      - let: {there: other.place}
      - move: {piece: other, to: one.place}
      - move: {piece: one, to: there}
      - set: {witch.power: 0}
      - say: {text: "The witch swaps {one} and {other}, with her Illusion.", sound: magic}
    bot:
      score: swapping_worth(one, other)
      why: It moves the better item further from the survivors.
      why_not: No swap takes a better item away from the survivors.

  set_trap:
    during: witch_turn
    if: witch.power == 3
    title: Set a trap
    label: Set a trap on {square}
    text: A survivor who steps on it stops, and misses a turn. With both traps out, one is moved.
    picture: forest/trap.svg
    page: powers
    reminder: You have not set your trap. Move anyway?
    choose:
      square:
        from: trap_squares
        prompt: "{'Choose an empty plain square.' if options.gentle_witch else 'Choose a square for the trap.'}"
        why_not:
          - {if: "target.space in [camp, lair]", say: A trap cannot go in the camp or the lair.}
          - {if: target.space in places(traps), say: There is a trap there already.}
          - {if: target.space in places(every(figure)), say: A trap cannot go under a figure.}
          - A gentle witch sets traps only on squares with no marking.
    do:
      - choose:
          who: witch
          as: snare
          from: "[spare(trap)] if spare(trap) else traps"
          prompt: Both traps are out. Choose the one to move.
          label: Move this trap
          bot:
            score: distance(snare.place, places(survivors))
            why: This trap is the further from the survivors.
      - move: {piece: snare, to: square}
      - set: {witch.power: 0}
      - say: {text: "The witch sets a trap on {square}. A survivor who steps there misses a turn.", at: square, sound: magic}
    bot:
      let: {ahead: squares_ahead, stones: unlit_runes, prey: places(survivors)}
      score: trapping_worth(square, ahead, stones, prey)
      why_not: No square for a trap lies in a survivor's way.

  summon_shadow:
    during: witch_turn
    if: witch.power == 4
    title: Creeping shadow
    label: Summon the shadow on {square}
    text: It appears beside the witch for {shadow_rounds} rounds, and blocks everybody.
    picture: forest/shadow.svg
    page: powers
    reminder: You have not summoned the shadow. Move anyway?
    choose:
      square:
        from: witch.place.neighbours - marked_squares - places(campers)
        prompt: Choose a square beside the witch.
        if_none: There is no free plain square beside the witch.
        why_not: The shadow appears on a free plain square beside the witch.
    do:
      - move: {piece: shadow, to: square}
      - set: {shadow.rounds_left: shadow_rounds, witch.power: 0}
      - say:
          text: The witch's shadow peels away from her. It blocks its square for {shadow_rounds} rounds.
          at: square
          sound: magic
    bot:
      score: summoning_worth(square)
      why: The shadow blocks the way behind you, and leaves your own way clear.
      why_not: The shadow would be in your own way.

  move_shadow:
    during: witch_turn
    if: shadow.place and not witch.to_roll
    title: Move the shadow
    label: Move the shadow to {route}
    text: Up to {shadow_steps} plain squares.
    picture: forest/shadow.svg
    page: powers
    per_turn: 1
    choose:
      route:
        from: routes(shadow.place, shadow_steps, avoid=marked_squares + places(every(figure)))
        prompt: Choose where the shadow goes.
        if_none: The shadow is boxed in.
        why_not: The shadow moves up to {shadow_steps} plain squares, and passes nobody.
    do:
      - move: {piece: shadow, along: route}
    bot:
      score: blocking_worth(route.end)
      why: The shadow gets as near the survivors' goal as it can, without being in your way.
      why_not: The shadow would be in your own way.

  dismiss_shadow:
    during: witch_turn
    if: shadow.place and not witch.to_roll
    title: Dismiss the shadow
    page: powers
    do:
      - remove: shadow
    bot:
      score: dismissing_worth
      why: The shadow is nearer your prey than you are, so it may be in your way.

  wound:
    during: witch_turn
    if: witch.power == 5
    title: Wound
    label: Wound {victim}
    text: One survivor walks 1 less for each wound, and can have {most_wounds}.
    picture: forest/wound.svg
    page: powers
    reminder: You have not wounded anyone. Move anyway?
    choose:
      victim: {from: survivors, prompt: Choose the survivor to wound.}
    needs:
      - that: victim.wounds < most_wounds
        else: Nobody can have more than {most_wounds} wounds.
    do:
      - add: {victim.wounds: 1}
      - set: {witch.power: 0}
      - say:
          text: The witch wounds {victim}, who now walks {plural(victim.wounds, "step")} less than the die shows.
          at: victim
          sound: hit
    bot:
      score: wounding_worth(victim)
      why: Of those who can be wounded, {victim} is the one most worth slowing.

  recall:
    during: witch_turn
    if: witch.power == 6
    title: Recall
    label: Send {victim} to the camp
    text: Send one survivor back to the camp, {'unless they are in' if options.gentle_witch else 'even from'} a safe zone.
    picture: forest/recall.svg
    page: powers
    reminder: You have not used Recall. Move anyway?
    choose:
      victim: {from: survivors, prompt: Choose the survivor to send back.}
    needs:
      - {that: not options.gentle_witch or victim.place is not safe_zone, else: A safe zone shields them.}
      - {that: victim.place != camp, else: They are in the camp already.}
    do:
      - say: {text: "The witch sends {victim} back to the camp, with her Recall.", at: victim, sound: magic}
      - set: {victim.held_by: none, victim.kindling: 0, witch.power: 0}
      # A stay that is cut short starts afresh, but a full one still costs a turn outside.
      - set: {victim.sheltered: 0}
        if: victim.sheltered < safe_turns
      - move: {piece: victim, to: camp}
      - if: witch.range == hurried_steps and not a_rune_is_being_lit
        then:
          - set: {witch.range: witch_steps}
          - say: {text: "No rune is stirring now: the witch may move {witch.range} squares.", at: witch}
    bot: recalling_worth(victim)

procedures:
  age_the_shadow:
    - subtract: {shadow.rounds_left: 1}
    - if: shadow.rounds_left <= 0
      then:
        - say: {text: The shadow fades., at: shadow}
        - remove: shadow
