# House of Evil Toys: there is no traitor. The party's cards run off as toys, and the rules move them.
while: haunt == toys
continued_in: [../awards/toys.yaml]

options:
  fewer_toys:
    label: One toy fewer
    text: In House of Evil Toys, the Armor counts as one of the toys instead of joining them.
    default: false
    shown_for: {options: {haunt: toys}}

values:
  toy_cards: {by_players: {3: 4, 4: 5, 5: 6, 6: 7}}
  banish_roll: 3
  toy_waking_dice: 2
  toy_balancing_boost: {by_players: {3: 0, 4: 1, 5: 1, 6: 1}}
  toy_balancing_might: {by_players: {3: 1, 4: 0, 5: 0, 6: 1}}   # on top of the boost

piles:
  toy_display: {name: the toy shelf}

state:
  evil_toys: list of evil_toy         # those not yet banished
  toys_just_stunned: list of evil_toy # in this explorer's turn
  toy_banish_tried: false             # likewise; only bots and prompts ask

kinds:
  toy: {is: monster}
  evil_toy:
    is: toy
    text: >-
      It has run off with {it.possessed or 'a card'}. It attacks a hero in its room, or else opens up the house.
      Stun it, and carry it to the Stranger.
    fields: {possessed: card, tag: 0, bundle: carried_toy}
    own:
      monster_acts:
        - if: targets_of(it)
          then: [{toy_strikes: {toy: it, among: targets_of(it)}}]
          else: [{toy_roams: it}]
      recover:
        - set: {it.stunned: false}
        - say: {text: "{it} springs back to life in the {it.place}.", at: it, sound: dread}
        - for: hero
          in: pieces(it.place, explorer)
          do:
            - damage_dice: {who: hero, dice: toy_waking_dice}

pieces:
  weapon_toy:
    is: evil_toy
    count: 7
    name: a weapon toy
    picture: yuletide/monsters/toy_weapon.svg
    has: {might: 5, speed: 2, sanity: 2, knowledge: 2}
  item_toy:
    is: evil_toy
    count: 7
    name: an item toy
    picture: yuletide/monsters/toy_item.svg
    has: {might: 3, speed: 4, sanity: 2, knowledge: 2}
  omen_toy:
    is: evil_toy
    count: 7
    name: an omen toy
    picture: yuletide/monsters/toy_omen.svg
    has: {might: 2, speed: 3, sanity: 4, knowledge: 4}
    own:
      attack_trait_of: sanity

  small_toy:
    is: toy
    count: 20
    name: a small toy
    picture: yuletide/monsters/small_toy.svg
    text: It hunts the Stranger, and has 1 more Might for each other toy in its room. Any damage destroys it.
    has: {might: 3, speed: 3, sanity: 1, knowledge: 1, fragile: true}
    own:
      value_of: it[trait] + (count(pieces(it.place, toy)) - 1 if trait == might and it.place else 0)
      monster_acts:
        - toy_hunts: it
          if: not targets_of(it)
        - toy_strikes: {toy: it, among: "[stranger] if stranger.place == it.place else targets_of(it)"}

  # While a toy is carried it leaves the board, and its `bundle` stands for it and is traded like an item.
  carried_toy:
    is: keepsake
    count: 8
    name: a stunned toy
    picture: yuletide/tokens/number.svg
    text: Banish it in the Stranger's room before the toys' next turn, or it wakes.
    has: {worth: 0}

  toys:
    is: haunt
    name: House of Evil Toys
    picture: yuletide/haunts/toys.svg
    has: {omens: [armor], traitor_rule: no_traitor}
    own:
      introduce:
        - say:
            title: House of Evil Toys
            text: >-
              The little suit of armor kicks free of {revealer}, and everything in your pockets scrambles after it.
              "You left us in the attic," pipes a voice behind the wainscot. "Now we hide, and you seek."
              Only {stranger} knows how to put them to sleep, and they know that he knows.
            picture: yuletide/haunts/toys.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              There is no traitor. {toys_at_start} of your cards become evil toys, and you must banish them all.

              Beat a toy in a fight to stun it. {'Any hero' if options.balanced else 'Another hero'} picks it up, and banishes it in the room where {stranger} is.

              Be quick: a stunned toy wakes on the toys' turn, and hurts whoever is near.

              You all lose if {stranger} dies, or if the toys open up the whole house.
            picture: yuletide/monsters/toy_item.svg
            wait: true
      set_up_heroes:
        - choose_the_toys
        - for: card
          in: toy_display.pieces
          do: [{let_toy_loose: card}]
        - if: options.balanced
          then:
            - empower: {who: stranger, amount: toy_balancing_boost}
            - gain: {who: stranger, trait: might, amount: toy_balancing_might}

queries:
  toys_at_start: toy_cards + (0 if options.fewer_toys else 1)
  toy_candidates: [c for e in party for c in pieces(e, card)]

  toy_in:
    takes: {bundle: carried_toy}
    is: first([t for t in evil_toys if t.bundle == bundle])

  stunned_toys_in:
    takes: {room: room}
    is: [t for t in pieces(room, evil_toy) if t.stunned]

  may_pick_up_toy:
    takes: {toy: evil_toy}
    is: toy not in toys_just_stunned or count(heroes) == 1 or options.balanced

  # The open doors of this room that some tile in the stack would fit.
  toy_doors: {takes: {room: room}, is: "[d for d in usable_doors(room) if some_tile_fits(d)]"}
  has_toy_door: {takes: {room: room}, is: any(some_tile_fits(d) for d in usable_doors(room))}
  some_tile_fits:
    takes: {door: door}
    let: {storey: floor_of(door.room)}
    is: any(storey in floors_for(t) and fitting_sites(t, door) for t in room_stack.pieces)

  # For bots: the heroes who play later in this round, and the room where the party should gather.
  toy_helpers: [h for h in heroes if h in still_to_play]
  toy_rally: >-
    best([(t.bundle or t).space for t in evil_toys], by=[
    -distance(stranger.place, each) - sum(distance(h.place, each) for h in heroes) / count(heroes),
    count(pieces(each, evil_toy))])

  toy_can_deliver:
    takes: {who: explorer, room: room}
    is: >-
      distance(who.place, room) + distance(room, stranger.place)
      <= (who.moves if who.owner == current else movement_of(who) - 1)

  # The heroes put forward whoever defends best, and shield the Stranger and the badly hurt.
  toy_victim_worth:
    takes: {toy: toy, victim: explorer}
    let:
      trait: attack_trait_of(toy)
      spare_steps: sum(victim[t] - 1 for t in traits_hurt_by[harm_of(trait)])
    is: -edge(toy, victim, trait) - (12 if victim == stranger else 4) / (1 + spare_steps)

  toy_has_collector:
    takes: {room: room}
    is: any(toy_can_deliver(h, room) or h == stranger and distance(h.place, room) < movement_of(h) for h in toy_helpers)

actions:
  pick_up_toy:
    during: explorer_turn
    if: stunned_toys_in(me.place)
    title: Pick up a toy
    label: Pick up {toy}
    text: Carry a stunned toy. It costs nothing, and you may carry any number.
    picture: yuletide/tokens/stunned.svg
    page: toys_heroes
    reminder: "{'' if toy_banish_tried else 'A stunned toy lies here, and will soon wake.'}"
    choose:
      toy:
        from: [t for t in stunned_toys_in(me.place) if may_pick_up_toy(t)]
        prompt: Pick up which toy?
        if_none: You cannot pick up a toy that you have just stunned. A friend must fetch it.
    do:
      - set: {toy.bundle: spare(carried_toy)}
      - subtract: {monsters: [toy]}
      - remove: toy
      - give: {what: toy.bundle, to: me}
      - say: {text: "{me} picks up {toy}.", at: me, sound: card}
    bot:
      score: 90 if not toy_banish_tried and not pieces(me, carried_toy) and toy_can_deliver(me, me.place) else -1
      why: You can carry it to the Stranger this turn.

  banish_mischief:
    during: explorer_turn
    if: pieces(me, carried_toy)
    title: Banish Mischief
    label: Banish {bundle}
    text: >-
      In the Stranger's room, roll Knowledge. On {banish_roll} or more the toy is banished and you keep its card.
      Otherwise take a die of physical damage, and it escapes to the farthest room.
    picture: yuletide/icons/knowledge.svg
    page: toys_heroes
    per_turn: 1
    reminder: You have not tried to banish the toy that you carry.
    needs:
      - {that: me.place == stranger.place, else: Carry the toy to the Stranger's room first.}
    choose:
      bundle: {from: "pieces(me, carried_toy)", prompt: "Banish which toy?"}
    do:
      - let: {toy: toy_in(bundle)}
      - set: {toy_banish_tried: true}
      - explain_roll: {aim: '"to banish the toy"', stake: '"Fail, and it escapes and does a die of physical damage."'}
      - trait_roll: {who: me, trait: knowledge, need: banish_roll, as: total}
      - stop_if: me.dead
      - toy_drops: toy
      - if: total >= banish_roll
        then: [{toy_banished: {toy, by: me}}]
        else:
          - toy_escapes: toy
          - damage_dice: me
    bot:
      score: 100
      why: Banishing every toy is how you win.

procedures:
  choose_the_toys:
    - move: {piece: armor, to: toy_display}
    - while: count(toy_display.pieces) < toys_at_start
      do:
        - choose:
            who: revealer
            as: card
            from: toy_candidates if count(toy_candidates + toy_display.pieces) > toys_at_start else first(toy_candidates, 1)
            prompt: Which card comes to life? Choose {toys_at_start - count(toy_display.pieces)} more. The rest are buried.
            note: "{'Might 5, Speed 2' if card.weapon else 'Might 3, Speed 4' if card is item else 'Might 2, Speed 3, Sanity 4'}"
            label: Bring {card} to life
            page: toys_story
            chore: true
            bot:
              score: card.worth + (0 if card.weapon else 10 if card is item else 20)
              why: >-
                {if card.weapon}It is the best of the cards that are left.{else}A card that is not a weapon makes a
                less dangerous toy.{end}
        - leave_loop:
          if: not card and not item_deck.pieces
        - move: {piece: card or first(item_deck.pieces), to: toy_display}
    - for: card
      in: toy_candidates
      do: [{bury: card}]
    - say: "The toys are {toy_display.pieces}. Any other cards are buried."

  # Every item or omen room gets a toy before the Entrance Hall gets any.
  let_toy_loose:
    takes: {card: card}
    do:
      - let:
          toy: spare(weapon_toy) if card.weapon else spare(item_toy) if card is item else spare(omen_toy)
          free: "[r for r in spaces if r.symbol in [item, omen] and not pieces(r, toy)]"
      - choose:
          who: revealer
          as: room
          from: free + ([entrance_hall] if count(toy_display.pieces) - count(evil_toys) > count(free) else [])
          prompt: Where does {card} hide, as {toy}?
          label: Hide it in the {room}
          page: toys_story
          chore: true
          bot:
            score: -distance(stranger.place, room) - sum(distance(h.place, room) for h in heroes) / count(heroes)
            why: It is the nearest room to the Stranger and the party.
      - add: {evil_toys: [toy]}
      - set: {toy.possessed: card, toy.tag: count(evil_toys)}
      - spawn: {room, monster: toy}

  toy_drops:
    takes: {toy: evil_toy}
    do:
      - if: toy.bundle
        then:
          - move: {piece: toy, to: toy.bundle.space}
          - remove: toy.bundle
          - set: {toy.bundle: none, monsters: "[toy] + monsters"}

  toy_banished:
    takes: {toy: evil_toy, by: explorer}
    do:
      - say: {text: "{by} banishes {toy}, and keeps {toy.possessed}.", at: by, sound: magic}
      - subtract: {evil_toys: [toy], monsters: [toy]}
      - remove: toy
      - give: {what: toy.possessed, to: by}
      - end: {ending: toys_banished, winners: hero_seats}
        if: not evil_toys

  toy_escapes:
    takes: {toy: evil_toy}
    do:
      - let:
          ways: routes(toy.place, count(spaces), extra_links=monster_stairs)
      - pick: {from: "[r.end for r in all_best(ways, by=each.cost)] or [toy.place]", as: room}
      - set: {toy.stunned: false}
      - say: {text: "{toy} wriggles free, and is gone.", at: toy, sound: dread}
      - relocate: {room, who: toy}

  toy_strikes:
    takes: {toy: toy, among: list of figure}
    do:
      - stop_if: not among
      - choose:
          who: first_hero
          as: victim
          from: among
          prompt: Choose whom {toy} attacks, with {value_of(toy, attack_trait_of(toy))} dice of {attack_trait_of(toy)}.
          note: "{plural(dice_for(victim, attack_trait_of(toy), for_defence), 'die', 'dice')} to defend"
          label: Let it attack {victim}
          page: toys_monsters
          chore: true
          odds:
            if: traits_known(toy, victim, attack_trait_of(toy))
            else: "the {attack_trait_of(toy)} of {victim if knows_trait(toy, attack_trait_of(toy)) else toy} is still secret."
            do: [{foresee_attack: {attacker: toy, target: victim, trait: attack_trait_of(toy)}}]
            show: [{label: The toy wins, chance: comes_off}, {label: It loses, chance: backfires}]
          bot:
            score: toy_victim_worth(toy, victim)
            why: "{victim} can best stand this attack."
      - attack: {attacker: toy, target: victim, trait: attack_trait_of(toy)}

  # An evil toy makes for the open door that costs least to get through.
  toy_roams:
    takes: {toy: evil_toy}
    do:
      - let:
          exits: [r for r in frontier if has_toy_door(r)]
          slow: slow_rooms(toy)
      - end: toys_overrun_the_house
        if: not exits
      - if: toy.place not in exits
        then:
          - let:
              ways: "[r for r in routes(toy.place, 2 * count(spaces), slow=slow, extra_links=monster_stairs) if r.end in exits]"
          - stop_if: not ways
          - pick: {from: "all_best(ways, by=-each.cost - (1 if each.end in slow else 0))", as: way}
          - toy_follows: {toy, path: way.spaces}
      - toy_opens_a_door: toy
        if: toy_doors(toy.place) and can_step(toy)

  toy_opens_a_door:
    takes: {toy: evil_toy}
    do:
      - pick: {from: toy_doors(toy.place), as: door}
      - next_tile: {door, as: tile}
      - pick: {from: "fitting_sites(tile, door)", as: site}
      - lay_room: {site, furnished: false}
      - move: {piece: toy, to: tile}
      - say: {text: "{toy} bursts into the {tile}.", at: tile}
      - spawn: {monster: spare(small_toy), room: tile}

  # A small toy takes the shortest way to the Stranger, as far as the first hero.
  toy_hunts:
    takes: {toy: toy}
    do:
      - let:
          way: first([r for r in routes(toy.place, count(spaces), extra_links=monster_stairs) if r.end == stranger.place])
      - stop_if: not way
      - let:
          met: first([r for r in way.spaces if pieces(r, explorer)])
      - toy_follows: {toy, path: "first(way.spaces, position(way.spaces, met))"}

  toy_follows:
    takes: {toy: toy, path: list of room}
    do:
      - let:
          legs: routes(toy.place, toy.moves, avoid=spaces - path - [toy.place], slow=slow_rooms(toy), at_least_one=true, extra_links=monster_stairs)
      - walk: {who: toy, route: "best(legs, by=position(path, each.end))"}
        if: legs

triggers:
  - before: start_turn
    do:
      - set: {toys_just_stunned: [], toy_banish_tried: false}

  - before: monster_turn
    do:
      - for: toy
        in: evil_toys
        do: [{toy_drops: toy}]

  - after: stun
    if: monster is evil_toy
    do:
      - add: {toys_just_stunned: [monster]}

  - after: die
    do:
      - end: toys_take_the_stranger
        if: who == stranger
      - for: toy
        in: [t for t in evil_toys if t.bundle and t.bundle.place is corpse]
        do: [{toy_drops: toy}]

modifiers:
  - change: deed_prompt
    to: >-
      "The Stranger is here. Try to banish your toy." if pieces(who, carried_toy) and who.place == stranger.place and not toy_banish_tried else
      "You have tried your one banishing. Toys wake on their turn, even in your hands."
      if toy_banish_tried and (pieces(who, carried_toy) or stunned_toys_in(who.place)) else
      "A stunned toy lies here. Pick it up." if any(may_pick_up_toy(t) for t in stunned_toys_in(who.place)) else
      "Carry your toy to the Stranger." if pieces(who, carried_toy) and who.moves and who.place != stranger.place else ""
  - {change: role_of, if: who == stranger and not who.dead, to: '"The Stranger"'}
  - {change: haunt_rooms, to: places(evil_toys)}
  - {change: turn_order, to: "[haunt] + explorers_after(revealer)"}

  # For bots. The party hunts as a pack, since a toy must be stunned, fetched and banished within one round.
  - change: goal_rooms
    if: who is explorer and evil_toys
    to: >-
      [stranger.place] if pieces(who, carried_toy) else
      [t.place for t in evil_toys if t.stunned and t.place is room and not toy_banish_tried and may_pick_up_toy(t)
      and (toy_can_deliver(who, t.place) or who == stranger and distance(who.place, t.place) <= who.moves)]
      or ([toy_rally] if distance(who.place, toy_rally) < 100 else [stranger.place])
  - change: attack_worth
    if: target is evil_toy
    to: >-
      because(50 + lead, "A toy must be stunned before it can be carried off and banished.")
      if lead >= -1 and (toy_has_collector(target.place) or
      (options.balanced or count(heroes) == 1) and not toy_banish_tried) else -1
  - change: attack_worth
    if: target is small_toy
    to: because(5 + lead / 10, "You roll at least as well as {target}.") if lead >= 0 else -1
  - {change: has_more_to_do, if: target is evil_toy, to: not toy_has_collector(target.place)}
  - change: room_risk
    if: who is explorer and stunned_toys_in(room) and not toy_has_collector(room)
    add: because(3, "It gets you away from a toy that will wake before anyone can fetch it.")
  - change: room_risk
    if: who == stranger and min(who.knowledge + who.sanity, who.might + who.speed) <= 5 and pieces(room, toy)
    add: because(2, "It takes the weakened Stranger away from a toy.")
  - change: goal_note
    to: >-
      ", where the Stranger can banish your toy" if pieces(who, carried_toy) and room == stranger.place else
      ", where a stunned toy lies" if stunned_toys_in(room) else ", where a toy is" if pieces(room, evil_toy) else
      ", to join the Stranger" if room == stranger.place and who != stranger else value
  - change: heroes_outlook
    to: >-
      (1 - 0.7 * count(evil_toys) / toys_at_start) * min(1, (stranger.might + stranger.speed) / 7)
      * min(1, 0.3 + count(room_stack.pieces) / 20)

guides:
  toys_to_catch:
    kind: goal
    label: Toys to stun and fetch
    picture: yuletide/monsters/toy_weapon.svg
    if: not setting_up
    spaces: "[t.place for t in evil_toys if t.place is room]"
    text: "{if stunned_toys_in(it)}A stunned toy can be picked up here.{else}Beat the toy here to stun it.{end}"
  banishing_room:
    kind: goal
    label: Bring your toy to the Stranger
    if: me.pawn and pieces(me.pawn, carried_toy)
    spaces: places([stranger])

endings:
  toys_banished:
    title: Playtime is over
    text: The last key winds down. You pack them gently in straw, and resolve to look in on the attic when you get home.
    picture: yuletide/haunts/toys.svg
  toys_take_the_stranger:
    title: The toys find the Stranger
    no_winner: defeat
    verdict: The toys have beaten you all
    text: Nobody else knows the words that put them to sleep. In the dark, a small voice starts counting to a hundred.
    picture: yuletide/monsters/small_toy.svg
  toys_overrun_the_house:
    title: The house is their toy box
    no_winner: defeat
    verdict: The toys have beaten you all
    text: Every door stands open, and behind each one something is ticking. There is nowhere left to hide.
    picture: yuletide/monsters/toy_omen.svg

always:
  Every toy's card is on the shelf: all(t.possessed.place == toy_display for t in evil_toys)
  A carried toy is stunned: all(t.stunned or t.place is room for t in evil_toys)

looks:
  - each: evil_toy
    if: it.tag
    like: it.possessed
    name: "Toy #{it.tag} ({it.possessed})"
    colour: "{monster_colour}"
    light: "{monster_colour}"
  - {each: carried_toy, if: toy_in(it), like: toy_in(it), name: "Toy #{toy_in(it).tag} ({toy_in(it).possessed})", count: toy_in(it).tag}
  - {each: small_toy, caption: "Might {value_of(it, might)} · Speed {it.speed} · Knowledge {it.knowledge} · Sanity {it.sanity}"}
  - each: card
    if: it.place == toy_display and any(t.possessed == it for t in evil_toys)
    count: first([t.tag for t in evil_toys if t.possessed == it])
    badges:
      - picture: yuletide/tokens/number.svg
        value: "{first([t.tag for t in evil_toys if t.possessed == it])}"
        text: A toy and its card on the toy shelf have the same number. The card does nothing until the toy is banished.
  - {each: seat, if: it.explorer != stranger, text: "Banish every evil toy in the Stranger's room, and keep him alive."}
  - {each: seat, if: it.explorer == stranger, text: "Stay alive. Every evil toy must be banished in your room."}
  - {each: seat, progress: "{count([t for t in every(evil_toy) if t.possessed] - evil_toys)} of {toys_at_start} toys banished."}

panels:
  toys:
    name: House of Evil Toys
    text: Banish every evil toy before the Stranger dies or the rooms run out.
    cards: toy_display.pieces
    badges:
      - picture: yuletide/monsters/toy_omen.svg
        value: "{count([t for t in every(evil_toy) if t.possessed] - evil_toys)} of {toys_at_start} toys banished"
        text: Evil toys banished.
      - picture: yuletide/monsters/small_toy.svg
        if: monsters - evil_toys
        value: "{plural(count(monsters - evil_toys), 'small toy')}"
        text: Small toys hunting the Stranger.

book:
  toys_story:
    title: The story so far
    chapter: House of Evil Toys
    picture: yuletide/haunts/toys.svg
    text: |
      Everything that you found in the house has grown legs and a grudge. There is no traitor: you win together by banishing every evil toy, as the heroes' book tells. You lose if the Stranger dies or the rooms run out.
      - The Armor and {toys_at_start - 1} more cards become numbered evil toys. The revealer picks them from all that the party holds, and the item deck makes up any shortfall. The party's other cards are buried.
      - The revealer hides one toy in each item or omen room. Any left over start in the Entrance Hall.
      - The toys play first, and then the seat after the revealer's.
    rulings:
      - The text leaves the Armor and {toy_cards} cards face up, and we take all of those to be the toys. A house rule counts the Armor among the {toy_cards}.
      - A toy's card does nothing on the shelf. Cards found later are ordinary.
      - With no traitor to play them, the rules move the toys, and settle ties between ways by lot.
      - Balanced numbers let you pick up a toy that you have just stunned, and heal the Stranger. With this many players he also gains {toy_balancing_boost + toy_balancing_might} Might{if toy_balancing_boost}, and {toy_balancing_boost} in each other trait{end}.
  toys_heroes:
    title: The heroes' book
    chapter: House of Evil Toys
    seen_by: heroes_book_readers
    picture: yuletide/tokens/number.svg
    text: |
      You win when every evil toy is banished. You lose if the Stranger dies, or if a toy looks for a new room and none can be laid.
      - Stun an evil toy by beating it in a fight. It can then be picked up, carried and traded like an item{'' if options.balanced else ', though not picked up by whoever has just stunned it'}.
      - Banish Mischief, once a turn. Holding a toy in the Stranger's room, roll Knowledge. On {banish_roll} or more it is banished, and you keep its card. Otherwise take a die of physical damage, and it wakes in the farthest room.
      - On the toys' turn every stunned toy wakes, carried or not. Each hero in its room takes {toy_waking_dice} dice of physical damage.
    rulings:
      - The goal is to bring the toys to the Stranger, so banishing needs his room. He himself may banish anywhere. Small toys need not be dealt with.
      - No cost is printed for picking up, so it is free. The ban lasts one turn, and spares the last hero alive, who has nobody to fetch for him.
      - Farthest is as monsters walk, since it is the toy that runs. A dead hero's toys fall in the room.
  toys_monsters:
    title: How the toys play
    chapter: House of Evil Toys
    picture: yuletide/monsters/toy_weapon.svg
    text: |
      An evil toy attacks a hero in its room; among several, the players choose. With nobody there it makes for the nearest open door, and lays a room if it gets through. A small toy appears in that room, whose text and symbol do nothing.
      - A weapon toy has Might {weapon_toy_1.might}, Speed {weapon_toy_1.speed}, Knowledge {weapon_toy_1.knowledge} and Sanity {weapon_toy_1.sanity}.
      - An item toy has Might {item_toy_1.might}, Speed {item_toy_1.speed}, Knowledge {item_toy_1.knowledge} and Sanity {item_toy_1.sanity}.
      - An omen toy has Might {omen_toy_1.might}, Speed {omen_toy_1.speed}, Knowledge {omen_toy_1.knowledge} and Sanity {omen_toy_1.sanity}. It attacks with Sanity.
      - A small toy has Might {small_toy_1.might}, Speed {small_toy_1.speed}, Knowledge {small_toy_1.knowledge} and Sanity {small_toy_1.sanity}, and 1 more Might for each other toy in its room. It heads for the Stranger, and stops to attack the first hero that it meets. Damage destroys it.
    rulings:
      - The Dagger and the Ring make weapon toys. A toy defends with the attacker's trait.
      - The revealer, or else the next living hero, says whom a toy attacks. A small toy attacks the Stranger if it can, since it hunts him.
      - A toy that may open a door always does, as nobody plays its side. One that attacks, wakes or lays a room does no more that turn.
      - The nearest door is the cheapest, on any floor, and heroes slow a toy. Its room keeps any stairs, and works as usual on later visits.
      - The rooms run out only when a toy looks for one and none fits on any floor, since the text puts that loss in a toy's move.
      - A small toy's extra Might defends too. Carried toys add none.

tips:
  toys_teamwork:
    during: explorer_turn
    text: A toy must be stunned, picked up and banished before the toys' next turn. Hunt together, and bring the Stranger along.
    page: toys_heroes
  toys_waking:
    during: explorer_turn
    if: pieces(me, carried_toy) or stunned_toys_in(me.place)
    text: A stunned toy wakes on the toys' turn, and hurts every hero in its room. Banish it first, or keep clear.
    page: toys_heroes

shortcuts:
  toys:
    label: Start House of Evil Toys
    if: may_jump_to(toys)
    do: [{jump_to: toys}]
