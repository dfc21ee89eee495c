queries:
  movement_of:
    takes: {who: explorer}
    is: value_of(who, speed)

  # The rooms that cost this figure 2 to leave.
  slow_rooms:
    takes: {who: figure}
    is: places(obstacles) + places(enemies_of(who)) if haunt else places(obstacles)

  # The rooms where a walk must pause, since something happens to whoever arrives.
  stopping_rooms:
    takes: {who: figure}
    is: []

  routes_for:
    takes: {who: figure}
    is: >-
      routes(who.place, who.moves, slow=slow_rooms(who), stop_at=stopping_rooms(who),
      at_least_one=not who.has_moved, extra_links=monster_stairs if who is monster else [])

  cost_to_leave:
    takes: {who: figure}
    is: 2 if who.place in slow_rooms(who) else 1

  can_step:
    takes: {who: figure}
    is: who.moves > 1 or (who.moves and (not who.has_moved or cost_to_leave(who) == 1))

  # What a walk leads to, for its tooltip.
  arrival_note:
    takes: {who: figure, way: route}
    is: >-
      "" if not who is explorer or way.end not in frontier else
      " Or choose one of its doors, to walk there and explore." if doors_after(who, way) else
      " That leaves too little for exploring."

  # The doors that can still be explored at the end of a walk.
  doors_after:
    takes: {who: figure, way: route}
    is: >-
      usable_doors(way.end)
      if who is explorer and who.moves - way.cost >= (2 if way.end in slow_rooms(who) else 1) else []

  # What makes a room worth going to, as the end of a sentence. A haunt changes it with a modifier.
  goal_note:
    takes: {who: figure, room: room}
    is: >-
      ", where an enemy stands" if haunt and room in places(enemies_of(who)) else
      ", which has a door to explore" if room in frontier and not (haunt and reachable_goals(who)) else ""

  # Whether a card may move its holder other than on foot.
  may_jump:
    takes: {who: figure}
    is: true

actions:
  walk:
    during: [explorer_turn, monster_acts]
    if: me.moves
    title: Walk
    label: Walk to the {route}
    text: Each room costs 1 movement, or 2 when you leave an obstacle or an enemy behind.
    picture: yuletide/tokens/steps.svg
    page: turn
    direct: true
    choose:
      route:
        from: routes_for(me)
        prompt: Choose a glowing room. {me} has {me.moves} movement left.
        note: >-
          Walk to the {route.end}: {min(route.cost, me.moves)} of {me.moves} movement.{arrival_note(me, route)}
        leads_to: doors_after(me, route)
        if_none: There is no room that you can reach now.
        why_not:
          - {if: target.space == me.place, say: You are already there.}
          - if: distance(me.place, target.space) > count(spaces)
            say: No doors or stairs lead there from here.
          - if: distance(me.place, target.space) <= me.moves
            say: Something is in the way. Leaving a room with an obstacle or an enemy costs 2.
          - That is too far. You have {me.moves} movement left.
    do:
      - walk: {route, who: me}
    bot:
      let:
        goals: reachable_goals(me) or frontier
        now: steps_to(me, me.place, goals)
        risk: room_risk(me, me.place)
      score: >-
        walking_worth(me, route, because(now - steps_to(me, route.end, goals),
        "{if steps_to(me, route.end, goals) < now}{if route.end in goals}It is your next goal{goal_note(me, route.end)}{else}It
        heads for the {best(goals, by=-steps_to(me, route.end, [each]))}{goal_note(me, best(goals, by=-steps_to(me, route.end,
        [each])))}{end}.{end}"), risk)
      why: It gains the most ground.
      why_not: No walk brings you nearer a goal.

procedures:
  walk:
    takes: {who: figure, route: route}
    do:
      - set:
          who.moves: max(0, who.moves - route.cost)
          who.has_moved: true
      - move: {piece: who, along: route}
      - say: "{who} walks to the {route.end}."
      - arrive: {who, room: route.end}

  # Any move that is not a walk: a fall, a push, a jump.
  relocate:
    takes: {who: figure, room: room}
    do:
      - if: who.place and who.place != room
        then:
          - move: {piece: who, to: room}
          - say: {text: "{who} is now in the {room}.", at: who}
          - arrive: {who, room}

  # For triggers: a figure has stopped in a room, however it came there.
  arrive:
    takes: {who: figure, room: room}
    do: []
