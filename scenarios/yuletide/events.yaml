# What events share. An event's `worth` tells a bot how welcome it is.

include:
  - events/trials_of_body.yaml
  - events/trials_of_mind.yaml
  - events/choices.yaml
  - events/bargains.yaml
  - events/house.yaml

kinds:
  # A trait roll with two outcomes, or three if it has a `fair` result.
  trial:
    is: event
    fields: {tests: traits, good: 4, fair: 0}
    own:
      happen: [{undergo: {who, card: it}}]

# What an event leaves behind, until it is spent.
fields:
  - explorer:
      tangled: false     # 1 movement next turn
      head_start: 0      # more movement next turn
      fortune: 0         # more dice, or fewer, on the next trait roll

queries:
  trial_bonus:
    takes: {card: trial, who: explorer}
    is: 0

  trial_scale:
    takes: {card: trial}
    is: '[[0, "Failure"], [card.fair, "Partial success"], [card.good, "Success"]] if card.fair else []'

  others_than:
    takes: {who: explorer}
    is: living - [who]

  # For bots: nearer a goal is better, or with none, nearer an open door.
  room_appeal:
    takes: {who: explorer, room: room}
    is: 1 + steps_to(who, who.place, goal_rooms(who) or frontier) - steps_to(who, room, goal_rooms(who) or frontier)

procedures:
  undergo:
    takes: {card: trial, who: explorer}
    do:
      - explain_roll: {aim: card, scale: trial_scale(card), extras: "[[card, 0, trial_bonus(card, who)]]"}
      - trait_roll: {who, trait: card.tests, need: card.good, bonus: "trial_bonus(card, who)", as: total}
      - cases:
          - if: total >= card.good
            then: [{go_well: {card, who}}]
          - if: card.fair and total >= card.fair
            then: [{go_fairly: {card, who}}]
          - else: [{go_badly: {card, who}}]

  # A trial has its own version of each outcome in which something happens.
  go_well:
    takes: {card: trial, who: explorer}
    do: [{say: "Nothing comes of it."}]

  go_fairly:
    takes: {card: trial, who: explorer}
    do: [{say: "Nothing comes of it."}]

  go_badly:
    takes: {card: trial, who: explorer}
    do: [{say: "Nothing comes of it."}]

  give_up_item:
    takes: {who: explorer}
    do:
      - choose:
          who: who
          as: forfeit
          from: pieces(who, item)
          prompt: Bury which item?
          label: Bury {forfeit}
          page: events
          bot:
            score: -forfeit.worth - 20 * must_keep(forfeit)
            why: It is the item that you would miss least.
      - say: {text: "{who} gives up {forfeit}.", at: who, sound: card}
      - bury: forfeit

modifiers:
  - {change: dice_in_hand, if: who is explorer, add: who.fortune}
  - {change: movement_of, if: who.head_start, add: who.head_start}
  - {change: movement_of, if: who.tangled, to: 1}

triggers:
  - before: start_turn
    if: who.tangled or who.head_start
    do: [{set: {who.tangled: false, who.head_start: 0}}]

  - before: trait_roll
    if: who is explorer and who.fortune
    do:
      - add:
          extra_dice: who.fortune
          roll_extras: '[["a glimpse of the future", who.fortune, 0]]'
      - set: {who.fortune: 0}

looks:
  - each: explorer
    badges:
      - {if: it.tangled, picture: yuletide/events/grasping_garland.svg, text: Tangled. Only 1 movement next turn.}
      - if: it.head_start
        picture: yuletide/events/straw_goat.svg
        value: +{it.head_start}
        text: More movement next turn.
      - if: it.fortune
        picture: yuletide/events/unsent_letter.svg
        value: "{'+' if it.fortune > 0 else ''}{it.fortune}"
        text: Dice on the next trait roll.
