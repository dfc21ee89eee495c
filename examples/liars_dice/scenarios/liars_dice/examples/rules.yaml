players: 2
given: [take_dice]

examples:
  - name: A bid must be higher than the last
    picks: [2, 5]
    given: [play_rounds]
    then:
      - refuse: call
        because: Nobody has bid
      - play: {raise_to: bid_1_5}
      - offered: {raise_to: "[bid_1_6, bid_2_1, bid_2_2, bid_2_3, bid_2_4, bid_2_5, bid_2_6]"}

  - name: Each sees only their own dice
    picks: [2, 5]
    given: [play_rounds]
    then:
      - secret: {piece: first(seat_2.cup.pieces), seen_by: seat_2}

  - name: A lie that is called loses
    picks: [2, 5]
    given: [play_rounds]
    then:
      - play: [{raise_to: bid_2_2}, call]
      - ended: {ending: challenge, winners: seat_2}

  - name: The dice of every cup are counted
    picks: [4, 6]
    given:
      - shake
      - announce: {who: seat_1, claim: bid_2_4}
      - set: {cups_up: true}
    then:
      - expect: found(bid_2_4) == 2 and found(bid_2_6) == 1

  - name: A six counts as any number
    picks: [4, 6]
    given: [play_rounds]
    then:
      - play: {raise_to: bid_2_4}
      - play: call
      - ended: {ending: challenge, winners: seat_1}

  - name: Only sixes count as sixes, and the highest bid must be challenged
    picks: [4, 6]
    given: [play_rounds]
    then:
      - play: {raise_to: bid_2_6}
      - refuse: raise_to
      - play: call
      - ended: {ending: challenge, winners: seat_2}

  - name: In a knockout the loser gives up a die, and opens the next round
    options: {dice_each: 2, knockout: true}
    picks: [1, 1, 2, 3]
    given: [play_rounds]
    then:
      - play: [{raise_to: bid_1_1}, {raise_to: bid_3_5}]
      - {picks: [1, 1, 1], play: call}
      - expect: count(seat_2.cup.pieces) == 1 and count(ladder.pieces) == 18
      - asks: seat_2

  - name: A seat with no dice is passed over, and the last with any wins
    players: 3
    options: {knockout: true}
    picks: [1, 2, 3]
    given: [play_rounds]
    then:
      - play: {raise_to: bid_3_5}
      - {picks: [1, 2], play: call}
      - asks: seat_2
      - play: [{raise_to: bid_1_1}, call]
      - ended: {ending: last_cup, winners: seat_2}
