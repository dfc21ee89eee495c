# How bots play The Vengeful Little Tree.

queries:
  # The largest group if a vine grew in this room, and if the room were cleared.
  thicket_with:
    takes: {room: room}
    is: max(count(g) for g in groups(distinct(vine_rooms + [room])))
  thicket_without:
    takes: {room: room}
    is: max(count(g) for g in groups(vine_rooms - [room]))

  vine_worth:
    takes: {room: room}
    is: >-
      0 if room in vine_rooms else
      thicket_with(room) + 1 / (2 + distance(room, vine_thicket)) - (0.2 if room in places(heroes) else 0)

  # Before his dance the Tree wants the best room for a vine. After it, he sidles away from the decorations.
  tree_goals:
    let:
      near: "[traitor.place] + [r.end for r in routes_for(traitor)] if traitor.moves else [traitor.place]"
      threats: places([h for h in heroes if not knows(decorating_rule) or pieces(h, decoration) or trimmings_of(h)])
    is: >-
      all_best(near, by=min(distance(each, threats), 5) - 1.5 * max(1, min(distance(each, vine_thicket), 9)))
      if tree_deed_done else all_best(near, by=vine_worth(each)) if spaces - vine_rooms else []

  tree_hero_goals:
    takes: {who: explorer}
    let:
      bearing: pieces(who, decoration)
      urgent: >-
        knows(dancing_rule) and count(vine_thicket) >= vine_rooms_needed - 1 and not who.attacked
        and decorations_hung < decorations_needed - 1
    is: >-
      [traitor.place] if bearing and not tree_deed_done and not urgent and distance(who.place, traitor.place) <= who.moves else
      all_best(vine_thicket, by=[distance(who.place, each) <= who.moves, -thicket_without(each), -count(pieces(each, mistletoe_vine))])
      if knows(dancing_rule) and vine_thicket and not who.attacked and spare(mistletoe_vine) else
      [traitor.place] if bearing or trimmings_of(who) else vine_rooms

modifiers:
  - {change: goal_rooms, if: who == traitor and spare(mistletoe_vine), to: tree_goals}
  - {change: goal_rooms, if: not who.evil, to: tree_hero_goals(who)}
  - change: attack_worth
    if: target is mistletoe_vine
    to: >-
      because(45 + lead, "{if knows(dancing_rule)}Cutting vines back holds off the traitor's win.{else}The vines are the
      traitor's, and this one can be beaten.{end}")
      if lead >= -1 and (target.place in vine_thicket or not attacker.moves or not knows(dancing_rule)) else -1
  - change: attack_worth
    if: not attacker.evil and not target is mistletoe_vine and value > 0
    to: because(5 + lead / 10, "You can expect to roll higher than {target}.")
  - change: goal_note
    to: >-
      (", the best room for a vine" if not tree_deed_done else ", to keep away from the heroes") if who == traitor else
      value if who.evil else ", where the Tree stands" if room == traitor.place else
      ", where a vine grows" if room in vine_rooms else value
  - change: passing_worth
    if: not giver.evil and not taker.evil and what in trimmings_of(giver)
    to: what == last(trimmings_of(giver)) and count(trimmings_of(giver)) > 1 and not trimmings_of(taker)
  - change: heroes_outlook
    to: >-
      0.5 + (decorations_hung + min(decorations_made, decorations_needed) / 2) / (3 * decorations_needed)
      - count(vine_thicket) / (2 * vine_rooms_needed)

guides:
  tree_to_decorate:
    kind: goal
    label: The Tree, to decorate
    picture: yuletide/monsters/treant.svg
    if: not setting_up and me.pawn in heroes and knows(decorating_rule)
    spaces: places([traitor])
    text: The Tree wears {decorations_hung} of the {decorations_needed} decorations that you need.
  vines_to_search:
    kind: goal
    label: Rummage here for a card
    picture: yuletide/monsters/vine.svg
    if: not setting_up and me.pawn in heroes and knows(rummaging_rule)
    spaces: vine_rooms
  rooms_to_grow:
    kind: goal
    label: A vine here joins your largest patch
    picture: yuletide/monsters/vine.svg
    if: not setting_up and me.pawn == traitor and knows(dancing_rule)
    spaces: "[n for r in vine_thicket for n in r.neighbours] - vine_rooms"
