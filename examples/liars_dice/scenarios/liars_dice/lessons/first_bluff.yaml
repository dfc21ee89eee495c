name: Your first bluff
text: Bid, count the wild sixes, and catch a liar.
players: 2
options: {dice_each: 3, knockout: true}
picks: [4, 4, 6, 2, 3, 5]

steps:
  - say: These are your dice, and only you can see them. In this game a lost challenge costs a die, and the last with any wins.
    point: seat_1.cup
  - say: Your rival has three more under this cup. You bid on what both cups hold together.
    point: seat_2.cup
  - say: You hold two fours, so a bid of two fours is safe. Click it.
    wait: {raise_to: bid_2_4}
  - play: {raise_to: bid_2_5}
  - say: "Each bid must be higher: more dice, or as many of a higher number. Your rival claims two fives."
    point: standing_bid
  - say: Sixes are wild, and count as any number. So you really hold three fours. Bid them.
    wait: {raise_to: bid_3_4}
    wrong: Your two fours and your six make three fours.
  - expect: held(seat_1, bid_3_4) == 3
  - play: {raise_to: bid_4_5}
  - say: Four fives? Your six is one, so all three of your rival's dice would have to match. Call it a lie.
    picks: [1, 3, 3, 2, 6]
    wait: call
    wrong: That would be a bluff of your own. The odds are 26 to 1 that your rival is lying.
  - expect: count(seat_2.cup.pieces) == 2
  - play: {raise_to: bid_1_2}
  - say: It was a lie, so your rival lost a die, and opens the new round. Count your own dice, add a third of the rest, and now and then bluff.
    point: seat_2.cup
