values:
  cracker_roll: 4
  cracker_damage: 3

queries:
  caught_in_blast:
    takes: {who: explorer, room: room}
    is: "[f for f in pieces(room, figure) if f != who and not f.stunned]"

pieces:
  fire_poker:
    is: item
    name: the Fire Poker
    picture: yuletide/items/fire_poker.svg
    story: The tip has not cooled in years.
    text: |-
      Add {it.attack_bonus} to your attack's result. If you win, you may drive the loser into an adjacent room.
    has: {weapon: true, attack_bonus: 1, worth: 5}
    triggers:
      - after: attack
        order: 1
        if: weapon == it and result > 0 and target.place == attacker.place and pushable(target)
        do:
          - choose:
              who: attacker
              as: room
              from: target.place.neighbours
              prompt: Drive {target} back with the Fire Poker?
              label: Drive them into the {room}
              skip: Leave them here
              page: items
              bot:
                score: -1
                why_not: Left here, they stay within your side's reach.
          - relocate: {room, who: target}
            if: room

  woodaxe:
    is: item
    name: the Woodaxe
    picture: yuletide/items/woodaxe.svg
    story: It felled this year's tree.
    text: Attack with {it.attack_dice} more dice. The swing ends your turn.
    has: {weapon: true, attack_dice: 2, ends_turn: true, worth: 7}

  icicle:
    is: item
    name: the Icicle
    picture: yuletide/items/icicle.svg
    story: It leaves no evidence.
    text: |-
      Attack with Speed and {it.attack_dice} more die. If you lose, it shatters: bury it.
    has: {weapon: true, attack_trait: speed, attack_dice: 1, worth: 5}
    triggers:
      - after: attack
        if: weapon == it and result < 0 and it.place == attacker
        do:
          - say: {text: The Icicle shatters., at: attacker, sound: hit}
          - bury: it

  blunderbuss:
    is: item
    name: the Blunderbuss
    picture: yuletide/items/blunderbuss.svg
    story: Loaded with nutshells and spoons.
    text: Attack along your line of sight with Speed. An enemy in another room cannot hurt you back.
    has: {weapon: true, attack_trait: speed, ranged: true, worth: 7}
    triggers:
      - before: beat
        if: weapon == it and not attacking and winner.place != loser.place
        do: [{set: {margin: 0}}]

  cracker:
    is: item
    name: the Cracker
    picture: yuletide/items/cracker.svg
    story: Far too much snap.
    text: |-
      One use, as your attack. Pick this room or an adjacent one. All others there roll Speed: under {cracker_roll}, they take {cracker_damage} physical damage.
    has: {weapon: true, worth: 5}
    own:
      wields: false
    actions:
      throw_cracker:
        during: explorer_turn
        if: it.place == me and haunt and not me.attacked
        title: Throw the Cracker
        label: Throw the Cracker into the {room}
        text: Your attack for this turn. It catches friends too.
        picture: yuletide/items/cracker.svg
        page: items
        needs:
          - {that: ready(it), else: "{why_unready(it)}"}
        choose:
          room:
            from: "[r for r in [me.place] + me.place.neighbours if r in places(enemies_of(me))]"
            prompt: Throw it where?
            if_none: No enemy is in this room or an adjacent one.
        do:
          - set: {me.attacked: true}
          - use_up: it
          - for: victim
            in: caught_in_blast(me, room)
            do:
              - if: victim.place == room
                then:
                  - explain_roll: {aim: '"to dodge the blast"'}
                  - trait_roll: {who: victim, trait: speed, need: cracker_roll, as: total}
                  - damage: {who: victim, amount: cracker_damage}
                    if: total < cracker_roll
        bot:
          score: >-
            -1 if must_keep(it) or any(f.evil == me.evil for f in caught_in_blast(me, room)) or
            all(attack_worth(me, f, 2) < 0 for f in caught_in_blast(me, room)) else
            39 + count(caught_in_blast(me, room))
          why: It catches {caught_in_blast(me, room)}, and none of your side.
