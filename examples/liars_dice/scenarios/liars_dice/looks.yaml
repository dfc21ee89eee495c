# What players see and read. Nothing here changes the rules.
text: You see only your own dice, but you bid on everyone's. Raise the bid, or call it a lie.
version: "1.0"
minutes: 5
picture: liars_dice/cover.svg
ambience: house
briefing:
  goal: Be right when a bid is challenged.
  turn: Bid that all the cups together hold so many of one number, or call the last bid a lie.
  beware: Sixes are wild, and count as any number.

cloth: "#5a2430"
table:
  ladder: {as: grid, places: 6, name: ""}
  cup: {as: row, name: "{it.owner}’s cup", cover: liars_dice/cup.svg, sort_by: each.shows}

looks:
  - each: die
    name: a {it.shows}
    face: it.shows
    faces:
      1: liars_dice/die_1.svg
      2: liars_dice/die_2.svg
      3: liars_dice/die_3.svg
      4: liars_dice/die_4.svg
      5: liars_dice/die_5.svg
      6: liars_dice/die_6.svg
  - {each: die, if: it.shows == wild, text: "It is wild, and counts as any number."}
  - {each: die, if: cups_up and standing_bid, dimmed: "not counts_for(it, standing_bid)"}
  - {each: bid, front: {index: "{it.quantity}", paper: "#e9d5a4"}, dimmed: height(it) < height(standing_bid)}
  - {each: bid, if: it == standing_bid, light: white}
  - {each: bid, if: it.owner, text: "{it.owner} bid this."}
  - each: seat
    caption: "{if standing_bid and standing_bid.owner == it}Bids {standing_bid}{else}{plural(count(it.cup.pieces), 'die', 'dice')}{end}"
    text: "{if options.knockout}Be the last with any dice.{else}Be right when a bid is challenged.{end}"
    progress: "{plural(dice_in_play, 'die', 'dice')} in play. Sixes are wild."
    dimmed: not it.cup.pieces

turn_parts:
  bidding: {title: Bidding, now: not cups_up}
  showdown: {title: Showdown, now: cups_up}

endings:
  challenge:
    title: "{if standing_bid.owner in winners}{winners} told the truth{else}{winners} catches a liar{end}"
    text: "The bid was {standing_bid}, and the cups held {found(standing_bid) or 'none'}."
    picture: liars_dice/cup.svg
  last_cup: {title: "{winners} has the last cup", text: Nobody else has a die left., picture: liars_dice/cup.svg}

standing:
  label: Dice
  text: The dice in each cup. Whoever made the standing bid is shown without one while it is a lie.
  value: count(me.cup.pieces) - (1 if not options.knockout and caught_out(me) else 0)
queries:
  caught_out:
    takes: {who: seat}
    is: standing_bid and standing_bid.owner == who and found(standing_bid) < standing_bid.quantity
turning_points:
  challenge_won: {when: settle, text: "{winner} beats {loser} over {standing_bid}"}
counts:
  lies: {label: Bids that were lies, award: Silver tongue, when: announce, if: found(claim) < claim.quantity, by: who}
  truths: {label: Bids that were true, award: Honest soul, when: announce, if: found(claim) >= claim.quantity, by: who}
  challenges: {label: Challenges won, when: settle, by: winner}

book:
  bidding:
    title: How to play
    picture: liars_dice/cup.svg
    text: |
      Everyone shakes {plural(options.dice_each, 'die', 'dice')} under a cup, and looks only at their own.
      A bid such as "two fours" claims that all the cups together hold at least two fours. Sixes are wild, and count as any number.
      On your turn, do one of these:
      - Bid higher: more dice of any number, or as many dice of a higher number.
      - Call the last bid a lie. The cups are lifted. If there are enough such dice the bidder wins the challenge, and otherwise you do.
      {if options.knockout}The loser gives up a die, and opens the next round. The last player with any dice wins.{else}Whoever wins the challenge wins the game.{end}
    diagrams:
      - {example: The dice of every cup are counted, caption: "The four and the wild six make two fours, so the bid stands.", whole: true}
    rulings:
      - A bid of sixes counts only sixes, and ranks just above as many fives.
      - Nobody may bid more dice than are in play, so the highest bid must be challenged.
      - The first seat opens the first round.
  odds:
    title: Knowing the odds
    picture: liars_dice/die_6.svg
    text: |
      A die that you cannot see matches a bid one time in three, since a six matches too. For a bid of sixes it is one time in six.
      So count your own, and add a third of the rest. Point at any bid to see its exact chance.
      A bid also tells the others what you hold, unless you sometimes bid what you do not.

tips:
  chances: {during: bidding, if: standing_bid, text: Point at a bid to see how likely your own dice make it., page: odds}
