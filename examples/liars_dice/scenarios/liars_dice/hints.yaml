# What the bots go by, and what the Hint button says. Nothing here changes the rules.

queries:
  percent: {takes: {share: number}, is: (share * 200 + 1) // 2}
  none_of: {takes: {n: number, p: number}, is: "(1 - p) * none_of(n - 1, p) if n > 0 else 1"}
  # The chance that from j to k - 1 of n dice match, where `term` is the chance that exactly j do.
  fewer:
    takes: {k: number, n: number, p: number, j: number, term: number}
    is: "term + fewer(k, n, p, j + 1, term * (n - j) / (j + 1) * p / (1 - p)) if j < k else 0"
  at_least:
    takes: {k: number, n: number, claim: bid}
    let: {p: (1 if claim.pips == wild else 2) / 6}
    is: "0 if k > n else 1 - fewer(k, n, p, 0, none_of(n, p))"
  unseen: {takes: {who: seat}, is: dice_in_play - count(who.cup.pieces)}
  chance:
    takes: {who: seat, claim: bid}
    is: at_least(claim.quantity - held(who, claim), unseen(who), claim)
  # Half the time, whoever bid a number is taken to hold one of it.
  belief:
    takes: {who: seat, claim: bid}
    let: {told: standing_bid and standing_bid.pips == claim.pips}
    is: >-
      (chance(who, claim) + at_least(claim.quantity - held(who, claim) - 1, unseen(who) - 1, claim)) / 2
      if told else chance(who, claim)
  bid_appeal:
    takes: {who: seat, claim: bid}
    let: {likely: "percent(belief(who, claim))", mine: "held(who, claim)"}
    is: >-
      because(100 + claim.quantity, "Your own dice make it true.") if mine >= claim.quantity else
      because(likely, "You hold {mine or 'none'} of them, and the other cups probably hold the rest.") if likely >= 50 else
      because(likely, "It is a bluff, but the bid before it is too likely to challenge.")
  call_appeal:
    takes: {who: seat}
    is: >-
      because(200, "Even if every other die matched, there would be too few.") if chance(who, standing_bid) == 0 else
      -100 if held(who, standing_bid) >= standing_bid.quantity else
      because(100 - percent(belief(who, standing_bid)),
      "By your dice alone, that bid is true only {percent(chance(who, standing_bid))} times in 100.")

bots:
  standing: count(me.cup.pieces) / max(1, dice_in_play)
