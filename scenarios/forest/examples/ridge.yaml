# On the ridge: the Goat Slide begins beside k10, and there is a hot spring on b10.
options: {board: ridge}
given: [sit_down]

examples:
  - name: A slide is one step to its foot, and ends the walk
    given: [{put: {piece: red_camper, at: k10}}, {turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - refuse: {walk: l17}
      - play: {walk: goat_slide_foot}

  - name: A survivor with no step to spare stays at the top of a slide
    given: [{put: {piece: red_camper, at: k10}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[j10, lynx_rune, goat_slide]"}

  - name: Nobody goes up a slide
    given: [{put: {piece: red_camper, at: goat_slide_foot}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[k16, l17]"}

  - name: A figure at its foot closes a slide
    given:
      - put: {piece: red_camper, at: goat_slide}
      - put: {piece: blue_camper, at: goat_slide_foot}
      - turn_of: red_camper
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[k10, l9]"}

  - name: The witch cannot use a slide
    given: [{put: {piece: witch, at: goat_slide}}, {turn_of: witch}]
    dice: [2]
    then:
      - play: roll_for_power
      - refuse: {hunt: goat_slide_foot}

  - name: A wounded survivor may stop early in a hot spring, and is healed
    given: [{put: {piece: red_camper, at: c10}}, {set: {red_camper.wounds: 2}}, {turn_of: red_camper}]
    dice: [5]
    then:
      - play: roll_to_move
      - play: {walk: b10}
      - expect: red_camper.wounds == 0

  - name: Passing through a hot spring heals nothing
    given: [{put: {piece: red_camper, at: c10}}, {set: {red_camper.wounds: 1}}, {turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - play: {walk: b9}
      - expect: red_camper.wounds == 1

  - name: A survivor with no wound cannot stop early in a hot spring
    given: [{put: {piece: red_camper, at: c10}}, {turn_of: red_camper}]
    dice: [2]
    then:
      - play: roll_to_move
      - refuse: {walk: b10}
