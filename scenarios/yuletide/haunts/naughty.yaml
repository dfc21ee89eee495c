# He Knows When You Are Sleeping: the Stranger has a list, and a weakness for food left out at night.
while: haunt == naughty
continued_in: [naughty_books.yaml, naughty_hints.yaml, ../awards/naughty.yaml]

values:
  naughty_boost: {by_players: {3: 1, 4: 1, 5: 2, 6: 2}}
  # Balanced takes these off the boost: the first for Might and Speed, the second for Knowledge and Sanity.
  naughty_balancing_body: {by_players: {3: 0, 4: 0, 5: 1, 6: 1}}
  naughty_balancing_mind: 1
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
    text: >-
      Somebody's supper.{if knows(lure_rule)} Left in a room, it draws the traitor if he can see it as his turn
      starts.{end}{if knows(meal_rule)} If he comes to it he eats it, which hurts his mind.{end}
  gift_tag:
    count: 8
    name: a gift tag
    picture: yuletide/tokens/gift_tag.svg
    text: This item was a gift. No other hero can have it.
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
              The heroes set out {count(all_food)} plates of food in the Kitchen and the Larder.

              The traitor takes {haunt_omen}, grows stronger, and draws until he holds {naughty_items} items. A coal creature appears beside each hero.

              {if options.open_books}Each side's goal and rules are in its book, which everyone may read.{else}Each side's goal and rules are in its own book. A rule is explained to all when it is first used.{end}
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
            bot:
              score: -abs(plates - (3 if distance(kitchen, places(heroes)) <= distance(larder, places(heroes)) else 2))
              why: More of the food goes to the room that is nearer the heroes.
        - move: {piece: "first(all_food, plates)", to: one}
        - move: {piece: "all_food - first(all_food, plates)", to: other}
      set_up_traitor:
        - say: {text: "{traitor} takes {haunt_omen} from {haunt_omen.place}.", at: traitor, sound: card}
          if: haunt_omen.place and traitor != haunt_omen.place
        - give: {what: haunt_omen, to: traitor}
          if: haunt_omen.place != traitor
        - heal: traitor
        - for: trait
          in: traits
          do:
            - gain:
                who: traitor
                trait: trait
                amount: naughty_gain(trait, options.balanced)
        - repeat: naughty_items - count(pieces(traitor, item))
          do: [{draw_item: traitor}]
        - for: hero
          in: heroes
          do:
            - spawn: {monster: spare(coal), room: hero.place}
      all_heroes_dead:
        - end: {ending: naughty_all_punished, winners: traitor}

queries:
  naughty_gain:
    takes: {trait: traits, balanced: truth}
    let:
      cut: naughty_balancing_mind if harm_of(trait) == mental else naughty_balancing_body
    is: max(0, naughty_boost - cut) if balanced else naughty_boost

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
    secret_rule: tasting_rule
    if: not me.evil and pieces(me.place, food)
    title: Looks Tasty
    text: Pick up a plate of food. You can trade it like an item.
    picture: yuletide/tokens/food.svg
    page: naughty_heroes
    per_turn: 1
    reminder: "{'' if 'offer' in deeds or (knows(lure_rule) and me.place in in_sight(traitor.place)) else 'You have not picked up the food here.'}"
    needs:
      - {that: "pieces(me.place, food) - [fresh_food]", else: It is too hot. You can pick it up on your next turn.}
    do:
      - add: {deeds: '["take"]'}
      - give: {what: "first(pieces(me.place, food) - [fresh_food])", to: me}
      - say: {text: "{me} picks up a plate of food.", at: me}
    bot:
      score: -1 if me.place in baited_rooms and count(pieces(me.place, food)) == 1 else 80
      why: Carried to the traitor, food can weaken him.

  offer_food:
    during: explorer_turn
    secret_rule: offering_rule
    if: not me.evil and pieces(me, food)
    title: Make an Offering
    text: Leave a plate of food in your room.{if knows(lure_rule)} If he starts a turn in sight of it, the traitor must go to it.{end}
    picture: yuletide/tokens/food.svg
    page: naughty_heroes
    per_turn: 1
    reminder: "{'The traitor can see this room, and you have left no food out.' if knows(lure_rule) and me.place in in_sight(traitor.place) else ''}"
    needs:
      - {that: "not pieces(me.place, food)", else: There is food in this room already.}
    do:
      - add: {deeds: '["offer"]'}
      - move: {piece: "first(pieces(me, food))", to: me.place}
      - say: {text: "{me} leaves out a plate of food.", at: me}
    bot:
      score: 85 if me.place in baited_rooms else -1
      why: >-
        {if knows(lure_rule)}He can see this room, so he must come and eat.{else}He is close, and if he comes to it he
        eats it.{end}

  cook_food:
    during: explorer_turn
    secret_rule: cooking_rule
    if: not me.evil and me.place in pantries
    title: Get More Food
    text: Roll Knowledge. On {cooking_roll} or more, a plate of food appears here.
    picture: yuletide/icons/knowledge.svg
    page: naughty_heroes
    per_turn: 1
    reminder: You have not tried to make more food here.
    needs:
      - {that: "not pieces(me.place, food)", else: There is food in this room already.}
      - {that: spare(food), else: Every plate is in use.}
    do:
      - explain_roll: {aim: '"to make more food"'}
      - trait_roll: {who: me, trait: knowledge, need: cooking_roll, as: total}
      - if: total >= cooking_roll
        then:
          - set: {fresh_food: spare(food)}
          - move: {piece: fresh_food, to: me.place}
          - say: {text: "{me} rustles up a plate of food.", at: me, sound: gain}
        else:
          - say: {text: "{me} burns the biscuits.", at: me}
    bot:
      score: 82
      why: More food means more ways to weaken the traitor.

  good_gift:
    during: explorer_turn
    secret_rule: good_gift_rule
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
      - unwrap: {present, friend, giver: me}
    bot:
      score: 90 - present.worth if pieces(me.place, coal) else -1
      why: It destroys the coal here, and {present} is the item that you would miss least.

  terrifying_glare:
    during: explorer_turn
    secret_rule: glaring_rule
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
    odds:
      if: traits_known(me, hero, knowledge)
      else: "the {knowledge} of {hero if knows_trait(me, knowledge) else me} is still secret."
      do: [{foresee_attack: {attacker: me, target: hero, trait: knowledge}}]
      show: [{label: Win, chance: comes_off}, {label: Lose, chance: backfires}]
    bot:
      score: attack_worth(me, hero, edge(me, hero, knowledge))
      why: It is the best attack that you can make.
      why_not: An attack now is not worth the risk.

procedures:
  unwrap:
    takes: {present: item, giver: explorer, friend: explorer}
    do:
      - hand_over: {giver, what: present, taker: friend}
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
          bot:
            score: 6 - price.worth if room in places(heroes) else -1
            why: A coal creature beside a hero is worth more than {price}.
            why_not: A coal creature there is not worth an item.
      - stop_if: not price
      - bury: price
      - if: spare(coal)
        then: [{spawn: {room, monster: spare(coal)}}, stop]
      - choose:
          who: traitor
          as: creature
          from: every(coal)
          prompt: Every coal creature is out. Move which one?
          label: Move this one
          bot:
            score: distance(creature.place, places(heroes))
            why: This one is furthest from the heroes.
      - relocate: {room, who: creature}

  eat:
    - disclose: meal_rule
    - set: {has_eaten: true, lure: none, traitor.moves: 0}
    - remove: first(pieces(traitor.place, food))
    - say: {text: "{traitor} cannot help himself, and clears the plate.", at: traitor}
    - explain_roll: {aim: '"to stop eating"', stake: '"The meal does one die of mental damage, or two if he fails."'}
    - trait_roll: {who: traitor, trait: sanity, need: temperance_roll, as: total}
    - let: {dice: 1 if total >= temperance_roll else 2}
    - add: {drowsy_dice: dice}
    - damage_dice: {dice, who: traitor, harm: mental}

  smell_food:
    - disclose: lure_rule
      if: food_in_sight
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
      - disclose: soot_rule
      - explain_roll: {stake: '"That many of the victim''s items crumble."'}
      - roll_dice: {who: creature, dice: 1, purpose: for_soot, as: owed}
      - while: owed and pieces(victim, item)
        do:
          - choose:
              who: victim
              as: lost
              from: pieces(victim, item)
              prompt: The coal crumbles one of your items. Which?
              label: Bury {lost}
              bot:
                score: -lost.worth
                why: It is the item that you would miss least.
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
          - {if: who.place in food_rooms, then: [{disclose: lure_rule}, eat]}
          - else: [smell_food]

  - {after: finish_turn, do: [{set: {lure: none}}]}

  # Until he knows what food does, he may plan a walk past it. It ends at the first plate.
  - before: walk
    if: who == traitor
    do:
      - let:
          table: first([room for room in route.spaces if room in food_rooms])
      - if: table and table != route.end
        then:
          - set:
              route: >-
                first([way for way in routes(who.place, who.moves, avoid=spaces - route.spaces, stop_at=food_rooms,
                slow=slow_rooms(who), at_least_one=not who.has_moved) if way.end == table]) or route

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
  - {change: haunt_rooms, to: pantries}
  - {change: extra_attack_dice, if: target == traitor, add: drowsy_dice}
  - {change: may_take, if: "not who.evil and pieces(what, gift_tag)", to: false}
  - {change: stopping_rooms, if: who == traitor and knows(meal_rule), add: food_rooms}
  - {change: routes_for, if: who == traitor and lure, to: walk_to_lure}
  - {change: routes_for, if: who == traitor and has_eaten, to: []}
  - {change: may_end_turn, if: who == traitor and lure and walk_to_lure, to: false}
  - {change: may_explore, if: who == traitor and (lure or has_eaten), to: false}
  - {change: doors_after, if: who == traitor and (lure or has_eaten), to: []}
  - {change: may_jump, if: who == traitor and (lure or has_eaten), to: false}


endings:
  naughty_sent_packing:
    title: The list is torn up
    text: Full of pie and sorry for himself, the Stranger backs into the fireplace and is gone in a fall of soot.
    picture: yuletide/tokens/food.svg
  naughty_all_punished:
    title: Every name is crossed out
    text: "{traitor} rolls up the scroll, pockets the pencil, and looks out at the lights of the next village."
    picture: yuletide/haunts/naughty.svg

shortcuts:
  naughty:
    label: Start He Knows When You Are Sleeping
    if: may_jump_to(naughty)
    do: [{jump_to: naughty}]
