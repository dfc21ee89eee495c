# Goals and dangers on the board. They allow for the worst: the witch can dismiss her shadow, and others may step aside.

guides:
  witch_reach:
    kind: danger
    label: The witch's reach
    if: round and me.pawn in survivors
    let:
      reach: hurried_steps if any(c.kindling for c in campers - [me.pawn]) else witch_steps
      # Whoever ends a turn on one of these makes her hurry.
      stirring: unlit_runes - ([me.pawn.place] if lights_now(me.pawn) else [])
      usual: squares_in_reach(reach, false)
    spaces: usual + [s for s in squares_in_reach(hurried_steps, false) - usual if s in stirring]
    text: >-
      {if it in usual}The witch can capture you here next turn.{else}Lighting this rune makes the witch hurry, so she
      can capture you here next turn.{end}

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
    label: Her reach with Phase
    if: round and me.pawn in survivors
    let:
      reach: hurried_steps if any(c.kindling for c in campers - [me.pawn]) else witch_steps
      stirring: unlit_runes - ([me.pawn.place] if lights_now(me.pawn) else [])
      hurried: squares_in_reach(hurried_steps, true) - squares_in_reach(hurried_steps, false)
    spaces: >-
      squares_in_reach(reach, true) - squares_in_reach(reach, false) - stirring + [s for s in hurried if s in stirring]
    text: If the witch rolls Phase, one chance in six, she can capture you here.

  runes_to_light:
    kind: goal
    label: "{if unlit_runes}Runes to light{else}Walk home to win{end}"
    if: round and me.pawn in survivors
    spaces: unlit_runes or ([camp] if camp_open_to(me.pawn) else [])
    text: "{if it == camp}The first survivor to walk in wins.{else}This rune is still to be lit.{end}"

  prey:
    kind: goal
    label: "Survivors to {if me.pawn is witch}capture{else}grab{end}"
    if: round and me.pawn not in survivors
    spaces: places(survivors) - sanctuaries
    text: A survivor is here, out in the open.
