# The rule book's diagrams are drawn from these, on the game's own map.
given: [sit_down]

examples:
  - name: A roll of 4 walks four squares
    given: [{put: {piece: red_camper, at: j8}}, {turn_of: red_camper}]
    dice: [4]
    then:
      - play: roll_to_move
      - offered: {walk: "[f8, h6, north_circle]"}
      - play: {walk: h6}

  - name: A walk may stop early in a safe zone
    given: [{put: {piece: blue_camper, at: l8}}, {turn_of: blue_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - play: {walk: north_circle}

  - name: A walk may stop early on an unlit rune
    given: [{put: {piece: green_camper, at: g6}}, {turn_of: green_camper}]
    dice: [5]
    then:
      - play: roll_to_move
      - play: {walk: owl_rune}

  - name: The witch catches a survivor within her reach
    given: [{put: {piece: witch, at: n6}}, {put: {piece: red_camper, at: q8}}, {turn_of: witch}]
    dice: [2]
    then:
      - play: roll_for_power
      - play: {hunt: q8}
      - expect: red_camper.ghoul

  - name: Phase takes the witch through the trees
    given: [{put: {piece: witch, at: r6}}, {put: {piece: yellow_camper, at: s8}}, {turn_of: witch}]
    dice: [1]
    then:
      - play: roll_for_power
      - play: {hunt: s8}
      - expect: yellow_camper.ghoul

  - name: A ghoul ends on a survivor to grab them
    given:
      - put_ghoul: {piece: green_camper, at: h14}
      - put: {piece: blue_camper, at: i16}
      - turn_of: green_camper
    then:
      - play: {shamble: i16}
      - asks: blue_camper
