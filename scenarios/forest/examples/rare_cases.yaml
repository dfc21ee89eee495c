# What a skull totem can bring about: survivors who share a square, or stand in the lair.
map: examples/glade.tmx
given: [sit_down]

examples:
  - name: A ghoul that is brought back lets go
    rule: [26, 31]
    given:
      - put: {piece: totem_1, at: green_camper}
      - put_ghoul: {piece: blue_camper, at: k1}
      - put: {piece: red_camper, at: k1}
      - set: {red_camper.held_by: blue_camper}
      - turn_of: green_camper
    then:
      - play: {use: totem_1}
      - expect: not ghouls and not red_camper.held_by and blue_camper.place == k1

  - name: Of two survivors on a square, the witch captures the one she chooses
    rule: 22
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: blue_camper, at: k1}
      - put: {piece: witch, at: i1}
      - turn_of: witch
    dice: [2]
    then:
      - play: roll_for_power
      - play: {hunt: k1}
      - play: {victim: blue_camper}
      - expect: ghouls == [blue_camper] and red_camper.place == k1

  - name: Once a rune is lit, nobody else on it is still lighting it
    rule: [12, 17]
    given:
      - put: {piece: red_camper, at: i3}
      - put: {piece: blue_camper, at: i3}
      - set: {blue_camper.kindling: 1}
      - turn_of: red_camper
      - turn_of: blue_camper
      - turn_of: witch
    then:
      - play: stay
      - play: stay
      - expect: i3.lit and witch.range == 6

  - name: A ghoul brought back in the lair is not captured there, and walks out past the witch
    rule: [14, 31]
    given:
      - put: {piece: totem_1, at: green_camper}
      - put_ghoul: {piece: red_camper, at: lair}
      - turn_of: green_camper
    dice: [1]
    then:
      - play: {use: totem_1}
      - do: [{turn_of: red_camper}]
      - play: roll_to_move
      - play: {walk: b3}
      - expect: not ghouls

  - name: A captive who is brought back at once still waits one turn in the lair
    rule: [23, 31]
    given:
      - put: {piece: totem_1, at: green_camper}
      - put: {piece: red_camper, at: b3}
      - capture: red_camper
      - turn_of: green_camper
    then:
      - play: {use: totem_1}
      - do: [{turn_of: red_camper}]
      - asks: none
      - do: [{turn_of: red_camper}]
      - asks: red_camper

  - name: The witch must leave a lair that she shares with a survivor, and captures by coming back
    rule: [11, 22]
    given: [{put: {piece: red_camper, at: lair}}, {turn_of: witch}, {turn_of: witch}]
    dice: [2, 2]
    then:
      - play: roll_for_power
      - refuse: {hunt: lair}
      - play: {hunt: c3}
      - expect: not ghouls
      - play: roll_for_power
      - play: {hunt: lair}
      - expect: ghouls == [red_camper]

  - name: A witch who is boxed in passes
    rule: 11
    given:
      - put: {piece: shadow, at: b3}
      - set: {shadow.rounds_left: 2}
      - turn_of: witch
    dice: [2]
    then:
      - play: roll_for_power
      - refuse: hunt
      - play: stand_still
      - asks: none

  - name: A ghoul that is boxed in passes
    rule: 24
    given: [{put: {piece: shadow, at: b3}}, {put_ghoul: {piece: red_camper, at: lair}}, {turn_of: red_camper}]
    then:
      - asks: none
