players: 2
procedures:
  next_prize:
    takes: {lot: prize}
    do: [{move: {piece: lot, to: deck, position: 1}}]
  only_prizes:
    takes: {lots: list of prize}
    do: [{remove: deck.pieces - lots}]
given: [take_suits]

examples:
  - name: The higher bid takes the prize
    given: [{next_prize: prize_7}, auction]
    then:
      - play: [{bid: sun_9}, {bid: moon_8}]
      - expect: points(seat_1) == 7 and points(seat_2) == 0

  - name: A prize scores its number
    given:
      - move: {piece: sun_9, to: seat_1.played}
      - move: {piece: moon_8, to: seat_2.played}
      - award: {winner: seat_1, lot: prize_7}
      - move: {piece: prize_12, to: on_offer}
    then:
      - expect: score(seat_1) == 7

  - name: Nobody gets a prize for which the bids are equal
    given: [{next_prize: prize_13}, auction]
    then:
      - play: [{bid: sun_5}, {bid: moon_5}]
      - expect: prize_13.place == tied and points(seat_1) + points(seat_2) == 0

  - name: The first bid stays in the hand until the second is made
    given: [auction]
    then:
      - secret: {piece: first(deck.pieces), seen_by: "[]"}
      - play: {bid: sun_4}
      - asks: seat_2
      - expect: sun_4.place == seat_1.hand

  - name: A card is spent even when it loses
    given: [auction, auction]
    then:
      - play: [{bid: sun_1}, {bid: moon_2}]
      - refuse: {bid: sun_1}
      - refuse: {bid: moon_3}

  - name: More gems win, not more prizes
    given: [{only_prizes: "[prize_1, prize_2, prize_4]"}, bid_for_all]
    then:
      - play: [{bid: sun_13}, {bid: moon_1}, {bid: sun_12}, {bid: moon_2}, {bid: sun_1}, {bid: moon_3}]
      - ended: {ending: richer, winners: seat_2}

  - name: Equal totals are a draw
    given: [{only_prizes: "[prize_1, prize_2, prize_3]"}, bid_for_all]
    then:
      - play: [{bid: sun_13}, {bid: moon_1}, {bid: sun_12}, {bid: moon_2}, {bid: sun_1}, {bid: moon_3}]
      - ended: drawn
