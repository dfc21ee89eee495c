# Items that roll dice again, and items that work by being held.

values:
  earmuff_limit: 2

queries:
  # Nobody is asked about a test that they have already passed.
  worth_rolling_again:
    takes: {total: number, need: number, purpose: purposes}
    is: last_dice and (total < need or not need or purpose != for_test)

  # For bots: the roll fell short of what it needed, or an attack fell short of the average.
  poor_roll:
    takes: {total: number, need: number}
    is: total < need if need else sum(last_dice) < count(last_dice)

pieces:
  pudding_sixpence:
    is: item
    name: the Pudding Sixpence
    picture: yuletide/items/pudding_sixpence.svg
    story: Lucky, and only slightly bitten.
    text: Once in anyone's turn, you may roll the lowest die of your trait roll again.
    has: {worth: 5}
    triggers:
      - after: roll_dice
        if: it.place == who and trait and ready(it) and worth_rolling_again(result, need, purpose) and last(last_dice) < 2
        do:
          - ask:
              who: who
              prompt: You rolled {result}. Rub the Pudding Sixpence, and roll a {last(last_dice)} again?
              page: items
              answers:
                keep_roll:
                  label: Keep the roll
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice: 0, fixed: result}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                rub_sixpence:
                  label: Roll it again
                  do:
                    - use: it
                    - reroll: {who, bonus, keep: "first(last_dice, count(last_dice) - 1)", as: again}
                    - set: {result: again}
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice: 1, fixed: result - last(last_dice)}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                  bot:
                    score: 1 if 0 in last_dice or result == need - 1 else -1
                    why: One more pip would do it, or a blank can only get better.
                    why_not: This roll is better kept.

  spinning_top:
    is: item
    name: the Spinning Top
    picture: yuletide/items/spinning_top.svg
    story: It was spinning when you found it.
    text: Once in your turn, you may roll all the dice of your trait roll again. The new result stands.
    has: {worth: 5}
    triggers:
      - after: roll_dice
        order: -1
        if: it.place == who and trait and current == who.owner and ready(it) and worth_rolling_again(result, need, purpose)
        do:
          - ask:
              who: who
              prompt: You rolled {result}. Spin the Top, and roll every die again?
              page: items
              answers:
                keep_roll:
                  label: Keep the roll
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice: 0, fixed: result}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                spin_top:
                  label: Roll them all again
                  do:
                    - use: it
                    - reroll: {who, bonus, as: again}
                    - set: {result: again}
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice: count(last_dice), fixed: bonus}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                  bot:
                    score: 1 if poor_roll(result, need) else -1
                    why: The roll fell short, so another is worth trying.
                    why_not: This roll is better kept.

  mistletoe:
    is: item
    name: the Mistletoe
    picture: yuletide/items/mistletoe.svg
    story: A kiss for luck, from nobody.
    text: |-
      Once in anyone's turn, pay 1 Sanity: you or a friend in your room rolls the blanks of a trait roll again.
    has: {worth: 4}
    triggers:
      - after: roll_dice
        order: 1
        if: >-
          it.place is explorer and trait and who is explorer and it.space == who.place and it.place.evil == who.evil
          and it.place.sanity > 1 and ready(it) and 0 in last_dice and worth_rolling_again(result, need, purpose)
        do:
          - let: {holder: it.place}
          - ask:
              who: holder
              prompt: "{who} rolled {result}. Lose 1 Sanity to have the blank dice rolled again?"
              page: items
              answers:
                keep_roll:
                  label: Keep the roll
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice: 0, fixed: result}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                raise_mistletoe:
                  label: Raise the Mistletoe
                  do:
                    - use: it
                    - lose: {who: holder, trait: sanity}
                    - reroll: {who, bonus, keep: "last_dice - [0]", as: again}
                    - set: {result: again}
                  odds:
                    if: has_a_mark(trait, purpose, need)
                    else: "{if purpose == for_attack and under_attack}the {trait} of {under_attack} is still secret.{end}"
                    do:
                      - foresee_roll: {trait, purpose, need, dice: "count(last_dice) - count(last_dice - [0])", fixed: result}
                    show: [{label: "{if need}Reach {need}{else}Win{end}", chance: comes_off}]
                  bot:
                    score: 1 if holder.sanity > 2 and poor_roll(result, need) and count(last_dice) - count(last_dice - [0]) > 1 else -1
                    why: The roll fell short with several blanks, and you can spare the Sanity.
                    why_not: It is not worth the Sanity for this roll.

  earmuffs:
    is: item
    name: the Earmuffs
    picture: yuletide/items/earmuffs.svg
    story: The whispering is almost pleasant.
    text: You never take more than {earmuff_limit} mental damage at once.
    modifiers:
      - change: damage_taken
        order: 1
        if: it.place == who and harm == mental
        to: min(value, earmuff_limit)

  storm_lantern:
    is: item
    name: the Storm Lantern
    picture: yuletide/items/storm_lantern.svg
    story: Things look smaller in its light.
    text: Add a die to your trait rolls for events.
    has: {worth: 4}
    fields: {raised: false}
    triggers:
      - {before: happen, do: [{set: {it.raised: it.place is explorer}}]}
      - {after: happen, do: [{set: {it.raised: false}}]}
    modifiers:
      - {change: dice_for, if: it in who.pieces and it.raised, add: 1}

  nutcracker:
    is: item
    name: the Nutcracker
    picture: yuletide/items/nutcracker.svg
    story: He stands guard, grinding his teeth.
    text: Add a die when you defend.
    has: {worth: 6}
    modifiers:
      - {change: dice_for, if: it in who.pieces and purpose == for_defence, add: 1}

  almanac:
    is: item
    name: the Almanac
    picture: yuletide/items/almanac.svg
    story: Tonight's page is still wet.
    text: When you draw an event, turn up two. Pick the one that happens, and bury the other.
    triggers:
      - before: draw_event
        if: it.place == who
        do:
          - let:
              foretold: first(event_deck.pieces, 2)
          - remove: foretold
          - for: prospect
            in: foretold
            do: [{show: prospect}]
          - choose:
              who: who
              as: fate
              from: foretold
              prompt: The Almanac foretells two events. Which happens?
              label: Face {fate}
              page: items
              bot:
                score: fate.worth
                why: It is the kinder of the two events.
          - move: {piece: foretold, to: event_deck}
          - move: {piece: fate, to: event_deck, position: 1}
            if: fate

  hot_water_bottle:
    is: item
    name: the Hot-Water Bottle
    picture: yuletide/items/hot_water_bottle.svg
    story: It gurgles contentedly.
    text: If you end your turn without having spent movement, gain 1 in a trait that is below its start.
    has: {worth: 4}
    triggers:
      - after: finish_turn
        if: it.place == who and not who.has_moved
        do:
          - gain_any: {who, among: "[t for t in traits if who[t] < start_of(who, t)]"}
