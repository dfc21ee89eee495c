# The Vengeful Little Tree: the heroes must decorate the traitor before his mistletoe takes the house.
while: haunt == tree
continued_in: [tree_books.yaml, tree_hints.yaml, ../awards/tree.yaml]

values:
  decorations_needed: {by_players: {3: 3, 4: 4, 5: 5, 6: 6}}
  decoration_supply: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  tree_plants: {by_players: {3: 2, 4: 3, 5: 4, 6: 5}}   # vines, and as many logs
  vine_rooms_needed: {by_players: {3: 5, 4: 6, 5: 7, 6: 8}}
  tree_seedbeds: [conservatory, ground_floor_staircase, hallway, tower, gallery, observatory, graveyard]
  tree_roll: 3
  rummage_damage: 1
  tree_balancing_roll: 1
  vine_balancing_might: {by_players: {3: 0, 4: 0, 5: 1, 6: 1}}

state:
  tree_deed_done: false   # this turn's Dance or Decorate; only bots and prompts ask

pieces:
  decoration:
    is: keepsake
    count: 8
    plural: decorations
    name: a decoration
    picture: yuletide/tokens/decoration.svg
    text: >-
      {if it.place == traitor}It hangs on the Tree for good.{else}It can be traded like an item.{if knows(decorating_rule)}
      Take it to the traitor, and hang it on.{end}{end}

  mistletoe_vine:
    is: monster
    count: 20
    name: a mistletoe vine
    picture: yuletide/monsters/vine.svg
    text: It grows for the traitor.{if knows(roots_rule)} It never moves.{end}{if knows(pruning_rule)} Any damage destroys it.{end}
    has: {might: 3, speed: 3, sanity: 1, knowledge: 1, fragile: true, rooted: true}
    own:
      value_of: it[trait] + (vine_balancing_might if trait == might and options.balanced else 0)
      monster_acts:
        - offer: {phase: vine_acts, to: it}

  burning_log:
    is: monster
    count: 6
    name: a burning Yule log
    picture: yuletide/monsters/log.svg
    text: It fights for the traitor.{if knows(embers_rule)} Any damage destroys it.{end}
    has: {might: 3, speed: 3, sanity: 1, knowledge: 1, fragile: true}

  tree:
    is: haunt
    name: The Vengeful Little Tree
    picture: yuletide/haunts/tree.svg
    has: {omens: [idol, ring], traitor_rule: after_the_stranger}
    own:
      introduce:
        - say:
            title: The Vengeful Little Tree
            text: >-
              The room smells suddenly of resin. {traitor} creaks, bristles, and puts out a branch. Mistletoe is feeling
              its way along the picture rail, and the logs have climbed out of the grate, still alight. Every plant
              that was ever cut for a midwinter party would like a word.
            picture: yuletide/haunts/tree.svg
            wait: true
      unmask:
        - say:
            title: "{traitor} is the traitor"
            text: "{why_the_traitor} {traitor.owner} now plays the Tree, against everyone else."
            sound: dread
            picture: yuletide/monsters/treant.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              The heroes set aside {decoration_supply} decorations.

              The traitor heals, and places {tree_plants} mistletoe vines and {tree_plants} burning Yule logs.

              {if options.open_books}Each side's goal and rules are in its book, which everyone may read.{else}Each side's goal and rules are in its own book. A rule is explained to all when it is first used.{end}
            picture: yuletide/tokens/decoration.svg
            wait: true
      set_up_traitor:
        - heal: traitor
        - repeat: tree_plants
          do: [{tree_plants_one: spare(mistletoe_vine)}]
        - repeat: tree_plants
          do: [{tree_plants_one: spare(burning_log)}]
      all_heroes_dead:
        - end: {ending: tree_last_woodcutter, winners: traitor}

phases:
  vine_acts:
    for: monster
    once: true
    prompt: The vine in the {me.place} may {if knows(kissing_rule)}try a Deadly Kiss{else}act{end}.
    page: tree_traitor
    chore: true

queries:
  tree_target: tree_roll + (tree_balancing_roll if options.balanced else 0)   # for each of the heroes' three rolls
  living_vines: [m for m in monsters if m is mistletoe_vine]
  vine_rooms: distinct(places(living_vines))
  vine_thicket: best(groups(vine_rooms), by=count(each)) or []   # the largest connected group
  decorations_hung: count(pieces(traitor, decoration))
  decorations_made: count([d for d in decorations if d.place])

  # One token to a room, unless there are fewer rooms than tokens.
  open_seedbeds:
    let:
      beds: [r for r in tree_seedbeds if floor_of(r)]
    is: beds if count(beds) < 2 * tree_plants else beds - places(monsters)

  trimmings_of:
    takes: {who: explorer}
    is: [c for c in pieces(who, card) if not c.weapon and c != dog]

actions:
  rummage_around:
    during: explorer_turn
    secret_rule: rummaging_rule
    if: not me.evil and pieces(me.place, mistletoe_vine)
    title: Rummage Around
    text: Roll Speed. On {tree_target} or more, draw an item or an omen. Otherwise take {rummage_damage} physical damage.
    picture: yuletide/monsters/vine.svg
    page: tree_heroes
    per_turn: 1
    reminder: You have not rummaged under the mistletoe here.
    needs:
      - {that: item_deck.pieces or omen_deck.pieces, else: Both decks are empty.}
    do:
      - add: {deeds: '["rummage"]'}
      - say: {text: "{me} rummages under the mistletoe.", at: me}
      - explain_roll: {aim: '"to find a card in the mistletoe"'}
      - trait_roll: {who: me, trait: speed, need: tree_target, as: total}
      - if: total >= tree_target
        then:
          - ask:
              who: me
              prompt: Something is caught in the leaves. Draw from which deck?
              page: tree_heroes
              answers:
                rummage_item:
                  label: An item
                  text: Draw the top item.{if knows(trimming_rule)} Any but a weapon can become a decoration.{end}
                  if: item_deck.pieces
                  do: [{draw_item: me}]
                  bot:
                    score: 1
                    why: An item is safe to draw, and most can become decorations.
                rummage_omen:
                  label: An omen
                  text: There is no haunt roll.{if knows(trimming_rule)} Any but a weapon or the Dog can become a decoration.{end}
                  if: omen_deck.pieces
                  do: [{draw_omen: me}]
        else:
          - damage: {who: me, amount: rummage_damage}
    bot:
      score: 88 if me.might + me.speed > 3 or not trimmings_of(me) and me.might + me.speed > 2 else -1
      why: You need cards for decorations, and can stand the damage if you fail.

  create_decoration:
    during: explorer_turn
    secret_rule: trimming_rule
    if: not me.evil and pieces(me, card)
    title: Create a Decoration
    label: Make a decoration of {card}
    text: Roll Knowledge. On {tree_target} or more, bury a card and take a decoration. A weapon or the Dog will not do.
    picture: yuletide/tokens/decoration.svg
    page: tree_heroes
    per_turn: 1
    reminder: You have not tried to create a decoration.
    needs:
      - {that: decorations_made < decoration_supply, else: Every decoration has been made.}
    choose:
      card:
        from: trimmings_of(me)
        prompt: Make a decoration of which card?
        if_none: A weapon or the Dog cannot be a decoration.
        why_not: ["It must be a card of your own, and neither a weapon nor the Dog."]
    do:
      - add: {deeds: '["create"]'}
      - explain_roll: {aim: '"to make a decoration"'}
      - trait_roll: {who: me, trait: knowledge, need: tree_target, as: total}
      # The card may have been spent on the roll itself.
      - if: total >= tree_target and card.place == me
        then:
          - say: {text: "{me} makes a decoration of {card}.", at: me, sound: gain}
          - bury: card
          - give: {what: spare(decoration), to: me}
        else:
          - say: {text: "{me} cannot make {card} look festive.", at: me}
    bot:
      score: -1 if pieces(me, decoration) else 86 - card.worth / 2
      why: You have no decoration, and {card} is the card that you would miss least.

  decorate_the_tree:
    during: explorer_turn
    secret_rule: decorating_rule
    if: not me.evil and pieces(me, decoration)
    title: Decorate the Tree
    text: In the traitor's room, roll Speed. On {tree_target} or more, hang a decoration. Otherwise take a die of physical damage.
    picture: yuletide/monsters/treant.svg
    page: tree_heroes
    per_turn: 1
    reminder: You can still try to hang a decoration.
    needs:
      - {that: me.place == traitor.place, else: You must be in the traitor's room.}
    do:
      - set: {tree_deed_done: true}
      - explain_roll: {aim: '"to hang a decoration"'}
      - trait_roll: {who: me, trait: speed, need: tree_target, as: total}
      - if: total >= tree_target and not me.dead
        then:
          - move: {piece: "first(pieces(me, decoration))", to: traitor}
          - say:
              text: "{me} hangs a decoration on {traitor}. That makes {decorations_hung} of {decorations_needed}."
              at: traitor
              sound: magic
          - end: {ending: tree_decorated, winners: hero_seats}
            if: decorations_hung >= decorations_needed
        else:
          - say: {text: "A branch swats {me} away.", at: me}
          - damage_dice: me
    bot:
      score: 100
      why: Hanging decorations on the Tree is how you win.

  dance_around_the_tree:
    during: explorer_turn
    secret_rule: dancing_rule
    if: me == traitor
    title: Dance Around the Tree
    text: Grow a mistletoe vine in your room. You win when vines join {vine_rooms_needed} rooms.
    picture: yuletide/monsters/vine.svg
    page: tree_traitor
    per_turn: 1
    reminder: You have not grown a vine this turn.
    needs:
      - {that: spare(mistletoe_vine), else: Every vine is already in the house.}
    do:
      - set: {tree_deed_done: true}
      - say: {text: "{me} dances.", at: me, sound: magic}
      - spawn: {monster: spare(mistletoe_vine), room: me.place}
    bot:
      score: 90 if me.place in (tree_goals or [me.place]) else 5
      why: >-
        {if me.place in (tree_goals or [me.place])}No room within reach is better for a vine.{else}A vine here is
        better than none.{end}

  deadly_kiss:
    during: vine_acts
    secret_rule: kissing_rule
    title: Deadly Kiss
    label: Kiss {hero}
    text: Attack with Speed. A win does no damage, but grows a vine here or next door.{if knows(pruning_rule)} A loss destroys this vine.{end}
    picture: yuletide/monsters/vine.svg
    page: tree_traitor
    choose:
      hero:
        from: targets_of(me)
        prompt: Kiss whom?
        note: "{me.speed} dice against {value_of(hero, speed)}"
        why_not: [A vine reaches only heroes in its room.]
    do:
      - attack: {attacker: me, target: hero, trait: speed}
    odds:
      if: traits_known(me, hero, speed)
      else: "the {speed} of {hero if knows_trait(me, speed) else me} is still secret."
      do: [{foresee_attack: {attacker: me, target: hero, trait: speed}}]
      show: [{label: Win, chance: comes_off}, {label: Lose, chance: backfires}]
    bot:
      score: >-
        40 + edge(me, hero, speed) if edge(me, hero, speed) >= 0 or count(pieces(me.place, mistletoe_vine)) > 1
        or any(thicket_with(r) >= vine_rooms_needed for r in me.place.neighbours) else -1
      why: A kiss that lands grows another vine.
      why_not: The kiss is likely to fail, and cost you this vine.

  vine_keeps_still:
    during: vine_acts
    title: Keep still
    text: This vine does nothing this turn.
    page: tree_traitor
    ends_phase: true

procedures:
  tree_plants_one:
    takes: {plant: monster}
    do:
      - choose:
          who: traitor
          as: room
          from: open_seedbeds
          prompt: Where does {plant} start?
          label: Start in the {room}
          page: tree_story
          chore: true
          bot:
            score: >-
              vine_worth(room) + (0.5 if room in [hallway, ground_floor_staircase] else 0) if plant is mistletoe_vine
              else -distance(room, places(heroes))
            why: >-
              {if plant is mistletoe_vine}It is the best start for one large patch of vines.{else}It starts nearest
              the heroes.{end}
      - spawn: {room, monster: plant}

  test_the_vines:
    - end: {ending: tree_overgrown, winners: traitor}
      if: count(vine_thicket) >= vine_rooms_needed

triggers:
  - {after: spawn, if: monster is mistletoe_vine, do: [test_the_vines]}
  - {after: lay_room, do: [test_the_vines]}
  - {after: open_passage, do: [test_the_vines]}

  - {before: roll_for_monsters, if: living_vines, do: [{disclose: roots_rule}]}
  - {before: stun, if: monster is mistletoe_vine, do: [{disclose: pruning_rule}]}
  - {before: stun, if: monster is burning_log, do: [{disclose: embers_rule}]}

  - before: start_turn
    do:
      - set: {tree_deed_done: false}

  # A Deadly Kiss that lands.
  - before: beat
    if: winner is mistletoe_vine and attacking
    do:
      - choose:
          who: traitor
          as: room
          from: "[winner.place] + winner.place.neighbours if spare(mistletoe_vine) else []"
          prompt: The kiss lands. Where does the new vine grow?
          label: Grow it in the {room}
          page: tree_traitor
          bot:
            score: vine_worth(room)
            why: It does most for your largest patch of vines.
      - spawn: {room, monster: spare(mistletoe_vine)}
      - cancel

  - after: trait_roll
    if: who is burning_log and purpose == for_attack and last_dice and 0 not in last_dice and spare(burning_log)
    do:
      - disclose: wildfire_rule
      - say: {text: "No blank die: the fire spreads.", at: who, sound: dread}
      - spawn: {monster: spare(burning_log), room: who.place}

  - before: die
    if: who == traitor
    do:
      - disclose: regrowth_rule
      - end: {ending: tree_felled, winners: hero_seats}
        if: not living_vines
      - choose:
          who: who
          as: bed
          from: vine_rooms
          prompt: You are felled. From which room's vine do you grow again?
          label: Grow again in the {bed}
          page: tree_traitor
          bot:
            score: count(vine_thicket) + 0.5 if count(pieces(bed, mistletoe_vine)) > 1 else thicket_without(bed)
            why: Losing this vine does least harm to your largest patch.
      - say: {text: "{who} is felled, and sprouts again from a vine.", at: who, sound: magic}
      - destroy: first(pieces(bed, mistletoe_vine))
      - heal: who
      - relocate: {who, room: bed}
      - cancel

  - after: die
    if: spare(mistletoe_vine)
    do:
      - disclose: grave_vine_rule
      - spawn: {room, monster: spare(mistletoe_vine)}

modifiers:
  - {change: may_take, if: what is decoration and (who.evil or what.place == traitor), to: false}


endings:
  tree_decorated:
    title: The Tree lights up
    text: >-
      The Tree catches sight of itself in a window, and turns a little to the left, and a little to the right. The
      mistletoe goes slack. You tiptoe out while it is still admiring the view.
    picture: yuletide/tokens/decoration.svg
  tree_felled:
    title: Timber
    text: The Tree comes down with no green shoot left to carry it on. You will be finding needles in your socks until spring.
    picture: yuletide/monsters/log.svg
  tree_overgrown:
    title: The house is overgrown
    text: Mistletoe lifts the slates and looks out over the valley, at all those windows with a cut fir in them.
    picture: yuletide/monsters/vine.svg
  tree_last_woodcutter:
    title: The last woodcutter falls
    text: The house is quiet but for the sound of growing. It will make a fine forest, with {traitor} at its heart.
    picture: yuletide/monsters/treant.svg

always:
  No more decorations are made than were set aside: decorations_made <= decoration_supply

shortcuts:
  tree:
    label: Start The Vengeful Little Tree
    if: may_jump_to(tree)
    do: [{jump_to: tree}]
