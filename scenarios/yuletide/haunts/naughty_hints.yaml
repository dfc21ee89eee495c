# How bots play He Knows When You Are Sleeping.

modifiers:
  # Heroes carry food into his sight, and close in once he is drowsy enough.
  - change: goal_rooms
    if: not who.evil
    to: >-
      [traitor.place] if edge(who, traitor, might) + drowsy_dice >= 2 else
      (in_sight(traitor.place) - food_rooms or [traitor.place]) if pieces(who, food) else
      food_rooms - in_sight(traitor.place) or (pantries - food_rooms if spare(food) else [])
  - {change: goal_rooms, if: who == traitor and lure, to: [lure]}
  - {change: room_risk, if: who == traitor and knows(meal_rule) and not lure and room in food_rooms, add: 4}
  - {change: room_risk, if: "not who.evil and pieces(room, coal)", add: 1}
  - change: attack_worth
    if: target == traitor and lead + drowsy_dice > 0
    to: 42 + lead + drowsy_dice
  - change: heroes_outlook
    to: max(0, 1 - sum(traitor[t] for t in traits) / 30) * count(heroes) / count(hero_seats)
