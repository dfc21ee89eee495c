values:
  barrier: "trees"
  witch_steps: 6
  hurried_steps: 12
  # Crossing a wall is two steps, and shortens her range by one more.
  phase_cost: 3
  power_effects:
    - "cross one square of trees"
    - "swap two items on the map"
    - "set a trap that costs a turn"
    - "block a path with her shadow"
    - "slow a survivor by a step"
    - "send a survivor back to the camp"

phases:
  witch_turn:
    for: witch
    prompt: >-
      {"Roll for your power." if witch.to_roll else
      power_prompts[witch.power] if witch.power else
      "Move. Enter a survivor's square to capture them."}
    page: witch

queries:
  through_the_trees: across_walls(spaces)

  witch_routes:
    let:
      prey: places(survivors)
    is: >-
      routes(witch.place, witch.range, avoid=sanctuaries + places([shadow]), stop_at=prey,
      never_stop_at=places(ghouls) - prey - [lair],
      leaps=through_the_trees if witch.power == 1 else [], leap_cost=phase_cost)

actions:
  roll_for_power:
    during: witch_turn
    if: witch.to_roll
    title: Roll
    text: Each face of the die is a different power.
    page: powers
    wait: true
    do:
      - roll:
          by: witch
          label: for her power
          outcomes:
            - {for: number, in: "numbers(1, 6)", from: number, text: "{power_names[number]}: {power_effects[number]}"}
          at_once: true
          as: face
      - set: {witch.power: face, witch.to_roll: false}
      - say: {text: "Her power this turn is {power_names[face]}: she may {power_effects[face]}.", at: witch}
    bot:
      score: 1000
      why: Rolling for a power costs nothing.

  hunt:
    during: witch_turn
    if: not witch.to_roll
    title: Move
    label: Move to {route}
    direct: true
    wait: true
    ends_phase: true
    choose:
      route:
        from: witch_routes
        prompt: Move up to {witch.range} squares.
        note: "{'Move here to capture a survivor.' if route.end in places(survivors) else ''}"
        if_none: You are boxed in.
        why_not:
          - {if: target.space == witch.place, say: The witch must end on another square. Choose a glowing one.}
          - {if: target.space in sanctuaries, say: The witch cannot enter the camp or a safe zone.}
          - {if: target.space == shadow.place, say: "The shadow blocks everybody, even the witch."}
          - {if: target.space in places(ghouls), say: The witch may pass a ghoul but must end apart from it.}
          - That is out of reach. She moves up to {witch.range} squares, and stops at the first survivor.
    do:
      - move: {piece: witch, along: route}
      - set: {witch.power: 0}
      - if: witch.place in places(survivors)
        then:
          # Two can share a square once a skull totem has been used.
          - choose:
              who: witch
              as: victim
              from: pieces(witch.place, camper) - ghouls
              prompt: Choose the survivor to capture.
              label: Capture {victim}
              page: witch
              bot:
                score: count(victim.pieces)
                why: This survivor carries the most items.
          - capture: victim
    bot:
      let:
        prey: places(survivors)
        quarry: witch_quarry
        watched: unlit_runes or [camp]
      score: hunting_worth(route, prey, quarry, watched)
      why: It is the best square from which to hunt.

  stand_still:
    during: witch_turn
    if: not witch.to_roll and all(n in sanctuaries or n.pieces for n in witch.place.neighbours) and not witch_routes
    title: End turn
    ends_phase: true

procedures:
  witch_turn:
    - set:
        witch.range: hurried_steps if a_rune_is_being_lit else witch_steps
        witch.to_roll: not witch.stunned
    - say: {text: "A rune is stirring: the witch may move {witch.range} squares.", at: witch}
      if: witch.range == hurried_steps
    - if: witch.stunned
      then:
        - subtract: {witch.stunned: 1}
        - say: {text: "The sword still dazzles the witch: no power this turn.", at: witch}
    - age_the_shadow:
      if: shadow.place
    - offer: {phase: witch_turn, to: witch}
    - set: {witch.power: 0}

  capture:
    takes: {victim: camper}
    do:
      - say:
          title: "{victim} is captured"
          text: The witch drags them to her lair, and makes a ghoul of them.
          picture: forest/witch.svg
          sound: dread
      - set:
          victim.ghoul: true
          victim.misses_turn: true
          victim.held_by: none
          victim.slippery: false
          victim.wounds: 0
          victim.kindling: 0
          victim.sheltered: 0
      - move: {piece: [witch, victim], to: lair}
      - end: {ending: all_ghouls, winners: witch}
        if: not survivors
      - for: item
        in: pieces(victim, item)
        do:
          - hide: item
