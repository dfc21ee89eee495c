players: 3
given:
  - {for: seat, in: seats, do: [{set: {seat.rails: rails_each}}]}
  - move: {piece: "[bricks_1, grain_1, fish_1, lantern_1]", to: yard}

examples:
  - name: A route costs a card of its colour for each length
    given:
      - move: {piece: "[timber_1, timber_2, timber_3, fish_2]", to: seat_1.hand}
      - take_turn: seat_1
    then:
      - refuse: {claim: {line: gullhaven_saltings}}
        because: blue
      - play: {claim: {line: gullhaven_pinecroft}}
      - expect: gullhaven_pinecroft.owner == seat_1 and seat_1.hand.pieces == [fish_2] and seat_1.rails == 24
      - expect: score(seat_1) == 5 + 6

  - name: A grey route takes any one colour, and lanterns make up the rest
    given:
      - move: {piece: "[timber_1, fish_2, lantern_2]", to: seat_1.hand}
      - take_turn: seat_1
    then:
      - refuse: {claim: {line: foxley_ironby}}
      - play: {claim: {line: millbeck_saltings, card: fish_2}}
      - expect: seat_1.hand.pieces == [timber_1]

  - name: A tunnel needs a lantern
    given:
      - move: {piece: "[timber_1, timber_2, timber_3]", to: seat_1.hand}
      - take_turn: seat_1
    then:
      - refuse: {claim: {line: ironby_owlgate}}
        because: lantern
      - change: [{move: {piece: lantern_2, to: seat_1.hand}}]
      - play: {claim: {line: ironby_owlgate}}
      - expect: seat_1.hand.pieces == [timber_3]

  - name: Nobody has both routes of a pair, but a rival may take the other
    given:
      - set: {millbeck_pinecroft.owner: seat_1}
      - move: {piece: "[grain_2, grain_3]", to: seat_1.hand}
      - move: {piece: "[grain_4, grain_5]", to: seat_2.hand}
      - take_turn: seat_1
      - take_turn: seat_2
    then:
      - refuse: {claim: {line: millbeck_pinecroft_2}}
        because: beside it
      - play: [draw, draw, {claim: {line: millbeck_pinecroft_2}}]
      - expect: millbeck_pinecroft_2.owner == seat_2

  - name: With two players, one route of a pair closes the other
    players: 2
    given:
      - set: {millbeck_pinecroft.owner: seat_2}
      - move: {piece: "[grain_2, grain_3]", to: seat_1.hand}
      - take_turn: seat_1
    then:
      - refuse: {claim: {line: millbeck_pinecroft_2}}
        because: two players

  - name: A lantern in the yard counts as both cards
    given: [{take_turn: seat_1}, {take_turn: seat_2}]
    then:
      - play: {take: bricks_1}
      - refuse: {take: lantern_1}
        because: both
      - play: [draw, {take: lantern_1}]
      - asks: none
      - expect: count(seat_1.hand.pieces) == 2 and seat_2.hand.pieces == [lantern_1] and count(yard.pieces) == 4

  - name: Of two new tickets, one is kept in secret
    given: [{take_turn: seat_1}]
    then:
      - play: [new_ticket, {ticket: gullhaven_to_ironby}]
      - secret: {piece: gullhaven_to_ironby, seen_by: seat_1}
      - expect: last(office.pieces) == gullhaven_to_kingsmoot

  - name: A ticket is joined by any chain of your own routes
    given:
      - move: {piece: "[gullhaven_to_kingsmoot, owlgate_to_barlow]", to: seat_1.tickets}
      - set: {gullhaven_millbeck.owner: seat_1, millbeck_tarnhead.owner: seat_1, kingsmoot_tarnhead.owner: seat_1}
    then:
      - expect: score(seat_1) == (5 + 5 + 3) + 6 + 8 - 5

  - name: When rails run low, the round is finished and one more is played
    players: 2
    given:
      - set: {seat_1.rails: 6}
      - move: {piece: "[timber_1, timber_2, timber_3]", to: seat_1.hand}
      - play_rounds
    then:
      - play: [{claim: {line: gullhaven_pinecroft}}, draw, draw, draw, draw, draw]
      - asks: seat_2
      - play: draw
      - ended: {ending: opening_day, winners: seat_1}

  - name: A route of three lengths scores five
    given: [{build: {me: seat_1, line: gullhaven_pinecroft}}]
    then:
      - said: for 5 points
