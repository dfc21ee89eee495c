map: examples/house.tmx
players: 3

examples:
  - name: Twelve explorers in six colours start with a 5, two 4s and a 3, on tracks of eight values from 2 to 8
    rule: [2, 5]
    then:
      - expect: count(guests) == 12 and count(distinct(guests, by=each.birthday)) == 12
      - expect: all(count([g for g in guests if g.colour == c]) == 2 for c in colours - [black])
      - expect: all(sort([value_of(e, t) for t in traits]) == [3, 4, 4, 5] for e in explorers)
      - expect: all(count(track_of(e, t)) == 8 and track_of(e, t) == sort(track_of(e, t)) for e in explorers for t in traits)
      - expect: all(2 <= v <= 8 for e in explorers for t in traits for v in track_of(e, t))
      - expect: value_of(antisanta, might) == 5 and value_of(elf, speed) == 5

  - name: One seat is the Stranger, a colour plays once, and the next birthday goes first
    rule: [5, 6, G3]
    options: {stranger_seat: 2, date: 301}
    then:
      - offered: {explorer: guests}
      - play: {explorer: nell}
      - offered: {explorer: "[antisanta, elf]"}
      - play: {explorer: elf}
      - offered: {explorer: "guests - [nell, bram]"}
      - play: {explorer: hazel}
      - asks: hazel
      - expect: places(party) == [entrance_hall, entrance_hall, entrance_hall] and turn_order == [hazel, nell, elf]

  - name: After the year's last birthday comes the next year's first, and never the Stranger
    rule: [6, G3]
    options: {date: 1230}
    given: [gather, {set: {first_explorer: none}}, find_first_explorer]
    then:
      - expect: first_explorer == nell

  - name: With no date given, one is drawn by lot, and a birthday today counts
    rule: 6
    picks: [2, 19]
    given: [gather, find_first_explorer]
    then:
      - expect: first_explorer == ottilie

  - name: Nobody sees into the decks or the stack
    given: [gather]
    then:
      - secret: {piece: armor, seen_by: nobody}
      - secret: {piece: first(item_deck.pieces), seen_by: nobody}
      - secret: {piece: first(event_deck.pieces), seen_by: nobody}
      - secret: {piece: chapel, seen_by: nobody}

  - name: The round limit ends a stalemate with no winner
    options: {round_limit: 1}
    given: [gather, play_rounds]
    then:
      - play: end_turn
      - play: end_turn
      - asks: antisanta
      - play: end_turn
      - ended: {ending: round_limit, winners: nobody}
