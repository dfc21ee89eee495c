# Events that are settled at once by the dice. A roll of `needed` or more succeeds.

kinds:
  gamble:
    is: event
    fields: {needed: 4}
    looks: [{caption: Dice test}]

procedures:
  # Walkers fall on one of the player's regions, at random.
  ambush:
    takes: {me: seat, amount: number}
    do:
      - pick: {from: regions_of(me), as: struck}
      - walkers_arrive: {amount, region: struck}

pieces:
  scavenge:
    is: gamble
    name: Scavenge
    picture: outbreak/events/scavenge.svg
    text: Roll a die. On {it.needed} or more, find a crate. On a {it.lucky}, find a grenade too.
    has: {needed: 3}
    fields: {lucky: 6}
    own:
      happen:
        - roll:
            by: me
            label: to scavenge
            outcomes:
              - {from: 1, text: Nothing}
              - {from: it.needed, text: A crate}
              - {from: it.lucky, text: A crate and a grenade}
            as: total
        - draw_crate: me
          if: total >= it.needed
        - gain_grenade: me
          if: total == it.lucky

  supply_run:
    is: gamble
    name: Supply Run
    picture: outbreak/events/supply_run.svg
    text: >-
      You may send two runners from a region that can spare them. Roll a die for each. On {it.needed} or more it
      brings back a crate, and otherwise it is lost.
    own:
      happen:
        - choose:
            who: me
            as: base
            from: [r for r in regions_of(me) if r.figures > 2]
            prompt: Choose the region that sends two runners.
            label: Send runners from {base}
            skip: Send nobody
            page: events
            why_not: [The runners come from a region of yours with three or more survivors.]
            bot:
              score: base.figures - threat_to(base)
              why: "{base} has figures to spare, even against its neighbours."
              why_not: No region can spare two figures.
        - stop_if: not base
        - roll: {dice: 2, by: me, label: for the runners, need: it.needed, each_die: true, dice_as: dice}
        - say: "{count([die for die in dice if die >= it.needed]) or 'None'} of the runners came back."
        - for: die
          in: dice
          do:
            - if: die >= it.needed
              then: [{draw_crate: me}]
              else: [{starve: {region: base, amount: 1}}]

  old_truck:
    is: gamble
    name: The Old Truck
    picture: outbreak/events/old_truck.svg
    text: Roll two dice. On {it.needed} or more it starts, and this turn you may regroup between any of your regions.
    has: {needed: 6}
    fields: {running: false}
    modifiers:
      - {change: reachable_from, if: today == it and it.running, to: "regions_of(source.owner) - [source]"}
    own:
      happen:
        - roll: {dice: 2, by: me, label: to start the truck, need: it.needed, as: total}
        - set: {it.running: total >= it.needed}
        - say: "{'The engine turns over.' if it.running else 'The engine is dead.'}"

  radio_call:
    is: gamble
    name: Radio Call
    picture: outbreak/events/radio_call.svg
    text: Roll {it.calls} dice. A survivor joins you for each that shows {it.needed} or more.
    fields: {calls: 4}
    own:
      happen:
        - roll: {dice: it.calls, by: me, label: for answers, need: it.needed, each_die: true, dice_as: dice}
        - say: "{plural(count([die for die in dice if die >= it.needed]), 'survivor answers', 'survivors answer')}."
        - recruit: {me, amount: "count([die for die in dice if die >= it.needed])"}

  night_watch:
    is: gamble
    name: Night Watch
    picture: outbreak/events/night_watch.svg
    text: Roll a die. On {it.needed} or more, build a tower. Otherwise {it.prowlers} walkers attack one of your regions.
    fields: {prowlers: 2}
    own:
      happen:
        - roll: {by: me, label: to stay awake, need: it.needed, as: total}
        - if: total >= it.needed
          then: [{gain_tower: me}]
          else: [{ambush: {me, amount: it.prowlers}}]

  strangers:
    is: gamble
    name: Strangers at the Gate
    picture: outbreak/events/strangers.svg
    text: >-
      You may let {it.party} strangers in, and roll a die. On {it.needed} or more they join you. Otherwise they were
      bitten, and attack one of your regions as walkers.
    has: {needed: 3}
    fields: {party: 3}
    own:
      happen:
        - ask:
            who: me
            prompt: Let the strangers in?
            page: events
            answers:
              let_in:
                label: Let them in
                bot:
                  score: 1
                  why: They are more likely to join you than to attack.
                do:
                  - roll: {by: me, label: for the strangers, need: it.needed, as: total}
                  - if: total >= it.needed
                    then: [{recruit: {me, amount: it.party}}]
                    else: [{ambush: {me, amount: it.party}}]
              turn_away: Turn them away
