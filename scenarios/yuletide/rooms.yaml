# The rooms that do something. Doors, floors, symbols and links are set in the map, and any room painted there is in play.

terms:
  symbols: [omen, item, event]
  storeys: {basement: Basement, ground: Ground floor, upper: Upper floor}

values:
  rotten_floor_roll: 4

kinds:
  room:
    is: space
    plural: rooms
    starts_in: room_stack
    back: {name: a room, picture: yuletide/icons/room_back.svg}
    fields: {symbol: symbols, outdoors: false}

spaces:
  entrance_hall: {text: Everyone starts here. The front door will not open.}
  hallway: {}
  ground_floor_staircase: {text: Leads to the Upper Landing.}
  upper_landing: {text: Leads to the Ground Floor Staircase.}
  basement_landing: {text: Only monsters can climb from here to the Ground Floor Staircase.}

  secret_staircase: {text: "A hidden stair: one step leads from here to the Hallway, and back."}
  gallery: {text: "You can drop from here to the Ballroom, once that is found. There is no way back up."}
  graveyard: {text: "An open grave leads to the Ice Cavern and back, once that is found."}
  ice_cavern: {text: "A shaft leads to the Graveyard and back, once that is found."}
  coal_chute: {text: You can slide from here to the Basement Landing. There is no way back up.}

  # These have no effect of their own, but cards and haunts may name them.
  conservatory: {}
  kitchen: {}
  observatory: {}
  organ_room: {}
  root_cellar: {}
  soundproofed_room: {}
  time_lost_tree: {}
  tower: {}

  chapel:
    text: Whoever discovers it gains 1 Sanity.
    own:
      discover: [{gain: {who, trait: sanity}}]
  larder:
    text: Whoever discovers it gains 1 Might.
    own:
      discover: [{gain: {who, trait: might}}]
  gymnasium:
    text: Whoever discovers it gains 1 Speed.
    own:
      discover: [{gain: {who, trait: speed}}]
  library:
    text: Whoever discovers it gains 1 Knowledge.
    own:
      discover: [{gain: {who, trait: knowledge}}]

  armory:
    text: Whoever discovers it takes the first weapon in the item deck.
    own:
      discover:
        - let:
            found: first([c for c in item_deck.pieces if c.weapon])
        - take_card: {who, card: found}
          if: found

  vault:
    text: Whoever discovers it draws two items instead of one.
    own:
      discover:
        - say: {text: "The {it} holds two items, instead of one.", at: it}
        - draw_item: who

  lumber_room:
    text: So cluttered that it always comes with an obstacle.
    own:
      furnish: [{obstruct: it}]

  furnace_room:
    text: End your turn here, and take a die of physical damage.
    triggers:
      - after: finish_turn
        if: room == it
        do:
          - explain_roll: {aim: '"for damage from the furnace"'}
            if: not who.evil
          - room_damage: who
    modifiers:
      - {change: room_risk, if: room == it and not who.evil, add: 2}

  rotten_floor:
    text: >-
      End your turn here, and roll Speed. Under {rotten_floor_roll}, you fall to the Basement Landing and take a die of
      physical damage.
    triggers:
      - after: finish_turn
        if: room == it
        do:
          - explain_roll:
              aim: '"to keep from falling"'
              stake: '"The floor here is rotten. Fail, and fall to the Basement Landing."'
          - trait_roll: {who, trait: speed, need: rotten_floor_roll, as: total}
          - if: total < rotten_floor_roll
            then:
              - say: {text: "The floor gives way under {who}.", at: who, sound: hit}
              - relocate: {who, room: basement_landing}
              - explain_roll: {aim: '"for damage from the fall"'}
                if: not who.evil
              - room_damage: who
    modifiers:
      - {change: room_risk, if: room == it and who is explorer, add: 2}

  lift:
    text: >-
      Once a turn, roll 2 dice and move the Lift to an open door. 0-1: Basement. 2: Ground floor. 3: Upper floor.
      4: any floor.

actions:
  ride_lift:
    during: explorer_turn
    if: me.place == lift and may_jump(me)
    title: Work the Lift
    text: "Roll 2 dice, and move the Lift to an open door. 0-1: Basement. 2: Ground floor. 3: Upper floor. 4: any floor."
    page: rooms
    per_turn: 1
    do:
      - explain_roll:
          aim: '"to work the Lift"'
          scale: '[[0, "Basement"], [2, "Ground floor"], [3, "Upper floor"], [4, "Any floor"]]'
      - roll_dice: {who: me, dice: 2, purpose: for_floor, as: total}
      - let:
          reached: storeys if total >= 4 else [storeys[max(total, 1)]]
          doors: open_doors([r for r in spaces if floor_of(r) in reached and r != lift])
      - choose:
          who: me
          as: door
          from: [d for d in doors if any(doors_left(s) for s in sites(lift, d))]
          prompt: Where does the Lift stop? Choose an open door.
          label: Stop at {door}
          page: rooms
          bot:
            score: -steps_to(me, door.room, goal_rooms(me) or [hallway])
            why: That stop is the nearest to where you are heading.
      - if: door
        then:
          - lay_room: first(sites(lift, door))
          - say: {text: "The Lift rattles to a stop by the {door.room}.", at: lift}
        else:
          - say: The Lift shudders, but has nowhere to stop.
    bot:
      score: 25 if goal_rooms(me) and steps_to(me, lift, goal_rooms(me)) > 6 else -1
      why: Your goal is a long walk away, and the Lift may bring you nearer.
