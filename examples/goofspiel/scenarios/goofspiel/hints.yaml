# What the bots go by, and what the Hint button says. Nothing here changes the rules.

queries:
  to_come: >-
    numbers(1, 13) - [p.rank for p in on_offer.pieces + tied.pieces + seat_1.won.pieces + seat_2.won.pieces]
  at_stake: sum(to_come) + sum(p.rank for p in on_offer.pieces)
  # How many of a hand's cards are lower than this one.
  beaten: {takes: {offered: card, who: seat}, is: "count([c for c in who.hand.pieces if c.rank < offered.rank])"}
  # A fair bid stands as high in the hand as the prize does among those that are left.
  appeal:
    takes: {who: seat, offered: card}
    let:
      fair: count([rank for rank in to_come if rank < stake.rank])
      mine: beaten(offered, who)
      theirs: count(rival(who).hand.pieces)
      cheapest_sure: "beaten(offered, rival(who)) == theirs and not any(beaten(c, rival(who)) == theirs for c in who.hand.pieces if c.rank < offered.rank)"
      decides: points(who) + stake.rank > points(rival(who)) + sum(to_come)
    is: >-
      because(50, "It cannot be beaten, and this prize puts you out of reach.") if cheapest_sure and decides else
      because(2.5, "It is your cheapest card that cannot be beaten.") if cheapest_sure and mine <= fair + 1 else
      because(1, "It is a step above the usual bid for such a prize, so it should win cheaply.") if mine == fair + 1 and beaten(offered, rival(who)) else
      because(0.5, "A small prize is a good place to lose your lowest card.") if mine == 0 and fair <= 2 else
      because(0, "It ranks in your hand as this prize does among those that are left.") if mine == fair else
      because(-abs(mine - fair - 1) / 2, "It keeps your other cards for the prizes that suit them.")
  strength: {takes: {who: seat}, is: sum(c.rank for c in who.hand.pieces)}
  # What is left is shared out by the strength of the hands.
  outlook:
    takes: {who: seat}
    is: points(who) + at_stake * strength(who) / max(1, strength(who) + strength(rival(who)))

bots:
  standing: outlook(me) / max(1, outlook(me) + outlook(rival(me)))
