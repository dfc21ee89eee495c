# The house rule that gives each group a power.

while: options.group_powers

state:
  second_chance_used: false

modifiers:
  - {change: regroups_for, if: me.group == family, add: 1}
  - {change: rises_on, if: me.group == town, add: -1}
  - {change: recruits_for, if: me.group == inmates, add: 1}

triggers:
  - after: begin_turn
    do: [{set: {second_chance_used: false}}]
  - after: exchange
    if: result and source.owner == lawmen.owner and source.owner and not second_chance_used
    do:
      - ask:
          who: source
          prompt: That roll would cost you {result}. Use this turn's re-roll? Both sides roll again.
          habit: Decide on re-rolls for me
          page: powers
          answers:
            accept_roll:
              label: Let it stand
              odds:
                let: {before: source.figures}
                first: [{take_losses: {source, target, dice, against, lost: result}}]
                do: [{press_on: {source, target}}]
                until: not target.figures or not force_of(source)
                show:
                  - {label: "Take {target}", chance: target.figures == 0}
                  - {label: Your losses, average: before - source.figures}
            roll_again:
              label: Re-roll
              odds:
                let: {before: source.figures}
                first: [{set: {second_chance_used: true}}, {finish_roll: {source, target, against}}]
                do: [{press_on: {source, target}}]
                until: not target.figures or not force_of(source)
                show:
                  - {label: "Take {target}", chance: target.figures == 0}
                  - {label: Your losses, average: before - source.figures}
              bot:
                score: 1 if result == min(dice, against) else -1
                why: You lost every pair, so a new roll cannot be worse.
                why_not: You won a pair, and a new roll could be worse.
              do:
                - set: {second_chance_used: true}
                - say: "{source.owner} calls for a re-roll."
                - exchange: {source, target, dice, against, as: result}

looks:
  - each: seat
    badges:
      - {if: it.group == family, value: Power, text: "Power: a second regroup each turn."}
      - {if: it.group == town, value: Power, text: "Power: its dead rise only on {rises_on(it)} or less."}
      - {if: it.group == inmates, value: Power, text: "Power: one more reinforcement each turn."}
      - {if: it.group == lawmen, value: Power, text: "Power: one re-roll of an attack each turn."}

book:
  powers:
    title: Group powers
    picture: outbreak/lawmen.svg
    text: |
      - The Harrows may regroup a second time.
      - The dead of {town} rise only on {rising_roll - 1} or less.
      - The inmates get one more reinforcement.
      - The lawmen may re-roll one losing attack roll a turn. Both sides' dice are thrown again.
