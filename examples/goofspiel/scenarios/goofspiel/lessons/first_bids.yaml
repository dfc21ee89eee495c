name: Your first bids
text: Win by a little, lose by a lot, and see a tie.
players: 2
given:
  - take_suits
  - shuffle: deck
  - move: {piece: "[prize_9, prize_4, prize_13, prize_7]", to: deck, position: 1}
  - bid_for_all

steps:
  - say: Thirteen prizes are sold, one at a time, and whoever wins the most gems wins. This one is worth {stake.rank}.
    point: stake
  - say: You pay with these cards, from 1 to 13. Your rival has just the same.
    point: seat_1.hand
  - say: You both bid one card in secret, and the higher takes the prize. Your rival may well bid 7, so bid your 8.
    wait: {bid: sun_8}
    wrong: One more than your rival is all that it takes. Bid the 8.
  - play: {bid: moon_7}
  - expect: points(seat_1) == 7
  - say: Won by one, which is the best way to win. Both cards are now spent.
    point: prize_7
  - say: The greatest prize of all. Your rival will pay anything for it, so let it go for your lowest card.
    wait: {bid: sun_1}
    wrong: Any card that loses is wasted, so waste the least. Bid the 1.
  - play: {bid: moon_13}
  - expect: points(seat_2) == 13
  - say: That cost your rival the 13, and you only the 1. Your own 13 can no longer be beaten.
    point: sun_13
  - say: Now a small prize. Bid your 4.
    wait: {bid: sun_4}
  - play: {bid: moon_4}
  - expect: prize_4.place == tied
  - say: With equal bids, nobody gets the prize.
    point: tied
  - say: You are behind, but hold the stronger hand. Point at this pile to see which prizes are to come, and save your best cards for the best of them.
    point: deck
