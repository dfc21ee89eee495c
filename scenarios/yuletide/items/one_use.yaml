values:
  highest_wish: 8
  sugar_rush: 3
  parcel_choices: 3

procedures:
  # Turns up the top items. The explorer keeps one, and the rest are buried.
  pick_of_the_items:
    takes: {who: explorer, among: list of item}
    do:
      - remove: among
      - choose:
          who: who
          as: prize
          from: among
          prompt: Keep which item? The rest are buried.
          label: Keep {prize}
          page: items
          bot:
            score: prize.worth
            why: It is the most useful of these.
      - take_card: {who, card: prize}
        if: prize
      - for: card
        in: among - [prize]
        do: [{bury: card}]

pieces:
  mulled_wine:
    is: item
    name: the Mulled Wine
    picture: yuletide/items/mulled_wine.svg
    story: Still warm. Best not to ask how.
    text: One use. Every explorer in your room, friend or foe, heals Knowledge and Sanity.
    actions:
      share_mulled_wine:
        during: explorer_turn
        if: it.place == me
        title: Share the Mulled Wine
        text: Every explorer in your room heals Knowledge and Sanity.
        picture: yuletide/items/mulled_wine.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        do:
          - use_up: it
          - for: drinker
            in: pieces(me.place, explorer)
            do:
              - heal: {who: drinker, among: [knowledge, sanity]}
        bot:
          score: >-
            70 if sum(wounds(e, [knowledge, sanity]) * (1 if e.evil == me.evil else -1)
            for e in pieces(me.place, explorer)) >= 2 and not must_keep(it) else -1
          why: It heals your side of at least two steps.

  goose_grease:
    is: item
    name: the Goose Grease
    picture: yuletide/items/goose_grease.svg
    story: Grandmother swore by it, and at it.
    text: One use. You, or an explorer in your room, heal Might and Speed.
    has: {worth: 4}
    actions:
      rub_in_grease:
        during: explorer_turn
        if: it.place == me
        title: Rub in the Goose Grease
        label: Rub the Goose Grease on {patient}
        text: One explorer in your room heals Might and Speed.
        picture: yuletide/items/goose_grease.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        choose:
          patient:
            from: "[e for e in pieces(me.place, explorer) if wounds(e, [might, speed])]"
            prompt: Heal whom?
            if_none: Nobody here has Might or Speed to heal.
        do:
          - use_up: it
          - heal: {who: patient, among: [might, speed]}
        bot:
          score: >-
            65 + wounds(patient, [might, speed])
            if patient.evil == me.evil and wounds(patient, [might, speed]) >= 2 and not must_keep(it) else -1
          why: "{patient} wins back {plural(wounds(patient, [might, speed]), 'step')}."

  snow_globe:
    is: item
    name: the Snow Globe
    picture: yuletide/items/snow_globe.svg
    story: The little house has one lit window.
    text: One use. Jump to any room in the house.
    has: {worth: 5}
    actions:
      shake_snow_globe:
        during: explorer_turn
        if: it.place == me
        title: Shake the Snow Globe
        label: Jump to the {room}
        text: Jump to any room. It costs no movement.
        picture: yuletide/items/snow_globe.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
          - {that: may_jump(me), else: You cannot leave that way now.}
        choose:
          room: {from: "spaces - [me.place]", prompt: Choose any room.}
        do:
          - use_up: it
          - relocate: {room, who: me}
        bot:
          let:
            goals: goal_rooms(me)
            far: goals and steps_to(me, me.place, goals) > me.moves + 2 and not must_keep(it)
          score: 60 if far and room in goals else -1
          why: It takes you straight to a goal that is too far to walk to.

  wishbone:
    is: item
    name: the Wishbone
    picture: yuletide/items/wishbone.svg
    story: Something pulls the other end.
    text: |-
      One use, on your turn. Before each trait roll, you are asked whether to name its result instead, from 0 to {highest_wish}.
    has: {worth: 5}
    triggers:
      - before: roll_dice
        if: it.place == who and trait and current == who.owner and ready(it)
        do:
          - ask:
              who: who
              prompt: >-
                You are about to roll {plural(dice, "die", "dice")} for {trait}{', needing ' if need else ''}{need or ''}.
                Snap the Wishbone instead?
              page: items
              answers:
                roll_as_usual:
                  label: Keep the Wishbone
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice, fixed: bonus}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                snap_wishbone:
                  label: Name the result
                  do:
                    - choose:
                        who: who
                        as: wish
                        from: numbers(0, highest_wish)
                        prompt: Name the result{'. You need ' if need else ''}{need or ''}.
                        label: "{wish}"
                        bot:
                          score: wish
                          why: The highest result is the best.
                    - use_up: it
                    - set: {named: wish}
                  bot:
                    score: >-
                      1 if haunt and (dice + bonus < 7 if purpose == for_attack else dice + bonus <= need)
                      and not must_keep(it) else -1
                    why: Your dice alone may well fall short here.
                    why_not: Keep the Wishbone for a roll that matters more.

  hourglass:
    is: item
    name: the Hourglass
    picture: yuletide/items/hourglass.svg
    story: The snow in it falls upwards.
    text: One use. Take another turn after this one.
    has: {worth: 6}
    actions:
      turn_hourglass:
        during: explorer_turn
        if: it.place == me
        title: Turn the Hourglass
        text: Take another turn after this one.
        picture: yuletide/items/hourglass.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        do:
          - use_up: it
          - add: {me.extra_turns: 1}
        bot:
          score: 60 if haunt and reachable_goals(me) and not must_keep(it) else -1
          why: You have a goal to reach, and a second turn gets you there sooner.

  gingerbread_man:
    is: item
    name: the Gingerbread Man
    picture: yuletide/items/gingerbread_man.svg
    story: He smiles. He knows what he is for.
    text: One use, at any time. When you would take damage, he takes all of it.
    has: {worth: 5}
    triggers:
      - before: share_damage
        if: it.place == who
        do:
          - ask:
              who: who
              prompt: Let the Gingerbread Man take this {amount} {harm} damage?
              page: items
              answers:
                spare_gingerbread: Take it yourself
                break_gingerbread:
                  label: Let him take it
                  do: [{use_up: it}, cancel]
                  bot:
                    score: >-
                      1 if (amount >= 3 and not must_keep(it))
                      or (haunt and amount >= sum(who[t] - 1 for t in traits_hurt_by[harm])) else -1
                    why: This much damage is worth avoiding.
                    why_not: Keep him for a harder blow.

  sugar_mouse:
    is: item
    name: the Sugar Mouse
    picture: yuletide/items/sugar_mouse.svg
    story: It wriggles on the way down.
    text: One use. Gain {sugar_rush} movement this turn.
    has: {worth: 2}
    actions:
      eat_sugar_mouse:
        during: explorer_turn
        if: it.place == me
        title: Eat the Sugar Mouse
        text: Gain {sugar_rush} movement this turn.
        picture: yuletide/items/sugar_mouse.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        do:
          - use_up: it
          - add: {me.moves: sugar_rush}
        bot:
          score: 60 if 0 < steps_short(me) <= sugar_rush and not must_keep(it) else -1
          why: The extra movement is enough to reach your goal.

  unmarked_parcel:
    is: item
    name: the Unmarked Parcel
    picture: yuletide/items/unmarked_parcel.svg
    story: It rattles differently for everyone.
    text: One use. Turn up {parcel_choices} items. Keep one, and bury the rest.
    has: {worth: 4}
    actions:
      open_parcel:
        during: explorer_turn
        if: it.place == me
        title: Open the Parcel
        text: Turn up {parcel_choices} items, and keep one.
        picture: yuletide/items/unmarked_parcel.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
          - {that: item_deck.pieces, else: The item deck is empty.}
        do:
          - use_up: it
          - pick_of_the_items:
              who: me
              among: first(item_deck.pieces - [it], parcel_choices)
        bot:
          score: -1 if must_keep(it) else 60
          why: It costs nothing, and gives you an item.
