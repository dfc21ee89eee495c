# What the ending looks back on. None of it changes the game.

standing:
  label: Who looked like winning
  text: A rough chance, from the runes, the wounds and how near the witch was.
  chance: true
  value: >-
    0 if not round or not me.pawn else
    1 - survivors_hope if me.pawn is witch else
    0 if me.pawn.ghoul else
    survivors_hope * claim_of(me.pawn) / sum(claim_of(s) for s in survivors)

turning_points:
  captured: {when: capture, text: "The witch captures {victim.owner}", picture: forest/capture.svg}
  rune_lit:
    when: kindle
    if: me.kindling + 1 >= turns_to_light
    text: "{me.owner} lights {'the last rune' if count(unlit_runes) == 1 else me.place}"
    picture: forest/rune_lit.svg

counts:
  runes:
    label: Runes lit
    award: Keeper of the flame
    picture: forest/rune_lit.svg
    value: me.pawn.runes_lit if me.pawn is camper else 0
  captures: {label: Survivors captured, award: Terror of the woods, picture: forest/witch.svg, when: capture, by: witch}
  finds:
    label: Items picked up
    award: Magpie
    picture: forest/totem.svg
    if: me.pawn
    value: count(me.pawn.pieces)
    take: rises
  escapes:
    label: Grips broken
    award: Slippery customer
    picture: forest/held.svg
    value: 1 if me.pawn is camper and me.pawn.slippery else 0
    take: rises
  grabs: {label: Grabs as a ghoul, award: Cold hands, picture: forest/ghoul_green.svg, when: grab, by: me}
  wounds:
    label: Wounds taken
    award: Walking wounded
    picture: forest/wound.svg
    value: me.pawn.wounds if me.pawn is camper else 0
    take: rises
