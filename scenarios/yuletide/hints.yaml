# What bots care about. Ending the turn scores 0, walking 10 to 20, exploring 20, attacking about 40, a card or
# a corpse 60 to 70, and a haunt's own actions 80 or more. A haunt steers bots with modifiers on the first eight queries.
# A hint may use a secret rule, or a monster's trait, only where `knows` says that the deciding seat may.
continued_in: [guides.yaml]

bots:
  effort: 70
  side: none if not haunt else "Traitor" if me.explorer == traitor else "Heroes"
  standing: >-
    0.5 if not haunt else 1 - heroes_outlook if me.explorer == traitor else heroes_outlook

values:
  # What a monster is taken to roll, until its trait has been seen.
  guessed_trait: 3

queries:
  # Where this figure wants to be. With no goal that it can reach, it explores.
  goal_rooms:
    takes: {who: figure}
    is: places(heroes) if who.evil else []

  # Whether the reader may be shown where that is.
  knows_goal:
    takes: {who: figure}
    is: not traitor or knows(traitors_book_readers if who.evil else heroes_book_readers)

  # `lead` is how much higher the attacker can expect to roll.
  attack_worth:
    takes: {attacker: figure, target: figure, lead: number}
    is: >-
      because(40 + lead, "{if lead > 0}You can expect to roll higher than {target}.{else}Every hurt to a hero helps, so it
      is worth a try.{end}") if lead > 0 or attacker is monster or (lead == 0 and attacker.evil) else -1

  # Above 0 if both should want this to change hands.
  passing_worth:
    takes: {what: belonging, giver: explorer, taker: explorer}
    is: 0

  # How bad it is to end a turn in this room, in steps of progress.
  room_risk:
    takes: {who: figure, room: room}
    is: 0

  # The heroes' chances, from 0 to 1.
  heroes_outlook: 0.5 * count(heroes) / max(1, count(hero_seats))

  # Whether a card is needed for something else, and so is not to be used up.
  must_keep:
    takes: {card: card}
    is: false

  # Whether ending the turn with an attack on this target would leave something better undone.
  has_more_to_do:
    takes: {who: explorer, target: figure}
    is: can_step(who) and reachable_goals(who) and who.place not in reachable_goals(who)

  steps_to:
    takes: {who: figure, room: room, goals: list of room}
    is: distance(room, goals, extra_links=monster_stairs) if who is monster else distance(room, goals)

  reachable_goals:
    takes: {who: figure}
    let:
      goals: goal_rooms(who)
    is: goals if goals and steps_to(who, who.place, goals) < 100 else []

  # A walk must bring a goal nearer or leave a risky room, so that nobody paces up and down. A risk counts where
  # the walker will stay, and where it would drive a walker who has already moved straight back.
  walking_worth:
    takes: {who: figure, route: route, progress: number, risk_here: number}
    let:
      risk: room_risk(who, route.end)
      stays: route.cost >= who.moves or progress <= 0 or (who.has_moved and progress < risk)
      gain: progress + risk_here - (risk if stays else 0)
    is: 10 + min(gain, 9) - route.cost / 10 if gain > 0 else -1

  # How good it is for the side that is setting up to lay this room next to that one.
  placing_worth:
    takes: {room: room, beside: room}
    is: -sum(min(distance(h.place, beside), 12) for h in heroes) / max(1, count(heroes))

  exploring_worth:
    takes: {who: explorer}
    is: -1 if reachable_goals(who) else 20

  edge:
    takes: {attacker: figure, target: figure, trait: traits}
    is: >-
      dice_for(attacker, trait, for_attack) + bonus_for(attacker, trait, for_attack)
      - (dice_for(target, trait, for_defence) if knows_trait(target, trait) else guessed_trait)
      - bonus_for(target, trait, for_defence)

  weapon_edge:
    takes: {weapon: card, who: explorer}
    is: weapon.attack_dice + weapon.attack_bonus

  # Keep away from the skull first, and keep dice second.
  split_worth:
    takes: {who: explorer, trait: traits, share: number}
    let:
      left: who[trait] - share
    is: -100 if left <= 0 else track_of(who, trait)[left] * (1.2 if trait == speed else 1) - 6 / left

  gain_worth:
    takes: {who: explorer, trait: traits}
    is: split_worth(who, trait, -1) - split_worth(who, trait, 0) if who[trait] < top_space else 0

  # How many spaces healing would win back.
  wounds:
    takes: {who: explorer, among: list of traits}
    is: sum(max(0, start_of(who, t) - who[t]) for t in among)

  trading_worth:
    takes: {who: explorer, partner: explorer}
    is: >-
      75 if haunt and who.evil == partner.evil and
      (has_to_pass(who, partner) or has_to_pass(partner, who)) else -1

  has_to_pass:
    takes: {giver: explorer, taker: explorer}
    is: any(x is belonging and passing_worth(x, giver, taker) > 0 and may_take(taker, x) for x in giver.pieces)

  deal_worth:
    takes: {who: explorer, other: explorer, gets: list of belonging, gives: list of belonging}
    let:
      balance: sum(x.worth for x in gets) - sum(x.worth for x in gives)
      purpose: sum(passing_worth(x, other, who) for x in gets) + sum(passing_worth(x, who, other) for x in gives)
    is: (1 if purpose > 0 or balance >= 0 else -1) if who.evil == other.evil else -1 if gives else 1
