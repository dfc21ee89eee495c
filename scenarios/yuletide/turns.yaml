state:
  still_to_play: list of thing
  deeds: list of text   # the haunt actions tried this turn; only prompts ask

phases:
  explorer_turn:
    for: explorer
    until: me.done
    prompt: "{turn_prompt(me)} Movement left: {me.moves}{if me.moves and not can_step(me)}, and leaving takes 2{end}."
    page: turn

turn_parts:
  arrival: {if: round == 0, title: Choose explorers, now: true}
  haunt_set_up:
    if: setting_up
    title: The haunt begins
    text: Each side lays out its pieces.
    now: true
    whose: the house
    picture: yuletide/icons/haunt.svg
    why: The haunt is being set up, and you decide for your side.
  move_and_act:
    if: round and not setting_up
    title: Move and act
    text: Walk, open doors and use what you carry, in any order.{if haunt} You may attack once.{end}
    now: not monsters_acting and not card_found
  room_card:
    if: round and not setting_up
    title: Card
    text: A new room with a symbol gives a card, and ends your movement.
    now: not monsters_acting and card_found
    on_card: true

queries:
  # A card from a trade or a corpse does not end the moving.
  card_found: new_cards and current and current.explorer and current.explorer.done

  # Explorers take their own turns, and the haunt stands for the monsters' turn.
  turn_order: >-
    explorers_after(traitor or revealer) + [haunt] if haunt else
    [first_explorer] + (explorers_after(first_explorer) - [first_explorer])

  # Everyone in seat order, ending with this explorer.
  explorers_after:
    takes: {who: explorer}
    is: [s.explorer for s in seats_after(who)]

  may_end_turn:
    takes: {who: figure}
    is: true

  # A haunt's action that is the obvious thing to do now.
  deed_prompt:
    takes: {who: explorer}
    is: '""'

  turn_prompt:
    takes: {who: explorer}
    is: >-
      deed_prompt(who) if deed_prompt(who) else
      "An enemy is here. You may attack, once." if haunt and not who.attacked and targets_of(who) else
      ("Walk to a glowing room, or choose a door to explore." if can_step(who) else "Choose a door to explore.")
      if may_explore(who) else
      "Walk to a room with an arrow at its door, to explore." if can_step(who) and not haunt else
      "Choose a glowing room to walk to." if can_step(who) else
      "Take an action, or end your turn."

actions:
  end_turn:
    during: explorer_turn
    title: End turn
    text: Movement that you have not used is lost.
    page: turn
    needs:
      - {that: may_end_turn(me), else: You must move first.}
    ends_phase: true
    bot: {why: There is nothing more to gain this turn.}

procedures:
  play_rounds:
    - while: true
      do:
        - round:
            - set: {still_to_play: turn_order}
            - while: still_to_play
              do:
                - let: {next: first(still_to_play)}
                - subtract: {still_to_play: [next]}
                - take_turn: next
                - start_haunt:
                  if: revealer and not haunt
        - end: round_limit
          if: round == options.round_limit

  take_turn:
    takes: {who: thing}
    do:
      - cases:
          - if: who is haunt
            then: [monster_turn]
          - if: not who.dead
            then:
              - explorer_turn: who
              - while: who.extra_turns and not who.dead and (haunt or not revealer)
                do:
                  - subtract: {who.extra_turns: 1}
                  - explorer_turn: who
              - set: {who.extra_turns: 0}

  explorer_turn:
    takes: {who: explorer}
    do:
      - turn: who
        do:
          - set: {new_cards: [], used_cards: [], deeds: [], who.done: false, who.has_moved: false}
          - set: {who.attacked: false, who.traded: false, who.moves: movement_of(who)}
          - start_turn: who
          - offer: {phase: explorer_turn, to: who}
          - set: {who.moves: 0}
          - finish_turn: {who, room: who.place}
            if: not who.dead

  # These two do nothing themselves. Rooms, cards and haunts hang triggers on them.
  start_turn:
    takes: {who: explorer}
    do: []

  finish_turn:
    takes: {who: explorer, room: room}
    do: []
