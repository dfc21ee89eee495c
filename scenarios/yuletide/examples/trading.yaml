map: examples/house.tmx
players: 3
given:
  - gather
  - move: {piece: "[book, idol]", to: nell}
  - move: {piece: mask, to: ottilie}

examples:
  - name: A trade passes any cards either way, once a turn, between moves, and what is gained must wait
    rule: [7, 12]
    given: [{move: {piece: ottilie, to: hallway}}, {explorer_turn: nell}]
    then:
      - refuse: {trade: ottilie}
        because: in your room
      - play: {walk: hallway}
      - play: {trade: ottilie}
      - play: {goods: book}
      - play: {goods: mask}
      - play: make_offer
      - asks: ottilie
      - play: accept
      - expect: nell.pieces == [idol, mask] and ottilie.pieces == [book]
      - refuse: trade
        because: made your offer
      - refuse: wear_mask
        because: next turn
      - play: {walk: ballroom}

  - name: A trade needs consent
    rule: 12
    given: [{explorer_turn: nell}]
    then:
      - play: {trade: ottilie}
      - play: {goods: mask}
      - play: make_offer
      - play: decline
      - expect: mask.place == ottilie

  - name: A card used this turn cannot be traded, or used again
    rule: [7, 12]
    given: [{explorer_turn: nell}]
    then:
      - play: read_book
      - refuse: read_book
        because: used this turn
      - play: {trade: ottilie}
      - offered: {goods: "[idol, mask]"}

  - name: A card can be taken back, and calling a trade off does not spend it
    given: [{explorer_turn: nell}]
    then:
      - play: {trade: ottilie}
      - play: {goods: mask}
      - play: {goods: mask}
      - refuse: make_offer
        because: card first
      - play: {goods: book}
      - play: call_off
      - expect: book.place == nell and not deal
      - play: {trade: antisanta}
      - offered: {goods: "[book, idol]"}

  - name: A haunt's token is traded like an item, but is not counted as one
    rule: G6
    given: [{move: {piece: practice_charm, to: nell}}, {explorer_turn: nell}]
    then:
      - expect: not pieces(nell, item)
      - play: {trade: antisanta}
      - offered: {goods: "[book, idol, practice_charm]"}
