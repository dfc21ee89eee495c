# The Long Cold, a practice haunt: the heroes must light the lanterns before the traitor unbolts the front door.
while: haunt == long_cold

spaces:
  dining_room: {}

values:
  lantern_rooms: [dining_room, conservatory, kitchen, library]
  lighting_roll: 5
  door_bolts: 3
  bolt_roll: 5

state:
  bolts_drawn: 0

pieces:
  hall_lantern:
    count: 4
    plural: hall_lanterns
    name: a lantern
    picture: yuletide/tokens/dark_lantern.svg
    text: "{if it.lit}It is lit, for good.{else}It is not lit.{end}"
    fields: {lit: false}

  walking_snowman:
    is: monster
    count: 2
    name: a snowman
    picture: yuletide/monsters/snowman.svg
    text: It fights for the traitor. Any damage stuns it.
    has: {might: 3, speed: 3, knowledge: 2, sanity: 2}

  long_cold:
    is: haunt
    name: The Long Cold
    picture: yuletide/cover.svg
    has: {omens: [mask], traitor_rule: the_stranger}
    own:
      introduce:
        - say:
            title: The Long Cold
            text: >-
              Frost runs up the inside of the windows. There were two snowmen on the lawn when you came, and now there
              are two wet trails on the carpet. Something much larger is leaning on the front door.
            picture: yuletide/cover.svg
            wait: true
      set_up_heroes:
        - for: room
          in: lantern_rooms
          do: [{move: {piece: spare(hall_lantern), to: room}}]
      set_up_traitor:
        - for: monster
          in: every(walking_snowman)
          do:
            - choose:
                who: traitor
                as: room
                from: spaces - places(heroes)
                prompt: Where does {monster} start?
                label: Start in the {room}
                page: long_cold_story
                bot: {score: "-distance(room, places(heroes))", why: It starts nearest the heroes.}
            - spawn: {monster, room}

queries:
  dark_lanterns: [l for l in hall_lanterns if not l.lit]
  lanterns_lit: count(hall_lanterns) - count(dark_lanterns)

actions:
  light_lantern:
    during: explorer_turn
    secret_rule: lantern_rule
    if: not me.evil and me.place in places(dark_lanterns)
    title: Light the lantern
    text: Once a turn, roll Knowledge. On {lighting_roll} or more, the lantern here is lit.
    picture: yuletide/items/storm_lantern.svg
    page: long_cold_heroes
    per_turn: 1
    reminder: You have not tried to light the lantern here.
    do:
      - let: {lantern: "first(pieces(me.place, hall_lantern))"}
      - explain_roll: {aim: '"to light the lantern"'}
      - trait_roll: {who: me, trait: knowledge, need: lighting_roll, as: total}
      - if: total >= lighting_roll
        then:
          - set: {lantern.lit: true}
          - say: {text: "{me} lights a lantern. That makes {lanterns_lit} of {count(hall_lanterns)}.", at: lantern, sound: magic}
          - end: {ending: long_cold_thaw, winners: hero_seats}
            if: not dark_lanterns
        else:
          - say: {text: The wick will not catch., at: lantern}
    bot: {score: 100, why: Lighting every lantern is how you win.}

  draw_bolt:
    during: explorer_turn
    secret_rule: bolt_rule
    if: me == traitor and me.place == entrance_hall
    title: Draw a bolt
    text: Once a turn, roll Might. On {bolt_roll} or more, one of the front door's {door_bolts} bolts is drawn.
    picture: yuletide/icons/might.svg
    page: long_cold_traitor
    per_turn: 1
    reminder: You have not tried to draw a bolt.
    do:
      - explain_roll: {aim: '"to draw a bolt"'}
      - trait_roll: {who: me, trait: might, need: bolt_roll, as: total}
      - if: total >= bolt_roll
        then:
          - add: {bolts_drawn: 1}
          - say: {text: "{me} draws a bolt. That makes {bolts_drawn} of {door_bolts}.", at: me, sound: dread}
          - end: {ending: long_cold_winter, winners: traitor}
            if: bolts_drawn == door_bolts
        else:
          - say: {text: The bolt is frozen fast., at: me}
    bot: {score: 100, why: Drawing every bolt is how you win.}

secret_rules:
  lantern_rule:
    seen_by: heroes_book_readers
    page: long_cold_heroes
    picture: yuletide/items/storm_lantern.svg
    title: Light the lantern
    text: >-
      Once a turn, a hero in a room with a lantern may roll Knowledge, and lights it on {lighting_roll} or more. The
      heroes win when all {count(hall_lanterns)} are lit.
  bolt_rule:
    seen_by: traitors_book_readers
    page: long_cold_traitor
    picture: yuletide/icons/might.svg
    title: Draw a bolt
    text: >-
      Once a turn, the traitor may roll Might in the Entrance Hall, and draws a bolt on {bolt_roll} or more. The traitor
      wins when all {door_bolts} are drawn.

modifiers:
  - {change: goal_rooms, if: who == traitor, to: [entrance_hall]}
  - {change: goal_rooms, if: not who.evil, to: places(dark_lanterns)}
  - {change: goal_note, if: not who.evil and room in places(dark_lanterns), to: '", where a lantern is still dark"'}
  - {change: goal_note, if: who == traitor and room == entrance_hall, to: '", where the front door is"'}
  - {change: heroes_outlook, to: 0.5 + (lanterns_lit / count(hall_lanterns) - bolts_drawn / door_bolts) / 2}

looks:
  - each: hall_lantern
    if: it.lit
    name: a lit lantern
    light: "#ffe9a8"
    picture: yuletide/items/storm_lantern.svg
  - each: seat
    if: it.explorer != traitor
    text: "{if knows(lantern_rule)}Light all {count(hall_lanterns)} lanterns.{else}The goal is in the heroes' book.{end}"
    progress: "{if knows(lantern_rule)}{lanterns_lit} of {count(hall_lanterns)} lit.{end}"
  - each: seat
    if: it.explorer == traitor
    text: "{if knows(bolt_rule)}Draw the front door's {door_bolts} bolts.{else}The goal is in the traitor's book.{end}"
    progress: "{if knows(bolt_rule)}{bolts_drawn} of {door_bolts} drawn.{end}"

panels:
  long_cold:
    name: The Long Cold
    text: Each side's progress is shown here, once you know its goal.
    badges:
      - if: knows(lantern_rule)
        picture: yuletide/items/storm_lantern.svg
        value: "Heroes: {lanterns_lit} of {count(hall_lanterns)} lanterns lit"
        text: The heroes win when all are lit.
      - if: knows(bolt_rule)
        picture: yuletide/icons/might.svg
        value: "Traitor: {bolts_drawn} of {door_bolts} bolts drawn"
        text: The traitor wins when all are drawn.

guides:
  lanterns_to_light:
    kind: goal
    label: A lantern to light
    picture: yuletide/items/storm_lantern.svg
    if: not setting_up and me.pawn in heroes
    spaces: places(dark_lanterns)

book:
  long_cold_story:
    title: The story so far
    chapter: The Long Cold
    picture: yuletide/cover.svg
    text: |
      This haunt is for practice, and no real game deals it. The Stranger is the traitor, and has asked the winter in.
      - The heroes put a lantern in each of these rooms: {lantern_rooms}.
      - The traitor places two snowmen, in rooms with no hero.
      - The seat after the traitor's plays first. The monsters follow the traitor.
  long_cold_heroes:
    title: The heroes' book
    chapter: The Long Cold
    seen_by: heroes_book_readers
    picture: yuletide/items/storm_lantern.svg
    text: The cold cannot stay in a house that looks lived in. You win when all {count(hall_lanterns)} lanterns are lit.
  long_cold_traitor:
    title: The traitor's book
    chapter: The Long Cold
    seen_by: traitors_book_readers
    picture: yuletide/monsters/snowman.svg
    text: |
      Winter has waited on the step long enough. You win when the front door's {door_bolts} bolts are drawn, or when every hero is dead. If you die, your snowmen fight on.
      - A snowman has Might {walking_snowman_1.might}, Speed {walking_snowman_1.speed}, Knowledge {walking_snowman_1.knowledge} and Sanity {walking_snowman_1.sanity}.

endings:
  long_cold_thaw:
    title: The thaw
    text: Every window glows, and the weight goes off the door. Somebody will have to mop up the snowmen.
    picture: yuletide/items/storm_lantern.svg
  long_cold_winter:
    title: Winter comes in
    text: The last bolt slides back. It stoops under the lintel, and does not wipe its feet.
    picture: yuletide/monsters/snowman.svg
