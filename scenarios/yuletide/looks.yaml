values:
  months: [" Jan", " Feb", " Mar", " Apr", " May", " Jun", " Jul", " Aug", " Sep", " Oct", " Nov", " Dec"]
  critical_boxes: ["1!", "2!", "3!", "4!", "5!", "6!", "7!", "8!"]

looks:
  - {each: omen, caption: Omen}
  - {each: item, caption: Item}
  - {each: event, caption: Event}
  - {each: omen, if: it.weapon, caption: Omen · Weapon}
  - {each: item, if: it.weapon, caption: Item · Weapon}
  - {each: card, if: it.place is explorer, dimmed: it in used_cards}
  - {each: belonging, if: it in deal, caption: "Offered to {other_trader(it.place)}"}
  - each: belonging
    if: it in deal and traders and not deal_offered
    caption: "{'YOU GIVE THIS' if it.place == first(traders) else 'YOU GET THIS'}"
  - {each: corpse, if: it.of, name: "the corpse of {it.of}"}
  - {each: blessing, light: "#ffe9a8"}

  - {each: room, if: it.outdoors, caption: Outdoors}
  - each: room
    badges:
      - {if: it.symbol == omen, picture: yuletide/icons/omen.svg, text: "Omen room. It gives an omen once, when discovered."}
      - {if: it.symbol == item, picture: yuletide/icons/item.svg, text: "Item room. It gives an item once, when discovered."}
      - {if: it.symbol == event, picture: yuletide/icons/event.svg, text: "Event room. It gives an event once, when discovered."}

  - each: explorer
    colour: "{it.colour}"
    caption: "{role_of(it)}"
  - each: explorer
    if: not it.owner
    caption: "{'The Stranger' if it is stranger else 'Born '}{it.birthday % 100 or ''}{months[it.birthday // 100] if it.birthday else ''}"
    tracks:
      - {name: Might, picture: yuletide/icons/might.svg, boxes: it.might_track, at: it.might}
      - {name: Speed, picture: yuletide/icons/speed.svg, boxes: it.speed_track, at: it.speed}
      - {name: Knowledge, picture: yuletide/icons/knowledge.svg, boxes: it.knowledge_track, at: it.knowledge}
      - {name: Sanity, picture: yuletide/icons/sanity.svg, boxes: it.sanity_track, at: it.sanity}
  - each: explorer
    if: it.starts
    tracks:
      - name: Might
        picture: yuletide/icons/might.svg
        text: Physical. The dice for attack and defence. The skull (×) is {plural(it.might, "step")} down.
        boxes: boxes_of(it, might)
        at: it.might + 1
        start: start_of(it, might) + 1
        stands_for: might
      - name: Speed
        picture: yuletide/icons/speed.svg
        text: Physical. Your movement each turn. The skull (×) is {plural(it.speed, "step")} down.
        boxes: boxes_of(it, speed)
        at: it.speed + 1
        start: start_of(it, speed) + 1
        stands_for: speed
      - name: Knowledge
        picture: yuletide/icons/knowledge.svg
        text: Mental. The dice for tests of wit and learning. The skull (×) is {plural(it.knowledge, "step")} down.
        boxes: boxes_of(it, knowledge)
        at: it.knowledge + 1
        start: start_of(it, knowledge) + 1
        stands_for: knowledge
      - name: Sanity
        picture: yuletide/icons/sanity.svg
        text: Mental. The dice for tests of nerve. The skull (×) is {plural(it.sanity, "step")} down.
        boxes: boxes_of(it, sanity)
        at: it.sanity + 1
        start: start_of(it, sanity) + 1
        stands_for: sanity
  - each: explorer
    if: it.starts and not it.dead
    badges:
      - if: critical_traits(it)
        picture: yuletide/icons/skull.svg
        text: >-
          Critical (!) in {critical_traits(it)}. {'One more step there is death.' if haunt else
          'Once the haunt starts, one more step there is death.'}
  - each: figure
    badges:
      - {if: it.moves, picture: yuletide/tokens/steps.svg, value: "×{it.moves}", text: Movement left this turn.}

  - each: monster
    colour: "{traitor.colour if traitor and traitor.owner.pawn == it else monster_colour}"
    caption: Monster
    tracks:
      - name: Might
        picture: yuletide/icons/might.svg
        text: The dice for attack and defence.
        boxes: "[known_value(it, might)]"
        at: 1
      - name: Speed
        picture: yuletide/icons/speed.svg
        text: The dice that it rolls for its movement.
        boxes: "[known_value(it, speed)]"
        at: 1
      - name: Knowledge
        picture: yuletide/icons/knowledge.svg
        text: The dice for tests of wit and learning.
        boxes: "[known_value(it, knowledge)]"
        at: 1
      - name: Sanity
        picture: yuletide/icons/sanity.svg
        text: The dice for tests of nerve.
        boxes: "[known_value(it, sanity)]"
        at: 1
    dimmed: it.stunned
    badges:
      - {if: it.stunned, picture: yuletide/tokens/stunned.svg, text: Stunned. It spends its next turn recovering.}

  - {each: seat, if: not it.pawn, caption: Yet to pick an explorer}
  - {each: seat, if: not it.pawn and party, colour: "{waiting_colour(it)}"}
  # A seat goes by the name of its figure. Within its own look, `it` is still the player's name.
  - each: seat
    if: it.pawn
    name: "{it.pawn}"
    like: it.pawn
    cards: it.pawn.pieces
    caption: "{it} · {role_of(it.explorer)}"
    dimmed: it.pawn == it.explorer and it.explorer.dead
  - each: seat
    if: not haunt
    text: Explore the house, and gather what you can before the haunt.
    progress: "{plural(omens_drawn, 'omen')} drawn. Each makes the haunt more likely."

queries:
  # The first box is the skull, and the second is critical.
  boxes_of:
    takes: {who: explorer, trait: traits}
    let:
      track: track_of(who, trait)
    is: '["×", critical_boxes[track[1]]] + [track[n] for n in numbers(2, top_space)]'

  critical_traits:
    takes: {who: explorer}
    is: "[t for t in traits if who[t] == 1]"

  # One that no explorer has, so that monsters get a shape of their own too.
  monster_colour: first([violet, green, blue, yellow, white, red] - [e.colour for e in party])

  # A seat that has yet to pick keeps its usual colour, unless an explorer in play has that.
  waiting_colour:
    takes: {who: seat}
    let:
      usual: "[red, blue, yellow, green, violet, white]"
      taken: "[e.colour for e in party]"
      waiting: "[position(seats, s) for s in seats if not s.pawn]"
      displaced: "[n for n in waiting if usual[n] in taken]"
      spare: usual - taken - [usual[n] for n in waiting]
      own: position(seats, who)
    is: spare[position(displaced, own)] if own in displaced else usual[own]

  role_of:
    takes: {who: explorer}
    is: >-
      "Traitor" if who.evil else "Dead" if who.dead else "Hero" if haunt else
      "The Stranger" if who is stranger else "Explorer"

panels:
  house:
    name: The house
    badges:
      - if: not haunt
        picture: yuletide/icons/haunt.svg
        value: "{omens_drawn} of {count(omens)} omens"
        text: Omens drawn. The next forces a roll of {plural(omens_drawn + 1, "die", "dice")}, and {haunt_roll_needed} or more starts the haunt.
      - picture: yuletide/icons/room_back.svg
        value: "{plural(count(room_stack.pieces), 'room')}"
        text: Rooms left in the stack.
      - picture: yuletide/icons/item_back.svg
        value: "{plural(count(item_deck.pieces), 'item')}"
        text: Items left in the deck.
      - if: options.round_limit and options.round_limit - round <= 20
        picture: yuletide/tokens/clock.svg
        value: "{plural(options.round_limit - round, 'round')} left"
        text: Rounds until morning, when the game ends with no winner.
