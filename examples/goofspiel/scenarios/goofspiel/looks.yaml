# What players see and read. Nothing here changes the rules.
text: Thirteen prizes, thirteen cards each, and every bid in secret. Win by a little, and lose by a lot.
version: "1.0"
minutes: 10
picture: goofspiel/cover.svg
ambience: night
briefing:
  goal: Win the most gems. A prize is worth the number on it.
  turn: A prize is turned up, and you both bid one card in secret. The higher card takes it.
  beware: Each card is spent once, win or lose. With equal bids, nobody gets the prize.

table:
  deck: {as: stack, name: Prizes to come, text: "Still to come, in some order: {to_come or 'none'}."}
  on_offer: {as: stack, name: On offer, text: The higher bid takes this prize.}
  played: {as: stack, line: 1, name: "{it.owner}’s last bid"}
  tied: {as: stack, if: it.pieces, name: Tied, text: Nobody scores these.}
  hand: {as: fan, sort_by: each.rank}
  won: {as: row, name: Won, sort_by: each.rank}

looks:
  - {each: card, front: {index: "{it.rank}", title: "", pips: it.rank if it.rank <= 10 else 0}}
  - {each: sun, front: {suit: goofspiel/sun.svg, ink: "#b5352a"}}
  - {each: moon, front: {suit: goofspiel/moon.svg, ink: "#2b4f9e"}}
  - {each: prize, front: {suit: goofspiel/gem.svg, ink: "#6b4410", paper: "#fbe3a0"}}
  - {each: seat, if: it == seat_1, caption: Suns, colour: red, picture: goofspiel/suns.svg}
  - {each: seat, if: it == seat_2, caption: Moons, colour: blue, picture: goofspiel/moons.svg}
  - each: seat
    text: Win the most gems.
    progress: "{points(it)} to {points(rival(it))}, with {at_stake} still to be won."

round_name: Prize {round} of 13

endings:
  richer:
    title: "{winners} has the richer hoard"
    text: "{points(first(winners))} gems to {points(rival(first(winners)))}."
    picture: goofspiel/crown.svg
  drawn: {title: The hoards are equal, text: "{points(seat_1)} gems each.", no_winner: draw, picture: goofspiel/gem.svg}

standing: {label: Gems, text: The worth of the prizes won so far., value: points(me)}
turning_points:
  great_prize: {when: award, if: lot.rank >= 11, text: "{winner} takes {lot} with a bid of {last_bid(winner).rank}"}
counts:
  prizes_won: {label: Prizes won, award: Collector, when: award, by: winner, picture: goofspiel/chest.svg}
  by_one:
    label: Prizes won by exactly one
    award: Mind reader
    when: award
    if: last_bid(winner).rank == last_bid(rival(winner)).rank + 1
    by: winner
    picture: goofspiel/goblet.svg

book:
  bidding:
    title: How to play
    picture: goofspiel/gem.svg
    text: |
      You each hold one suit, from 1 to 13. The thirteen prizes are shuffled, and each is worth its number in gems.
      - The top prize is turned up.
      - You both choose one card in secret, and the two are shown together.
      - The higher card takes the prize. Both cards are spent.
      After the last prize, whoever has more gems wins.
    diagrams:
      - {example: A prize scores its number, caption: "Suns bid 9 and Moons 8, so Suns have won the 7 of Gems.", whole: true}
    rulings:
      - With equal bids nobody gets the prize, and it is not carried over.
      - Hands lie face up, since anyone who counts knows them.
      - Equal totals are a draw.
  cunning:
    title: Bidding well
    picture: goofspiel/crown.svg
    text: |
      There are 91 gems, so 46 are always enough.
      The best win is by one, and the best loss is by twelve. If your rival is sure to bid high for a great prize, give it up with your lowest card: your hand is then the stronger for all the rest.
      Whoever always bids the prize's own number loses to a rival who bids one more. So do not be easy to read.
