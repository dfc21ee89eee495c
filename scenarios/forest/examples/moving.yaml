map: examples/glade.tmx
given: [sit_down]

examples:
  - name: Steps are orthogonal, and walls block
    rule: 6
    given: [{put: {piece: red_camper, at: d1}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[c1, e1]"}

  - name: Each wound takes 1 off the roll
    rule: 7
    given: [{put: {piece: red_camper, at: k1}}, {set: {red_camper.wounds: 2}}, {turn_of: red_camper}]
    dice: [4]
    then:
      - play: roll_to_move
      - offered: {walk: "[i1, m1]"}

  - name: Wounds never take the last step
    rule: 7
    given: [{put: {piece: red_camper, at: k1}}, {set: {red_camper.wounds: 2}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[j1, l1]"}

  - name: A survivor walks the whole roll without doubling back
    rule: 8
    given: [{put: {piece: red_camper, at: k1}}, {turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - offered: {walk: "[h1, n1]"}
      - {refuse: {walk: l1}, because: exactly 3 steps}

  - name: A survivor may stop early on an unlit rune or a free safe zone
    rule: 8
    given: [{put: {piece: red_camper, at: j3}}, {turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - offered: {walk: "[i3, l3, m3, g3, h2]"}

  - name: A lit rune is no reason to stop
    rule: 8
    given: [{put: {piece: red_camper, at: j3}}, {set: {i3.lit: true}}, {turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - refuse: {walk: i3}

  - name: With no path as long as the roll, a survivor takes a longest one
    rule: 8
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: witch, at: i1}
      - put_ghoul: {piece: blue_camper, at: n1}
      - turn_of: red_camper
    dice: [5]
    then:
      - play: roll_to_move
      - offered: {walk: m1}

  - name: A survivor with no path passes
    rule: 8
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: witch, at: j1}
      - put_ghoul: {piece: blue_camper, at: l1}
      - turn_of: red_camper
    dice: [5]
    then:
      - play: roll_to_move
      - asks: none
      - expect: red_camper.place == k1

  - name: A survivor's move stands, though their turn goes on
    rule: 9
    given: [{put: {piece: red_camper, at: k1}}, {put: {piece: sword, at: red_camper}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - play: {walk: l1}
      - asks: red_camper
      - refuse: walk
      - refuse: roll_to_move
      - undo: false

  - name: Survivors pass each other but end apart
    rule: 10
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: blue_camper, at: l1}
      - put: {piece: green_camper, at: i1}
      - turn_of: red_camper
    dice: [2]
    then:
      - play: roll_to_move
      - offered: {walk: m1}
      - {refuse: {walk: i1}, because: end apart}

  - name: Survivors cross neither the witch nor a ghoul
    rule: 10
    given:
      - put: {piece: red_camper, at: h1}
      - put: {piece: witch, at: g1}
      - put_ghoul: {piece: blue_camper, at: i1}
      - turn_of: red_camper
    dice: [2]
    then:
      - play: roll_to_move
      - offered: {walk: h3}

  - name: Ghouls and the witch pass each other but end apart
    rule: 10
    given: [{put: {piece: witch, at: k1}}, {put_ghoul: {piece: blue_camper, at: l1}}, {turn_of: blue_camper}]
    then:
      - {refuse: {shamble: k1}, because: end apart}
      - play: {shamble: j1}
      - {dice: [2], do: [{turn_of: witch}], play: roll_for_power}
      - {refuse: {hunt: j1}, because: end apart}
      - play: {hunt: i1}

  - name: The witch rolls first, then moves 1 to 6 squares
    rule: 11
    given: [{put: {piece: witch, at: i5}}, {turn_of: witch}]
    dice: [2]
    then:
      - refuse: hunt
      - play: roll_for_power
      - offered: {hunt: "[h5, g5, f5, e5, d5, c5]"}
      - refuse: stand_still

  - name: A witch who can reach no square stays
    rule: 11
    given:
      - put: {piece: witch, at: i5}
      - put: {piece: shadow, at: h5}
      - set: {shadow.rounds_left: 2}
      - turn_of: witch
    dice: [2]
    then:
      - play: roll_for_power
      - refuse: hunt
      - play: stand_still
      - asks: none

  - name: While a rune is being lit the witch moves up to 12
    rule: 12
    given: [{put: {piece: red_camper, at: o4}}, {put: {piece: witch, at: i5}}, {turn_of: red_camper}, {turn_of: witch}]
    dice: [1, 2]
    then:
      - play: roll_to_move
      - play: {walk: o5}
      - play: roll_for_power
      - refuse: {hunt: d1}
      - play: {hunt: c1}

  - name: A teleport is one optional step for a survivor
    rule: 13
    given: [{put: {piece: red_camper, at: o1}}, {turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - offered: {walk: "[b1, l1, n3]"}

  - name: The witch and ghouls use teleports too
    rule: 13
    given: [{put: {piece: witch, at: n1}}, {put_ghoul: {piece: blue_camper, at: m1}}, {turn_of: blue_camper}]
    then:
      - play: {shamble: c1}
      - {dice: [2], do: [{turn_of: witch}], play: roll_for_power}
      - play: {hunt: d1}

  - name: The camp is shut until every rune is lit
    rule: 14
    given: [{put: {piece: red_camper, at: o3}}, {set: {i3.lit: true}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - {refuse: {walk: camp}, because: until every rune is lit}

  - name: Survivors cannot walk into the lair
    rule: 14
    given: [{put: {piece: red_camper, at: b3}}, {put: {piece: witch, at: k1}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[c3, b4]"}

  - name: The witch's side enters neither camp nor safe zone
    rule: 14
    given:
      - put: {piece: witch, at: n3}
      - put_ghoul: {piece: blue_camper, at: m3}
      - put: {piece: shadow, at: k3}
      - set: {shadow.rounds_left: 2}
      - turn_of: witch
    dice: [2]
    then:
      - play: roll_for_power
      - {refuse: {hunt: camp}, because: cannot enter}
      - refuse: {hunt: l3}
      - offered: {move_shadow: j3}
      - do: [{turn_of: blue_camper}]
      - refuse: {shamble: l3}
      - refuse: {shamble: camp}

  - name: A safe zone holds one survivor
    rule: 15
    given: [{put: {piece: red_camper, at: k3}}, {put: {piece: blue_camper, at: l3}}, {turn_of: red_camper}]
    dice: [2]
    then:
      - play: roll_to_move
      - offered: {walk: "[m3, i3]"}

  - name: After two turns in a safe zone, the next ends outside every one
    rule: 15
    given:
      - put: {piece: red_camper, at: k3}
      - repeat: 3
        do: [{turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - play: {walk: l3}
      - play: stay
      - {refuse: stay, because: must end this one outside}
      - do: [{put: {piece: red_camper, at: f3}}, {turn_of: red_camper}]
      - {dice: [1], play: roll_to_move}
      - offered: {walk: g3}
      - play: {walk: g3}
      - expect: red_camper.sheltered == 0

  - name: A survivor boxed into a safe zone leaves at the first chance
    rule: 15
    given:
      - put: {piece: red_camper, at: l3}
      - put: {piece: witch, at: k3}
      - put_ghoul: {piece: blue_camper, at: m3}
      - set: {red_camper.sheltered: 2}
      - repeat: 2
        do: [{turn_of: red_camper}]
    dice: [3]
    then:
      - play: roll_to_move
      - expect: red_camper.place == l3
      - refuse: stay

  - name: Staying on a rune or in a safe zone takes no roll, and is allowed nowhere else
    rule: 16
    given:
      - put: {piece: red_camper, at: l3}
      - put: {piece: blue_camper, at: i3}
      - put: {piece: green_camper, at: k1}
      - for: who
        in: [red_camper, blue_camper, green_camper]
        do: [{turn_of: who}]
    then:
      - play: stay
      - play: stay
      - asks: green_camper
      - refuse: stay
