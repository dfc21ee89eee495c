map: examples/house.tmx
players: 3
given: [gather]

procedures:
  # Nell draws this event.
  meet:
    takes: {card: event}
    do:
      - on_top: card
      - draw_event: nell

examples:
  - name: Black Ice, 4, glides up to 3 rooms
    given:
      - meet: black_ice
    dice: [2, 1, 1]
    then:
      - refuse: {room: drawing_room}
      - play: {room: upper_landing}
      - expect: nell.place == upper_landing and last(event_deck.pieces) == black_ice

  - name: Black Ice, 3, skids and hurts
    given:
      - meet: black_ice
    dice: [1, 1, 1]
    then:
      - play: {split: {might: 1}}
      - expect: nell.place == hallway and nell.might == 3

  - name: Falling Icicles, 5, gives the Icicle
    given:
      - meet: falling_icicles
    dice: [2, 2, 1]
    then:
      - expect: icicle.place == nell
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: Falling Icicles, 5, gives Speed if the Icicle is taken
    given:
      - move: {piece: icicle, to: ottilie}
      - meet: falling_icicles
    dice: [2, 2, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 5, 4, 4]"

  - name: Falling Icicles, 3, miss
    given:
      - meet: falling_icicles
    dice: [1, 1, 1]
    then:
      - asks: none
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: Falling Icicles, 2, hit
    given:
      - meet: falling_icicles
    dice: [1, 1, 0]
    then:
      - play: {split: {might: 2}}
      - expect: "[nell[t] for t in traits] == [2, 4, 4, 4]"

  - name: The Yule Cat counts items towards its 5
    given:
      - move: {piece: skates, to: nell}
      - meet: yule_cat
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 5, 4, 4]"

  - name: The Yule Cat takes an item
    given:
      - move: {piece: skates, to: nell}
      - meet: yule_cat
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"
      - expect: skates.place == item_deck

  - name: The Yule Cat mauls those with none
    given:
      - meet: yule_cat
    dice: [2, 1, 1, 2, 1]
    then:
      - play: {split: {might: 3}}
      - expect: "[nell[t] for t in traits] == [1, 4, 4, 4]"

  - name: The wolf is barred on 4
    given:
      - meet: wolf_at_the_window
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 5]"

  - name: The wolf bites the unarmed
    given:
      - meet: wolf_at_the_window
    dice: [1, 1, 1, 1, 1]
    then:
      - play: {split: {speed: 2}}
      - expect: "[nell[t] for t in traits] == [4, 2, 4, 4]"

  - name: The wolf leaves the armed
    given:
      - move: {piece: dagger, to: nell}
      - meet: wolf_at_the_window
    dice: [1, 1, 1]
    then:
      - asks: none
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"

  - name: A Gift in the Ice, 5, is free
    given:
      - meet: frozen_parcel
    dice: [2, 2, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"
      - expect: count(nell.pieces) == 1

  - name: A Gift in the Ice, 3, costs Speed
    given:
      - meet: frozen_parcel
    dice: [1, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 3, 4, 4]"
      - expect: count(nell.pieces) == 1

  - name: A Gift in the Ice, 2, stays there
    given:
      - meet: frozen_parcel
    dice: [1, 1, 0]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4]"
      - expect: not nell.pieces

  - name: The Wild Hunt tests its finder and those outdoors
    given:
      - move: {piece: ottilie, to: snowman_yard}
      - meet: wild_hunt
    dice: [1, 1, 1, 2, 2, 1, 1]
    then:
      - play: {split: {speed: 2}}
      - expect: "[nell[t] for t in traits] == [5, 4, 4, 4]"
      - expect: "[ottilie[t] for t in traits] == [4, 2, 4, 4]"
      - expect: "[antisanta[t] for t in traits] == [4, 4, 4, 4]"

  - name: The Garland is broken on 4
    given:
      - meet: grasping_garland
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [5, 4, 4, 4]"

  - name: The Garland slows one turn
    given:
      - meet: grasping_garland
    dice: [1, 1, 1]
    then:
      - do: [{explorer_turn: nell}]
      - expect: nell.moves == 1 and movement_of(nell) == 3

  - name: Boots, 5, bring one of two items
    given:
      - on_top: icicle
      - on_top: skates
      - meet: boots_in_the_chimney
    dice: [2, 2, 1]
    then:
      - offered: {prize: "[skates, icicle]"}
      - play: {prize: icicle}
      - expect: nell.pieces == [icicle] and last(item_deck.pieces) == skates

  - name: Boots, 3, bring soot
    given:
      - meet: boots_in_the_chimney
    dice: [1, 1, 1]
    then:
      - asks: none
      - expect: nell.place == entrance_hall and not nell.pieces

  - name: Boots, 2, pull back
    given:
      - meet: boots_in_the_chimney
    dice: [1, 1, 0, 1]
    then:
      - play: {split: {might: 1}}
      - expect: nell.place == upper_landing and nell.might == 3

  - name: The Straw Goat is ridden for one turn
    given:
      - meet: straw_goat
    dice: [2, 1, 1]
    then:
      - do: [{explorer_turn: nell}]
      - expect: nell.moves == 6 and movement_of(nell) == 3

  - name: The Straw Goat butts the nearest explorer too
    given:
      - move: {piece: ottilie, to: hallway}
      - meet: straw_goat
    dice: [1, 1, 1]
    then:
      - play: {split: {speed: 1}}
      - play: {split: {might: 1}}
      - expect: "[nell[t] for t in traits] == [3, 4, 4, 4]"
      - expect: "[antisanta[t] for t in traits] == [4, 3, 4, 4]"

  - name: Falling Icicles, 4, still only miss
    given:
      - meet: falling_icicles
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 4, 4, 4] and not nell.pieces"
      - asks: none

  - name: A Gift in the Ice, 4, still costs Speed
    given:
      - meet: frozen_parcel
    dice: [2, 1, 1]
    then:
      - expect: "[nell[t] for t in traits] == [4, 3, 4, 4] and count(nell.pieces) == 1"
      - asks: none

  - name: Boots, 4, still bring soot
    given:
      - meet: boots_in_the_chimney
    dice: [2, 1, 1]
    then:
      - expect: "nell.place == entrance_hall and not nell.pieces"
      - asks: none
