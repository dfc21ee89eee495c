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
  - {change: room_risk, if: not who.evil and room == krampus_demon.place, add: 2}
  - {change: attack_worth, if: attacker == krampus_demon, add: count(stealable(target))}
  - change: heroes_outlook
    to: >-
      max(0, 1 - count(krampus_demon.sack.pieces) / sackful)
      * (1 - (count(unmet_wishes) - count(gifts_astray) / 2) / (count(hero_seats) + 1))
