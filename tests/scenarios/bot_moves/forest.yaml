# The map is drawn in the forest's examples/setup.yaml.
map: examples/glade.tmx
given: [sit_down]

examples:
  - name: The sword heals too, so it is used before a medkit
    given:
      - put: {piece: red_camper, at: k1}
      - move: {piece: "[medkit_1, sword]", to: red_camper}
      - set: {red_camper.wounds: 1}
      - turn_of: red_camper
    then:
      - play: {use: sword}

  - name: A mark of protection is not spent to gain two steps
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: witch, at: d1}
      - move: {piece: mark_1, to: red_camper}
      - set: {last(runes).lit: true}
      - turn_of: red_camper
    dice: [1]
    then:
      - play: roll_to_move
      - play: {walk: l1}
