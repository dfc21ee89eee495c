# He Knows When You Are Sleeping: the Stranger has a list, and a weakness for food left out at night.
while: haunt == naughty

values:
  naughty_boost: {by_players: {3: 1, 4: 1, 5: 2, 6: 2}}
  naughty_items: {by_players: {3: 2, 4: 3, 5: 4, 6: 5}}
  cooking_roll: 3
  temperance_roll: 4

state:
  # The Kitchen and the Larder; or the Hallway, in place of one that no door was left for.
  pantries: {type: list of room, start: [kitchen, larder]}
  lure: room           # the food that the traitor must make for this turn
  has_eaten: false     # this turn
  drowsy_dice: 0       # for the next hero's attack on him
  fresh_food: food     # cooked this turn

pieces:
  food:
    is: keepsake
    count: 5
    plural: all_food
    name: a plate of food
    picture: yuletide/tokens/food.svg
    text: Left in a room, it draws the traitor if he can see it as his turn starts.
  gift_tag:
    count: 8
    name: a gift tag
    picture: yuletide/tokens/gift_tag.svg
    text: This item was a gift. It cannot change hands again.
  coal:
    is: monster
    count: 20
    name: a coal creature
    picture: yuletide/monsters/coal.svg
    text: It fights for the traitor. Damage only stuns it.
    has: {might: 4, speed: 2, knowledge: 2, sanity: 2}

  naughty:
    is: haunt
    name: He Knows When You Are Sleeping
    picture: yuletide/haunts/naughty.svg
    has: {omens: [book, skull], traitor_rule: the_stranger}
    own:
      introduce:
        - say:
            title: He Knows When You Are Sleeping
            text: >-
              A long scroll unrolls across the floor. Each of you is on it, with dates, and {traitor} is licking his
              pencil. The coal scuttle gets to its feet.
            picture: yuletide/haunts/naughty.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              The heroes must kill the traitor. The traitor must kill every hero.

              He takes {haunt_omen}, grows stronger, and draws until he holds {naughty_items} items. A coal creature appears beside each hero.

              The heroes set out {count(all_food)} plates of food in the Kitchen and the Larder.

              How to go about it is secret: each side has a book of its own. Everyone may watch once play goes on.
            picture: yuletide/tokens/food.svg
            wait: true
      set_up_heroes:
        - place_room: {room: kitchen, as: one}
        - place_room: {room: larder, as: other}
        - set: {pantries: "[one, other]"}
        - choose:
            who: first(explorers_after(traitor))
            as: plates
            from: numbers(0, count(all_food))
            prompt: How many plates of food start in the Kitchen? The rest start in the Larder.
            label: "{plates} in the Kitchen"
            page: naughty_story
            chore: true
            bot: -abs(plates - (3 if distance(kitchen, places(heroes)) <= distance(larder, places(heroes)) else 2))
        - move: {piece: "first(all_food, plates)", to: one}
        - move: {piece: "all_food - first(all_food, plates)", to: other}
      set_up_traitor:
        - say: {text: "{traitor} takes {haunt_omen} from {haunt_omen.place}.", at: traitor, sound: card}
          if: haunt_omen.place and traitor != haunt_omen.place
        - give: {what: haunt_omen, to: traitor}
          if: haunt_omen.place != traitor
        - empower: {who: traitor, amount: naughty_boost}
        - repeat: naughty_items - count(pieces(traitor, item))
          do: [{draw_item: traitor}]
        - for: hero
          in: heroes
          do:
            - spawn: {monster: spare(coal), room: hero.place}
      all_heroes_dead:
        - end: {ending: naughty_all_punished, winners: traitor}

queries:
  food_rooms: places(all_food)

  food_in_sight: [room for room in in_sight(traitor.place) if room in food_rooms]

  giftable:
    takes: {who: explorer}
    is: [card for card in pieces(who, item) if card not in used_cards and not pieces(card, gift_tag)]

  # The one walk that takes him as far as he can go, straight towards the food.
  walk_to_lure:
    let:
      line: [room for room in in_sight(traitor.place) if room in in_sight(lure)]
      ways: >-
        routes(traitor.place, traitor.moves, avoid=spaces - line, slow=slow_rooms(traitor),
        at_least_one=not traitor.has_moved)
      nearest: best(ways, by=-distance(each.end, lure, avoid=spaces - line))
      here: distance(traitor.place, lure, avoid=spaces - line)
    is: "[nearest] if traitor.moves and nearest and distance(nearest.end, lure, avoid=spaces - line) < here else []"

actions:
  take_food:
    during: explorer_turn
    if: not me.evil and pieces(me.place, food)
    title: Looks Tasty
    text: Pick up a plate of food. You can trade it like an item.
    picture: yuletide/tokens/food.svg
    page: naughty_heroes
    per_turn: 1
    reminder: "{'' if 'offer' in deeds or me.place in in_sight(traitor.place) else 'You have not picked up the food here.'}"
    needs:
      - {that: "pieces(me.place, food) - [fresh_food]", else: It is too hot. You can pick it up on your next turn.}
    do:
      - add: {deeds: '["take"]'}
      - give: {what: "first(pieces(me.place, food) - [fresh_food])", to: me}
      - say: {text: "{me} picks up a plate of food.", at: me}
    bot: -1 if me.place in in_sight(traitor.place) and count(pieces(me.place, food)) == 1 else 80

  offer_food:
    during: explorer_turn
    if: not me.evil and pieces(me, food)
    title: Make an Offering
    text: Leave a plate of food in your room. If he starts a turn in sight of it, the traitor must go and eat.
    picture: yuletide/tokens/food.svg
    page: naughty_heroes
    per_turn: 1
    reminder: "{'The traitor can see this room, and you have left no food out.' if me.place in in_sight(traitor.place) else ''}"
    needs:
      - {that: "not pieces(me.place, food)", else: There is food in this room already.}
    do:
      - add: {deeds: '["offer"]'}
      - move: {piece: "first(pieces(me, food))", to: me.place}
      - say: {text: "{me} leaves out a plate of food.", at: me}
    bot: 85 if me.place in in_sight(traitor.place) else -1

  cook_food:
    during: explorer_turn
    if: not me.evil and me.place in pantries
    title: Get More Food
    text: Roll Knowledge. On {cooking_roll} or more, a plate of food appears here.
    picture: yuletide/icons/knowledge.svg
    page: naughty_heroes
    per_turn: 1
    reminder: You have not tried to make more food here.
    needs:
      - {that: "not pieces(me.place, food)", else: There is food in this room already.}
      - {that: spare(food), else: Every plate is in use until the traitor empties one.}
    do:
      - trait_roll: {who: me, trait: knowledge, need: cooking_roll, as: total}
      - if: total >= cooking_roll
        then:
          - set: {fresh_food: spare(food)}
          - move: {piece: fresh_food, to: me.place}
          - say: {text: "{me} rustles up a plate of food.", at: me, sound: gain}
        else:
          - say: {text: "{me} burns the biscuits.", at: me}
    bot: 82

  good_gift:
    during: explorer_turn
    if: not me.evil and count(me.place.pieces) > 1 and pieces(me, item)
    title: Good Gift
    label: Give {present} to {friend}
    text: Give an item to a hero in your room, for good. Every coal creature here is destroyed.
    picture: yuletide/tokens/gift_tag.svg
    page: naughty_heroes
    per_turn: 1
    reminder: "{'A Good Gift would destroy the coal here.' if pieces(me.place, coal) else ''}"
    choose:
      present:
        from: giftable(me)
        prompt: Give which item?
        if_none: A gift cannot be given again, nor an item that you have used this turn.
      friend:
        from: [h for h in heroes if h != me and h.place == me.place]
        prompt: Give it to whom?
        if_none: There is no other hero in your room.
    do:
      - add: {deeds: '["gift"]'}
      - unwrap: {present: present, giver: me, friend: friend}
    bot: 90 - present.worth if pieces(me.place, coal) else -1

  terrifying_glare:
    during: explorer_turn
    if: me == traitor and not me.attacked
    title: Terrifying Glare{' at ' if sole_target(me, true) else ''}{sole_target(me, true) or ''}
    label: Glare at {hero}
    text: Your attack for this turn. You and a hero in your line of sight both roll Knowledge, for mental damage.
    picture: yuletide/haunts/naughty.svg
    page: naughty_traitor
    reminder: "{'' if targets_of(me) else 'A hero is in sight, and you have not glared.'}"
    choose:
      hero:
        from: targets_of(me, true)
        prompt: Glare at whom?
        note: "{value_of(me, knowledge)} dice against {value_of(hero, knowledge)}"
        if_none: No hero is in your line of sight.
        why_not: The glare runs in a straight line through doors, on your floor.
    do:
      - let: {room: hero.place}
      - set: {me.attacked: true}
      - say: {text: "{me} fixes {hero} with a terrifying glare.", at: hero, sound: dread}
      - attack: {attacker: me, target: hero, trait: knowledge}
      - leave_coal: room
    bot: attack_worth(me, hero, edge(me, hero, knowledge))

procedures:
  unwrap:
    takes: {present: item, giver: explorer, friend: explorer}
    do:
      - hand_over: {what: present, giver: giver, taker: friend}
      - move: {piece: spare(gift_tag), to: present}
        if: spare(gift_tag)
      - for: creature
        in: pieces(giver.place, coal)
        do: [{destroy: creature}]

  leave_coal:
    takes: {room: room}
    do:
      - choose:
          who: traitor
          as: price
          from: pieces(traitor, item)
          prompt: You may bury an item to leave a coal creature in the {room}.
          label: Bury {price}
          skip: Keep your items
          page: naughty_traitor
          bot: 6 - price.worth if room in places(heroes) else -1
      - stop:
        if: not price
      - bury: price
      - if: spare(coal)
        then: [{spawn: {monster: spare(coal), room: room}}, stop]
      - choose:
          who: traitor
          as: creature
          from: every(coal)
          prompt: Every coal creature is out. Move which one?
          label: Move this one
          bot: distance(creature.place, places(heroes))
      - relocate: {who: creature, room: room}

  eat:
    - set: {has_eaten: true, lure: none, traitor.moves: 0}
    - remove: first(pieces(traitor.place, food))
    - say: {text: "{traitor} cannot help himself, and clears the plate.", at: traitor}
    - trait_roll: {who: traitor, trait: sanity, need: temperance_roll, as: total}
    - let: {dice: 1 if total >= temperance_roll else 2}
    - add: {drowsy_dice: dice}
    - damage_dice: {who: traitor, dice: dice, harm: mental}

  smell_food:
    - choose:
        who: traitor
        as: room
        from: all_best(food_in_sight, by=-distance(traitor.place, each))
        prompt: You can see food in more than one room. Which do you make for?
        label: Make for the {room}
        page: naughty_traitor
    - set: {lure: room}
    - say: {text: "{traitor} sees food in the {room}, and must go to it.", at: room}
      if: room

  crumble:
    takes: {creature: coal, victim: explorer}
    do:
      - roll_dice: {who: creature, dice: 1, purpose: for_soot, as: owed}
      - while: owed and pieces(victim, item)
        do:
          - choose:
              who: victim
              as: lost
              from: pieces(victim, item)
              prompt: The coal crumbles one of your items. Which?
              label: Bury {lost}
              bot: -lost.worth
          - say: {text: "{victim} loses {lost} to the soot.", at: victim, sound: hit}
          - bury: lost
          - subtract: {owed: 1}
      - if: owed
        then:
          - say: "{victim} is {plural(owed, 'item')} short, and takes damage instead."
          - damage: {who: victim, amount: owed, harm: general}

triggers:
  - after: start_turn
    do:
      - set: {has_eaten: false, fresh_food: none, lure: none}
      - cases:
          - {if: who != traitor, then: [stop]}
          - {if: who.place in food_rooms, then: [eat]}
          - else: [smell_food]

  - {after: finish_turn, do: [{set: {lure: none}}]}

  - after: arrive
    if: who == traitor and who.place in food_rooms
    do: [eat]

  - after: attack
    if: target == traitor
    do: [{set: {drowsy_dice: 0}}]

  - after: attack
    if: attacker is coal and not target.dead
    do:
      - crumble: {creature: attacker, victim: target}

  - before: bury
    do:
      - remove: pieces(card, gift_tag)

  - after: die
    if: who == traitor
    do:
      - end: {ending: naughty_sent_packing, winners: hero_seats}

modifiers:
  - change: deed_prompt
    to: >-
      ("You can see food, and must walk to it." if lure and walk_to_lure else
      "A hero is in sight. You may glare at them." if not who.attacked and targets_of(who, true) and not targets_of(who) else "")
      if who.evil else
      "He can see this room. Make an Offering." if pieces(who, food) and who.place in in_sight(traitor.place) - food_rooms and "offer" not in deeds else
      "A Good Gift to your friend would destroy the coal." if pieces(who.place, coal) and giftable(who)
      and who.place in places(heroes - [who]) and "gift" not in deeds else
      "There is food here to pick up." if pieces(who.place, food) - [fresh_food] and "take" not in deeds and "offer" not in deeds else ""
  - change: arrival_note
    if: who == traitor and way.end in food_rooms
    to: '" You will eat the food there, which hurts your mind and ends your movement."'
  - {change: haunt_rooms, to: pantries}
  - {change: extra_attack_dice, if: target == traitor, add: drowsy_dice}
  - {change: may_take, if: "not who.evil and pieces(what, gift_tag)", to: false}
  - {change: stopping_rooms, if: who == traitor, add: food_rooms}
  - {change: routes_for, if: who == traitor and lure, to: walk_to_lure}
  - {change: routes_for, if: who == traitor and has_eaten, to: []}
  - {change: may_end_turn, if: who == traitor and lure and walk_to_lure, to: false}
  - {change: may_explore, if: who == traitor and (lure or has_eaten), to: false}
  - {change: may_jump, if: who == traitor and (lure or has_eaten), to: false}

  # For bots. Heroes carry food into his sight, and close in once he is drowsy enough.
  - change: goal_rooms
    if: not who.evil
    to: >-
      [traitor.place] if edge(who, traitor, might) + drowsy_dice >= 2 else
      (in_sight(traitor.place) - food_rooms or [traitor.place]) if pieces(who, food) else
      food_rooms - in_sight(traitor.place) or (pantries - food_rooms if spare(food) else [])
  - {change: goal_rooms, if: who == traitor and lure, to: [lure]}
  - {change: room_risk, if: who == traitor and not lure and room in food_rooms, add: 4}
  - {change: room_risk, if: "not who.evil and pieces(room, coal)", add: 1}
  - change: attack_worth
    if: target == traitor and lead + drowsy_dice > 0
    to: 42 + lead + drowsy_dice
  - change: heroes_outlook
    to: max(0, 1 - sum(traitor[t] for t in traits) / 30) * count(heroes) / count(hero_seats)

endings:
  naughty_sent_packing:
    title: The list is torn up
    text: Full of pie and sorry for himself, the Stranger backs into the fireplace and is gone in a fall of soot.
    picture: yuletide/tokens/food.svg
  naughty_all_punished:
    title: Every name is crossed out
    text: "{traitor} rolls up the scroll, pockets the pencil, and looks out at the lights of the next village."
    picture: yuletide/haunts/naughty.svg

looks:
  - {each: food, if: it.place is room, light: "#ffd27a"}
  - {each: seat, if: it.explorer != traitor, text: Kill the traitor.}
  - {each: seat, if: it.explorer == traitor, text: Kill every hero.}
  - each: explorer
    if: it == traitor and drowsy_dice
    badges:
      - picture: yuletide/tokens/food.svg
        value: +{drowsy_dice}
        text: Drowsy. The next attack on him has {plural(drowsy_dice, "more die", "more dice")}.

panels:
  naughty:
    name: He Knows When You Are Sleeping
    text: The heroes must kill the traitor before he and his coal creatures kill them.
    badges:
      - picture: yuletide/icons/skull.svg
        value: "To kill him: {traitor.might + traitor.speed - 1} physical or {traitor.knowledge + traitor.sanity - 1} mental"
        text: The damage of one kind that the heroes must still deal. Attacks deal physical damage.
      - picture: yuletide/monsters/coal.svg
        value: "Traitor: {count(hero_seats) - count(heroes)} of {count(hero_seats)} heroes killed"
        text: When every hero is dead, the traitor wins.
      - picture: yuletide/tokens/food.svg
        value: "{count([f for f in all_food if f.place])} of {count(all_food)} plates full"
        text: Plates of food in rooms or in hands.

book:
  naughty_story:
    title: The story so far
    chapter: He Knows When You Are Sleeping
    picture: yuletide/haunts/naughty.svg
    text: |
      The Stranger, who is the traitor, has been keeping a list, and tonight he means to work through it. The heroes must kill him before he kills them all.
      - The heroes share {count(all_food)} plates of food between the Kitchen and the Larder.
      - The traitor takes the omen that began this. He heals, gains {naughty_boost} in every trait, and draws until he holds {naughty_items} items.
      - A coal creature appears beside each hero. They act after him, and the seat after his plays first.
      Goals and progress are public. Each side's book keeps its special actions secret until they come into play.
    rulings:
      - The Book or the Skull begins this haunt. It works for him, and is not one of his items.
      - There are only {count(all_food)} plates, so no more food can be made until he has eaten.
  naughty_heroes:
    title: The heroes' book
    chapter: He Knows When You Are Sleeping
    seen_by: hero_seats
    picture: yuletide/tokens/food.svg
    text: |
      You win when the traitor is dead. He cannot walk past food. When he comes to some he eats it and rolls Sanity: on {temperance_roll} or more he takes one die of mental damage, and otherwise two. The next attack on him gains as many dice.
      Each of these is once a turn:
      - Looks Tasty. Pick up a plate in your room. It can be traded like an item.
      - Make an Offering. Put a plate down in a room that has none.
      - Get More Food. In the Kitchen or Larder, with no food there, roll Knowledge. On {cooking_roll} or more a plate appears, which you cannot pick up this turn.
      - Good Gift. Give an item to a hero in your room, and destroy every coal creature there. That item never changes hands again.
    rulings:
      - Any food lying in his line of sight as his turn starts draws him. Carried food does not.
      - He eats one plate a turn, even if he starts on it or is pushed there, and can die of it.
      - The extra dice add up until a hero attacks him. A blast does not spend them.
      - A gift must be unused this turn, and is not your trade.
  naughty_traitor:
    title: The traitor's book
    chapter: He Knows When You Are Sleeping
    seen_by: traitor
    picture: yuletide/monsters/coal.svg
    text: |
      They have had all year to be good. You win when every hero is dead.
      - If you can see food as your turn starts, you must go to it. You eat any that you come to, and it hurts your mind.
      - Terrifying Glare. Attack a hero in your line of sight with Knowledge. Afterwards you may bury an item to leave a coal creature in their room.
      - After a coal creature attacks, roll one die. Its target buries that many items, and takes 1 general damage for each that they lack.
    rulings:
      - You walk straight at the nearest food, and cannot explore, jump or end your turn first. Eating ends your movement.
      - The glare is your one attack, with no weapon, and hurts you if you lose. You may leave coal either way; with all {count(every(coal))} out, you move one.
      - Coal rolls its die, win or lose. The victim picks the items; omens and food do not count.

tips:
  naughty_feeding:
    during: explorer_turn
    if: not me.evil
    text: There is food in the Kitchen and the Larder. The heroes' book says what it is good for.
    page: naughty_story

shortcuts:
  naughty:
    label: Start He Knows When You Are Sleeping
    if: may_jump_to(naughty)
    do: [{jump_to: naughty}]
