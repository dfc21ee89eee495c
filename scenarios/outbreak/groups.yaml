kinds:
  seat:
    fields:
      group: group
      out: false
    piles:
      hand: {name: crates, seen_by: it}
  group: {}

pieces:
  family:
    is: group
    name: the Harrows
    picture: outbreak/family.svg
    text: A farming family who know every lane and hedge.
  town:
    is: group
    name: Stonegate
    picture: outbreak/town.svg
    text: A walled town with a doctor and strict rules.
  inmates:
    is: group
    name: the inmates
    picture: outbreak/inmates.svg
    text: The guards left, and they turn nobody away.
  lawmen:
    is: group
    name: the lawmen
    picture: outbreak/lawmen.svg
    text: Steady shots who still wear the badge.

seat_options:
  group:
    label: Group
    text: The rest are dealt at random.
    from: [family, town, inmates, lawmen]

seat_colours: [red, blue, yellow, green, violet]

queries:
  living: [s for s in seats if not s.out]

procedures:
  deal_groups:
    - for: seat
      in: [s for s in seats if not s.group]
      do:
        - pick:
            from: >-
              [seat.chosen_group] if seat.chosen_group else
              [g for g in [family, town, inmates, lawmen] if not g.owner and g not in options.chosen_group]
            as: drawn
        - lead: {me: seat, group: drawn}

  lead:
    takes: {me: seat, group: group}
    do:
      - set: {me.group: group, group.owner: me}
      - say: "{me} leads {group}."

  # `by` is none when walkers did it.
  knock_out:
    takes: {loser: seat, by: seat}
    do:
      - set: {loser.out: true}
      - say: {title: "{loser} is out", text: Their last region has fallen., picture: outbreak/walker.svg, sound: lose, wait: true}
      - pass_crates: {loser, by}

  end_if_decided:
    - end: {ending: last_standing, winners: living}
      if: count(living) == 1
