# Goals and dangers in the house. Each haunt adds its own.

queries:
  # A monster while it is being played, and otherwise the seat's own figure.
  mover_for:
    takes: {who: seat, acting: any}
    is: acting if acting is monster else who.pawn

guides:
  way_to_goal:
    kind: way
    label: The way to the {way.end}
    if: me.pawn and mover_for(me, actor).place is room and not setting_up and knows_goal(me.pawn)
    let:
      mover: mover_for(me, actor)
      goals: reachable_goals(mover) or (frontier if mover is explorer else [])
      ways: routes(mover.place, count(spaces), extra_links=monster_stairs if mover is monster else [])
      way: best([w for w in ways if w.end in goals], by=-each.cost) if mover.place not in goals else none
    spaces: "[mover.place] + way.spaces if way else []"
    text: This is the way to the {way.end}{goal_note(mover, way.end)}.

  line_of_sight:
    kind: sight
    label: In your line of sight
    if: haunt and not setting_up and me.pawn and mover_for(me, actor).place is room
    let: {mover: "mover_for(me, actor)"}
    spaces: in_sight(mover.place) - [mover.place]

  enemies:
    kind: danger
    label: An enemy is here
    if: haunt and not setting_up and me.pawn and mover_for(me, actor).place is room
    let: {mover: "mover_for(me, actor)"}
    spaces: "[r for r in places(enemies_of(mover)) if r is room]"
    text: "{[e for e in enemies_of(mover) if e.place == it]} can attack you here."
