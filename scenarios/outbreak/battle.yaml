# Battles. The odds that players see are worked out from `fight`, so they follow any change to it.

values:
  attack_dice: 3
  defence_dice: 2

state:
  attacker: region    # the two regions of the battle under way
  defender: region
  dice_rolled: 0      # by the attacker, in the last roll of this battle

queries:
  targets_from:
    takes: {source: region}
    is: [n for n in source.neighbours if n.owner != source.owner]

  # `force` is how many figures take part.
  most_attack_dice:
    takes: {force: number}
    is: min(attack_dice, force)

  most_defence_dice:
    takes: {source: thing, target: region}
    is: min(defence_dice, target.figures)

  dice_on_offer: most_attack_dice(attacker.figures - 1)

  # Whether the attacker may stop short of the end. An event can forbid it.
  may_hold_back: true

  # Walkers, gear and events change these two. `side` and `foe` are where the figures stand.
  bonus_on_each:
    takes: {side: thing, foe: thing, attacking: truth}
    is: 0

  bonus_on_highest:
    takes: {side: thing, attacking: truth}
    is: 0

  # The attacker's dice in the roll under way. Walkers roll the most.
  dice_thrown_by:
    takes: {source: thing}
    is: dice_rolled if source == attacker else most_dice_of(source)

  # The figures that can still attack. A region keeps one back.
  force_of:
    takes: {source: thing}
    is: source.figures - 1 if source.owner else source.figures

  most_dice_of:
    takes: {source: thing}
    is: most_attack_dice(force_of(source)) if source.owner else min(attack_dice, source.figures)

  with_bonuses:
    takes: {dice: list of number, on_each: number, on_highest: number}
    is: >-
      [dice[n] + on_each + (on_highest if n == 1 else 0) for n in numbers(1, count(dice))]
      if on_each or on_highest else dice

phases:
  forced_attack:
    once: true
    prompt: You must attack now. Choose one of your regions, then its target.
    page: battles
  battle:
    until: defender.figures == 0 or attacker.figures == 1
    prompt: >-
      {attacker} ({attacker.figures}) attacks {defender} ({defender.figures}).
      {'Choose it again to fight to the end.' if dice_rolled else 'Choose it again to fight, or choose another target.'}
    page: battles

actions:
  attack:
    during: [attacking, forced_attack]
    title: Attack
    label: Attack {target} from {source}
    text: Attack a neighbouring region. You may attack as often as you like.
    page: battles
    direct: true
    wait: true
    choose:
      source:
        from: strongholds(me)
        prompt: Choose the region to attack from.
        if_none: No region of yours can spare a figure.
        why_not:
          - {if: target.space.owner != me, say: First choose one of your own regions to attack from.}
          - One figure must stay behind, so an attack needs at least two.
      target:
        from: targets_from(source)
        prompt: Choose a neighbour of {source} to attack.
        if_none: It has no neighbour to attack.
        why_not:
          - {if: target.space.owner == me, say: That region is already yours.}
          - if: target.space in beyond_barriers(source)
            say: "{source} is cut off from {target.space} by the {line_between(source, target.space)}. Nobody crosses it."
          - {if: target.space not in source.neighbours, say: "That region does not border {source}."}
          - The event calls for another target.
    do:
      - battle: {me, source, target}
    odds:
      let: {before: source.figures}
      until: target.figures == 0 or source.figures == 1
      do:
        - fight: {source, target, dice: most_attack_dice(source.figures - 1)}
      show:
        - {label: "Take {target}", chance: target.figures == 0}
        - {label: Your losses, average: before - source.figures}
        - {label: Defenders left, average: target.figures}
    bot:
      let: {reckless: all_in}
      score: attacking_worth(me, source, target, reckless)
      why: It is the best of the attacks that you can make.
      why_not: No attack has enough figures to spare for good odds.

  roll_on:
    during: battle
    title: Attack to the end
    label: Attack to the end with {force}
    text: Keep rolling the most dice until the region falls, or the figures that you risk are lost.
    page: battles
    direct: true
    ends_phase: true
    choose:
      force:
        from: numbers(1 if may_hold_back else attacker.figures - 1, attacker.figures - 1)
        prompt: How many figures attack?
        note: Keep rolling until {defender} falls, or you have lost {plural(force, 'figure')}.
    do:
      - let: {kept: attacker.figures - force}
      - while: defender.figures and attacker.figures > kept
        do:
          - roll_for_attack: most_attack_dice(attacker.figures - kept)
    odds:
      let: {kept: attacker.figures - force}
      until: defender.figures == 0 or attacker.figures <= kept
      do:
        - fight: {source: attacker, target: defender, dice: most_attack_dice(attacker.figures - kept)}
      show:
        - {label: "Take {defender}", chance: defender.figures == 0}
        - {label: Your losses, average: kept + force - attacker.figures}
    bot:
      score: 1 + force / 1000
      why: The more figures attack, the better the odds.

  roll:
    during: battle
    title: Roll once
    text: Roll {plural(dice_on_offer, "die", "dice")} once, and then decide again.
    page: battles
    wait: true
    do:
      - roll_for_attack: dice_on_offer
    odds:
      let: {mine: attacker.figures, theirs: defender.figures}
      do:
        - roll_for_attack: dice_on_offer
      show:
        - {label: Your losses, average: mine - attacker.figures}
        - {label: Theirs, average: theirs - defender.figures}
    bot:
      score: 2 if close_battle else 0
      why: The battle is close, so see how one roll goes.

  roll_fewer:
    during: battle
    if: dice_on_offer > 1
    title: Roll fewer dice
    label: Roll {plural(dice, "die", "dice")}
    text: Roll once with fewer dice. You win less often, but fewer must move in.
    page: battles
    choose:
      dice: {from: "numbers(1, dice_on_offer - 1)", prompt: How many dice?}
    do:
      - roll_for_attack: dice
    odds:
      let: {mine: attacker.figures, theirs: defender.figures}
      do:
        - roll_for_attack: dice
      show:
        - {label: Your losses, average: mine - attacker.figures}
        - {label: Theirs, average: theirs - defender.figures}
    bot:
      score: -1
      why_not: Fewer dice win less often.

  break_off:
    during: battle
    title: Retreat
    text: Break off this attack.
    page: battles
    ends_phase: true
    needs:
      - {that: dice_rolled, else: An attack lasts at least one roll. Undo takes it back.}
      - {that: may_hold_back, else: This fight is to the end.}
    bot:
      score: 6 if losing_battle else 0
      why: Too few attackers are left for good odds.

procedures:
  battle:
    takes: {me: seat, source: region, target: region}
    fight:
      title: "{me} attacks {target}"
      result: "{me} {'takes' if target.owner == me else 'fails to take' if source.figures == 1 else 'retreats from'} {target}"
      text: The highest dice are paired off, and the loser of each pair loses a figure. The defender wins ties.
      left:
        by: me
        at: source
        strength: source.figures + (target.figures if target.owner == me else 0)
        caption: "{if target.owner == me}left{else}in {source}{end}"
        on_each: [{amount: "bonus_on_each(source, target, true)"}]
        on_highest: [{amount: "bonus_on_highest(source, true)"}]
      right:
        by: target.owner
        name: "{target.owner or 'Walkers'}"
        picture: outbreak/walker_head.svg
        at: target
        strength: 0 if target.owner == me else target.figures
        caption: in {target}
        on_each: [{amount: "bonus_on_each(target, source, false)"}]
        on_highest: [{amount: "bonus_on_highest(target, false)"}]
    do:
      - set: {attacker: source, defender: target, dice_rolled: 0}
      - say: "{me} attacks {target} from {source}."
      - march: {from: source, to: target}
      - offer: {phase: battle, to: me}
      - set: {attacker: none, defender: none}
      - if: target.figures == 0
        then:
          - conquer: {me, source, target, loser: target.owner}
        else:
          - say:
              text: "{me} {'fails to take' if source.figures == 1 else 'retreats from'} {target}, which holds with {target.figures}."
              at: target

  roll_for_attack:
    takes: {dice: number}
    do:
      - set: {dice_rolled: dice}
      - fight: {dice, source: attacker, target: defender}

  # One roll of a battle, with its losses.
  fight:
    takes: {source: thing, target: region, dice: number}
    do:
      - defend: {source, target, as: against}
      - exchange: {source, target, dice, against, as: lost}
      - take_losses: {source, target, dice, against, lost}

  take_losses:
    takes: {source: thing, target: region, dice: number, against: number, lost: number}
    do:
      - say: >-
          {source.owner or 'Walkers'} {'loses' if source.owner else 'lose'} {lost or 'none'};
          {target.owner or 'walkers'} {'loses' if target.owner else 'lose'} {min(dice, against) - lost or 'none'}.
      - kill: {side: source, foe: target, amount: lost}
        if: lost
      - kill: {side: target, foe: source, amount: "min(dice, against) - lost"}
        if: lost < min(dice, against)

  # For the odds: the rest of a roll in which the defender's dice have been chosen.
  finish_roll:
    takes: {source: thing, target: region, against: number}
    do:
      - let: {dice: dice_thrown_by(source)}
      - exchange: {source, target, dice, against, as: lost}
      - take_losses: {source, target, dice, against, lost}

  # For the odds: one more roll of an attack that is pressed to the end.
  press_on:
    takes: {source: thing, target: region}
    do:
      - fight: {source, target, dice: most_dice_of(source)}

  # How many dice the defender rolls. Walkers always roll the most.
  defend:
    takes: {source: thing, target: region}
    do:
      - let: {most: "most_defence_dice(source, target)"}
      - return: most
        if: most == 1 or not target.owner
      - choose:
          who: target
          as: defend_with
          from: numbers(1, most)
          prompt: >-
            {source.owner or plural(source.figures, 'walker')}
            {'attacks' if source.owner or source.figures == 1 else 'attack'} {target} ({target.figures}).
            Two dice defend best; one risks only one figure.
          note: Each die that you roll can kill one attacker, or cost you one figure. You win ties.
          label: Defend with {plural(defend_with, "die", "dice")}
          habit: Always roll the most dice
          page: battles
          odds:
            let: {before: target.figures}
            first: [{finish_roll: {source, target, against: defend_with}}]
            do: [{press_on: {source, target}}]
            until: not target.figures or not force_of(source)
            show:
              - {label: Hold to the end, chance: target.figures > 0}
              - {label: Your losses, average: before - target.figures}
          bot:
            score: defend_with
            why: The more dice you defend with, the better your odds.
      - return: defend_with

  # Gives the attacker's losses.
  exchange:
    takes: {source: thing, target: region, dice: number, against: number}
    do:
      - clash:
          left: source.owner
          left_dice: dice
          left_each: bonus_on_each(source, target, true)
          left_highest: bonus_on_highest(source, true)
          right: target.owner
          right_dice: against
          right_each: bonus_on_each(target, source, false)
          right_highest: bonus_on_highest(target, false)
          as: lost
      - return: lost

  # The dice themselves. It looks at nothing on the board, so the odds need to work it out only once.
  clash:
    takes:
      left: seat
      left_dice: number
      left_each: number
      left_highest: number
      right: seat
      right_dice: number
      right_each: number
      right_highest: number
    do:
      - roll: {dice: left_dice, by: left, quiet: true, dice_as: thrown}
      - roll: {dice: right_dice, by: right, quiet: true, dice_as: met}
      - let:
          attack: with_bonuses(thrown, left_each, left_highest)
          defence: with_bonuses(met, right_each, right_highest)
          # The defender wins ties.
          won: "[attack[n] > defence[n] for n in numbers(1, min(left_dice, right_dice))]"
      - compare:
          left: {by: left, name: "{left or 'Walkers'}", dice: thrown, totals: attack}
          right: {by: right, name: "{right or 'Walkers'}", dice: met, totals: defence}
          left_wins: won
      - return: count(won) - sum(won)

  kill:
    takes: {side: thing, foe: thing, amount: number}
    do:
      - subtract: {side.figures: amount}

  # `loser` is none for walkers.
  conquer:
    takes: {me: seat, source: region, target: region, loser: seat}
    do:
      - set: {target.owner: me, conquered: true}
      - transfer: {source, target, amount: dice_rolled}
      - say: {text: "{me} takes {target} from {loser or 'the walkers'}.", at: target, sound: gain}
      - say:
          title: "{me} holds all of {target.zone}"
          text: +{zone_bonus[target.zone]} a turn
          picture: outbreak/region.svg
        if: holder_of(target.zone) == me
      - if: loser and not regions_of(loser)
        then:
          - knock_out: {loser, by: me}
          - end_if_decided
      - choose:
          who: me
          as: move_in
          from: numbers(dice_rolled, dice_rolled + source.figures - 1)
          prompt: "{target} is yours. How many figures should stand there?"
          label: Move in with {move_in}
          page: battles
          bot:
            let:
              wanted: worth_moving_in(source, target)
            score: -abs(move_in - wanted)
            why: >-
              {if not targets_from(source)}{source} has no enemy left beside it, so it needs few figures.{else if not
              targets_from(target)}{target} has no enemy beside it, so it needs few figures.{else}It
              shares the figures between {source} and {target}, by the danger that each is in.{end}
      - transfer: {source, target, amount: move_in - dice_rolled}
        if: move_in > dice_rolled
