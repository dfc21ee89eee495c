# Reinforce, attack, regroup. Battles are in battle.yaml.

values:
  regions_per_recruit: 3
  least_recruits: 3

terms:
  times_of_turn: [outbreak_time, event_time, reinforcing_time, attacking_time, regrouping_time]

state:
  time_of_turn: times_of_turn   # only the bar reads it
  reserve: 0          # survivors waiting to be placed
  conquered: false    # a region was taken in this turn
  regroups_made: 0

queries:
  # A variant may set `least_recruits`, which holds while the option is left at its usual 3.
  fewest_recruits: least_recruits if options.least_reinforcements == 3 else options.least_reinforcements

  recruits_for:
    takes: {me: seat}
    let:
      for_land: count(regions_of(me)) // regions_per_recruit
    is: max(fewest_recruits, for_land + (least_recruits if options.generous else 0)) + zone_bonuses(me)

  regroups_for:
    takes: {me: seat}
    is: 1

  reachable_from:
    takes: {source: region}
    is: connected(source, regions_of(source.owner))

  # The regions that can spare a figure, since one always stays behind.
  strongholds:
    takes: {me: seat}
    is: [r for r in regions if r.owner == me and r.figures > 1]

procedures:
  play_round:
    - round:
        - for: seat
          in: seats
          do:
            - if: not seat.out
              then:
                - turn: seat
                  do:
                    - take_turn: seat
                    - set: {time_of_turn: none}

  begin_turn:
    takes: {me: seat}
    do:
      - set: {conquered: false, regroups_made: 0}

  lead_group:
    takes: {me: seat}
    do:
      - set: {reserve: recruits_for(me), time_of_turn: reinforcing_time}
      - say:
          text: "{me} has {plural(reserve, 'reinforcement')}."
          deed: >-
            {me} has {plural(reserve, 'reinforcement')}, holding
            {plural(count(regions_of(me)), 'region')}{if zone_bonuses(me)}. Whole zones give {zone_bonuses(me)} of them{end}.
          sound: gain
      - offer: {phase: trading, to: me}
        if: reserve == 0 and me.hand.pieces
      - offer: {phase: reinforcing, to: me}
      - set: {time_of_turn: attacking_time}
      - offer: {phase: attacking, to: me}
      - draw_crate: me
        if: conquered
      - set: {time_of_turn: regrouping_time}
      - offer: {phase: regrouping, to: me}

  # Survivors that join outside the reinforcement step.
  recruit:
    takes: {me: seat, amount: number}
    do:
      - set: {reserve: amount}
      - offer: {phase: placing, to: me}

  transfer:
    takes: {source: region, target: region, amount: number}
    do:
      - march: {from: source, to: target}
      - subtract: {source.figures: amount}
      - add: {target.figures: amount}

turn_parts:
  claim: {if: round == 0, title: Take your ground, text: Everyone places their first figures., now: true}
  reinforce:
    if: current
    title: Reinforce
    text: Place new figures on your regions.
    now: time_of_turn == reinforcing_time
  attack:
    if: current
    title: Attack
    text: Attack neighbouring regions, as often as you like.
    now: time_of_turn == attacking_time
    why: "{if defender}{current} attacks your region {defender} from {attacker}.{end}"
  regroup:
    if: current
    title: Regroup
    text: Move figures between your regions, and end your turn.
    now: time_of_turn == regrouping_time

phases:
  reinforcing:
    until: reserve == 0
    prompt: "Reinforce: {reserve} to place. Choose your regions."
    page: reinforcing
  # With nothing to place, `reinforcing` would be over before a trade could be made.
  trading:
    once: true
    prompt: You have no reinforcements. You may trade crates for some.
    page: crates
  placing:
    until: reserve == 0
    prompt: "{reserve} to place. Choose your regions."
    page: reinforcing
    chore: true
  attacking:
    prompt: "Attack: choose one of your regions, then a neighbour."
    page: battles
  regrouping:
    until: regroups_made >= regroups_for(me)
    prompt: "Regroup: choose a region to move from, or end your turn."
    page: regrouping

actions:
  reinforce:
    during: [reinforcing, placing]
    title: Reinforce
    label: Place {amount} on {region}
    text: Put new figures on one of your regions.
    picture: outbreak/reinforcements.svg
    page: reinforcing
    direct: true
    # Passing over a lone move would tell the table that no trade was possible.
    wait: true
    choose:
      region:
        from: regions_of(me)
        prompt: Choose a region to reinforce.
        why_not: [Reinforcements go on your own regions.]
      amount: {from: "numbers(1, reserve)", prompt: How many?}
    do:
      - add: {region.figures: amount}
      - subtract: {reserve: amount}
      - say: "{me} places {amount} on {region}."
    bot:
      let:
        worth: reinforcing_worth(me, region)
        wanted: reinforcements_wanted(region)
      score: worth - abs(amount - wanted) / 1000
      why: This is where more figures do most good.

  end_attacks:
    during: attacking
    title: End attacks
    text: Go on to regroup.
    page: battles
    ends_phase: true
    bot: {why: It is better to stop here.}

  regroup:
    during: regrouping
    title: "{'Move, and end turn' if regroups_made + 1 >= regroups_for(me) else 'Move'}"
    label: Move {amount} from {source} to {target}
    text: Move figures along a chain of your own regions.
    page: regrouping
    direct: true
    choose:
      source:
        from: strongholds(me)
        prompt: Choose the region to move from.
        if_none: No region of yours can spare a figure.
        why_not:
          - {if: target.space.owner != me, say: That region is not yours.}
          - One figure must stay behind.
      target:
        from: reachable_from(source)
        prompt: Choose the region to move to.
        if_none: No other region of yours is joined to it.
        why_not: [The two regions must be joined by a chain of your own.]
      amount: {from: "numbers(1, source.figures - 1)", prompt: "How many move to {target}?"}
    do:
      - add: {regroups_made: 1}
      - say: "{me} moves {amount} from {source} to {target}."
      - transfer: {source, target, amount}
    bot:
      let:
        wanted: worth_moving(source, target)
        worth: wanted + regrouping_bonus(source, target, wanted)
      score: worth - abs(amount - wanted) * 2 - 0.5
      why: It moves spare figures to {target}, which needs them more than {source} does.
      why_not: No region has figures to spare for one that needs them more.

  end_turn:
    during: regrouping
    title: End turn
    text: Pass play to the next group.
    page: regrouping
    ends_phase: true
    bot: {why: Your figures are well placed.}
