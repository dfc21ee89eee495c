# What the odds of attacks and re-rolls are worked out from. It leaves out whatever either side might yet choose to use.

state:
  under_attack: figure        # while the attacker rolls
  foreseen: list of number    # only in the odds: a result, and the result that it must beat

queries:
  comes_off: foreseen[1] > foreseen[2]
  backfires: foreseen[1] < foreseen[2]

  # Odds must not tell of a trait that is still secret.
  traits_known:
    takes: {attacker: figure, target: figure, trait: traits}
    is: knows_trait(attacker, trait) and knows_trait(target, trait)

  has_a_mark:
    takes: {trait: traits, purpose: purposes, need: number}
    is: under_attack and knows_trait(under_attack, trait) if purpose == for_attack else need

  # Whatever adds dice as the roll is made says so here too.
  dice_in_hand:
    takes: {who: figure, trait: traits, purpose: purposes}
    is: dice_for(who, trait, purpose)

procedures:
  foresee_attack:
    takes: {attacker: figure, target: figure, trait: traits, weapon: card}
    defaults: {weapon: none}
    do:
      - set: {under_attack: target}
      - foresee_roll:
          trait: trait
          purpose: for_attack
          need: 0
          dice: dice_in_hand(attacker, trait, for_attack) + extra_attack_dice(attacker, target, weapon)
          fixed: bonus_for(attacker, trait, for_attack) + (weapon.attack_bonus if weapon else 0)

  # `dice` are still to be rolled, and `fixed` is what is added to them.
  foresee_roll:
    takes: {trait: traits, purpose: purposes, need: number, dice: number, fixed: number}
    do:
      - sum_of_dice: {dice: "max(0, dice)", as: total}
      - set: {foreseen: "[total + fixed, need - 1]"}
      - if: purpose == for_attack
        then:
          - sum_of_dice: {dice: "max(0, dice_in_hand(under_attack, trait, for_defence))", as: guard}
          - set: {foreseen: "[total + fixed, guard + bonus_for(under_attack, trait, for_defence)]"}

  sum_of_dice:
    takes: {dice: number}
    do:
      - roll: {dice, as: total}
      - return: total
