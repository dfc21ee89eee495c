queries:
  # Those who can be attacked, and who slow this figure down. A stunned monster is neither.
  enemies_of:
    takes: {who: figure}
    is: >-
      heroes if who.evil else
      [m for m in monsters if not m.stunned] + ([traitor] if traitor and not traitor.dead else [])

  targets_of:
    takes: {who: figure, ranged: truth}
    defaults: {ranged: false}
    let:
      reach: in_sight(who.place) if ranged else [who.place]
    is: [foe for foe in enemies_of(who) if foe.place in reach]

  # With only one enemy in reach, a button strikes at once, so it says whom.
  sole_target:
    takes: {who: figure, ranged: truth}
    defaults: {ranged: false}
    is: first(targets_of(who, ranged)) if count(targets_of(who, ranged)) == 1 else none

  weapons_of:
    takes: {who: figure}
    is: [c for c in who.pieces if c is card and c.weapon and wields(c)]

  # A weapon that has an action of its own, such as a blast, says false here.
  wields:
    takes: {weapon: card}
    is: true

  # The trait of an attack with no weapon.
  attack_trait_of:
    takes: {who: figure}
    is: might

  extra_attack_dice:
    takes: {attacker: figure, target: figure, weapon: card}
    is: weapon.attack_dice if weapon else 0

  harm_of:
    takes: {trait: traits}
    is: mental if trait == knowledge or trait == sanity else physical

actions:
  attack:
    during: [explorer_turn, monster_acts]
    if: haunt and not me.attacked and count(me.place.pieces) > 1 and targets_of(me)
    title: Attack{' ' if sole_target(me) else ''}{sole_target(me) or ''}
    label: Attack {foe}
    text: Once a turn. You both roll {attack_trait_of(me)}, and the lower takes the difference as damage.
    picture: yuletide/icons/might.svg
    page: attacks
    reminder: You have not attacked this turn.
    choose:
      foe:
        from: targets_of(me)
        prompt: Attack whom?
        note: "{known_value(me, attack_trait_of(me))} dice against {known_value(foe, attack_trait_of(me))}"
        why_not:
          - {if: target is monster and target.stunned, say: A stunned monster cannot be attacked.}
          - You can attack only an enemy in your room.
    do:
      - set: {me.attacked: true}
      - attack: {attacker: me, target: foe, trait: attack_trait_of(me)}
    odds:
      if: traits_known(me, foe, attack_trait_of(me))
      else: "the {attack_trait_of(me)} of {foe if knows_trait(me, attack_trait_of(me)) else me} is still secret."
      do: [{foresee_attack: {attacker: me, target: foe, trait: attack_trait_of(me)}}]
      show: [{label: Win, chance: comes_off}, {label: Lose, chance: backfires}]
    bot:
      score: attack_worth(me, foe, edge(me, foe, attack_trait_of(me)))
      why: It is the best attack that you can make.
      why_not: An attack now is not worth the risk.

  attack_with:
    during: explorer_turn
    if: haunt and not me.attacked and weapons_of(me)
    title: Use a weapon
    label: Attack {foe} with {weapon}
    text: Make this turn's attack with one weapon that you have held since the turn began.
    picture: yuletide/omens/dagger.svg
    page: attacks
    reminder: "{'' if targets_of(me) else 'An enemy is within reach of your weapon.'}"
    choose:
      weapon:
        from: [w for w in weapons_of(me) if ready(w)]
        prompt: With which weapon?
        if_none: You cannot use a weapon on the turn that you gain it.
      foe:
        from: targets_of(me, weapon.ranged)
        prompt: Attack whom?
        if_none: No enemy is within its reach.
        why_not:
          - {if: target is monster and target.stunned, say: A stunned monster cannot be attacked.}
          - {if: weapon.ranged, say: "It reaches only enemies in a straight line through doors, on your floor."}
          - It reaches only enemies in your room.
    needs:
      - {that: not weapon.ends_turn or may_end_turn(me), else: "That would end your turn, and you must move first."}
    do:
      - set: {me.attacked: true}
      - use: weapon
      - attack: {weapon, attacker: me, target: foe, trait: weapon.attack_trait}
      - set: {me.done: true}
        if: weapon.ends_turn
    odds:
      if: traits_known(me, foe, weapon.attack_trait)
      else: "the {weapon.attack_trait} of {foe if knows_trait(me, weapon.attack_trait) else me} is still secret."
      do: [{foresee_attack: {weapon, attacker: me, target: foe, trait: weapon.attack_trait}}]
      show: [{label: Win, chance: comes_off}, {label: Lose, chance: backfires}]
    bot:
      score: >-
        attack_worth(me, foe, edge(me, foe, weapon.attack_trait) + weapon_edge(weapon, me))
        * (0.1 if weapon.ends_turn and has_more_to_do(me, foe) else 1)
      why: It is the best attack that you can make.
      why_not: An attack now is not worth the risk.

procedures:
  # Gives the attacker's result less the defender's.
  attack:
    takes: {attacker: figure, target: figure, trait: traits, weapon: card}
    defaults: {trait: might, weapon: none}
    fight:
      title: "{attacker} attacks {target} with {weapon or trait}"
      result: "{if result}{attacker if result > 0 else target} wins by {abs(result)}{else}A tie{end}"
      text: Both roll {trait}. The higher result wins, and the difference is the loser's damage.
      left:
        by: attacker
        strength: value_of(attacker, trait) if knows_trait(attacker, trait) else none
        caption: "{trait}{if not knows_trait(attacker, trait)} not yet known{end}"
      right:
        by: target
        strength: value_of(target, trait) if knows_trait(target, trait) else none
        caption: "{trait}{if not knows_trait(target, trait)} not yet known{end}"
    do:
      - say: {text: "{attacker} attacks {target} with {weapon or trait}.", at: target}
      - march: {from: attacker.place, to: target.place}
        if: attacker.place != target.place
      - set: {under_attack: target}
      - explain_roll:
          extras: >-
            [["an easy target", extra_attack_dice(attacker, target, none), 0]] +
            ([[weapon, weapon.attack_dice, weapon.attack_bonus]] if weapon else [])
      - trait_roll:
          who: attacker
          trait: trait
          purpose: for_attack
          extra_dice: extra_attack_dice(attacker, target, weapon)
          bonus: weapon.attack_bonus if weapon else 0
          as: blow
      - set: {under_attack: none}
      - trait_roll: {trait, who: target, purpose: for_defence, need: blow, as: guard}
      - compare:
          left: {by: attacker, name: Attack, sum: blow}
          right: {by: target, name: Defence, sum: guard}
          left_wins: "[] if blow == guard else [blow > guard]"
      - cases:
          - if: blow > guard
            then:
              - say: {text: "{attacker} wins by {blow - guard}.", at: attacker}
              - beat: {trait, weapon, winner: attacker, loser: target, margin: blow - guard, attacking: true}
          - if: blow < guard
            then:
              - say: {text: "{target} fights back, and wins by {guard - blow}.", at: target}
              - beat: {trait, weapon, winner: target, loser: attacker, margin: guard - blow, attacking: false}
          - else:
              - say: {text: A tie. Neither gives way., at: target}
      - return: blow - guard

  # The outcome of a fight. `attacking` says whether the winner began it, and `weapon` is the attacker's.
  beat:
    takes: {winner: figure, loser: figure, margin: number, trait: traits, attacking: truth, weapon: card}
    do:
      - damage: {who: loser, amount: margin, harm: harm_of(trait)}
