looks:
  - {each: omen, caption: Omen}
  - {each: item, caption: Item}
  - {each: event, caption: Event}
  - {each: omen, if: it.weapon, caption: Omen · Weapon}
  - {each: item, if: it.weapon, caption: Item · Weapon}
  - {each: card, if: it.place is explorer, dimmed: it in used_cards}
  - {each: belonging, if: it in deal, caption: "Goes to {other_trader(it.place)}"}
  - each: belonging
    if: it in deal and traders and not deal_offered
    text: "{'YOU GIVE THIS' if it.place == first(traders) else 'YOU GET THIS'}"
  - {each: corpse, if: it.of, name: "the corpse of {it.of}"}
  - {each: blessing, light: "#ffe9a8"}

  - each: room
    badges:
      - {if: it.symbol == omen, picture: yuletide/icons/omen.svg, text: Omen room. Its discoverer draws an omen.}
      - {if: it.symbol == item, picture: yuletide/icons/item.svg, text: Item room. Its discoverer draws an item.}
      - {if: it.symbol == event, picture: yuletide/icons/event.svg, text: Event room. Its discoverer draws an event.}

  - each: explorer
    colour: "{it.colour}"
    caption: "{role_of(it)}"
  - each: explorer
    if: not it.owner
    caption: "{'The Stranger' if it is stranger else it.colour}"
    text: >-
      Might {value_of(it, might)}, Speed {value_of(it, speed)}, Knowledge {value_of(it, knowledge)},
      Sanity {value_of(it, sanity)}
  - each: explorer
    if: it.starts
    # The first box is the skull.
    tracks:
      - name: Might
        picture: yuletide/icons/might.svg
        text: Physical. The dice for attack and defence.
        boxes: '["×"] + it.might_track'
        at: it.might + 1
        start: start_of(it, might) + 1
        stands_for: might
      - name: Speed
        picture: yuletide/icons/speed.svg
        text: Physical. Your movement each turn.
        boxes: '["×"] + it.speed_track'
        at: it.speed + 1
        start: start_of(it, speed) + 1
        stands_for: speed
      - name: Knowledge
        picture: yuletide/icons/knowledge.svg
        text: Mental. The dice for tests of wit and learning.
        boxes: '["×"] + it.knowledge_track'
        at: it.knowledge + 1
        start: start_of(it, knowledge) + 1
        stands_for: knowledge
      - name: Sanity
        picture: yuletide/icons/sanity.svg
        text: Mental. The dice for tests of nerve.
        boxes: '["×"] + it.sanity_track'
        at: it.sanity + 1
        start: start_of(it, sanity) + 1
        stands_for: sanity
  - each: figure
    badges:
      - {if: it.moves, picture: yuletide/tokens/steps.svg, value: "{it.moves}", text: Movement left this turn.}

  - each: monster
    colour: "{traitor.colour if traitor and traitor.owner.pawn == it else '#17605f'}"
    caption: Might {it.might} · Speed {it.speed} · Knowledge {it.knowledge} · Sanity {it.sanity}
    dimmed: it.stunned
    badges:
      - {if: it.stunned, picture: yuletide/tokens/stunned.svg, text: Stunned. It spends its next turn recovering.}

  - {each: seat, colour: white}
  - each: seat
    if: it.pawn
    like: it.pawn
    cards: it.pawn.pieces
    caption: "{it.pawn} · {role_of(it.explorer)}"
    dimmed: it.pawn == it.explorer and it.explorer.dead
  - {each: seat, if: not haunt, text: "Explore the house, and gather what you can before the haunt."}

queries:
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
        value: "{omens_drawn} of {count(omens)}"
        text: Omens drawn. The next forces a roll of {plural(omens_drawn + 1, "die", "dice")}, and {haunt_roll_needed} or more starts the haunt.
      - picture: yuletide/icons/room_back.svg
        value: "{count(room_stack.pieces)}"
        text: Rooms left in the stack.
      - picture: yuletide/icons/item_back.svg
        value: "{count(item_deck.pieces)}"
        text: Items left in the deck.
      - if: options.round_limit and options.round_limit - round <= 20
        picture: yuletide/tokens/clock.svg
        value: "{options.round_limit - round}"
        text: Rounds until morning, when the game ends with no winner.
