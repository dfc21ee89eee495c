# How bots play He Knows When You Are Sleeping.

queries:
  # Where food is worth leaving. Until the heroes learn that the sight of it draws him, they put it in his way.
  baited_rooms: in_sight(traitor.place) if knows(lure_rule) else [traitor.place] + traitor.place.neighbours

modifiers:
  # Heroes carry food to him, and close in once he is drowsy enough.
  - change: goal_rooms
    if: not who.evil
    to: >-
      [traitor.place] if edge(who, traitor, might) + drowsy_dice >= 2 else
      (baited_rooms - food_rooms or [traitor.place]) if pieces(who, food) else
      food_rooms - baited_rooms or (pantries - food_rooms if spare(food) else [])
  - {change: goal_rooms, if: who == traitor and lure, to: [lure]}
  - change: room_risk
    if: who == traitor and knows(meal_rule) and not lure and room in food_rooms
    add: because(4, "It takes you away from the food.")
  - change: room_risk
    if: not who.evil and pieces(room, coal)
    add: because(1, "It gets you away from the coal.")
  - change: goal_note
    to: >-
      (", where the food draws you" if room == lure else value) if who.evil else
      ", to leave food for the traitor" if pieces(who, food) and room in baited_rooms else
      ", where there is food" if room in food_rooms else ", where food can be cooked" if room in pantries else value
  - change: attack_worth
    if: target == traitor and lead + drowsy_dice > 0
    to: because(42 + lead + drowsy_dice, "You can expect to roll higher{if drowsy_dice}, now that he is drowsy{end}.")
  # The turn's one attack is kept for a traitor who is within reach and can be beaten.
  - change: attack_worth
    if: >-
      target is coal and value > 0 and traitor.place in goal_rooms(attacker) and edge(attacker, traitor, might) + drowsy_dice > 0
      and any(r.end == traitor.place for r in routes_for(attacker))
    to: value / 10
  - change: heroes_outlook
    to: max(0, 1 - sum(traitor[t] for t in traits) / 30) * count(heroes) / count(hero_seats)

guides:
  food_to_fetch:
    kind: goal
    label: Food to pick up
    picture: yuletide/tokens/food.svg
    if: not setting_up and me.pawn in heroes and knows(tasting_rule)
    spaces: "[r for r in food_rooms if r is room]"
  traitors_sight:
    kind: danger
    label: The traitor can see here
    if: not setting_up and me.pawn in heroes and traitor.place is room and (knows(lure_rule) or knows(glaring_rule))
    spaces: in_sight(traitor.place)
    text: >-
      The traitor can see this room.{if knows(glaring_rule)} He can glare at you here.{end}{if knows(lure_rule)} Food that
      is left here draws him.{end}
