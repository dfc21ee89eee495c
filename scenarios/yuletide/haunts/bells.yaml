# For Whom the Bell Tolls: the heroes must silence the bells before the Stranger's clock runs out.
while: haunt == bells
continued_in: [../awards/bells.yaml]

options:
  longer_bell_clock:
    label: Longer clock for the bells
    text: Adds rounds to the clock in For Whom the Bell Tolls, which is short for five or six players.
    default: 0
    most: 6
    zero: "Off"
    shown_for: {options: {haunt: bells}}

values:
  bells_needed: {by_players: {3: 3, 4: 4, 5: 5, 6: 6}}
  bell_clock_start: {by_players: {3: 6, 4: 5, 5: 4, 6: 3}}
  bell_balancing_rounds: {by_players: {3: 2, 4: 1, 5: 2, 6: 3}}
  bell_balancing_weakness: {by_players: {3: 1, 4: 0, 5: 0, 6: 0}}   # taken off the traitor's boost
  bell_traitor_boost: {by_players: {3: 1, 4: 1, 5: 2, 6: 2}}
  bell_grab_roll: 3
  warp_dice: 2

state:
  bell_clock: 0
  quiet_room: room     # the Soundproofed Room

kinds:
  bell:
    is: keepsake
    plural: all_bells
    text: "{'Silenced.' if it.silenced else 'Still ringing.'} It bears the sign of {it.test}."
    has: {worth: 9}
    fields: {test: traits, home: room, silenced: false}
  heavy_bell: {is: bell, picture: yuletide/tokens/bell_might.svg, has: {test: might}}
  small_bell: {is: bell, picture: yuletide/tokens/bell_speed.svg, has: {test: speed}}
  choir_bell: {is: bell, picture: yuletide/tokens/bell_knowledge.svg, has: {test: knowledge}}

pieces:
  chapel_bell: {is: heavy_bell, name: a heavy bell, has: {home: chapel}}
  tower_bell: {is: heavy_bell, name: a heavy bell, has: {home: tower}}
  cellar_bell: {is: small_bell, name: a small bell, has: {home: root_cellar}}
  garden_bell: {is: small_bell, name: a small bell, has: {home: time_lost_tree}}
  star_bell: {is: choir_bell, name: a choir bell, has: {home: observatory}}
  organ_bell: {is: choir_bell, name: a choir bell, has: {home: organ_room}}

  bells:
    is: haunt
    name: For Whom the Bell Tolls
    picture: yuletide/haunts/bells.svg
    has: {omens: [mask, holy_symbol], traitor_rule: the_stranger}
    own:
      introduce:
        - say:
            title: For Whom the Bell Tolls
            text: >-
              Six bells strike up in six far corners of the house, each a little out of tune, and {traitor} beats time with
              one finger. "They are ringing the sun down," he says. "When they finish, it stays down."
            picture: yuletide/haunts/bells.svg
            wait: true
      explain:
        - say:
            title: What everyone knows
            text: |-
              The heroes lay any of seven rooms that are still missing. Six get a bell, and the Soundproofed Room gets the blessing.

              The traitor heals{' and grows stronger,' if bell_traitor_gain else ''} and sets a clock at {bell_clock_length}.

              {if options.open_books}The books are open: everyone may read what each side wants, and what it can do.{else}What each side wants, and what it can do, is in its own book. A secret rule is explained to all when it is first used.{end}
            picture: yuletide/tokens/clock.svg
            wait: true
      set_up_heroes:
        - let:
            belfries: [b.home for b in all_bells]
        - place_room: {room: soundproofed_room, storey: upper, apart: belfries, as: laid}
        - set: {quiet_room: laid}
        - move: {piece: blessing, to: quiet_room}
        - for: bell
          in: all_bells
          do:
            - place_room: {room: bell.home, apart: "belfries + [soundproofed_room]", as: laid}
            - move: {piece: bell, to: laid}
            - say: {text: "{bell} rings in the {laid} ({floor_of(laid)}).", at: laid}
      set_up_traitor:
        - say: {text: "{traitor} heals{', and grows stronger' if bell_traitor_gain else ''}.", at: traitor}
        - empower: {who: traitor, amount: bell_traitor_gain}
        - set: {bell_clock: bell_clock_length}
      all_heroes_dead:
        - end: {ending: bells_last_listener, winners: traitor}

queries:
  bell_clock_length: bell_clock_start + options.longer_bell_clock + (bell_balancing_rounds if options.balanced else 0)
  bell_traitor_gain: bell_traitor_boost - (bell_balancing_weakness if options.balanced else 0)

  # Those that still ring, and that no hero holds.
  loose_bells: [b for b in all_bells if not b.place is explorer and not b.silenced]
  silenced_bells: [b for b in all_bells if b.silenced]

  dropped_bells: [b for b in all_bells if b.place is corpse]

  dropped_bells_in:
    takes: {room: room}
    is: [b for b in dropped_bells if b.space == room]

  loose_bells_in:
    takes: {room: room}
    is: [b for b in pieces(room, bell) if not b.silenced]

actions:
  grab_bell:
    during: explorer_turn
    secret_rule: bell_grabbing
    if: not me.evil and loose_bells_in(me.place)
    title: Grab the Ringing Bell
    label: Grab {bell}
    text: Roll {distinct([b.test for b in loose_bells_in(me.place)])}. On {bell_grab_roll} or more you carry it. Otherwise take a die of mental damage.
    picture: yuletide/tokens/bell_speed.svg
    page: bells_heroes
    per_turn: 1
    reminder: You have not tried to grab the bell here.
    choose:
      bell: {from: loose_bells_in(me.place), prompt: "Grab which bell?", note: "Roll {bell.test}."}
    do:
      - add: {deeds: '["grab"]'}
      - explain_roll: {aim: '"to grab the bell"', stake: '"Fail, and the din does a die of mental damage."'}
      - trait_roll: {who: me, trait: bell.test, need: bell_grab_roll, as: total}
      - if: total >= bell_grab_roll
        then:
          - give: {what: bell, to: me}
          - say: {text: "{me} grabs {bell}.", at: me, sound: gain}
        else:
          - say: {text: "The din drives {me} back.", at: me}
          - damage_dice: {who: me, harm: mental}
    bot:
      score: 80 + value_of(me, bell.test)
      why: You need the bells, and roll {plural(value_of(me, bell.test), 'die', 'dice')} for this one.

  stop_the_music:
    during: explorer_turn
    secret_rule: bell_silencing
    if: pieces(me, bell)
    title: Stop the Music
    text: Leave one bell in the Soundproofed Room, for good.
    picture: yuletide/tokens/blessing.svg
    page: bells_heroes
    per_turn: 1
    reminder: You can still silence a bell here.
    needs:
      - {that: me.place == quiet_room, else: Carry the bell to the Soundproofed Room first.}
    do:
      - let:
          bell: first(pieces(me, bell))
      - move: {piece: bell, to: quiet_room}
      - set: {bell.silenced: true}
      - add: {deeds: '["silence"]'}
      - say: {text: "{me} silences {bell}. That makes {count(silenced_bells)} of {bells_needed}.", at: me, sound: magic}
      - end: {ending: bells_silenced, winners: hero_seats}
        if: count(silenced_bells) >= bells_needed
    bot:
      score: 100
      why: Each bell that is left here brings the heroes' win nearer.

  warp_the_darkness:
    during: explorer_turn
    secret_rule: bell_warping
    if: me == traitor
    title: Warp the Darkness
    label: Warp the Darkness around {hero}
    text: Roll {warp_dice} dice, and move any hero exactly that many rooms. One who holds a bell takes a die of mental damage.
    picture: yuletide/haunts/bells.svg
    page: bells_traitor
    per_turn: 1
    reminder: You have not warped the darkness this turn.
    choose:
      hero: {from: heroes, prompt: "Warp the darkness around which hero?"}
    do:
      - say: {text: "{me} warps the darkness around {hero}.", at: hero, sound: magic}
      - add: {deeds: '["warp"]'}
      - explain_roll: {aim: '"to warp the darkness"', stake: '"The hero is moved that many rooms."'}
      - roll_dice: {who: me, dice: warp_dice, purpose: for_distance, as: total}
      - choose:
          who: me
          as: route
          from: walks(hero.place, total)
          prompt: Move {hero} {plural(total, "room")}, or as far as a way leads that enters no room twice.
          label: Move {hero} to the {route}
          page: bells_traitor
          bot:
            let:
              goals: goal_rooms(hero)
            score: distance(route.end, goals) - distance(hero.place, goals)
            why: It leaves {hero} furthest from where they seem to be heading.
      - if: route
        then:
          - move: {piece: hero, along: route}
          - say: "{hero} is swept to the {route.end}."
          - open_the_basement
      - if: pieces(hero, bell)
        then:
          - say: The bell clangs in {hero}'s hands.
          - damage_dice: {who: hero, harm: mental}
    bot:
      score: 90 + 3 * count(pieces(hero, bell)) - min(distance(hero.place, goal_rooms(hero)), 20) / 4
      why: >-
        {if pieces(hero, bell)}{hero} holds a bell, so warping them hurts as well.{else}It costs nothing, and can set
        {hero} back.{end}

procedures:
  toll:
    takes: {occasion: text}
    do:
      - disclose: bell_tolling
      - subtract: {bell_clock: 1}
      - say: {text: "The bells toll {occasion}. The clock stands at {bell_clock}.", sound: dread}
      - end: {ending: bells_endless_night, winners: traitor}
        if: bell_clock <= 0

triggers:
  - after: start_turn
    if: who == traitor
    do: [{toll: '"as the traitor starts a turn"'}]

  # Enjoy the Night.
  - after: finish_turn
    if: who == traitor and dropped_bells_in(room)
    do:
      - choose:
          who: who
          as: trait
          from: "[t for t in traits if who[t] < top_space]"
          prompt: Enjoy the Night, and gain a step in which trait?
          note: "{if reads_the_same(who, trait, 1)}The marker moves up, but it is still {else}{value_of(who, trait)} → {end}{reading(who, trait, who[trait] + 1)}"
          label: Gain {trait}
          skip: Gain nothing
          secret: true
          page: bells_traitor
          bot:
            score: 1 + gain_worth(who, trait)
            why: A step in {trait} does you the most good.
      - if: trait
        then:
          - disclose: bell_enjoying
          - say: {text: "{who} enjoys the night.", at: who}
          - gain: {who, trait}

  - before: die
    if: who == traitor
    do:
      - disclose: bell_rising
      - add: {bell_clock: 1}
      - say: {text: "{who} falls, and rises again. The clock goes back to {bell_clock}.", at: who, sound: magic}
      - heal: who
      - cancel

  - after: die
    if: heroes
    do: [{toll: '"for the dead"'}]

  - before: bless
    do:
      - say: The blessing stays in the Soundproofed Room.
      - cancel

modifiers:
  - change: deed_prompt
    to: >-
      ("Warp the Darkness to move a hero." if knows(bell_warping) and "warp" not in deeds else "") if who.evil else
      "Stop the Music to silence your bell."
      if knows(bell_silencing) and pieces(who, bell) and who.place == quiet_room and "silence" not in deeds else
      "A bell is ringing here. Try to grab it." if knows(bell_grabbing) and loose_bells_in(who.place) and "grab" not in deeds else
      "A bell lies by the corpse here. Search the corpse for it." if dropped_bells_in(who.place) and "loot" not in deeds else
      "Carry your bell to the Soundproofed Room."
      if knows(bell_silencing) and pieces(who, bell) and can_step(who) and who.place != quiet_room else ""
  - {change: may_take, if: what is bell and who.evil, to: false}
  - {change: haunt_rooms, to: "[b.space for b in all_bells] + [quiet_room]"}

  # For bots. A hero fetches the bells that no empty-handed friend is nearer to, until enough are in hand.
  # Then one with no bell goes to help a friend who has several, or else for a spare.
  - change: goal_rooms
    if: not who.evil
    to: >-
      [quiet_room] if knows(bell_silencing) and ((count(all_bells) - count(loose_bells) >= bells_needed and
      (pieces(who, bell) or not loose_bells or any(count(pieces(h, bell)) > 1 for h in heroes))) or
      (pieces(who, bell) and (who.place == quiet_room or not any(distance(who.place, b.space) <= 2 for b in loose_bells)))) else
      [b.space for b in [b for b in loose_bells if not any(distance(h.place, b.space) < distance(who.place, b.space)
      for h in heroes if not pieces(h, bell))] or loose_bells]
  - change: goal_rooms
    if: who.evil
    to: places([h for h in heroes if pieces(h, bell)]) or value
  - change: knows_goal
    if: not who.evil
    to: knows(bell_grabbing) and (knows(bell_silencing) or not pieces(who, bell))
  - change: goal_note
    if: not who.evil
    to: >-
      ", where bells are silenced" if room == quiet_room and knows(bell_silencing) else
      ", where a bell is" if pieces(room, bell) else value
  - change: placing_worth
    if: room != soundproofed_room and floor_of(soundproofed_room)
    add: -min(distance(beside, soundproofed_room), 12)
  - change: passing_worth
    if: what is bell and giver.place == quiet_room and what == first(pieces(giver, bell))
    to: count(pieces(giver, bell)) - count(pieces(taker, bell)) > 1
  - change: heroes_outlook
    to: >-
      min(1, (count(all_bells) - count(loose_bells) + count(silenced_bells)) / (2.5 * bells_needed) + bell_clock / 30)

guides:
  bells_to_fetch:
    kind: goal
    label: "Bells{if me.pawn in heroes and knows(bell_grabbing)} to fetch{end}"
    picture: yuletide/tokens/bell_speed.svg
    if: not setting_up
    spaces: "[b.space for b in loose_bells]"
    text: A bell is here, and no hero holds it.
  bells_silenced_here:
    kind: goal
    label: Bring {bells_needed} bells here
    if: not setting_up and me.pawn in heroes and knows(bell_silencing)
    spaces: "[quiet_room]"
    text: "{count(silenced_bells)} of the {bells_needed} bells that you need lie here."

endings:
  bells_silenced:
    title: The bells fall silent
    text: The last clapper stills against the padded wall. A robin tries a note outside, and a thin gold line opens along the hills.
    picture: yuletide/tokens/blessing.svg
  bells_endless_night:
    title: The night never ends
    text: The final stroke hangs in the air and does not fade. The clocks say morning, but the stars have not moved, and {traitor} is still beating time.
    picture: yuletide/haunts/bells.svg
  bells_last_listener:
    title: Nobody is left to listen
    text: The bells ring on through empty rooms, with only {traitor} to hear them.
    picture: yuletide/haunts/bells.svg

looks:
  - {each: bell, dimmed: it.silenced}
  - each: bell
    if: it.place is room and not it.silenced
    seen_by: bell_grabbing
    text: Still ringing. It takes a {it.test} roll of {bell_grab_roll} to grab.
  - {each: bell, if: not it.silenced, light: "#ffd27a"}
  - each: seat
    if: it.explorer != traitor
    text: >-
      {if knows(bell_silencing)}Bring {bells_needed} bells to the Soundproofed Room
      ({floor_of(soundproofed_room) or 'not yet found'}).{else}The goal is in the heroes' book.{end}
    progress: "{if knows(bell_silencing)}{count(silenced_bells)} of {bells_needed} bells silenced.{end}"
  - {each: soundproofed_room, light: "#a8dcff"}
  - each: seat
    if: it.explorer == traitor
    text: "{if knows(bell_tolling)}Run the clock down to 0, or kill every hero.{else}The goal is in the traitor's book.{end}"
    progress: "{if knows(bell_tolling)}The clock is at {bell_clock if bell_clock or bell_tolling_disclosed else bell_clock_length}.{end}"

panels:
  bells:
    name: For Whom the Bell Tolls
    text: >-
      {if knows(bell_silencing)}The heroes need {bells_needed} bells in the Soundproofed Room.{else}Six bells are ringing.{end}
      {if knows(bell_tolling)}The traitor wins when the clock reaches 0.{else}The traitor keeps a clock.{end}
    badges:
      - if: knows(bell_silencing)
        picture: yuletide/tokens/bell_might.svg
        value: "Heroes: {count(silenced_bells)} of {bells_needed} bells silenced"
        text: Bells silenced in the Soundproofed Room.
      - picture: yuletide/tokens/clock.svg
        value: "Traitor: clock at {bell_clock if bell_clock or bell_tolling_disclosed else bell_clock_length}{if knows(bell_tolling)}, wins at 0{end}"
        text: >-
          The clock. {if knows(bell_tolling)}It drops on each of the traitor's turns and when a hero dies. At 0 the traitor
          wins.{else}Only the traitor's book says what moves it.{end}

secret_rules:
  bell_grabbing:
    seen_by: heroes_book_readers
    title: Grab the Ringing Bell
    text: >-
      Once a turn, a hero in a room with a bell may roll its trait. On {bell_grab_roll} or more they carry it, to be traded
      or looted like an item. Otherwise they take a die of mental damage.
    picture: yuletide/tokens/bell_speed.svg
    page: bells_heroes
  bell_silencing:
    seen_by: heroes_book_readers
    title: Stop the Music
    text: >-
      Once a turn, a hero in the Soundproofed Room may put down a bell that they carry. The heroes win when {bells_needed}
      lie there.
    picture: yuletide/tokens/blessing.svg
    page: bells_heroes
  bell_tolling:
    seen_by: traitors_book_readers
    title: The clock runs down
    text: It drops by 1 as each of the traitor's turns starts, and whenever a hero dies. At 0 the traitor wins.
    picture: yuletide/tokens/clock.svg
    page: bells_traitor
  bell_warping:
    seen_by: traitors_book_readers
    title: Warp the Darkness
    text: >-
      Once a turn, the traitor may choose a hero, roll {warp_dice} dice, and move them exactly that many rooms.
      If they hold a bell, they take a die of mental damage.
    picture: yuletide/haunts/bells.svg
    page: bells_traitor
  bell_enjoying:
    seen_by: traitors_book_readers
    title: Enjoy the Night
    text: If the traitor ends his turn in a room with a dropped bell, he may gain 1 in a trait of his choice.
    picture: yuletide/haunts/bells.svg
    page: bells_traitor
  bell_rising:
    seen_by: traitors_book_readers
    title: The traitor rises again
    text: When he is killed, the clock goes up by 1 and he heals.
    picture: yuletide/tokens/clock.svg
    page: bells_traitor

book:
  bells_story:
    title: The story so far
    chapter: For Whom the Bell Tolls
    picture: yuletide/haunts/bells.svg
    text: |
      Six bells are ringing the sun down for good, and the Stranger, who is the traitor, has waited an age to hear them.
      - The heroes lay any of seven rooms that are missing, with no two adjacent if that can be done.
      - Heavy bells (Might) hang in the Chapel and the Tower, small bells (Speed) in the Root Cellar and the Time-Lost Tree, and choir bells (Knowledge) in the Observatory and the Organ Room.
      - The blessing lies in the Soundproofed Room.
      - The traitor heals{if bell_traitor_gain}, gains {bell_traitor_gain} in every trait,{end} and sets a clock at {bell_clock_length}. The seat after his plays first.
    rulings:
      - The Soundproofed Room goes upstairs if it can, since the Basement may have no way in. A room that is laid already stays.
      - The blessing is given no rule here, so it works as usual, but it cannot be moved.
      - Everyone sees the clock, since both sides are told to set it out.
      - With this many players, balanced numbers start the clock at {bell_clock_start + bell_balancing_rounds} in place of {bell_clock_start}{if bell_balancing_weakness}, and the traitor only heals{end}. A house rule can lengthen the clock too.
  bells_heroes:
    title: The heroes' book
    chapter: For Whom the Bell Tolls
    seen_by: heroes_book_readers
    picture: yuletide/tokens/bell_might.svg
    text: |
      You win when {bells_needed} bells lie silent in the Soundproofed Room. Time is short: split up, and each go for a bell that suits your best trait.
    rulings:
      - No limit is printed, so you may carry any number, and grab one and silence one in the same turn.
      - Nothing lets you drop a bell, so only the dead do. Theirs are looted like their cards, with no roll.
      - The traitor never carries a bell, and a silenced one stays put. Six players need every bell, so one in his hands could end all hope.
  bells_traitor:
    title: The traitor's book
    chapter: For Whom the Bell Tolls
    seen_by: traitors_book_readers
    picture: yuletide/tokens/clock.svg
    text: |
      One night a year was never enough. You win when the clock reaches 0, or when every hero is dead.
    rulings:
      - Rooms seldom lie in a line, so a warp may turn corners. It enters no room twice, and takes a longest way if none is long enough.
      - The warp is not a walk or an attack, so obstacles and rooms do nothing. A bell's holder rolls for damage even on a warp of 0.
      - A bell is dropped only when its holder dies. One that nobody has held is not{if knows(bell_silencing)}, nor one that is silenced{end}.
      - The book speaks of a hero's defeat, which we take to be death and not a lost fight. An extra turn drops the clock too.
      - When killed, you keep your room and cards, since nothing takes them. The clock has no ceiling.

tips:
  bells_fetching:
    during: explorer_turn
    if: not me.evil
    text: The bells glow, and may be on any floor. Point at one to see what it is.
    page: bells_story

shortcuts:
  bells:
    label: Start For Whom the Bell Tolls
    if: may_jump_to(bells)
    do: [{jump_to: bells}]
