# Events that force a fight, on the player or on the walkers.

state:
  forced: false    # the attack that a card demands is under way

kinds:
  forced_attack:
    is: event
    looks: [{caption: Forced attack}]
    own:
      happen:
        - set: {forced: true}
        - if: any(targets_from(r) for r in strongholds(me))
          then: [{offer: {phase: forced_attack, to: me}}]
          else: [{say: "{me} has nowhere to make that attack from."}]
        - set: {forced: false}
  walker_attack:
    is: event
    looks: [{caption: Walkers attack}]

pieces:
  feud:
    is: forced_attack
    name: Feud
    picture: outbreak/events/feud.svg
    text: Attack a rival now, for at least one roll.
    modifiers:
      - {change: targets_from, if: forced and today == it, to: "[r for r in value if r.owner]"}

  desperate_raid:
    is: forced_attack
    name: Desperate Raid
    picture: outbreak/events/desperate_raid.svg
    text: Attack walkers now, and fight to the end.
    modifiers:
      - {change: targets_from, if: forced and today == it, to: "[r for r in value if not r.owner]"}
      - {change: may_hold_back, if: forced and today == it, to: false}

  herd:
    is: walker_attack
    name: The Herd
    picture: outbreak/events/herd.svg
    text: The largest crowd of walkers on your border attacks your weakest region next to it. One walker stays behind.
    own:
      happen:
        - let:
            crowds: [n for r in regions_of(me) for n in r.neighbours if not n.owner and n.figures > 1]
            crowd: best(crowds, by=each.figures)
        - if: not crowd
          then: [{say: The herd passes by.}, stop]
        - let:
            prey: best([n for n in crowd.neighbours if n.owner == me], by=-each.figures)
            amount: crowd.figures - 1
        - set: {crowd.figures: 1}
        - march: {from: crowd, to: prey}
        - walkers_arrive: {amount, region: prey}

  breach:
    is: walker_attack
    name: Breach
    picture: outbreak/events/breach.svg
    text: The lights draw them. {it.intruders} walkers arrive on every region with a tower, whoever holds it.
    fields: {intruders: 2}
    own:
      happen:
        - for: region
          in: places(towers)
          do:
            - walkers_arrive: {region, amount: it.intruders}

  stragglers:
    is: walker_attack
    name: Stragglers
    picture: outbreak/events/stragglers.svg
    text: One walker attacks each of your regions that has a lone survivor.
    own:
      happen:
        - for: region
          in: [r for r in regions_of(me) if r.figures == 1]
          do:
            - walkers_arrive: {region, amount: 1}
