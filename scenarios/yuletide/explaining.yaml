# What the table is told about rolls, tracks and the traitor. Nothing here changes play.

# `roll_dice` shows these with its dice, and clears them.
state:
  roll_aim: any       # the card that calls for the roll, or words such as "to get across"
  roll_stake: any     # what hangs on it, in a sentence
  roll_scale: list    # rows of [lowest result, what happens], where there is more to it than one number
  roll_extras: list   # rows of [source, dice, bonus]
  last_need: 0        # what the latest roll needed, for a re-roll

queries:
  # Whether the space so many steps above the marker shows the same number as its own.
  reads_the_same:
    takes: {who: explorer, trait: traits, steps: number}
    is: reading(who, trait, min(top_space, who[trait] + steps)) == reading(who, trait, who[trait])

  why_the_traitor: >-
    "In this haunt the Stranger turns on the party, whoever found the omen." if haunt.traitor_rule == the_stranger else
    "In this haunt the traitor is whoever plays next after the Stranger, no matter who found the omen."

procedures:
  # It goes just before `trait_roll` or `roll_dice`.
  explain_roll:
    takes: {aim: any, stake: any, scale: list, extras: list}
    defaults: {aim: none, stake: none, scale: [], extras: []}
    do:
      - set: {roll_aim: aim, roll_stake: stake, roll_scale: scale, roll_extras: extras}
