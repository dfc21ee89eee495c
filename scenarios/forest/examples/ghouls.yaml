map: examples/glade.tmx
given: [sit_down]

examples:
  - name: The witch captures by entering a square, and both go to the lair
    rule: 22
    given: [{put: {piece: witch, at: i1}}, {put: {piece: red_camper, at: k1}}, {turn_of: witch}]
    dice: [2]
    then:
      - play: roll_for_power
      - refuse: {hunt: l1}
      - play: {hunt: k1}
      - expect: witch.place == lair and red_camper.place == lair
      - asks: none

  - name: A captive's items go back on empty spots, and the new ghoul waits one turn
    rule: 23
    given:
      - put: {piece: red_camper, at: b3}
      - put: {piece: sword, at: red_camper}
      - put: {piece: mark_1, at: a5}
      - turn_of: witch
      - turn_of: red_camper
      - turn_of: blue_camper
    dice: [3]
    then:
      - play: roll_for_power
      - play: {hunt: b3}
      - offered: {spot: "item_spots - [a5]"}
      - play: {spot: c5}
      - expect: sword.place == c5 and red_camper.ghoul and red_camper.place == lair
      - asks: blue_camper
      - do: [{turn_of: red_camper}]
      - asks: seat_1
      - play: {shamble: b3}

  - name: A ghoul moves up to 6 squares, without a roll and past any item
    rule: 24
    given: [{put_ghoul: {piece: red_camper, at: i5}}, {put: {piece: sword, at: g5}}, {turn_of: red_camper}]
    then:
      - offered: {shamble: "[h5, g5, f5, e5, d5, c5]"}
      - refuse: hold_on
      - play: {shamble: g5}
      - expect: sword.place == g5

  - name: A ghoul need not move
    rule: 24
    given: [{put_ghoul: {piece: red_camper, at: k1}}, {turn_of: red_camper}]
    then:
      - play: lurk
      - expect: red_camper.place == k1
      - asks: none

  - name: A ghoul that stays on a survivor's square grabs them, once they have had a turn
    rule: [24, 25, 26]
    given:
      - put: {piece: red_camper, at: i3}
      - put_ghoul: {piece: blue_camper, at: i3}
      - set: {red_camper.slippery: true}
      - for: who
        in: [blue_camper, red_camper, blue_camper]
        do: [{turn_of: who}]
    then:
      - play: lurk
      - expect: not red_camper.held_by
      - play: stay
      - play: lurk
      - expect: red_camper.held_by == blue_camper

  - name: A ghoul must leave an unlit rune with no survivor on it, trap or no trap
    rule: 24
    given:
      - put_ghoul: {piece: red_camper, at: i3}
      - put: {piece: trap_1, at: i3}
      - repeat: 2
        do: [{turn_of: red_camper}]
    then:
      - {refuse: lurk, because: empty unlit rune}
      - play: {shamble: h3}
      - {refuse: {shamble: i3}, because: empty unlit rune}

  - name: A ghoul may cross an empty unlit rune, but not end on it
    rule: 24
    given: [{put_ghoul: {piece: red_camper, at: h3}}, {turn_of: red_camper}]
    then:
      - {refuse: {shamble: i3}, because: empty unlit rune}
      - play: {shamble: j3}

  - name: A grabbed survivor rolls at once, and an even die breaks free
    rule: 25
    given: [{put_ghoul: {piece: blue_camper, at: j1}}, {put: {piece: red_camper, at: k1}}, {turn_of: blue_camper}]
    dice: [4]
    then:
      - play: {shamble: k1}
      - asks: red_camper
      - play: struggle
      - expect: not red_camper.held_by

  - name: On an odd die the survivor misses turns, rolling at the end of each
    rule: 25
    given:
      - put_ghoul: {piece: blue_camper, at: j1}
      - put: {piece: red_camper, at: k1}
      - repeat: 2
        do: [{turn_of: blue_camper}, {turn_of: red_camper}]
    dice: [3, 5, 6]
    then:
      - play: {shamble: k1}
      - play: struggle
      - refuse: roll_to_move
      - play: struggle
      - expect: red_camper.held_by == blue_camper
      - play: hold_on
      - play: struggle
      - expect: not red_camper.held_by
      - asks: none

  - name: An odd die costs the next turn, even if the ghoul then lets go
    rule: [25, 26]
    given:
      - put_ghoul: {piece: blue_camper, at: j1}
      - put: {piece: red_camper, at: k1}
      - for: who
        in: [blue_camper, red_camper, blue_camper, red_camper, green_camper]
        do: [{turn_of: who}]
    dice: [3, 5]
    then:
      - play: {shamble: k1}
      - play: struggle
      - play: struggle
      - play: {shamble: g1}
      - asks: green_camper

  - name: One ghoul holds a survivor, and the witch may enter their square
    rule: 25
    given:
      - put_ghoul: {piece: blue_camper, at: k1}
      - put_ghoul: {piece: green_camper, at: l1}
      - put: {piece: red_camper, at: k1}
      - put: {piece: witch, at: i1}
      - set: {red_camper.held_by: blue_camper}
      - turn_of: green_camper
      - turn_of: witch
    dice: [2]
    then:
      - refuse: {shamble: k1}
      - play: {shamble: m1}
      - play: roll_for_power
      - play: {hunt: k1}
      - expect: red_camper.ghoul and blue_camper.place == k1

  - name: A ghoul that walks away lets go
    rule: 26
    given:
      - put_ghoul: {piece: blue_camper, at: k1}
      - put: {piece: red_camper, at: k1}
      - set: {red_camper.held_by: blue_camper}
      - turn_of: blue_camper
    then:
      - play: {shamble: m1}
      - expect: not red_camper.held_by

  - name: A survivor who broke free cannot be grabbed until they have had a turn
    rule: 26
    given:
      - put_ghoul: {piece: blue_camper, at: j1}
      - put_ghoul: {piece: green_camper, at: i1}
      - put: {piece: red_camper, at: k1}
      - for: who
        in: [blue_camper, blue_camper, green_camper, red_camper, green_camper]
        do: [{turn_of: who}]
    dice: [2, 1]
    then:
      - play: {shamble: k1}
      - play: struggle
      - play: {shamble: g1}
      - {refuse: {shamble: k1}, because: must have a turn}
      - play: {shamble: h1}
      - play: roll_to_move
      - play: {walk: l1}
      - play: {shamble: l1}
      - expect: red_camper.held_by == green_camper
