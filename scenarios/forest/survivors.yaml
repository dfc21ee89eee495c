values:
  safe_turns: 2
  stealing_roll: 6

phases:
  survivor_turn:
    for: camper
    prompt: "{survivor_prompt(me)}"
    page: moving

queries:
  steps_for:
    takes: {me: camper}
    is: max(1, me.die - me.wounds)

  # Squares that no survivor may cross.
  barred_for:
    takes: {me: camper}
    is: places(ghouls + [witch, shadow]) + closed_to(me)

  closed_to:
    takes: {me: camper}
    is: "[lair] if camp_open_to(me) else [lair, camp]"

  # Squares that a survivor may cross, but not end on.
  taken_for:
    takes: {me: camper}
    let:
      others: [s for s in places(campers) if s != camp]
    is: others + safe_zones if me.sheltered >= safe_turns else others

  walks_for:
    takes: {me: camper}
    is: >-
      walks(me.place, steps_for(me), avoid=barred_for(me), never_stop_at=taken_for(me),
      stop_at=places(traps) + [camp], may_stop_at=unlit_runes + safe_zones, told_apart_by=places(items))

  boxed_in:
    takes: {me: camper}
    is: all(n.pieces or n in sanctuaries or n == lair for n in me.place.neighbours) and not walks_for(me)

  finds_along:
    takes: {route: route}
    is: [p for s in route.spaces for p in s.pieces if p is item or p is trap]

  lights_now:
    takes: {me: camper}
    is: me.place in unlit_runes and me.kindling + 1 >= turns_to_light

  survivor_prompt:
    takes: {me: camper}
    is: >-
      "Use an item, or end your turn." if me.moved else
      "Choose a glowing square to walk to." if me.die else
      "Stay this turn and the rune is lit. Leave, and it starts again." if lights_now(me) else
      "Stay to go on lighting the rune. Leave, and it starts again." if me.place in unlit_runes else
      "Roll to move."

actions:
  roll_to_move:
    during: survivor_turn
    if: not me.die and not me.moved
    title: "{'Leave it unlit' if me.place in unlit_runes else 'Roll'}"
    text: Roll one die and walk that far, less one for each wound.
    wait: true
    do:
      - roll:
          by: me
          label: to move
          why: "A {stealing_roll} on the die also lets a survivor steal an item."
          bonus: -me.wounds
          bonus_from: [{amount: -me.wounds, name: "{plural(me.wounds, 'wound')}"}]
          least: 1
          at_once: true
          dice_as: dice
      - set: {me.die: first(dice)}
      - steal: me
        if: me.die == stealing_roll
    bot: {why: It is time to move on.}

  stay:
    during: survivor_turn
    if: not me.die and not me.moved and (me.place in unlit_runes or me.place is safe_zone)
    title: "{'Light the rune' if me.place in unlit_runes else 'Stay in shelter'}"
    label: Stay here
    text: Spend this turn here, without rolling.
    picture: ui/lantern.svg
    reminder: "{'If you leave this rune, the lighting starts again.' if me.kindling else ''}"
    needs:
      - that: me.sheltered < safe_turns
        else: You have sheltered for {safe_turns} turns, and must end this one outside.
    do:
      - set: {me.moved: true}
    bot:
      score: staying_worth(me)
      why: >-
        {if me.place is rune}Staying goes on lighting {me.place}. Leaving would start it again.{else}The witch is
        near, and cannot come in here.{end}
      why_not: The witch is far away, so there is no need to shelter.

  walk:
    during: survivor_turn
    if: me.die and not me.moved
    title: Walk
    label: Walk to {route}
    direct: true
    wait: true
    final: true
    choose:
      route:
        from: walks_for(me)
        prompt: Walk {plural(steps_for(me), "step")}. Choose a glowing square.
        note: "{'On the way you find ' if finds_along(route) else ''}{finds_along(route) or ''}{'.' if finds_along(route) else ''}"
        if_none: You are boxed in.
        why_not:
          - {if: target.space == me.place, say: You must walk the whole roll. Choose a glowing square.}
          - {if: target.space == lair, say: Survivors cannot walk into the lair.}
          - {if: target.space == camp and unlit_runes, say: The camp stays shut until every rune is lit.}
          - {if: target.space == camp and not camp_open_to(me), say: Only a survivor who lit a rune may go in.}
          - {if: target.space in barred_for(me), say: The witch or her servants block that square.}
          - {if: target.space in places(survivors), say: Survivors may pass each other but must end apart.}
          - {if: target.space in taken_for(me), say: You must end this turn outside every safe zone.}
          - say: >-
              You must walk exactly {plural(steps_for(me), "step")}, without doubling back or passing the
              witch or her servants. Only special squares, such as a rune or a safe zone, let you stop early.
    do:
      - set: {me.moved: true, me.kindling: 0}
      - move: {piece: me, along: route}
      - for: square
        in: route.spaces
        do:
          - step_on: {me, square}
            if: square.pieces
      - end: {ending: escape, winners: me}
        if: me.place == camp
    bot:
      let:
        goal: goal_of(me)
        barred: closed_to(me)
        hunter: lair if pieces(me, mark) else witch.place
        reach: witch_reach
        prowlers: places(ghouls)
      score: walking_worth(route, goal, barred, hunter, reach, prowlers)
      why: It is the best of the squares that this roll can reach.

  end_turn:
    during: survivor_turn
    if: me.moved or (me.die and boxed_in(me))
    title: End turn
    ends_phase: true
    bot: {why: There is nothing more to gain this turn.}

procedures:
  survivor_turn:
    takes: {me: camper}
    do:
      - if: me.misses_turn or me.held_by
        then:
          - say: {text: "{me} misses this turn.", at: me}
          - set: {me.misses_turn: false, me.sheltered: me.sheltered + 1 if me.place is safe_zone else 0}
          - struggle: me
            if: me.held_by
          - stop
      - set: {me.die: 0, me.moved: false}
      - offer: {phase: survivor_turn, to: me}
      - set:
          me.slippery: false
          me.sheltered: me.sheltered + 1 if me.place is safe_zone else 0
      - kindle: me
        if: me.place is rune and not me.place.lit

  step_on:
    takes: {me: camper, square: space}
    do:
      - for: found
        in: square.pieces
        do:
          - cases:
              - if: found is item
                then:
                  - move: {piece: found, to: me}
                  - say: {text: "{me} picks up {found}.", sound: gain}
              - if: found is trap
                then:
                  - remove: found
                  - set: {me.misses_turn: true}
                  - say: {text: "{me} springs a trap, and will miss a turn.", at: me, sound: hit}
