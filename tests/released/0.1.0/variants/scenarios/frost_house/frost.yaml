while: haunt == long_frost

values:
  frost_turns: 6
  fires_needed: {by_players: {3: 4, 4: 6, 5: 8, 6: 10}}

state:
  frost_clock: 0
  warm_rooms: list of room

pieces:
  frost_imp: {is: monster, count: 2, name: a frost imp, has: {might: 3, speed: 3, knowledge: 2, sanity: 2}}
  long_frost:
    is: haunt
    name: The Long Frost
    has: {omens: [mask], traitor_rule: the_stranger}
    own:
      introduce:
        - say: {title: The Long Frost, text: "{traitor} breathes out, and every hearth dies.", wait: true}
      set_up_traitor:
        - set: {frost_clock: frost_turns}
        - for: imp
          in: every(frost_imp)
          do: [{spawn: {monster: imp, room: traitor.place}}]

actions:
  light_a_fire:
    during: explorer_turn
    if: not me.evil and me.place not in warm_rooms
    title: Light a fire
    text: A Knowledge roll of 4 or more warms this room.
    page: frost
    per_turn: 1
    do:
      - trait_roll: {who: me, trait: knowledge, need: 4, as: total}
      - stop:
        if: total < 4
      - add: {warm_rooms: [me.place]}
      - say: {text: "{me} coaxes a flame.", at: me, sound: gain}
      - end: {ending: frost_thaws, winners: hero_seats}
        if: count(warm_rooms) >= fires_needed
    bot: 90

triggers:
  - after: start_turn
    if: who == traitor
    do:
      - subtract: {frost_clock: 1}
      - end: {ending: frost_stays, winners: traitor}
        if: frost_clock == 0

modifiers:
  # Bots walk towards their goal rooms.
  - {change: goal_rooms, if: not who.evil, to: spaces - warm_rooms}

endings:
  frost_thaws: {title: The thaw, text: Water drips from every sill.}
  frost_stays: {title: The frost stays, text: "{winners} wins."}

looks:
  - {each: room, if: it in warm_rooms, light: "#ffb45c"}
  - {each: seat, text: "{'Hold out until the house freezes.' if it.explorer == traitor else 'Light the fires.'}"}

panels:
  frost: {name: The Long Frost, text: "{count(warm_rooms)} of {fires_needed} fires. The clock is at {frost_clock}."}

book:
  frost:
    title: The Long Frost
    text: The heroes must light fires in {fires_needed} rooms before the traitor begins turn {frost_turns}.
