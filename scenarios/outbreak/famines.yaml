# Events of hunger and sickness.

kinds:
  hardship:
    is: event
    fields: {toll: 2}
    looks: [{caption: Famine}]

procedures:
  # A region's last survivor is always spared.
  starve:
    takes: {region: region, amount: number}
    do:
      - let: {lost: "min(amount, region.figures - 1)"}
      - if: lost
        then:
          - subtract: {region.figures: lost}
          - say: {text: "{region} loses {plural(lost, 'survivor')}.", at: region, sound: hit}

queries:
  most_crowded:
    takes: {me: seat}
    is: best(regions_of(me), by=each.figures)

pieces:
  famine:
    is: hardship
    name: Famine
    picture: outbreak/events/famine.svg
    text: Lose {it.toll} survivors of your choice.
    has: {toll: 3}
    own:
      happen:
        - for: lost
          in: numbers(0, it.toll - 1)
          do:
            - choose:
                who: me
                as: hungry
                from: strongholds(me)
                prompt: "Famine: {plural(it.toll - lost, 'survivor')} still to lose. Choose a region to lose one from."
                label: Lose a survivor from {hungry}
                page: events
                chore: true
                why_not: [Choose a region of yours with two or more survivors.]
                bot:
                  score: hungry.figures - need_of(hungry)
                  why: "{hungry} can best spare a survivor."
            - starve: {region: hungry, amount: 1}
              if: hungry

  fever:
    is: hardship
    name: Fever
    picture: outbreak/events/fever.svg
    text: Your most crowded region loses half of its survivors, rounded down.
    own:
      happen:
        - starve: {region: most_crowded(me), amount: most_crowded(me).figures // 2}

  harsh_winter:
    is: hardship
    name: Harsh Winter
    picture: outbreak/events/harsh_winter.svg
    text: Every player loses {it.toll} survivors from their most crowded region.
    own:
      happen:
        - for: seat
          in: living
          do:
            - starve: {region: most_crowded(seat), amount: it.toll}

  spoiled_stores:
    is: hardship
    name: Spoiled Stores
    picture: outbreak/events/spoiled_stores.svg
    text: Give up a crate at random, or get {it.toll} fewer reinforcements this turn.
    fields: {going_short: false}
    modifiers:
      - {change: recruits_for, if: today == it and it.going_short and me == current, to: "max(0, value - it.toll)"}
    own:
      happen:
        - set: {it.going_short: false}
        - ask:
            who: me
            prompt: The stores have spoiled. What do you give up?
            page: events
            answers:
              go_short:
                label: Reinforcements
                bot:
                  score: 1
                  why: Going short for one turn lets you keep your crates.
                do: [{set: {it.going_short: true}}]
              give_crate:
                label: A crate
                if: me.hand.pieces
                do:
                  - pick: {from: me.hand.pieces, as: spoiled}
                  - say: "{me} gives up a crate."
                  - return_crates: "[spoiled]"
