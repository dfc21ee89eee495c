dice:
  house_die: [0, 1, 2]

terms:
  purposes:
    for_test: as a test
    for_attack: to attack
    for_defence: to defend
    for_movement: to move
    for_damage: for damage
    for_haunt: for the haunt
    for_luck: for luck
    for_distance: for distance
    for_floor: for a floor
    for_soot: for items to crumble
    for_life: to cheat death

state:
  last_dice: list of number   # the latest roll, highest first

queries:
  dice_for:
    takes: {who: figure, trait: traits, purpose: purposes}
    is: value_of(who, trait)

  bonus_for:
    takes: {who: figure, trait: traits, purpose: purposes}
    is: sum(1 for held in who.pieces if held is card and held.boosts == trait)

procedures:
  # `need` is the lowest good result. It is shown, and tells bots when to roll again.
  trait_roll:
    takes: {who: figure, trait: traits, need: number, purpose: purposes, extra_dice: number, bonus: number}
    defaults: {need: 0, purpose: for_test, extra_dice: 0, bonus: 0}
    do:
      - roll_dice:
          who: who
          dice: max(0, dice_for(who, trait, purpose) + extra_dice)
          bonus: bonus + bonus_for(who, trait, purpose)
          trait: trait
          purpose: purpose
          need: need
          as: total
      - return: total

  # Every roll goes through here. A trigger may set `named` to a result, and then no dice are rolled.
  roll_dice:
    takes: {who: figure, dice: number, purpose: purposes, trait: traits, need: number, bonus: number, named: any}
    defaults: {purpose: for_luck, trait: none, need: 0, bonus: 0, named: none}
    do:
      - if: named != none
        then:
          - set: {last_dice: []}
          - say: {text: "{who} names the result: {named}.", at: who, sound: magic}
          - return: named
      - roll:
          by: who
          dice: dice
          bonus: bonus
          label: >-
            {trait or ''}{' ' if trait and purpose != for_test else ''}{'' if purpose == for_test else purpose}{'' if not need else ' against ' if purpose == for_defence else ', needing '}{need or ''}
          as: total
          dice_as: faces
      - set: {last_dice: faces}
      - return: total

  # Rolls the latest dice again, but for those in `keep`, and gives the new total.
  reroll:
    takes: {who: figure, keep: list of number, bonus: number}
    defaults: {keep: [], bonus: 0}
    do:
      - roll: {by: who, dice: count(last_dice) - count(keep), bonus: bonus + sum(keep), label: again, as: total, dice_as: faces}
      - set:
          last_dice: sort(keep + faces, by=-each)
      - return: total
