map: examples/house.tmx
players: 3
given: [gather]

pieces:
  practice_event:
    is: event
    name: a practice event
    own:
      happen: [{gain: {who, trait: knowledge}}]

procedures:
  # The explorer stands at a door of `room`, with this tile next in the stack.
  about_to_find:
    takes: {tile: room, room: room, who: explorer}
    defaults: {room: entrance_hall, who: nell}
    do:
      - on_top: tile
      - on_top: practice_event
      - move: {piece: who, to: room}
      - explorer_turn: who

examples:
  - name: Tiles are buried until one fits the floor; the finder turns it, draws for it, and ends the turn
    rule: [9, 11, G9]
    given:
      - on_top: conservatory
      - on_top: crypt
      - about_to_find: tower
    then:
      - play: {explore: "[entrance_hall, 'north']"}
      - asks: nell
      - play: site
      - expect: conservatory in entrance_hall.neighbours and nell.place == conservatory
      - expect: position(room_stack.pieces, tower) == count(room_stack.pieces) - 1 and last(room_stack.pieces) == crypt
      - expect: count(pieces(nell, item)) == 1
      - secret: {piece: first(nell.pieces), seen_by: everyone}
      - asks: none
      - do: [{explorer_turn: ottilie}]
      - play: {walk: conservatory}
      - expect: not ottilie.pieces

  - name: Nothing more can be done on a room just discovered until the next turn
    rule: [9, G9]
    given: [{move: {piece: book, to: nell}}, {about_to_find: larder}]
    then:
      - play: explore
      - refuse: read_book
      - do: [{explorer_turn: nell}]
      - play: read_book

  - name: An event happens and is buried
    rule: 11
    given: [{about_to_find: kitchen}]
    then:
      - play: explore
      - play: site
      - expect: nell.knowledge == 5 and last(event_deck.pieces) == practice_event and not nell.pieces

  # On this map the Basement Landing has one door, and the Vault and the Lift have one each.
  - name: A tile that would close a floor's last open door is buried
    rule: 10
    map: examples/house_narrow.tmx
    given: [{on_top: wine_cellar}, {about_to_find: {tile: vault, room: basement_landing}}]
    then:
      - play: explore
      - expect: nell.place == wine_cellar and last(room_stack.pieces) == vault

  - name: The floor's last tile may close it
    rule: 10
    map: examples/house_narrow.tmx
    given:
      - remove: room_stack.pieces - [vault, kitchen]
      - about_to_find: {tile: kitchen, room: basement_landing}
    then:
      - play: explore
      - expect: nell.place == vault

  - name: With no tile for the door, the attempt costs nothing
    rule: 10
    map: examples/house_narrow.tmx
    given:
      - remove: room_stack.pieces - [vault, lift]
      - open_passage: {here: basement_landing, there: hallway}
      - about_to_find: {tile: vault, room: basement_landing}
    then:
      - play: explore
      - asks: nell
      - expect: nell.place == basement_landing and nell.moves == 3 and count(room_stack.pieces) == 2
      - refuse: explore
        because: No room

  - name: A floor with no tiles left cannot be explored
    rule: 10
    given: [{remove: "room_stack.pieces - [crypt]"}, survey, {explorer_turn: nell}]
    then:
      - refuse: explore
        because: No room

  - name: The traitor may skip an event
    rule: 17
    given: [betray, {about_to_find: {tile: kitchen, who: antisanta}}]
    then:
      - play: explore
      - play: site
      - play: skip_event
      - expect: antisanta.knowledge == 4 and first(event_deck.pieces) == practice_event

  - name: A room laid in set-up gives nothing then or later, but its lasting effects and links work
    rule: G7
    seed: 1
    given:
      - place_room: larder
      - place_room: lumber_room
      - place_room: secret_staircase
      - relocate: {who: nell, room: larder}
      - relocate: {who: nell, room: lumber_room}
    then:
      - expect: floor_of(larder) == ground and nell.might == 4 and not nell.pieces
      - expect: pieces(lumber_room, obstacle) and secret_staircase in hallway.neighbours
