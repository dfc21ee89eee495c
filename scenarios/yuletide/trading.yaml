state:
  traders: list of explorer   # whoever is making an offer, and their partner
  deal: list of belonging     # what would change hands
  deal_offered: false

phases:
  bargaining:
    for: explorer
    until: deal_offered or not traders
    prompt: Choose cards to trade. You give {put_up_by(me) or 'nothing'}, and get {deal - put_up_by(me) or 'nothing'}.
    page: cards
    trade: {between: traders, chosen: deal}

queries:
  # Whether this may pass to `who` from another explorer or a corpse.
  may_take:
    takes: {who: explorer, what: belonging}
    is: what is belonging and what not in used_cards

  goods_between:
    takes: {who: explorer, partner: explorer}
    is: >-
      [x for x in who.pieces if may_take(partner, x)] + [x for x in partner.pieces if may_take(who, x)]

  can_trade:
    takes: {who: explorer, partner: explorer}
    is: any(may_take(partner, x) for x in who.pieces) or any(may_take(who, x) for x in partner.pieces)

  partners_here:
    takes: {who: explorer}
    is: [e for e in living if e.place == who.place and e != who and (e.pieces or who.pieces)]

  put_up_by:
    takes: {who: explorer}
    is: [x for x in deal if x.place == who]

  other_trader:
    takes: {who: explorer}
    is: first(traders - [who])

actions:
  trade:
    during: explorer_turn
    if: count(me.place.pieces) > 1 and partners_here(me)
    title: Trade
    label: Trade with {partner}
    text: Once a turn, offer to give and take any cards with a friend or foe in your room. They must agree.
    picture: yuletide/icons/trade.svg
    page: cards
    needs:
      - {that: not me.traded, else: You have made your offer for this turn.}
    choose:
      partner:
        from: [e for e in partners_here(me) if can_trade(me, e)]
        prompt: Trade with whom?
        if_none: Nothing here can change hands this turn.
        why_not: [You can trade only with an explorer in your room.]
    do:
      - barter: {partner, who: me, as: offered}
      - set: {me.traded: true}
        if: offered
    bot:
      score: trading_worth(me, partner)
      why: One of you holds something that the other can put to better use.

  goods:
    during: bargaining
    title: Choose cards
    label: Put in or take out {what}
    direct: true
    choose:
      what:
        from: goods_between(me, last(traders))
        note: "{'Take it back.' if what in deal else 'Give it.' if what.place == me else 'Ask for it.'}"
    do:
      - set:
          deal: deal - [what] if what in deal else deal + [what]
    bot:
      score: -1 if what in deal else passing_worth(what, what.place, other_trader(what.place)) or -1
      why: "{other_trader(what.place)} can put {what} to better use."
      why_not: No other card is worth moving.

  make_offer:
    during: bargaining
    title: Make the offer
    text: "{last(traders)} may agree or refuse."
    picture: yuletide/icons/trade.svg
    needs:
      - {that: deal, else: Choose a card first.}
    do: [{set: {deal_offered: true}}]
    bot: {why: The offer is ready.}

  call_off:
    during: bargaining
    title: Call it off
    text: Nothing changes hands, and you may still trade this turn.
    cancels: true
    do: [{set: {traders: []}}]
    bot:
      score: -0.5
      why: No card is worth trading.

procedures:
  # Gives true if an offer was made, whatever the answer.
  barter:
    takes: {who: explorer, partner: explorer}
    do:
      - set: {traders: "[who, partner]"}
      - offer: {phase: bargaining, to: who}
      - let: {offered: deal_offered}
      - answer_offer: {who, partner}
        if: offered
      - set: {traders: [], deal: [], deal_offered: false}
      - return: offered

  answer_offer:
    takes: {who: explorer, partner: explorer}
    do:
      - let:
          given: put_up_by(who)
          asked: deal - given
      - say: {text: "{who} offers {partner} a trade.", at: partner}
      - ask:
          who: partner
          prompt: "{who} offers a trade. You get {given or 'nothing'}, and give {asked or 'nothing'}."
          page: cards
          trade: {between: traders, chosen: deal}
          answers:
            accept:
              label: Agree
              do:
                - set: {traders: [], deal: []}
                - for: what
                  in: given + asked
                  do:
                    - hand_over: {what, giver: what.place, taker: partner if what in given else who}
              bot:
                score: deal_worth(partner, who, given, asked)
                why: You get as much as you give, or it helps your side.
                why_not: >-
                  {if partner.evil == who.evil}You would give more than you get.{else}It would hand a card to your
                  enemy.{end}
            decline:
              label: Refuse
              do: [{say: "{partner} refuses to trade with {who}."}]

  hand_over:
    takes: {what: belonging, giver: explorer, taker: explorer}
    do:
      - give: {what, to: taker}
      - say: {text: "{giver} gives {what} to {taker}.", at: taker, sound: card}

panels:
  given:
    if: traders
    name: "{first(traders)} gives"
    caption: "{put_up_by(first(traders)) or 'nothing'}"
    cards: put_up_by(first(traders))
  asked:
    if: traders
    name: "{last(traders)} gives"
    caption: "{put_up_by(last(traders)) or 'nothing'}"
    cards: put_up_by(last(traders))
