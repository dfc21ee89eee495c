# Towers and grenades.

values:
  tower_bonus: 1
  grenade_bonus: 1

fields:
  - seat: {thrown: 0}    # grenades that count in the next roll

spaces:
  prison: {}

pieces:
  tower:
    count: 3
    plural: towers
    name: a tower
    picture: outbreak/tower.svg
    text: Survivors who defend here add {tower_bonus} to their highest die.
  grenade:
    count: 4
    plural: grenades
    form: card
    name: a grenade
    picture: outbreak/grenade.svg
    text: Throw it before a roll to add {grenade_bonus} to each of your dice in it.

modifiers:
  - change: bonus_on_highest
    if: side.pieces and not attacking and side.owner and pieces(side, tower)
    add: tower_bonus
    name: the tower
  - {change: bonus_on_each, if: side.owner and side.owner.thrown, add: side.owner.thrown * grenade_bonus, name: grenade}
  - {change: resistance, if: "target.pieces and target.owner", to: value * 1.4}

actions:
  throw_grenade:
    during: battle
    if: me.pieces
    title: Grenade
    text: Add {grenade_bonus} to each of your dice in the next roll.
    picture: outbreak/grenade.svg
    page: gear
    do:
      - throw: me
    odds:
      let: {before: attacker.figures}
      first: [{throw: me}]
      do: [{press_on: {source: attacker, target: defender}}]
      until: not defender.figures or not force_of(attacker)
      show:
        - {label: "Take {defender}", chance: defender.figures == 0}
        - {label: Your losses, average: before - attacker.figures}
    bot:
      let: {several: defender.figures > 1 and dice_on_offer > 1}
      score: 5 if (several or all_in) and not me.thrown else -5
      why: "{if several}Several dice gain from it, against several defenders.{else}There is no later turn to keep it for.{end}"
      why_not: A grenade is better kept for a roll of several dice.

triggers:
  - after: defend
    if: target.owner and target.owner.pieces
    do:
      - while: target.owner.pieces
        do:
          - ask:
              who: target
              prompt: Throw a grenade to defend {target}?
              habit: Decide on grenades for me
              page: gear
              answers:
                keep_grenade:
                  label: Keep it
                  do: [leave_loop]
                  odds:
                    first: [{finish_roll: {source, target, against: result}}]
                    do: [{press_on: {source, target}}]
                    until: not target.figures or not force_of(source)
                    show: [{label: Hold to the end, chance: target.figures > 0}]
                throw_grenade_back:
                  label: Throw a grenade
                  do: [{throw: target.owner}]
                  odds:
                    first: [{throw: target.owner}, {finish_roll: {source, target, against: result}}]
                    do: [{press_on: {source, target}}]
                    until: not target.figures or not force_of(source)
                    show: [{label: Hold to the end, chance: target.figures > 0}]
                  bot:
                    score: 1 if result > 1 and source.figures > 2 and not target.owner.thrown else -1
                    why: This roll would cost you more than one figure, and the attack can go on.
                    why_not: This roll is not worth a grenade.
  - after: fight
    do: [{let_smoke_clear: {source, target}}]
  - after: take_losses    # the odds finish a roll without `fight`
    do: [{let_smoke_clear: {source, target}}]
  - after: battle
    do: [{set: {me.thrown: 0}}]
  - after: knock_out
    do: [{remove: loser.pieces}]

procedures:
  build_first_tower:
    - move: {piece: spare(tower), to: prison}

  let_smoke_clear:
    takes: {source: thing, target: region}
    do:
      - set: {source.owner.thrown: 0}
        if: source.owner
      - set: {target.owner.thrown: 0}
        if: target.owner

  throw:
    takes: {me: seat}
    do:
      - remove: first(me.pieces)
      - add: {me.thrown: 1}
      - say: {text: "{me} throws a grenade.", sound: hit}

  gain_grenade:
    takes: {me: seat}
    do:
      - if: spare(grenade)
        then:
          - move: {piece: spare(grenade), to: me}
          - say: {text: "{me} gains a grenade.", sound: gain}
        else:
          - say: There is no grenade left.

  gain_tower:
    takes: {me: seat}
    do:
      - choose:
          who: me
          as: site
          from: "[r for r in regions_of(me) if not pieces(r, tower)] if spare(tower) else []"
          prompt: Choose one of your regions to build a tower on.
          label: Build a tower on {site}
          page: gear
          why_not: [A tower goes on a region of yours that has none.]
          bot:
            score: threat_to(site) + 2 * site.strategic + site.figures
            why: >-
              {if site.strategic}{site} has a star, so it is worth defending.{else}{site} has the most figures at
              stake, yours and a rival's.{end}
      - if: site
        then:
          - move: {piece: spare(tower), to: site}
          - say: {text: "{me} builds a tower on {site}.", at: site, sound: gain}
        else:
          - say: No tower can be built.

book:
  gear:
    title: Towers and grenades
    picture: outbreak/tower.svg
    text: |
      - A tower adds {tower_bonus} to the highest die of whoever defends its region. It stays when the region changes hands.
      - A grenade is thrown before a roll, in attack or defence. It adds {grenade_bonus} to each of your dice in that roll.
      Events give both, while the {count(towers)} towers and {count(grenades)} grenades last.
    rulings:
      - The review says only that towers and grenades give bonuses. What they add, and how they are won, is our own.
      - Walkers gain nothing from a tower, and a region has one at most.
      - A thrown grenade goes back to the stock, as do those of a player who is out.

always:
  No region has two towers: all(count(pieces(r, tower)) <= 1 for r in regions)
