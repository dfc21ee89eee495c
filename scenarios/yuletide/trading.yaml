queries:
  # Whether this may pass to `who` from another explorer or a corpse.
  may_take:
    takes: {who: explorer, what: belonging}
    is: what is belonging and what not in used_cards

  goods_between:
    takes: {who: explorer, partner: explorer}
    is: >-
      [x for x in who.pieces if may_take(partner, x)] + [x for x in partner.pieces if may_take(who, x)]

  partners_here:
    takes: {who: explorer}
    is: [e for e in living if e.place == who.place and e != who and (e.pieces or who.pieces)]

actions:
  trade:
    during: explorer_turn
    if: count(me.place.pieces) > 1 and partners_here(me)
    title: Trade
    label: Trade with {partner}
    text: Once a turn, offer to give and take any cards with someone in your room. They must agree.
    picture: yuletide/icons/item.svg
    page: cards
    needs:
      - {that: not me.traded, else: You have made your offer for this turn.}
    choose:
      partner:
        from: [e for e in partners_here(me) if goods_between(me, e)]
        prompt: Trade with whom?
        if_none: Nothing here can change hands this turn.
        why_not: [You can trade only with an explorer in your room.]
    do:
      - barter: {who: me, partner: partner, as: offered}
      - set: {me.traded: true}
        if: offered
    bot: trading_worth(me, partner)

procedures:
  # Gives true if an offer was made, whatever the answer.
  barter:
    takes: {who: explorer, partner: explorer}
    do:
      - let: {deal: []}
      - while: true
        do:
          - choose:
              who: who
              as: goods
              from: goods_between(who, partner) - deal
              prompt: >-
                Click cards to trade with {partner} ({partner.owner}). You give {[x for x in deal if x.place == who] or 'nothing'},
                and get {[x for x in deal if x.place == partner] or 'nothing'}.
              label: Add {goods}
              skip: That is all
              page: cards
              bot: passing_worth(goods, goods.place, partner if goods.place == who else who) or -1
          - leave_loop:
            if: not goods
          - add: {deal: [goods]}
      - return: false
        if: not deal
      - let:
          given: [x for x in deal if x.place == who]
          asked: deal - given
      - ask:
          who: partner
          prompt: "{who} offers a trade. You get {given or 'nothing'}, and give {asked or 'nothing'}."
          page: cards
          answers:
            accept:
              label: Agree
              do:
                - for: goods
                  in: deal
                  do:
                    - hand_over: {what: goods, giver: goods.place, taker: partner if goods in given else who}
              bot: deal_worth(partner, who, given, asked)
            decline:
              label: Refuse
              do: [{say: "{partner} refuses to trade with {who}."}]
      - return: true

  hand_over:
    takes: {what: belonging, giver: explorer, taker: explorer}
    do:
      - give: {what: what, to: taker}
      - say: {text: "{giver} gives {what} to {taker}.", at: taker, sound: card}
