# Every example is played on this small map:
#
#      a b c d e f g h i j k l m n o p
#   1  T . . . . . . . . . . . . . . T     T teleport
#   2  # # . # # # # . # # # # # . # #     L lair, C camp
#   3  L . . . S . . . R . . S . . . C     S safe zone, R rune
#   4  # . # # # # # # # # # # # # . #
#   5  i i i i i i i i i # # # # # R #     i item spot
#   6  . . # # # # # # # # # # # # # #
map: examples/glade.tmx

procedures:
  # Red, yellow, green and blue take seats 1 to 4, in the camp. The witch takes seat 5, in the lair.
  sit_down:
    - for: number
      in: numbers(1, 5)
      do:
        - let: {pawn: "(campers + [witch])[number]"}
        - set:
            pawn.owner: seats[number]
            pawn.owner.pawn: pawn
    - set: {shadow.owner: seat_5}

  put:
    takes: {piece: piece, at: thing}
    do: [{move: {piece, to: at}}]

  put_ghoul:
    takes: {piece: camper, at: space}
    do:
      - move: {piece, to: at}
      - set: {piece.ghoul: true}

  turn_of:
    takes: {who: figure}
    do:
      - turn: who
        do: [{take_turn: who}]

  light_every_rune:
    - for: stone
      in: runes
      do: [{set: {stone.lit: true}}]

examples:
  - name: Survivors choose among four campers, and no two take the same
    rule: 1
    options: {witch_seat: 5}
    then:
      - asks: seat_1
      - offered: {pawn: "[red_camper, yellow_camper, green_camper, blue_camper]"}
      - play: {pawn: green_camper}
      - expect: seat_1.pawn == green_camper and seat_5.pawn == witch
      - offered: {pawn: "[red_camper, yellow_camper, blue_camper]"}

  - name: The highest opening roll plays the witch, and ties roll again
    rule: 2
    dice: [3, 6, 1, 6, 2, 4, 5]
    then:
      - expect: witch.owner == seat_4 and seat_4.pawn == witch
      - said: Player 4 is the witch

  - name: An option names the witch's seat, and nobody rolls
    rule: 2
    options: {witch_seat: 2}
    then:
      - expect: witch.owner == seat_2

  - name: The seat after the witch starts, and she plays last
    rule: 3
    options: {witch_seat: 2}
    then:
      - play: pawn
      - play: pawn
      - play: pawn
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - dice: [1, 2, 3, 4]
      - {asks: seat_3, play: roll_to_move}
      - play: {walk: o3}
      - {asks: seat_4, play: roll_to_move}
      - play: {walk: n3}
      - {asks: seat_5, play: roll_to_move}
      - play: {walk: m3}
      - {asks: seat_1, play: roll_to_move}
      - play: {walk: n1}
      - asks: witch
      - expect: round == 1

  - name: The witch hides eight items, one to an item spot
    rule: 4
    options: {witch_seat: 5}
    then:
      - play: pawn
      - play: pawn
      - play: pawn
      - asks: witch
      - offered: {spot: item_spots}
      - play: {spot: a5}
      - {refuse: {spot: a5}, because: taken}
      - {refuse: {spot: c3}, because: item spots}
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - play: spot
      - expect: count(distinct(places(items))) == 8 and all(i.place is item_spot for i in items)
      - expect: count(every(medkit)) == 3 and count(every(totem)) == 2 and count(every(mark)) == 2 and sword.place
      - secret: {piece: sword, seen_by: everyone}

  - name: Survivors start together in the camp, and the witch in the lair
    rule: 5
    options: {witch_seat: 5}
    then:
      - expect: count(pieces(camp, camper)) == 4 and witch.place == lair
