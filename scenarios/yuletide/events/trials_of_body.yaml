# Events that call for a Might or Speed roll.

pieces:
  black_ice:
    is: trial
    name: Black Ice
    picture: yuletide/events/black_ice.svg
    story: The boards are glazed.
    text: |-
      Roll Speed.
      {it.good}+: you may glide up to {it.limit} rooms.
      Less: skid to a random adjacent room, and take 1 physical damage.
    has: {tests: speed}
    fields: {limit: 3}
    own:
      go_well:
        - choose:
            who: who
            as: room
            from: "[way.end for way in routes(who.place, it.limit)]"
            prompt: Glide where?
            label: Glide to the {room}
            skip: Stay here
            bot:
              score: room_appeal(who, room) - 1
              why: It takes you nearer to where you are heading.
              why_not: No room on offer is nearer to where you are heading.
        - relocate: {who, room}
          if: room
      go_badly:
        - pick: {from: who.place.neighbours, as: room}
        - relocate: {who, room}
          if: room
        - damage: {who, amount: 1}

  falling_icicles:
    is: trial
    name: Falling Icicles
    picture: yuletide/events/falling_icicles.svg
    story: The ceiling has teeth.
    text: |-
      Roll Speed.
      {it.good}+: take the Icicle from the deck, or else gain 1 Speed.
      {it.fair}+: they miss.
      Less: {it.hurt} physical damage.
    has: {tests: speed, good: 5, fair: 3, worth: 2}
    fields: {hurt: 2}
    own:
      go_well:
        - if: icicle.place == item_deck
          then: [{take_card: {who, card: icicle}}]
          else: [{gain: {who, trait: speed}}]
      go_badly: [{damage: {who, amount: it.hurt}}]

  yule_cat:
    is: trial
    name: The Yule Cat
    picture: yuletide/events/yule_cat.svg
    story: It eats those with nothing new.
    text: |-
      Roll Speed, +1 for each item you hold.
      {it.good}+: gain 1 Speed.
      Less: bury an item. With none, take {it.dice} dice of physical damage.
    has: {tests: speed, good: 5, worth: 1}
    fields: {dice: 2}
    own:
      trial_bonus: count(pieces(who, item))
      go_well: [{gain: {who, trait: speed}}]
      go_badly:
        - if: pieces(who, item)
          then: [{give_up_item: who}]
          else: [{damage_dice: {who, dice: it.dice}}]

  wolf_at_the_window:
    is: trial
    name: Wolf at the Window
    picture: yuletide/events/wolf_at_the_window.svg
    story: The latch is lifting.
    text: |-
      Roll Speed.
      {it.good}+: you bar it. Gain 1 Sanity.
      Less: take {it.dice} dice of physical damage, unless you hold a weapon.
    has: {tests: speed, worth: 2}
    fields: {dice: 2}
    own:
      go_well: [{gain: {who, trait: sanity}}]
      go_badly:
        - if: any(c.weapon for c in pieces(who, card))
          then: [{say: "The wolf sees that {who} is armed, and slinks away."}]
          else: [{damage_dice: {who, dice: it.dice}}]

  frozen_parcel:
    is: trial
    name: A Gift in the Ice
    picture: yuletide/events/frozen_parcel.svg
    story: The label has your name.
    text: |-
      Roll Might.
      {it.good}+: draw an item.
      {it.fair}+: draw an item, and lose 1 Speed to frostbite.
      Less: the ice holds.
    has: {tests: might, good: 5, fair: 3, worth: 6}
    own:
      go_well: [{draw_item: who}]
      go_fairly: [{draw_item: who}, {lose: {who, trait: speed}}]

  wild_hunt:
    is: trial
    name: The Wild Hunt
    picture: yuletide/events/wild_hunt.svg
    story: Horns, above the clouds.
    text: |-
      You and every explorer outdoors roll Might.
      {it.good}+: gain 1 Might.
      Less: take a die of physical damage.
    has: {tests: might}
    own:
      happen:
        - for: quarry
          in: "[e for e in others_than(who) if e.place.outdoors] + [who]"
          do: [{undergo: {card: it, who: quarry}}]
      go_well: [{gain: {who, trait: might}}]
      go_badly: [{damage_dice: who}]

  grasping_garland:
    is: trial
    name: The Grasping Garland
    picture: yuletide/events/grasping_garland.svg
    story: It slides off the rail and round your knees.
    text: |-
      Roll Might.
      {it.good}+: gain 1 Might.
      Less: you have only 1 movement next turn.
    has: {tests: might}
    own:
      go_well: [{gain: {who, trait: might}}]
      go_badly:
        - set: {who.tangled: true}
        - say: {text: "{who} is tangled up.", at: who}

  boots_in_the_chimney:
    is: trial
    name: Boots in the Chimney
    picture: yuletide/events/boots_in_the_chimney.svg
    story: You pull.
    text: |-
      Roll Might.
      {it.good}+: turn up {it.boon} items, and keep one.
      {it.fair}+: only soot.
      Less: they pull back. Go to the Upper Landing, and take a die of physical damage.
    has: {tests: might, good: 5, fair: 3, worth: 4}
    fields: {boon: 2}
    own:
      go_well:
        - pick_of_the_items: {who, among: "first(item_deck.pieces, it.boon)"}
      go_badly: [{relocate: {who, room: upper_landing}}, {damage_dice: who}]

  straw_goat:
    is: trial
    name: The Straw Goat
    picture: yuletide/events/straw_goat.svg
    story: It lowers its horns.
    text: |-
      Roll Might.
      {it.good}+: ride it, for {it.boon} more movement next turn.
      Less: you and the nearest explorer each take 1 physical damage.
    has: {tests: might}
    fields: {boon: 3}
    own:
      go_well:
        - add: {who.head_start: it.boon}
        - say: {text: "{who} climbs on to the goat.", at: who, sound: gain}
      go_badly:
        - pick: {from: "all_best(others_than(who), by=-distance(who.place, each.place))", as: bystander}
        - damage: {who: bystander, amount: 1}
          if: bystander
        - damage: {who, amount: 1}
