state:
  party: list of explorer     # everyone who began the game, in seat order
  living: list of explorer
  heroes: list of explorer    # the living, less the traitor
  stranger: explorer
  first_explorer: explorer

values:
  month_lengths: [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]

seat_options:
  explorer:
    label: Explorer
    text: One to a colour, and one seat is the Stranger. Those who choose nothing pick from the cards as play begins.
    unchosen: Pick later
    from: explorer
    one_per: colour
    needs: [{one_of: stranger, seat_in: stranger_seat}]

procedures:
  set_up:
    - let: {undecided: seats}
    - for: seat
      in: seats
      do:
        - subtract: {undecided: [seat]}
          if: seat.chosen_explorer
    - pick: {from: "[seats[min(options.stranger_seat, players)]] if options.stranger_seat else undecided", as: odd_one}
    - for: seat
      in: seats
      do:
        - choose:
            who: seat
            as: explorer
            from: >-
              [seat.chosen_explorer] if seat.chosen_explorer else strangers if seat == odd_one else
              [g for g in guests if g.colour not in [e.colour for e in party + options.chosen_explorer if e]]
            prompt: "{'You are the Stranger: a friend, until the haunt perhaps turns you. Pick a guise.' if seat == odd_one else 'Pick your explorer, one to a colour. Might fights and Speed moves; Knowledge and Sanity meet tests.'}"
            label: Play {explorer}
            note: "{'You explore like the others. Two of the five haunts make you the traitor.' if seat == odd_one else ''}"
            page: explorers
            chore: true
        - join: {seat, who: explorer}
    - shuffle: room_stack
    - shuffle: omen_deck
    - shuffle: item_deck
    - shuffle: event_deck
    - survey
    - find_first_explorer
    - say:
        title: The door swings shut
        text: >-
          Snow has closed the road, and the house is the only shelter. {stranger}, a stranger, explores it with you, and
          may yet turn traitor. {first_explorer} has the next birthday, and goes first.
        picture: yuletide/cover.svg

  join:
    takes: {seat: seat, who: explorer}
    do:
      - set:
          seat.explorer: who
          seat.pawn: who
          who.owner: seat
          who.starts: "[who[t] for t in traits]"
      - add: {party: [who], living: [who], heroes: [who]}
      - set: {stranger: who}
        if: who is stranger
      - move: {piece: who, to: entrance_hall}

  find_first_explorer:
    - let: {today: options.date}
    - if: not today
      then:
        - pick: {from: "numbers(1, 12)", as: month}
        - pick: {from: "numbers(1, month_lengths[month])", as: day}
        - set: {today: month * 100 + day}
    - set:
        first_explorer: best(party - [stranger], by=[each.birthday >= today, -each.birthday])
