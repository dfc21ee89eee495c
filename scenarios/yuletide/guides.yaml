# Goals and dangers in the house. Each haunt adds its own.

guides:
  way_to_goal:
    kind: way
    label: The way to the {way.end}
    if: me.pawn and me.pawn.place is room and not setting_up and knows_goal(me.pawn)
    let:
      goals: reachable_goals(me.pawn) or (frontier if me.pawn is explorer else [])
      ways: routes(me.pawn.place, count(spaces), extra_links=monster_stairs if me.pawn is monster else [])
      way: best([w for w in ways if w.end in goals], by=-each.cost) if me.pawn.place not in goals else none
    spaces: "[me.pawn.place] + way.spaces if way else []"
    text: This is the way to the {way.end}{goal_note(me.pawn, way.end)}.

  line_of_sight:
    kind: sight
    label: In your line of sight
    if: haunt and not setting_up and me.pawn and me.pawn.place is room
    spaces: in_sight(me.pawn.place) - [me.pawn.place]

  enemies:
    kind: danger
    label: An enemy is here
    if: haunt and not setting_up and me.pawn and me.pawn.place is room
    spaces: "[r for r in places(enemies_of(me.pawn)) if r is room]"
    text: "{[e for e in enemies_of(me.pawn) if e.place == it]} can attack you here."
