# Events that change how the turn is played.

# Barricades outlast their card, which may be shuffled back into the deck.
fields:
  - seat: {barricaded: false}

kinds:
  tactic:
    is: event
    looks: [{caption: This turn}]

pieces:
  war_cry:
    is: tactic
    name: War Cry
    picture: outbreak/events/war_cry.svg
    text: Add 1 to each of your attack dice this turn.
    modifiers:
      - {change: bonus_on_each, if: today == it and attacking and side.owner, add: 1}
      - {change: resistance, if: today == it, to: value * 0.6}

  sharpshooters:
    is: tactic
    name: Sharpshooters
    picture: outbreak/events/sharpshooters.svg
    text: Add {it.bonus} to your highest attack die this turn.
    fields: {bonus: 2}
    modifiers:
      - {change: bonus_on_highest, if: today == it and attacking and side.owner, add: it.bonus}
      - {change: resistance, if: today == it, to: value * 0.6}

  high_ground:
    is: tactic
    name: High Ground
    picture: outbreak/events/high_ground.svg
    text: Whoever you attack this turn defends with only one die.
    modifiers:
      - {change: most_defence_dice, if: today == it and source.owner, to: 1}
      - {change: resistance, if: today == it, to: value * 0.7}

  fog:
    is: tactic
    name: Fog
    picture: outbreak/events/fog.svg
    text: You attack with at most {it.limit} dice this turn.
    fields: {limit: 2}
    modifiers:
      - {change: most_attack_dice, if: today == it, to: "min(value, it.limit)"}
      - {change: resistance, if: today == it, to: value * 1.5}

  forced_march:
    is: tactic
    name: Forced March
    picture: outbreak/events/forced_march.svg
    text: You may regroup {it.bonus} more times this turn.
    fields: {bonus: 2}
    modifiers:
      - {change: regroups_for, if: today == it, add: it.bonus}

  barricades:
    is: tactic
    name: Barricades
    picture: outbreak/events/barricades.svg
    text: Until your next turn, add 1 to each of your defence dice.
    looks: [{caption: Until your next turn}]
    own:
      happen: [{set: {me.barricaded: true}}]
    modifiers:
      - {change: bonus_on_each, if: not attacking and side.owner and side.owner.barricaded, add: 1}
      - {change: resistance, if: target.owner and target.owner.barricaded, to: value * 1.7}
    triggers:
      - {after: begin_turn, do: [{set: {me.barricaded: false}}]}

looks:
  - each: seat
    if: it.barricaded
    badges: [{picture: outbreak/events/barricades.svg, text: "Barricades: adds 1 to each defence die."}]
