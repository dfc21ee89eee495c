map: examples/glade.tmx
given: [sit_down]

examples:
  - name: A survivor picks up the items that they pass or end on
    rule: 27
    given:
      - put: {piece: red_camper, at: i5}
      - put: {piece: sword, at: h5}
      - put: {piece: mark_1, at: f5}
      - put: {piece: mark_2, at: e5}
      - turn_of: red_camper
    dice: [3]
    then:
      - play: roll_to_move
      - play: {walk: f5}
      - expect: red_camper.pieces == [sword, mark_1] and mark_2.place == e5

  - name: Where two routes to a square differ, the player may take the item
    rule: 27
    given: [{put: {piece: red_camper, at: b5}}, {put: {piece: sword, at: a5}}, {turn_of: red_camper}]
    dice: [2]
    then:
      - play: roll_to_move
      - play: {walk: [a5, a6]}
      - expect: sword.place == red_camper

  - name: Or may go round it
    rule: 27
    given: [{put: {piece: red_camper, at: b5}}, {put: {piece: sword, at: a5}}, {turn_of: red_camper}]
    dice: [2]
    then:
      - play: roll_to_move
      - play: {walk: [b6, a6]}
      - expect: sword.place == a5

  - name: Items work before the roll, after it and after the walk, and then leave the game
    rule: 28
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: witch, at: a1}
      - move: {piece: "[medkit_1, sword, mark_1]", to: red_camper}
      - set: {red_camper.wounds: 1}
      - turn_of: red_camper
    dice: [1]
    then:
      - play: {use: medkit_1}
      - play: roll_to_move
      - play: {use: sword}
      - play: {walk: l1}
      - play: {use: mark_1}
      - expect: not medkit_1.place and not sword.place and not mark_1.place

  - name: No item is used on a missed turn
    rule: 28
    given: [{put: {piece: sword, at: red_camper}}, {set: {red_camper.misses_turn: true}}, {turn_of: red_camper}]
    then:
      - asks: none

  - name: A natural 6 steals an item, which can be used that turn
    rule: 29
    given:
      - move: {piece: "[sword, mark_1]", to: blue_camper}
      - put: {piece: medkit_1, at: green_camper}
      - set: {red_camper.wounds: 2}
      - turn_of: red_camper
    dice: [6]
    then:
      - play: roll_to_move
      - offered: {loot: "[sword, mark_1, medkit_1]"}
      - play: {loot: medkit_1}
      - play: {use: medkit_1}
      - expect: red_camper.wounds == 0 and count(blue_camper.pieces) == 2

  - name: A 5 steals nothing
    rule: 29
    given: [{put: {piece: sword, at: blue_camper}}, {turn_of: red_camper}]
    dice: [5]
    then:
      - play: roll_to_move
      - refuse: loot

  - name: A medkit removes all of its user's wounds
    rule: 30
    given:
      - put: {piece: medkit_1, at: red_camper}
      - set: {red_camper.wounds: 2, blue_camper.wounds: 1}
      - turn_of: red_camper
    then:
      - play: {use: medkit_1}
      - expect: red_camper.wounds == 0 and blue_camper.wounds == 1

  - name: A skull totem brings one ghoul back where it stands, safe from ghouls for now
    rule: 31
    given:
      - put: {piece: totem_1, at: red_camper}
      - put_ghoul: {piece: blue_camper, at: k1}
      - put_ghoul: {piece: green_camper, at: l1}
      - turn_of: red_camper
    then:
      - play: {use: totem_1}
      - play: {saved: blue_camper}
      - expect: ghouls == [green_camper] and blue_camper.place == k1 and not blue_camper.wounds
      - do: [{turn_of: green_camper}]
      - refuse: {shamble: k1}

  - name: The sword stops two of the witch's rolls, and clears traps, wounds and the shadow
    rule: 32
    given:
      - put: {piece: sword, at: red_camper}
      - put: {piece: trap_1, at: k1}
      - put: {piece: shadow, at: l1}
      - set: {blue_camper.wounds: 2}
      - turn_of: red_camper
    then:
      - play: {use: sword}
      - expect: not trap_1.place and not shadow.place and blue_camper.wounds == 0
      - do:
          - repeat: 3
            do: [{turn_of: witch}]
      - refuse: roll_for_power
      - play: {hunt: b3}
      - refuse: roll_for_power
      - play: {hunt: c3}
      - {dice: [2], play: roll_for_power}

  - name: A mark of protection sends the witch to her lair
    rule: 33
    given: [{put: {piece: mark_1, at: red_camper}}, {put: {piece: witch, at: k1}}, {turn_of: red_camper}]
    then:
      - play: {use: mark_1}
      - expect: witch.place == lair
