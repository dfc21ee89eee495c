# Events that offer a choice of trait, or a gamble.

values:
  mummers_roll: 5
  sideboard_roll: 4
  snapdragon_tries: 3

pieces:
  mummers:
    is: event
    name: The Mummers
    picture: yuletide/events/mummers.svg
    story: They are one player short.
    text: |-
      Pick a trait, and roll it.
      {mummers_roll}+: gain 1 in it.
      Less: lose 1 from it.
    own:
      happen:
        - choose:
            who: who
            as: trait
            from: traits
            prompt: Play your part with which trait?
            label: Roll {trait}
            bot:
              score: value_of(who, trait)
              why: You roll the most dice with {trait}.
        - explain_roll: {aim: it}
        - trait_roll: {who, trait, need: mummers_roll, as: total}
        - if: total >= mummers_roll
          then: [{gain: {who, trait}}]
          else: [{lose: {who, trait}}]

  three_candles:
    is: event
    name: Three Candles
    picture: yuletide/events/three_candles.svg
    story: Each flame has a face.
    text: |-
      Pick one.
      Past: heal one trait.
      Present: gain 1 Knowledge or Sanity.
      Future: your next trait roll has {it.boon} more dice.
    has: {worth: 8}
    fields: {boon: 3}
    own:
      happen:
        - ask:
            who: who
            prompt: Which candle do you take?
            answers:
              candle_past:
                label: "Past: heal a trait"
                if: wounds(who, traits)
                do:
                  - choose:
                      who: who
                      as: trait
                      from: "[t for t in traits if wounds(who, [t])]"
                      prompt: Heal which trait?
                      label: Heal {trait}
                      bot:
                        score: wounds(who, [trait])
                        why: Your {trait} has lost the most steps.
                  - heal: {who, among: [trait]}
                bot:
                  score: max(wounds(who, [t]) for t in traits)
                  why: Healing wins back more steps than the others give.
              candle_present:
                label: "Present: gain 1"
                do: [{gain_any: {who, among: [knowledge, sanity]}}]
                bot:
                  score: 1.2
                  why: You have little to heal, and a step is yours for good.
              candle_future:
                label: "Future: {it.boon} more dice"
                do: [{add: {who.fortune: it.boon}}]
                bot:
                  score: 1.5 if haunt else 0
                  why: In the haunt, extra dice can win a fight.

  locked_sideboard:
    is: event
    name: The Locked Sideboard
    picture: yuletide/events/locked_sideboard.svg
    text: |-
      Force it with Might, or pick it with Knowledge.
      {sideboard_roll}+: Might wins {it.boon} Might, and Knowledge an item.
      Less: take 1 damage of that kind.
    has: {worth: 6}
    fields: {boon: 2}
    own:
      happen:
        - choose:
            who: who
            as: trait
            from: [might, knowledge]
            prompt: Force it with Might, or pick the lock with Knowledge?
            label: Roll {trait}
            bot:
              score: value_of(who, trait)
              why: You roll the most dice with {trait}.
        - explain_roll: {aim: '"to open the sideboard"'}
        - trait_roll: {who, trait, need: sideboard_roll, as: total}
        - cases:
            - if: total < sideboard_roll
              then: [{damage: {who, amount: 1, harm: harm_of(trait)}}]
            - if: trait == might
              then: [{gain: {who, trait: might, amount: it.boon}}]
            - else: [{draw_item: who}]

  snapdragon:
    is: event
    name: Snapdragon
    picture: yuletide/events/snapdragon.svg
    story: Raisins, in burning brandy.
    text: |-
      Roll a die up to {snapdragon_tries} times, then gain 1 Speed for each roll.
      On a blank, gain nothing and take 1 physical damage.
    has: {worth: 5}
    own:
      happen:
        - let: {raisins: 0}
        - while: raisins < snapdragon_tries
          do:
            - ask:
                who: who
                prompt: You have {plural(raisins, "raisin")}. Reach into the flames?
                answers:
                  snatch_raisin:
                    label: Snatch one
                    bot:
                      score: 1.5 - raisins
                      why: You have little to lose so far.
                      why_not: Another try would risk what you have won.
                  stop_snatching: {label: Stop, do: [leave_loop]}
            - explain_roll: {aim: '"to snatch a raisin"'}
            - roll_dice: {who, dice: 1, need: 1, as: total}
            - if: not total
              then: [{damage: {who, amount: 1}}, stop]
            - add: {raisins: 1}
        - gain: {who, trait: speed, amount: raisins}

  pudding_charm:
    is: event
    name: The Last Slice
    picture: yuletide/events/pudding_charm.svg
    story: Something glints in the pudding.
    text: |-
      You may eat it, and roll {it.dice} dice.
      {it.charm_on}+: draw an item.
      {it.coin_on}+: gain 1 Might.
      Less: you crack a tooth. Lose 1 Might.
    has: {worth: 5}
    fields: {dice: 2, charm_on: 3, coin_on: 2}
    own:
      happen:
        - ask:
            who: who
            prompt: Eat the last slice?
            answers:
              eat_slice:
                label: Eat it
                bot:
                  score: 1 if who.might > 1 or not haunt else -1
                  why: A bad slice cannot kill you.
                  why_not: Your Might is too low to risk it.
              leave_slice: {label: Leave it, do: [stop]}
        - explain_roll:
            aim: it
            scale: '[[0, "Lose 1 Might"], [it.coin_on, "Gain 1 Might"], [it.charm_on, "Draw an item"]]'
        - roll_dice: {who, dice: it.dice, as: total}
        - cases:
            - {if: total >= it.charm_on, then: [{draw_item: who}]}
            - {if: total >= it.coin_on, then: [{gain: {who, trait: might}}]}
            - else: [{lose: {who, trait: might}}]

  jack_frosts_wager:
    is: event
    name: Jack Frost's Wager
    picture: yuletide/events/jack_frosts_wager.svg
    text: |-
      You may stake an item, or 1 Speed. You each roll {it.dice} dice.
      Higher: draw an item, or two if you staked one.
      Otherwise: lose your stake.
    has: {worth: 5}
    fields: {dice: 3}
    own:
      happen:
        - let: {prizes: 1}
        - ask:
            who: who
            prompt: Jack Frost rattles his dice. What do you stake?
            answers:
              stake_item:
                label: An item, to win two
                if: pieces(who, item)
                do: [{set: {prizes: 2}}]
                bot:
                  score: 6 - min(c.worth + 20 * must_keep(c) for c in pieces(who, item))
                  why: You hold an item that is worth risking for two.
                  why_not: Your items are too good to risk.
              stake_speed:
                label: "1 Speed, to win one"
                if: who.speed > 1
                bot:
                  score: who.speed - 2.5
                  why: You can spare the Speed.
                  why_not: Your Speed is too low to risk.
              stake_nothing: {label: Nothing, do: [stop]}
        - roll: {dice: it.dice, label: for Jack Frost, why: It sets the total to beat., as: his}
        - explain_roll: {aim: '"to beat Jack Frost"'}
        - roll_dice: {who, dice: it.dice, need: his + 1, as: yours}
        - cases:
            - if: yours > his
              then: [{repeat: prizes, do: [{draw_item: who}]}]
            - if: prizes == 2
              then: [{give_up_item: who}]
            - else: [{lose: {who, trait: speed}}]

  stockings:
    is: event
    name: Stockings in a Row
    picture: yuletide/events/stockings.svg
    story: There is one for each of you.
    text: |-
      Every explorer rolls a die.
      2: an orange. Gain 1 Might.
      1: a walnut.
      0: coal. Lose 1 Sanity.
    own:
      happen:
        - for: child
          in: others_than(who) + [who]
          do:
            - explain_roll:
                aim: '"for a stocking"'
                scale: '[[0, "Coal: lose 1 Sanity"], [1, "A walnut"], [2, "An orange: gain 1 Might"]]'
            - roll_dice: {who: child, dice: 1, as: total}
            - gain: {who: child, trait: might}
              if: total == 2
            - lose: {who: child, trait: sanity}
              if: total == 0
