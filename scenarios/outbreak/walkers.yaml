# The dead: how they arrive, fight and rise.

values:
  infested_regions: {by_players: {2: 16, 3: 11, 4: 8}}
  first_walkers: 3
  # For each step of the outbreak track, how many regions are struck and how many walkers arrive on each.
  # The last step is the final outbreak. The last seat has no other outbreak to sit through after its last turn, so
  # the final one is heavy and the earlier ones strike few regions, which evens out the seats.
  outbreak_regions: [2, 2, 2, 2, 2, 8]
  outbreak_walkers: [2, 2, 3, 3, 4, 6]
  bonus_against_walkers: 1
  rising_roll: 3

state:
  outbreak_step: 1

pieces:
  horde:
    form: pawn
    name: the walkers
    picture: outbreak/walker_head.svg
    text: They attack until one side is gone.
    fields: {figures: 0}
    looks:
      - count: it.figures
        colour: "#8d9898"
        light: "#d4ff5e"
        figures: [outbreak/figures/walker_1.svg, outbreak/figures/walker_2.svg, outbreak/figures/walker_3.svg]

queries:
  final_step: count(outbreak_regions)

  # The steps before the final one are spread over the turns that the event deck is expected to last.
  step_for_round: min(final_step - 1, 1 + (round - 1) * players * (final_step - 1) // expected_turns)

  # The first round in which the marker is past a step.
  round_after_step:
    takes: {step: number}
    is: 2 + (step * expected_turns - 1) // (players * (final_step - 1))

  marker_rounds: distinct([round_after_step(n) for n in numbers(1, final_step - 2)])

  # The next step, short of the final one, whose numbers differ.
  worse_step: >-
    none if last_round_agreed else first(n for n in numbers(outbreak_step + 1, final_step - 1)
    if outbreak_walkers[n] != outbreak_walkers[outbreak_step] or outbreak_regions[n] != outbreak_regions[outbreak_step])

  # The highest roll on which one of this player's dead rises.
  rises_on:
    takes: {me: seat}
    is: rising_roll

procedures:
  # The region deck is whole and freshly shuffled at every draw, so drawing from it is picking regions.
  infest_the_county:
    - pick: {from: regions, count: infested_regions, as: drawn}
    - for: region
      in: drawn
      do:
        - set: {region.figures: first_walkers}

  outbreak:
    - set: {time_of_turn: outbreak_time}
    - pick: {from: regions, count: "outbreak_regions[outbreak_step]", as: drawn}
    - say: {text: "{'The final outbreak strikes' if outbreak_step == final_step else 'Outbreak in'} {drawn}.", sound: dread}
    - for: region
      in: drawn
      do:
        - walkers_arrive: {region, amount: "outbreak_walkers[outbreak_step]"}
    # Only now, so that one outbreak can be the end of everybody.
    - end_if_decided

  final_outbreak:
    - set: {outbreak_step: final_step}
    - say: {title: The final outbreak, text: The dead come from every side., picture: outbreak/biohazard.svg}
    - outbreak

  walkers_arrive:
    takes: {region: region, amount: number}
    do:
      - if: not region.owner
        then:
          - add: {region.figures: amount}
          - say: {text: "{plural(amount, 'more walker')} in {region}.", at: region}
          - stop
      - set: {horde.figures: amount}
      - move: {piece: horde, to: region}
      - horde_attacks: {region, amount, loser: region.owner}

  horde_attacks:
    takes: {region: region, amount: number, loser: seat}
    fight:
      title: "{'The final outbreak: walkers' if outbreak_step == final_step else 'Walkers'} attack {region}"
      result: "{loser} {'holds' if region.owner else 'loses'} {region}"
      text: The highest dice are paired off, and the loser of each pair loses a figure. The defender wins ties.
      left:
        by: horde
        name: Walkers
        at: region
        strength: horde.figures if region.owner else region.figures
        caption: "{'attacking' if region.owner else 'left'}"
      right:
        by: loser
        at: region
        strength: region.figures if region.owner else 0
        caption: in {region}
        on_each: [{amount: "bonus_on_each(region, horde, false)"}]
        on_highest: [{amount: "bonus_on_highest(region, false)"}]
    do:
      - say: {text: "{plural(amount, 'walker attacks', 'walkers attack')} {region.owner} in {region}.", at: region, sound: hit}
      - while: horde.figures and region.figures
        do:
          - fight: {source: horde, target: region, dice: "min(attack_dice, horde.figures)"}
      - remove: horde
      - if: region.figures
        then:
          - say: {text: "{region} holds, with {region.figures} left.", at: region}
        else:
          - set: {region.owner: none, region.figures: horde.figures, horde.figures: 0}
          - say: {text: "{loser} loses {region} to the walkers.", at: region, sound: dread}
          - knock_out: {loser, by: none}
            if: not regions_of(loser)

  # Gives how many of the fallen rise.
  roll_for_the_fallen:
    takes: {fallen: number, highest: number}
    do:
      - roll: {dice: fallen, quiet: true, dice_as: dice}
      - say: {text: "The fallen roll {dice}, and rise on {highest} or less.", sound: dice}
      - return: count([die for die in dice if die <= highest])

triggers:
  - {before: end_if_decided, if: not living, do: [{end: all_dead}]}
  - after: kill
    if: side.owner and not foe.owner
    do:
      - roll_for_the_fallen: {fallen: amount, highest: rises_on(side.owner), as: risen}
      - if: risen
        then:
          - add: {foe.figures: risen}
          - say: {text: "{risen} of the fallen {'rises' if risen == 1 else 'rise'}!", sound: dread}
        else:
          - say: None of them rises.

modifiers:
  - {change: bonus_on_each, if: side.owner and not foe.owner, add: bonus_against_walkers, name: against walkers}
  # For bots: walkers are easier to beat, and an outbreak can strike anywhere.
  - {change: resistance, if: not target.owner, to: value * 0.7}
  - {change: garrison, to: 2}

looks:
  - each: region
    if: it.figures and not it.owner
    colour: "#8d9898"
    figures: [outbreak/figures/walker_1.svg, outbreak/figures/walker_2.svg, outbreak/figures/walker_3.svg]
    picture: outbreak/walker_head.svg
    caption: "{plural(it.figures, 'walker')}. Add {bonus_against_walkers} to each die against them."
  - {each: region, if: it == horde.place, light: "#d4ff5e"}

turn_parts:
  outbreak:
    if: round
    order: -2
    title: "{'Final outbreak' if outbreak_step == final_step else 'Outbreak'}"
    text: Walkers arrive in regions drawn at random, and attack any survivors there.
    now: time_of_turn == outbreak_time or outbreak_step == final_step
    whose: the walkers
    picture: outbreak/walker_head.svg
    why: "{if horde.place}They attack your region {horde.place}.{end}"

panels:
  outbreak:
    name: The outbreak
    picture: outbreak/biohazard.svg
    caption: >-
      {if outbreak_step == final_step}the final outbreak{end}{if worse_step}worse in round
      {round_after_step(worse_step - 1)}{end}
    text: Walkers arrive as each turn begins. The marker moves right as the rounds pass.
    badges:
      - value: >-
          {outbreak_walkers[outbreak_step]} walkers on{if outbreak_regions[outbreak_step] != 1} each of{end}
          {plural(outbreak_regions[outbreak_step], "region")}
          {'now' if outbreak_step == final_step else 'a turn'}
        text: >-
          After the round of Overrun, {outbreak_walkers[final_step]} walkers fall on each of
          {outbreak_regions[final_step]} regions.
    tracks:
      - name: Round
        boxes: "[1] + [round_after_step(n) for n in numbers(1, final_step - 2)] + ['End']"
        at: outbreak_step
        text: The round in which the marker reaches each box. The last is the final outbreak, after the last round.
      - name: Regions
        boxes: outbreak_regions
        at: outbreak_step
        text: >-
          How many regions are struck each turn. The marker moves on in rounds {marker_rounds}.
          The last box is the final outbreak, after the last round.
      - name: Walkers
        boxes: outbreak_walkers
        at: outbreak_step
        text: >-
          How many walkers arrive on each. The marker moves on in rounds {marker_rounds}.
          The last box is the final outbreak, after the last round.

book:
  walkers:
    title: Walkers
    picture: outbreak/walker.svg
    text: |
      Every turn opens with an outbreak. The track says how many regions are drawn, and how many walkers arrive on each.
      - Survivors add {bonus_against_walkers} to every die against walkers, in attack and in defence.
      - Roll a die for each survivor that walkers kill. On {rising_roll} or less, it rises as a walker.
    rulings:
      - The review does not give the track's numbers, so they are our own. In this game its marker moves on in rounds {marker_rounds}.
      - Walkers that arrive among survivors attack with all their number until one side is gone. Elsewhere they pile up.
      - At a table your neighbour rolls for the walkers. Here the computer does, always with the most dice, so that they favour nobody.
      - The risen join the fight before its next roll.
      - If walkers take a player's last region, that player's crates go back to the supply.
      - An outbreak is played to its end before anyone wins. If it leaves nobody, all lose.

tips:
  walkers:
    during: attacking
    text: Grey regions hold walkers. You add {bonus_against_walkers} to each die against them, but your dead may rise.
    page: walkers

always:
  The marker is on the track: 1 <= outbreak_step <= final_step
  Walkers on the move are in a fight: (horde.figures > 0) == (horde.place != none)
