# Goals and dangers on the board. They allow for the worst: the witch can dismiss her shadow, and others may step aside.

queries:
  still_to_play:
    takes: {me: camper}
    let: {order: seats_after(witch)}
    is: "[c for c in survivors if position(order, c.owner) > position(order, me.owner) and not (c.misses_turn or c.held_by)]"

  # How far she will move next turn, unless somebody else begins a rune first.
  coming_reach:
    takes: {me: camper}
    let:
      finishing: "[c for c in still_to_play(me) if lights_now(c)]"
      settled: me.moved and me.place in stirring_for(me)
    is: hurried_steps if settled or any(c.kindling for c in campers - [me] - finishing) else witch_steps

  # To end this turn on one of these makes her hurry.
  stirring_for:
    takes: {me: camper}
    is: unlit_runes - ([me.place] if lights_now(me) else [])

  near_a_rune:
    takes: {me: camper}
    is: "[c for c in still_to_play(me) if stirring_for(c) and distance(c.place, stirring_for(c)) <= 6 - c.wounds]"

guides:
  witch_reach:
    kind: danger
    label: "The witch's reach: {coming_reach(me.pawn)}"
    if: round and me.pawn in survivors
    let:
      usual: squares_in_reach(coming_reach(me.pawn), false)
      stirring: stirring_for(me.pawn)
    spaces: usual + [s for s in squares_in_reach(hurried_steps, false) - usual if s in stirring]
    text: >-
      {if it in usual}The witch can capture you here next turn.{else}Lighting this rune lets the witch move
      {hurried_steps} squares, so she can capture you here next turn.{end}

  ghoul_reach:
    kind: danger
    label: Ghouls' reach
    if: me.pawn in survivors and ghouls
    let:
      prowlers: places([g for g in ghouls if not g.misses_turn])
    spaces: "[s for s in spaces - sanctuaries - [lair] if distance(s, prowlers, avoid=sanctuaries) <= ghoul_steps]"
    text: A ghoul can grab you here next turn.

  phase_reach:
    kind: danger
    label: "{if hurried}With Phase, or if a rune is begun{else}Her reach with Phase{end}"
    if: round and me.pawn in survivors
    let:
      reach: coming_reach(me.pawn)
      stirring: stirring_for(me.pawn)
      lighters: near_a_rune(me.pawn) if reach < hurried_steps else []
      usual: squares_in_reach(reach, false)
      furthest: squares_in_reach(hurried_steps, true)
      on_foot: squares_in_reach(hurried_steps, false)
      phased: squares_in_reach(reach, true) - usual - stirring + [s for s in furthest - on_foot if s in stirring]
      hurried: furthest - usual - phased - stirring if lighters else []
    spaces: phased + hurried
    text: >-
      {if it in phased}If the witch rolls Phase, one chance in six, she can capture you here.{else}{lighters} could
      begin a rune before her turn. The witch then moves {hurried_steps} squares, and can capture you
      here{'' if it in on_foot else ' with Phase'}.{end}

  runes_to_light:
    kind: goal
    label: "{if unlit_runes}Runes to light{else}Walk home to win{end}"
    if: round and me.pawn in survivors
    spaces: unlit_runes or ([camp] if camp_open_to(me.pawn) else [])
    text: >-
      {if it == camp}The first survivor to walk in wins.{else}This rune is still to be lit. While you light it,
      the witch moves {hurried_steps} squares.{end}

  prey:
    kind: goal
    label: "Survivors to {if me.pawn is witch}capture{else}grab{end}"
    if: round and me.pawn not in survivors
    spaces: places(survivors) - sanctuaries
    text: A survivor is here, out in the open.
