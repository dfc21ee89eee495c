# The rule book's diagrams are drawn from these, with the game's own rooms.
players: 3
given: [gather]

examples:
  - name: A walk goes from door to door
    given:
      - build: {room: dining_room, beyond: hallway}
      - build: {room: ballroom, beyond: hallway}
      - explorer_turn: nell
    then:
      - play: {walk: ballroom}
      - expect: nell.moves == 1

  - name: An open door leads to a new room
    given: [{explorer_turn: nell}]
    then:
      - offered: {explore: "[[entrance_hall, 'north'], [entrance_hall, 'south']]"}

  - name: A new room meets the door that found it
    given: [{on_top: conservatory}, {explorer_turn: nell}]
    then:
      - play: {explore: "[entrance_hall, 'north']"}
      - play: site
      - expect: nell.place == conservatory
