# Ammunition crates. Everyone sees how many a player holds; only the holder sees what is in them.

values:
  recruits_for_bullets: {2: 2, 3: 4, 4: 7, 5: 10, 6: 13, 7: 17, 8: 21, 9: 25, 10: 30}

kinds:
  crate:
    form: card
    plural: crates
    starts_in: supply
    back: {name: a crate, picture: outbreak/crate.svg}
    text: Trade bullets for reinforcements, or keep them for a point each.
    fields: {bullets: 1}

pieces:
  small_crate: {is: crate, count: 20, name: a crate with one bullet, picture: outbreak/crate_one.svg}
  large_crate:
    is: crate
    count: 10
    name: a crate with two bullets
    picture: outbreak/crate_two.svg
    has: {bullets: 2}

piles:
  supply: {name: the supply, seen_by: nobody}

queries:
  bullets_of:
    takes: {me: seat}
    is: sum(c.bullets for c in me.hand.pieces)

  # The crates that pay a price, large ones first so that the small change is kept. They may fall short.
  crates_for:
    takes: {me: seat, price: number}
    let:
      large: first(pieces(me.hand, large_crate), price // 2)
    is: large + first(pieces(me.hand, small_crate), price - 2 * count(large))

  trades_for:
    takes: {me: seat}
    is: >-
      [n for n in numbers(1, bullets_of(me))
      if n in recruits_for_bullets and sum(c.bullets for c in crates_for(me, n)) == n]

actions:
  trade:
    during: [reinforcing, trading]
    if: me.hand.pieces
    title: Open crates to trade
    label: Trade {bullets} bullets for {recruits_for_bullets[bullets]} reinforcements
    text: >-
      2 bullets buy {recruits_for_bullets[2]} reinforcements, 3 buy {recruits_for_bullets[3]}, 4 buy
      {recruits_for_bullets[4]}, 5 buy {recruits_for_bullets[5]}, 6 buy {recruits_for_bullets[6]}, 7 buy
      {recruits_for_bullets[7]}, 8 buy {recruits_for_bullets[8]}, 9 buy {recruits_for_bullets[9]} and 10 buy
      {recruits_for_bullets[10]}. Each bullet that you spend is a point less.
      Trade once a turn, before you place your last reinforcement.
    picture: outbreak/crate.svg
    page: crates
    secret: true
    per_turn: 1
    choose:
      bullets:
        from: trades_for(me)
        prompt: >-
          How many bullets? Two buy {recruits_for_bullets[2]} reinforcements, five buy {recruits_for_bullets[5]}, and ten
          buy {recruits_for_bullets[10]}.
        note: "{bullets} bullets buy {recruits_for_bullets[bullets]} reinforcements, and cost {bullets} points."
        marks: crates_for(me, bullets)
        if_none: You have too few bullets.
    do:
      - let: {paid: "crates_for(me, bullets)"}
      - add: {reserve: "recruits_for_bullets[bullets]"}
      - say:
          text: "{me} trades {plural(count(paid), 'crate')} for {recruits_for_bullets[bullets]} reinforcements."
          sound: gain
      - return_crates: paid
    bot:
      score: trading_worth(me, bullets)
      why: >-
        {if bullets >= 5}This many bullets buy a good number of figures.{else}With so few regions, you need the
        figures now.{end}
      why_not: Your crates will buy more when you have more bullets.

  keep_crates:
    during: trading
    title: Keep your crates
    text: Go on to attack.
    page: crates
    ends_phase: true
    # Passing over it would tell the table that no trade was possible.
    wait: true

procedures:
  draw_crate:
    takes: {me: seat}
    do:
      - if: supply.pieces
        then:
          # Any crate of a face-down heap is as good as its top one, so the supply needs no shuffling.
          - pick: {from: supply.pieces, as: found}
          - move: {piece: found, to: me.hand}
          - say: {text: "{me} takes a crate.", sound: card}
        else:
          - say: The supply has no crate left.

  return_crates:
    takes: {returned: list of crate}
    do:
      - move: {piece: returned, to: supply}

  pass_crates:
    takes: {loser: seat, by: seat}
    do:
      - stop_if: not loser.hand.pieces
      - say: "{by or 'The supply'} gets {plural(count(loser.hand.pieces), 'crate')} from {loser}."
      - move: {piece: loser.hand.pieces, to: by.hand if by else supply}

always:
  Every crate is in the supply or with a living player: >-
    count(supply.pieces) + sum(count(s.hand.pieces) for s in living) == count(crates)
