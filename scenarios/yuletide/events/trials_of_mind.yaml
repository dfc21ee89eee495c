# Events that call for a Knowledge or Sanity roll.

queries:
  on_same_floor:
    takes: {who: explorer}
    is: "[e for e in living if floor_of(e.place) == floor_of(who.place)]"

  lowest_traits:
    takes: {who: explorer}
    is: all_best(traits, by=-who[each])

pieces:
  carol_singers:
    is: trial
    name: The Carol Singers
    picture: yuletide/events/carol_singers.svg
    story: Their breath makes no mist.
    text: |-
      Roll Sanity.
      {it.good}+: explorers here and in adjacent rooms gain 1 Sanity.
      Less: take a die of mental damage.
    has: {tests: sanity}
    own:
      go_well:
        - for: listener
          in: "[e for e in living if distance(who.place, e.place) <= 1]"
          do: [{gain: {who: listener, trait: sanity}}]
      go_badly: [{damage_dice: {who, harm: mental}}]

  snowman:
    is: trial
    name: The Snowman
    picture: yuletide/events/snowman.svg
    story: It was further off just now.
    text: |-
      Roll Sanity.
      {it.good}+: knock its head off. Gain 1 Might.
      Less: flee to this floor's Landing or Hallway, and lose 1 Sanity.
    has: {tests: sanity}
    own:
      go_well: [{gain: {who, trait: might}}]
      go_badly:
        - relocate: {who, room: "first([r for r in landings if floor_of(r) == floor_of(who.place)])"}
        - lose: {who, trait: sanity}

  empty_chair:
    is: trial
    name: The Empty Chair
    picture: yuletide/events/empty_chair.svg
    story: A place is laid for someone you miss.
    text: |-
      Roll Sanity.
      {it.good}+: heal every trait.
      {it.fair}+: nothing.
      Less: lose 1 from your highest trait.
    has: {tests: sanity, good: 5, fair: 3}
    own:
      go_well: [{heal: who}]
      go_badly:
        - choose:
            who: who
            as: trait
            from: all_best(traits, by=who[each])
            prompt: Lose 1 from which trait?
            label: Lose {trait}
            bot:
              score: split_worth(who, trait, 1) - split_worth(who, trait, 0)
              why: A step of {trait} is the one that you would miss least.
        - lose: {who, trait}

  family_portrait:
    is: trial
    name: The Family Portrait
    picture: yuletide/events/family_portrait.svg
    story: You are in it.
    text: |-
      Roll Sanity.
      {it.good}+: gain 1 Knowledge, and 1 more for each omen you hold.
      Less: take that much mental damage.
    has: {tests: sanity}
    own:
      go_well:
        - gain: {who, trait: knowledge, amount: "1 + count(pieces(who, omen))"}
      go_badly:
        - damage: {who, amount: "1 + count(pieces(who, omen))", harm: mental}

  candles_out:
    is: trial
    name: One by One
    picture: yuletide/events/candles_out.svg
    story: The candles go out.
    text: |-
      Roll Sanity, +1 for each other explorer on this floor.
      {it.good}+: gain 1 Sanity.
      Less: each explorer on this floor takes 1 mental damage.
    has: {tests: sanity, good: 5, worth: 2}
    own:
      trial_bonus: count(on_same_floor(who)) - 1
      go_well: [{gain: {who, trait: sanity}}]
      go_badly:
        - for: victim
          in: on_same_floor(who) - [who] + [who]
          do: [{damage: {who: victim, amount: 1, harm: mental}}]

  music_box:
    is: trial
    name: The Music Box
    picture: yuletide/events/music_box.svg
    story: Your feet join in.
    text: |-
      Roll Sanity.
      {it.good}+: you stop. Gain 1 Speed.
      Less: take 1 physical damage and roll again, {it.limit} rolls at most.
    has: {tests: sanity, worth: 2}
    fields: {limit: 3}
    own:
      happen:
        - repeat: it.limit
          do:
            - explain_roll: {aim: it}
            - trait_roll: {who, trait: it.tests, need: it.good, as: total}
            - if: total >= it.good
              then: [{gain: {who, trait: speed}}, stop]
            - damage: {who, amount: 1}
            - stop_if: who.dead

  frost_writing:
    is: trial
    name: Writing in the Frost
    picture: yuletide/events/frost_writing.svg
    story: A finger traces it from outside.
    text: |-
      Roll Knowledge.
      {it.good}+: gain 1 Knowledge. Show the next omen, and bury it if you wish.
      Less: lose 1 Knowledge.
    has: {tests: knowledge}
    own:
      go_well:
        - gain: {who, trait: knowledge}
        - let: {coming: first(omen_deck.pieces)}
        - stop_if: not coming
        - remove: coming
        - show: coming
        - ask:
            who: who
            prompt: The next omen is {coming}.
            answers:
              leave_omen: {label: Leave it on top, do: [{move: {piece: coming, to: omen_deck, position: 1}}]}
              bury_omen:
                label: Bury it
                do: [{bury: coming}]
                bot:
                  score: 4.5 - coming.worth
                  why: It is one of the less useful omens.
                  why_not: It is an omen worth having.
      go_badly: [{lose: {who, trait: knowledge}}]

  grey_mare:
    is: event
    name: The Grey Mare
    picture: yuletide/events/grey_mare.svg
    story: A horse's skull wants a duel of rhymes.
    text: |-
      It rolls {it.dice} dice, and you roll Knowledge.
      Higher: gain 1 in any trait.
      Lower: take the difference as mental damage.
    fields: {dice: 3}
    own:
      happen:
        - roll: {dice: it.dice, label: for the Grey Mare, why: It sets the total to beat., as: verse}
        - explain_roll: {aim: '"to outrhyme the Grey Mare"'}
        - trait_roll: {who, trait: knowledge, need: verse + 1, as: reply}
        - if: reply > verse
          then: [{gain_any: who}]
          else: [{damage: {who, amount: verse - reply, harm: mental}}]

  thirteenth_chime:
    is: trial
    name: The Thirteenth Chime
    picture: yuletide/events/thirteenth_chime.svg
    story: An hour that nobody owns.
    text: |-
      Roll Knowledge.
      {it.good}+: take another turn.
      {it.fair}+: it passes.
      Less: you age. Lose 1 Might and 1 Speed, and gain 1 Knowledge.
    has: {tests: knowledge, good: 5, fair: 3}
    own:
      go_well:
        - add: {who.extra_turns: 1}
        - say: {text: "{who} will take another turn.", at: who, sound: magic}
      go_badly:
        - lose: {who, trait: might}
        - lose: {who, trait: speed}
        - gain: {who, trait: knowledge}

  mouse_court:
    is: trial
    name: The Court of Mice
    picture: yuletide/events/mouse_court.svg
    story: Mind your manners.
    text: |-
      Roll Knowledge.
      {it.good}+: they bear a gift. Another explorer of your choice draws an item.
      Less: take 1 general damage.
    has: {tests: knowledge}
    own:
      go_well:
        - choose:
            who: who
            as: friend
            from: others_than(who)
            prompt: Send the mice to whom?
            label: Send them to {friend}
            bot:
              score: (20 if friend.evil == who.evil else 0) - count(friend.pieces)
              why: >-
                {if friend.evil == who.evil}Of your friends, {friend} carries least.{else}{friend} carries least.{end}
        - draw_item: friend
          if: friend
      go_badly: [{damage: {who, amount: 1, harm: general}}]

  northern_lights:
    is: trial
    name: The Northern Lights
    picture: yuletide/events/northern_lights.svg
    story: They almost spell something.
    text: |-
      Roll Knowledge, +{it.clear_view} outdoors.
      {it.good}+: gain {it.boon} in your lowest trait.
      {it.fair}+: gain 1 in it.
      Less: they fade.
    has: {tests: knowledge, good: 6, fair: 4, worth: 6}
    fields: {clear_view: 2, boon: 2}
    own:
      trial_bonus: it.clear_view if who.place.outdoors else 0
      go_well: [{gain_any: {who, among: lowest_traits(who), amount: it.boon}}]
      go_fairly: [{gain_any: {who, among: lowest_traits(who)}}]

  unsent_letter:
    is: trial
    name: The Unsent Letter
    picture: yuletide/events/unsent_letter.svg
    story: It is in your hand, and dated tomorrow.
    text: |-
      Roll Knowledge.
      {it.good}+: your next trait roll has {it.boon} more dice.
      Less: it has 1 die fewer.
    has: {tests: knowledge}
    fields: {boon: 2}
    own:
      go_well:
        - add: {who.fortune: it.boon}
        - say: {text: "{who} knows what is coming.", at: who, sound: gain}
      go_badly:
        - subtract: {who.fortune: 1}
        - say: {text: "{who} is full of doubt.", at: who}
