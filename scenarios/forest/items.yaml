values:
  stunned_turns: 2

kinds:
  item: {plural: items}

# Each item has its own steps for `take_effect`, and says in `useless` why it would do nothing now.
pieces:
  sword:
    is: item
    name: the sword
    picture: forest/sword.svg
    text: Use it to stop the witch's power for {stunned_turns} turns, and remove all traps, all wounds and the shadow.
    own:
      effect_of: '"stops your power, and lifts traps and wounds"'
      take_effect:
        - set: {witch.stunned: stunned_turns}
        - remove: traps + [shadow]
        - for: other
          in: campers
          do:
            - set: {other.wounds: 0}
        - say:
            title: The sword is drawn
            text: The witch has no power for {stunned_turns} turns. Every trap, wound and shadow is gone.
            picture: forest/sword.svg
            at: witch

  totem:
    is: item
    count: 2
    name: a skull totem
    picture: forest/totem.svg
    text: Use it to make one ghoul a survivor again, where it stands.
    own:
      effect_of: '"turns a ghoul back into a survivor"'
      useless: none if ghouls else "There is no ghoul to bring back."
      take_effect:
        - choose:
            who: me
            as: saved
            from: ghouls
            prompt: Choose the ghoul to bring back.
            label: Bring back {saved}
            bot:
              score: 100 * (distance(saved.place, witch.place) > witch_steps) - distance(saved.place, me.place)
              why: >-
                {if distance(saved.place, witch.place) > witch_steps}Of the ghouls who are far enough from the witch to stay
                free, this one is nearest you.{else}It is the nearest ghoul to you.{end}
        - let: {held: grip_of(saved)}
        - set: {held.held_by: none}
          if: held
        - set: {saved.ghoul: false, saved.slippery: true}
        - say: {title: "{saved} is a survivor again", text: The curse lifts., picture: forest/totem.svg, at: saved}

  mark:
    is: item
    count: 2
    name: a mark of protection
    picture: forest/mark.svg
    text: Use it to send the witch back to her lair.
    own:
      effect_of: '"sends you back to your lair"'
      useless: none if witch.place != lair else "The witch is in her lair already."
      take_effect:
        - say:
            title: The witch is banished
            text: The mark of protection sends her back to her lair.
            picture: forest/mark.svg
            at: witch
        - move: {piece: witch, to: lair}

  medkit:
    is: item
    count: 3
    name: a medkit
    picture: forest/medkit.svg
    text: Use it to heal all your wounds.
    own:
      effect_of: '"heals a survivor’s wounds"'
      useless: none if me.wounds else "You have no wounds."
      take_effect:
        - set: {me.wounds: 0}
        - say: "{me} is healed."

queries:
  useless:
    takes: {item: item, me: camper}
    is: none

  # What the witch is told as she puts it down.
  effect_of:
    takes: {item: item}
    is: '"helps whoever picks it up"'

  # At set-up, and after a capture. An item that has been used is out of the game too, but not before round 1.
  items_to_place: [i for i in items if (i.place in ghouls if round else not i.place)]

actions:
  use:
    during: survivor_turn
    if: me.pieces
    title: Use an item
    label: Use {item}
    text: An item works from anywhere, at any point of your turn, and is then gone.
    page: items
    choose:
      item: {from: "distinct(me.pieces, by=each.name)", prompt: Choose the item to use.}
    needs:
      - that: not useless(item, me)
        else: "{useless(item, me)}"
    do:
      - say: {text: "{me} uses {item}.", at: me, sound: magic}
      - remove: item
      - take_effect: {item, me}
    bot:
      score: using_worth(item, me)
      why_not: Keep {item} until it does more good.

procedures:
  take_effect:
    takes: {item: item, me: camper}

  steal:
    takes: {me: camper}
    do:
      - choose:
          who: me
          as: loot
          from: "[i for other in campers if other != me for i in distinct(other.pieces, by=each.name)]"
          prompt: A {stealing_roll} on the roll to move lets you steal an item. Choose one that another player holds.
          label: Steal {loot}
          skip: Steal nothing
          page: items
          bot:
            score: item_worth(loot)
            why: It is the most useful item that you can take.
      - if: loot
        then:
          - say: {text: "{me} steals {loot} from {loot.place}: a {stealing_roll} on the roll to move allows it.", at: loot.place, sound: gain}
          - move: {piece: loot, to: me}
