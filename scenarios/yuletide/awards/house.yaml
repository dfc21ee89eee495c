# What the ending looks back on, whatever the haunt. None of it changes the game.

standing:
  label: Fortunes
  text: Before the haunt, by traits and cards. After it, by how near each side was to its goal.
  chance: true
  value: >-
    0.5 if not round or not me.explorer or setting_up else
    0.5 + sum(me.explorer[t] - start_of(me.explorer, t) for t in traits) / 40 + count(me.explorer.pieces) / 40
    if not haunt else
    1 - heroes_outlook if me.explorer == traitor else heroes_outlook

turning_points:
  haunt_begins: {when: introduce, text: "The haunt begins: {story}", picture: yuletide/icons/haunt.svg}
  death: {when: die, text: "{who} falls in the {room}", picture: yuletide/icons/skull.svg}

counts:
  rooms_found: {label: Rooms discovered, award: Pathfinder, picture: yuletide/icons/room_back.svg, when: discover, by: who}
  omens_found: {label: Omens found, award: Bird of ill omen, picture: yuletide/icons/omen.svg, when: draw_omen, by: who}
  fights_won: {label: Fights won, award: Champion, picture: yuletide/icons/might.svg, when: beat, by: winner}
  damage:
    label: Damage taken
    award: Black and blue
    picture: yuletide/icons/skull.svg
    when: share_damage
    by: who
    add: amount
