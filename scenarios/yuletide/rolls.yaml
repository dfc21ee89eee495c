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
          - explain_roll
          - say: {text: "{who} names the result: {named}.", at: who, sound: magic}
          - return: named
      - roll:
          by: who
          dice: dice
          bonus: bonus
          label: >-
            {if trait}{trait}{end}{if trait and (roll_aim or purpose != for_test)} {end}{if roll_aim is card}for {end}{roll_aim or ('' if purpose == for_test else purpose)}
          why: "{roll_stake or ''}"
          need: 0 if roll_scale else need
          outcomes: [{for: row, in: roll_scale, from: "row[1]", text: "{row[2]}"}]
          dice_from:
            - {if: trait, amount: "dice_for(who, trait, purpose)", name: "{trait}"}
            - {for: row, in: roll_extras, amount: "row[2]", name: "{row[1]}"}
          bonus_from:
            - {for: held, in: "pieces(who, card)", if: trait and held.boosts == trait, amount: 1, name: "{held}"}
            - {for: row, in: roll_extras, amount: "row[3]", name: "{row[1]}"}
          as: total
          dice_as: faces
      - set: {last_dice: faces, last_need: need}
      - explain_roll
      - return: total

  # Rolls the latest dice again, but for those in `keep`, and gives the new total.
  reroll:
    takes: {who: figure, keep: list of number, bonus: number}
    defaults: {keep: [], bonus: 0}
    do:
      - roll:
          by: who
          dice: count(last_dice) - count(keep)
          kept: keep
          bonus: bonus
          label: again for a better result
          need: last_need
          at_once: true
          as: total
          dice_as: faces
      - set:
          last_dice: sort(keep + faces, by=-each)
      - return: total
