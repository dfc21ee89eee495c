# The Vengeful Little Tree: the heroes must decorate the traitor before his mistletoe takes the house.
while: haunt == tree

values:
  decorations_needed: {by_players: {3: 3, 4: 4, 5: 5, 6: 6}}
  decoration_supply: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  tree_plants: {by_players: {3: 2, 4: 3, 5: 4, 6: 5}}   # vines, and as many logs
  vine_rooms_needed: {by_players: {3: 5, 4: 6, 5: 7, 6: 8}}
  tree_seedbeds: [conservatory, ground_floor_staircase, hallway, tower, gallery, observatory, graveyard]
  tree_roll: 3
  rummage_damage: 1
  vine_balancing_might: {by_players: {3: 1, 4: 2, 5: 3, 6: 3}}

state:
  tree_deed_done: false   # this turn's Dance or Decorate; only bots and prompts ask

pieces:
  decoration:
    is: keepsake
    count: 8
    plural: decorations
    name: a decoration
    picture: yuletide/tokens/decoration.svg
    text: "{'It hangs on the Tree for good.' if it.place == traitor else 'Take it to the traitor, and hang it on.'}"

  mistletoe_vine:
    is: monster
    count: 20
    name: a mistletoe vine
    picture: yuletide/monsters/vine.svg
    text: It never moves, and any damage destroys it.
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
    text: It rolls about the house and attacks. Any damage destroys it.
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
            text: "{traitor.owner} now plays the Tree, against everyone else."
            picture: yuletide/monsters/treant.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              The heroes must make {decorations_needed} decorations, and hang them on the traitor.

              The traitor wins when mistletoe vines join {vine_rooms_needed} rooms, or when every hero is dead.

              The traitor starts with {tree_plants} vines and {tree_plants} burning logs. Any damage destroys one.

              How to go about it is secret: each side has a book of its own. Everyone may watch once play goes on.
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
    prompt: The vine in the {me.place} may try a Deadly Kiss.
    page: tree_traitor
    chore: true

queries:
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

  # For bots: the largest group if a vine grew in this room, and if the room were cleared.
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
      threats: places([h for h in heroes if pieces(h, decoration) or trimmings_of(h)])
    is: >-
      all_best(near, by=min(distance(each, threats), 5) - 1.5 * max(1, min(distance(each, vine_thicket), 9)))
      if tree_deed_done else all_best(near, by=vine_worth(each)) if spaces - vine_rooms else []

  tree_hero_goals:
    takes: {who: explorer}
    let:
      bearing: pieces(who, decoration)
      urgent: count(vine_thicket) >= vine_rooms_needed - 1 and not who.attacked and decorations_hung < decorations_needed - 1
    is: >-
      [traitor.place] if bearing and not tree_deed_done and not urgent and distance(who.place, traitor.place) <= who.moves else
      all_best(vine_thicket, by=[distance(who.place, each) <= who.moves, -thicket_without(each), -count(pieces(each, mistletoe_vine))])
      if vine_thicket and not who.attacked and spare(mistletoe_vine) else
      [traitor.place] if bearing or trimmings_of(who) else vine_rooms

actions:
  rummage_around:
    during: explorer_turn
    if: not me.evil and pieces(me.place, mistletoe_vine)
    title: Rummage Around
    text: Roll Speed. On {tree_roll} or more, draw an item or an omen. Otherwise take {rummage_damage} physical damage.
    picture: yuletide/monsters/vine.svg
    page: tree_heroes
    per_turn: 1
    reminder: You have not rummaged under the mistletoe here.
    needs:
      - {that: item_deck.pieces or omen_deck.pieces, else: Both decks are empty.}
    do:
      - add: {deeds: '["rummage"]'}
      - say: {text: "{me} rummages under the mistletoe.", at: me}
      - trait_roll: {who: me, trait: speed, need: tree_roll, as: total}
      - if: total >= tree_roll
        then:
          - ask:
              who: me
              prompt: Something is caught in the leaves. Draw from which deck?
              page: tree_heroes
              answers:
                rummage_item:
                  label: An item
                  text: Any but a weapon can become a decoration.
                  if: item_deck.pieces
                  do: [{draw_item: me}]
                  bot: 1
                rummage_omen:
                  label: An omen
                  text: There is no haunt roll. Any but a weapon or the Dog can become a decoration.
                  if: omen_deck.pieces
                  do: [{draw_omen: me}]
        else:
          - damage: {who: me, amount: rummage_damage}
    bot: 88 if me.might + me.speed > 3 or not trimmings_of(me) and me.might + me.speed > 2 else -1

  create_decoration:
    during: explorer_turn
    if: not me.evil and pieces(me, card)
    title: Create a Decoration
    label: Make a decoration of {card}
    text: Roll Knowledge. On {tree_roll} or more, bury a card and take a decoration. A weapon or the Dog will not do.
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
      - trait_roll: {who: me, trait: knowledge, need: tree_roll, as: total}
      # The card may have been spent on the roll itself.
      - if: total >= tree_roll and card.place == me
        then:
          - say: {text: "{me} makes a decoration of {card}.", at: me, sound: gain}
          - bury: card
          - give: {what: spare(decoration), to: me}
        else:
          - say: {text: "{me} cannot make {card} look festive.", at: me}
    bot: -1 if pieces(me, decoration) else 86 - card.worth / 2

  decorate_the_tree:
    during: explorer_turn
    if: not me.evil and pieces(me, decoration)
    title: Decorate the Tree
    text: In the traitor's room, roll Speed. On {tree_roll} or more, hang a decoration. Otherwise take a die of physical damage.
    picture: yuletide/monsters/treant.svg
    page: tree_heroes
    per_turn: 1
    reminder: You can still try to hang a decoration.
    needs:
      - {that: me.place == traitor.place, else: You must be in the traitor's room.}
    do:
      - set: {tree_deed_done: true}
      - trait_roll: {who: me, trait: speed, need: tree_roll, as: total}
      - if: total >= tree_roll and not me.dead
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
    bot: 100

  dance_around_the_tree:
    during: explorer_turn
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
    bot: 90 if me.place in (tree_goals or [me.place]) else 5

  deadly_kiss:
    during: vine_acts
    title: Deadly Kiss
    label: Kiss {hero}
    text: Attack with Speed. A win does no damage, but grows a vine here or next door. A loss destroys this vine.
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
    bot: >-
      40 + edge(me, hero, speed) if edge(me, hero, speed) >= 0 or count(pieces(me.place, mistletoe_vine)) > 1
      or any(thicket_with(r) >= vine_rooms_needed for r in me.place.neighbours) else -1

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
          bot: >-
            vine_worth(room) + (0.5 if room in [hallway, ground_floor_staircase] else 0) if plant is mistletoe_vine
            else -distance(room, places(heroes))
      - spawn: {monster: plant, room: room}

  test_the_vines:
    - end: {ending: tree_overgrown, winners: traitor}
      if: count(vine_thicket) >= vine_rooms_needed

triggers:
  - {after: spawn, if: monster is mistletoe_vine, do: [test_the_vines]}
  - {after: lay_room, do: [test_the_vines]}
  - {after: open_passage, do: [test_the_vines]}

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
          bot: vine_worth(room)
      - spawn: {monster: spare(mistletoe_vine), room: room}
      - cancel

  - after: trait_roll
    if: who is burning_log and purpose == for_attack and last_dice and 0 not in last_dice and spare(burning_log)
    do:
      - say: {text: "No blank die: the fire spreads.", at: who, sound: dread}
      - spawn: {monster: spare(burning_log), room: who.place}

  - before: die
    if: who == traitor
    do:
      - end: {ending: tree_felled, winners: hero_seats}
        if: not living_vines
      - choose:
          who: who
          as: bed
          from: vine_rooms
          prompt: You are felled. From which room's vine do you grow again?
          label: Grow again in the {bed}
          page: tree_traitor
          bot: count(vine_thicket) + 0.5 if count(pieces(bed, mistletoe_vine)) > 1 else thicket_without(bed)
      - say: {text: "{who} is felled, and sprouts again from a vine.", at: who, sound: magic}
      - destroy: first(pieces(bed, mistletoe_vine))
      - heal: who
      - relocate: {who: who, room: bed}
      - cancel

  - after: die
    do:
      - spawn: {monster: spare(mistletoe_vine), room: room}

modifiers:
  - change: deed_prompt
    to: >-
      ("" if tree_deed_done else "Dance, here or after a walk, to grow a vine.") if who.evil else
      "The Tree is here. Try to decorate it." if pieces(who, decoration) and who.place == traitor.place and not tree_deed_done else
      "Try to create a decoration from a card." if trimmings_of(who) and "create" not in deeds and decorations_made < decoration_supply else
      "A vine is here. Rummage under it for a card." if pieces(who.place, mistletoe_vine) and "rummage" not in deeds else
      "Carry your decoration to the Tree." if pieces(who, decoration) and who.moves and not tree_deed_done else ""
  - {change: may_take, if: what is decoration and (who.evil or what.place == traitor), to: false}

  # For bots.
  - {change: goal_rooms, if: who == traitor and spare(mistletoe_vine), to: tree_goals}
  - {change: goal_rooms, if: not who.evil, to: tree_hero_goals(who)}
  - change: attack_worth
    if: target is mistletoe_vine
    to: 45 + lead if lead >= -1 and (target.place in vine_thicket or not attacker.moves) else -1
  - change: attack_worth
    if: not attacker.evil and not target is mistletoe_vine and value > 0
    to: 5 + lead / 10
  - change: passing_worth
    if: not giver.evil and not taker.evil and what in trimmings_of(giver)
    to: what == last(trimmings_of(giver)) and count(trimmings_of(giver)) > 1 and not trimmings_of(taker)
  - change: heroes_outlook
    to: >-
      0.5 + (decorations_hung + min(decorations_made, decorations_needed) / 2) / (3 * decorations_needed)
      - count(vine_thicket) / (2 * vine_rooms_needed)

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

looks:
  - {each: explorer, if: it == traitor, picture: yuletide/monsters/treant.svg, caption: Traitor · Treant}
  - {each: mistletoe_vine, caption: "Might {value_of(it, might)} · Speed {it.speed} · Knowledge {it.knowledge} · Sanity {it.sanity}"}
  - {each: burning_log, light: "#ff9a4a"}
  - {each: seat, if: it.explorer != traitor, text: "Make decorations, and hang {decorations_needed} on the traitor."}
  - {each: seat, if: it.explorer == traitor, text: "Join {vine_rooms_needed} rooms with vines, or kill every hero."}

panels:
  tree:
    name: The Vengeful Little Tree
    text: The heroes must hang {decorations_needed} decorations before the vines join {vine_rooms_needed} rooms.
    badges:
      - picture: yuletide/monsters/treant.svg
        value: "Heroes: {decorations_hung} of {decorations_needed} decorations hung"
        text: Decorations on the Tree.
      - picture: yuletide/monsters/vine.svg
        value: "Traitor: {count(vine_thicket)} of {vine_rooms_needed} rooms joined"
        text: Rooms in the largest connected group of vines.
      - picture: yuletide/tokens/decoration.svg
        value: "{decoration_supply - decorations_made} in the supply"
        text: Decorations that can still be made.

book:
  tree_story:
    title: The story so far
    chapter: The Vengeful Little Tree
    picture: yuletide/haunts/tree.svg
    text: |
      The explorer after the Stranger has become a Treant, and is the traitor. It is cold, it is cross, and it has family here. The heroes must hang {decorations_needed} decorations on it before its vines join {vine_rooms_needed} rooms.
      - {decoration_supply} decorations are set aside for the heroes to make.
      - The traitor heals, and places {tree_plants} mistletoe vines and {tree_plants} burning Yule logs, one to a room, among the Conservatory, Ground Floor Staircase, Hallway, Tower, Gallery, Observatory and Graveyard.
      - The seat after the traitor's plays first. The monsters follow the traitor.
      Goals and progress are public. Each side's book keeps its special actions secret until they come into play.
    rulings:
      - Only rooms already laid are used.
      - The Treant keeps its traits, cards, movement and attack.
      - Vines slow heroes, can share a room, and cannot be pushed.
      - Balanced haunts give vines {vine_balancing_might} more Might.
  tree_heroes:
    title: The heroes' book
    chapter: The Vengeful Little Tree
    seen_by: hero_seats
    picture: yuletide/tokens/decoration.svg
    text: |
      No tree can stay angry once it looks its best. You win when {decorations_needed} decorations hang on the traitor. Each of these is once a turn:
      - Rummage Around. In a room with a vine, roll Speed. On {tree_roll} or more, draw an item or an omen. Otherwise take {rummage_damage} physical damage.
      - Create a Decoration. Name a card of yours that is neither a weapon nor the Dog, and roll Knowledge. On {tree_roll} or more, bury it and take a decoration, which can be traded like an item.
      - Decorate the Tree. In the traitor's room, roll Speed. On {tree_roll} or more, hang one of your decorations. Otherwise take a die of physical damage.
      You can do all three in one turn. Spend your attack on the vine that holds the largest group together.
    rulings:
      - A rummage takes a deck's top card, with no haunt roll. The vine stays.
      - A card just found will do, but not the Dagger, the Ring or one spent on the roll.
      - Heroes can loot decorations. Nobody can take one off the Tree.
      - Decorating is not an attack, and failing costs no decoration.
  tree_traitor:
    title: The traitor's book
    chapter: The Vengeful Little Tree
    seen_by: traitor
    picture: yuletide/monsters/treant.svg
    text: |
      They saw your cousins off at the ankle, and stand them in a bucket. You win when vines join {vine_rooms_needed} rooms, or when every hero is dead.
      - Dance Around the Tree, once a turn. A vine grows in your room. One also grows wherever a hero dies.
      - If you are killed, give up a vine, and return healed in its room. With no vine left, you lose.
      - A vine has Might {mistletoe_vine_1.might}, Speed {mistletoe_vine_1.speed}, Knowledge {mistletoe_vine_1.knowledge} and Sanity {mistletoe_vine_1.sanity}.
      - A log has Might {burning_log_1.might}, Speed {burning_log_1.speed}, Knowledge {burning_log_1.knowledge} and Sanity {burning_log_1.sanity}. Damage destroys a vine or a log.
      - A vine never moves. Its Deadly Kiss is an attack with Speed. A win does no damage, but grows a vine in its room or an adjacent one.
      - When a log attacks and none of its dice is blank, a new log appears in its room, to act from the next turn.
      Walk to a bare room beside your vines before you dance, then keep away from heroes with decorations.
    rulings:
      - The group may branch. Doors, stairs, passages and drops join it, but not the monsters' stairs.
      - You may return at any vine, with your cards. Your death grows none.
      - A vine has no other attack, and dies if its kiss fails. A log spreads even if it loses.
      - There are at most {count(every(burning_log))} logs and {count(every(mistletoe_vine))} vines.

tips:
  tree_vines:
    during: explorer_turn
    text: Vines never move, but slow heroes like any enemy. Any damage destroys a vine or a log.
    page: tree_story

shortcuts:
  tree:
    label: Start The Vengeful Little Tree
    if: may_jump_to(tree)
    do: [{jump_to: tree}]
