# How bots play Krampus Night.

queries:
  # The found gifts that have yet to be given.
  gifts_astray: [card for h in heroes for card in h.pieces if card.pieces and wish_for(card) in unmet_wishes]

  buying_worth:
    takes: {bought: number, purpose: purposes}
    is: -abs(bought - (0 if purpose == for_movement else min(2, count(krampus_demon.hoard.pieces))))

  stealing_worth:
    takes: {prize: item}
    is: 20 if wish_for(prize) in unmet_wishes else prize.worth

modifiers:
  # Gifts go to their owners; a hero who finds their own lends it to a friend, to be given it back.
  - change: goal_rooms
    if: not who.evil
    to: >-
      places([wish_for(g).place for g in gifts_astray if g.place == who and not meant_for(g, who)]
      + [g.place for g in gifts_astray if g.place != who and meant_for(g, who)])
      or (places(heroes - [who]) if any(g.place == who for g in gifts_astray) else [])
      or ([r for r in spaces if may_be_searched(r)] if count(unmet_wishes) > count(gifts_astray) else
      places([g.place for g in gifts_astray if meant_for(g, g.place)]))
  - change: goal_rooms
    if: who.evil
    to: places([h for h in heroes if stealable(h)]) or value
  - change: passing_worth
    if: what in gifts_astray
    to: 5 if meant_for(what, taker) else 2 if meant_for(what, giver) else 0
  - change: room_risk
    if: not who.evil and room == krampus_demon.place
    add: because(2, "It gets you away from Krampus.")
  - change: attack_worth
    if: attacker == krampus_demon
    add: because(count(stealable(target)), "They have items for your sack.")
  # A gift that is used up must be found and given again.
  - {change: must_keep, if: card.pieces and knows(giving_rule), to: wish_for(card) and wish_for(card).place is explorer}
  - {change: edge, if: target == krampus_demon and knows(greed_rule), add: "-min(2, count(krampus_demon.hoard.pieces))"}
  - {change: knows_goal, if: not who.evil, to: knows(searching_rule) and knows(giving_rule)}
  - change: goal_note
    if: not who.evil
    to: >-
      ", to trade a gift with a friend" if gifts_astray and room in places(heroes - [who]) else
      ", which can be searched for a gift" if may_be_searched(room) else value
  - change: heroes_outlook
    to: >-
      max(0, 1 - count(krampus_demon.sack.pieces) / sackful)
      * (1 - (count(unmet_wishes) - count(gifts_astray) / 2) / (count(hero_seats) + 1))

guides:
  rooms_to_search:
    kind: goal
    label: Can be searched for a gift
    picture: yuletide/tokens/gift_tag.svg
    if: not setting_up and me.pawn in heroes and knows(searching_rule)
    spaces: "[r for r in spaces if may_be_searched(r)]"
  omens_to_snatch:
    kind: goal
    label: Omens to snatch
    picture: yuletide/icons/omen_back.svg
    if: not setting_up and me.pawn == krampus_demon and knows(snatching_rule) and omen_deck.pieces
    spaces: "[r for r in spaces if r.symbol == omen]"
