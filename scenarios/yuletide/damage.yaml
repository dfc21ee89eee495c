# Damage, death and corpses.

terms:
  harms: [physical, mental, general]

values:
  traits_hurt_by:
    physical: [might, speed]
    mental: [knowledge, sanity]
    general: [might, speed, knowledge, sanity]
  damage_stakes:
    physical: "Each point is physical damage: one step off Might or Speed."
    mental: "Each point is mental damage: one step off Knowledge or Sanity."
    general: "Each point is general damage: one step off any trait."

pieces:
  corpse:
    count: 6
    plural: corpses
    name: a corpse
    picture: yuletide/tokens/corpse.svg
    text: Someone in this room may take one thing from it each turn.
    fields: {of: explorer}

queries:
  damage_taken:
    takes: {who: figure, amount: number, harm: harms}
    is: amount

  loot_for:
    takes: {who: explorer}
    is: [thing for body in pieces(who.place, corpse) for thing in body.pieces if may_take(who, thing)]

actions:
  loot:
    during: explorer_turn
    if: living != party and loot_for(me)
    title: Search the corpse
    label: Take {what} from the corpse
    text: Take one thing from a corpse in your room, once a turn.
    picture: yuletide/tokens/corpse.svg
    page: death
    per_turn: 1
    reminder: You have not searched the corpse here.
    choose:
      what: {from: loot_for(me), prompt: "Take what?"}
    do:
      - add: {deeds: '["loot"]'}
      - say: {text: "{me} takes {what} from the corpse.", at: me}
      - give: {what, to: me}
    bot:
      score: 60 + what.worth
      why: It costs nothing, and {what} is the best thing there.

procedures:
  damage:
    takes: {who: figure, amount: number, harm: harms}
    defaults: {harm: physical}
    do:
      - let:
          taken: damage_taken(who, amount, harm)
      - say: "What {who} carries stops {amount - taken} of the {amount} damage."
        if: who.place and 0 < taken < amount
      - cases:
          - if: not who.place
            then: [stop]
          - if: taken <= 0
            then:
              - say: {text: "{who} is unhurt.", at: who}
          - if: who is monster
            then: [{stun: who}]
          - else:
              - share_damage: {who, harm, amount: taken}

  damage_dice:
    takes: {who: figure, dice: number, harm: harms}
    defaults: {dice: 1, harm: physical}
    do:
      - stop_if: not who.place
      - set: {roll_stake: "damage_stakes[harm]"}
      - roll_dice: {who, dice, purpose: for_damage, as: amount}
      - damage: {who, amount, harm}

  # The traitor may ignore a room's damage, and has no reason not to.
  room_damage:
    takes: {who: figure, dice: number, harm: harms}
    defaults: {dice: 1, harm: physical}
    do:
      - damage_dice: {who, dice, harm}
        if: not who.evil

  share_damage:
    takes: {who: explorer, amount: number, harm: harms}
    do:
      - let:
          among: traits_hurt_by[harm]
          ways: splits(amount, among, [room_to_drop(who, t) for t in among])
          fatal: haunt and amount > sum(who[t] - 1 for t in among)
      - choose:
          who: who
          as: split
          from: first(ways, 1) if fatal else ways
          prompt: Share {amount} {harm} damage. Each point is one step down a track.
          label: Lose {split}
          page: traits
          habit: Always share damage for me
          bot:
            score: sum(split_worth(who, t, split[t]) for t in traits_hurt_by[harm])
            why: It keeps your traits furthest from the skull, and loses the fewest dice.
      - say:
          text: >-
            {who} takes {amount} {harm} damage{'' if any(split[t] for t in among) else ', but can sink no lower before the haunt'}.
          at: who
          sound: hit
      - for: trait
        in: among
        do:
          - if: split[trait]
            then:
              - subtract:
                  who[trait]: split[trait]
              - say: >-
                  {trait} drops {plural(split[trait], "step")}
                  ({if reads_the_same(who, trait, split[trait])}the marker moves, but it is still {else}{reading(who, trait, who[trait] + split[trait])} → {end}{reading(who, trait, who[trait])}{', critical' if who[trait] == 1 else ''}).
      - face_death: who
        if: not all(who[t] for t in among)

  # A card that saves a life cancels this. A haunt's own rule for a death cancels `die`, and so comes second.
  face_death:
    takes: {who: explorer}
    do:
      - die: {who, room: who.place}
      - all_heroes_dead: haunt
        if: not heroes

  die:
    takes: {who: explorer, room: room}
    do:
      - let: {body: spare(corpse)}
      - set: {body.of: who}
      - move: {piece: body, to: room}
      - move: {piece: who.pieces, to: body}
      - leave_play: who
      - say: {title: "{who} is dead", text: "The body lies in the {room}.", picture: yuletide/icons/skull.svg, sound: dread}

  leave_play:
    takes: {who: explorer}
    do:
      - set: {who.dead: true, who.done: true, who.moves: 0}
      - subtract: {living: [who], heroes: [who]}
      - remove: who
