values:
  dog_range: 4
  skull_dice: 3
  skull_roll: 4

queries:
  # Whether the Mask can move this figure.
  pushable:
    takes: {who: figure}
    is: who is explorer or not who.rooted

  crowd_around:
    takes: {who: figure}
    is: [f for f in pieces(who.place, figure) if f != who and pushable(f)]

pieces:
  armor:
    is: omen
    name: the Armor
    picture: yuletide/omens/armor.svg
    text: Physical damage to you is 1 less.
    has: {worth: 7}
    modifiers:
      - {change: damage_taken, if: it.place == who and harm == physical, add: -1}

  book:
    is: omen
    name: the Book
    picture: yuletide/omens/book.svg
    text: +1 to Knowledge results. Once a turn, lose 1 Sanity to use Knowledge for this turn's next roll that is not an attack.
    has: {boosts: knowledge, worth: 4}
    fields: {reader: explorer}
    actions:
      read_book:
        during: explorer_turn
        if: it.place == me
        title: Read the Book
        text: Lose 1 Sanity. This turn's next trait roll that is not an attack uses Knowledge.
        page: omens
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        do:
          - use: it
          - set: {it.reader: me}
          - lose: {who: me, trait: sanity}
        bot:
          score: -1
          why_not: The Book is seldom worth the Sanity.
    triggers:
      - before: trait_roll
        if: it.reader == who and purpose != for_attack and it in used_cards
        do:
          - set: {trait: knowledge, it.reader: none}

  dagger:
    is: omen
    name: the Dagger
    picture: yuletide/omens/dagger.svg
    text: Weapon. Attack with {it.attack_dice} more dice, and lose 1 Speed.
    has: {weapon: true, attack_dice: 2, worth: 5}
    own:
      weapon_edge: 1.5 if who.speed > 2 else -100
    triggers:
      - after: attack
        if: weapon == it
        do:
          - lose: {who: attacker, trait: speed}

  dog:
    is: omen
    name: the Dog
    picture: yuletide/omens/dog.svg
    text: +1 to Speed results. Once a turn, trade with someone up to {dog_range} rooms away.
    has: {boosts: speed, worth: 4}
    actions:
      send_dog:
        during: explorer_turn
        if: it.place == me
        title: Send the Dog
        label: Send the Dog to {partner}
        text: Trade with someone up to {dog_range} rooms away. The Dog comes back to you.
        page: omens
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        choose:
          partner:
            from: >-
              [e for e in living if e != me and distance(me.place, e.place) <= dog_range and goods_between(me, e) - [it]]
            prompt: Send the Dog to whom?
            if_none: Nobody within {dog_range} rooms has anything to trade with you.
        do:
          - use: it
          - barter: {partner, who: me, as: offered}
          - subtract: {used_cards: [it]}
            if: not offered
        bot:
          score: trading_worth(me, partner)
          why: The Dog can take a card to where it is needed.

  holy_symbol:
    is: omen
    name: the Holy Symbol
    picture: yuletide/omens/holy_symbol.svg
    text: +1 to Sanity results. When you discover a room, you may bury it and take the next.
    has: {boosts: sanity, worth: 4}
    triggers:
      - after: draw_tile
        if: it.place == who and result
        do:
          - ask:
              who: who
              prompt: You find the {result}. The Holy Symbol lets you bury it and take the next room.
              page: omens
              answers:
                keep_room:
                  label: Keep it
                  bot:
                    score: 1
                    why: Nothing in this room is a danger to you.
                bury_room:
                  label: Bury it
                  do:
                    - say: "{who} raises the Holy Symbol, and the {result} fades away."
                    - move: {piece: result, to: room_stack}
                    - next_tile: {door, as: result}
                  bot:
                    score: room_risk(who, result)
                    why: It would be risky for you to stop in that room.

  idol:
    is: omen
    name: the Idol
    picture: yuletide/omens/idol.svg
    text: +1 to Might results. You may skip the event of a room that you discover.
    has: {boosts: might, worth: 5}
    modifiers:
      - {change: skips_event, if: it.place == who, to: true}

  mask:
    is: omen
    name: the Mask
    picture: yuletide/omens/mask.svg
    text: +1 to Speed results. Once a turn, push everyone else in your room to adjacent rooms.
    has: {boosts: speed, worth: 4}
    actions:
      wear_mask:
        during: explorer_turn
        if: it.place == me
        title: Wear the Mask
        text: Push everyone else in your room to adjacent rooms of your choice.
        page: omens
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
          - {that: crowd_around(me), else: There is nobody here to push.}
        do:
          - use: it
          - let: {exits: me.place.neighbours}
          - for: other
            in: crowd_around(me)
            do:
              - choose:
                  who: me
                  as: room
                  from: exits
                  prompt: Push {other} where?
                  label: Push {other} to the {room}
                  page: omens
                  bot:
                    score: steps_to(other, room, goal_rooms(other)) * (-1 if other.evil == me.evil else 1)
                    why: >-
                      {if other.evil == me.evil}It leaves your friend nearest their goal.{else}It pushes your enemy
                      furthest from their goal.{end}
              - relocate: {room, who: other}
                if: room
        bot:
          score: 22 if me.moves and targets_of(me) and me.place not in goal_rooms(me) else -1
          why: Pushing your enemies out clears your way to leave.

  ring:
    is: omen
    name: the Ring
    picture: yuletide/omens/ring.svg
    text: Weapon. +1 to Sanity results. Attack with Sanity, for mental damage.
    has: {boosts: sanity, weapon: true, attack_trait: sanity, worth: 6}

  skull:
    is: omen
    name: the Skull
    picture: yuletide/omens/skull.svg
    text: >-
      +1 to Knowledge results. When you are about to die, roll {skull_dice} dice. On {skull_roll} or more you live,
      with every trait critical.
    has: {boosts: knowledge, worth: 6}
    triggers:
      - before: face_death
        if: it.place == who
        do:
          - explain_roll: {stake: '"The Skull may save its holder, with every trait critical."'}
          - roll_dice: {who, dice: skull_dice, purpose: for_life, need: skull_roll, as: total}
          - if: total >= skull_roll
            then:
              - set: {who.might: 1, who.speed: 1, who.knowledge: 1, who.sanity: 1}
              - say: {text: "The Skull grins, and {who} clings to life.", at: who, sound: magic}
              - cancel
