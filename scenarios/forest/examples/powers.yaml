map: examples/glade.tmx
given: [sit_down]

examples:
  - name: Phase crosses one wall as two steps, for 1 less range
    rule: 34
    given: [{put: {piece: witch, at: i5}}, {turn_of: witch}]
    dice: [1]
    then:
      - play: roll_for_power
      # Six squares along the lane; or over the trees from i5, h5, g5 or f5, with three steps in all besides.
      - offered: {hunt: "[h5, g5, f5, e5, d5, c5, i3, j3, k3, h3, g3, f3, h2, h1]"}

  - name: Illusion swaps two items on the map
    rule: 35
    given:
      - put: {piece: sword, at: a5}
      - put: {piece: mark_1, at: i5}
      - put: {piece: mark_2, at: red_camper}
      - turn_of: witch
    dice: [2]
    then:
      - play: roll_for_power
      - refuse: {illusion: {one: sword, other: mark_2}}
      - play: {illusion: {one: sword, other: mark_1}}
      - expect: sword.place == i5 and mark_1.place == a5
      - refuse: illusion

  - name: A trap stops a survivor, and costs them a turn
    rule: 36
    given:
      - put: {piece: red_camper, at: k1}
      - for: who
        in: [witch, red_camper, red_camper, blue_camper]
        do: [{turn_of: who}]
    dice: [3, 3]
    then:
      - play: roll_for_power
      - play: {set_trap: l1}
      - play: {hunt: b3}
      - play: roll_to_move
      - offered: {walk: "[l1, h1]"}
      - play: {walk: l1}
      - asks: blue_camper
      - expect: not places(traps)

  - name: A trap goes anywhere but the camp, the lair, or under a figure or a trap
    rule: 36
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: witch, at: c3}
      - put: {piece: trap_1, at: l1}
      - put: {piece: sword, at: a5}
      - turn_of: witch
    dice: [3]
    then:
      - play: roll_for_power
      - offered: {set_trap: "spaces - [camp, lair, k1, c3, l1]"}
      - {refuse: {set_trap: lair}, because: the camp or the lair}
      - {refuse: {set_trap: k1}, because: under a figure}
      - {refuse: {set_trap: l1}, because: a trap there already}

  - name: A trap on a rune costs a turn, which adds nothing to the lighting
    rule: [18, 36]
    given:
      - put: {piece: red_camper, at: j3}
      - for: who
        in: [witch, red_camper, red_camper, red_camper]
        do: [{turn_of: who}]
    dice: [3, 3]
    then:
      - play: roll_for_power
      - play: {set_trap: i3}
      - play: {hunt: b3}
      - play: roll_to_move
      - play: {walk: i3}
      - expect: not i3.lit and not places(traps)
      - play: stay
      - expect: i3.lit

  - name: A turn missed to a trap in a safe zone is the second of the two there
    rule: [15, 36]
    given:
      - put: {piece: red_camper, at: k3}
      - for: who
        in: [witch, red_camper, red_camper, red_camper]
        do: [{turn_of: who}]
    dice: [3, 1]
    then:
      - play: roll_for_power
      - play: {set_trap: l3}
      - play: {hunt: b3}
      - play: roll_to_move
      - play: {walk: l3}
      - {refuse: stay, because: must end this one outside}

  - name: A captive's item may go on a spot with a trap, and whoever springs it has the item
    rule: [23, 27, 36]
    given:
      - put: {piece: trap_1, at: h5}
      - put: {piece: red_camper, at: i5}
      - hide: sword
      - turn_of: red_camper
    dice: [4]
    then:
      - play: {spot: h5}
      - play: roll_to_move
      - play: {walk: h5}
      - expect: sword.place == red_camper and red_camper.misses_turn

  - name: A third trap moves an old one, and traps do not harm the witch
    rule: 36
    given: [{put: {piece: trap_1, at: b3}}, {put: {piece: trap_2, at: k1}}, {turn_of: witch}]
    dice: [3]
    then:
      - play: roll_for_power
      - play: {set_trap: m1}
      - play: {snare: trap_2}
      - play: {hunt: d3}
      - expect: places(traps) == [b3, m1]

  - name: The shadow appears beside the witch, moves up to 3, and lasts two rounds
    rule: 37
    given:
      - put: {piece: witch, at: i1}
      - repeat: 3
        do: [{turn_of: witch}]
    dice: [4, 2]
    then:
      - play: roll_for_power
      - offered: {summon_shadow: "[h1, j1]"}
      - play: {summon_shadow: j1}
      - offered: {move_shadow: "[k1, l1, m1]"}
      - play: {move_shadow: k1}
      - refuse: move_shadow
      - {refuse: {hunt: k1}, because: blocks everybody}
      - refuse: {hunt: l1}
      - play: {hunt: h1}
      - play: roll_for_power
      - play: {move_shadow: n1}
      - play: {hunt: g1}
      - expect: not shadow.place

  - name: The shadow blocks survivors and ghouls, and may be dismissed
    rule: 37
    given:
      - put: {piece: shadow, at: k1}
      - set: {shadow.rounds_left: 2}
      - put: {piece: red_camper, at: l1}
      - put_ghoul: {piece: blue_camper, at: j1}
      - for: who
        in: [red_camper, blue_camper, witch]
        do: [{turn_of: who}]
    dice: [1, 2]
    then:
      - play: roll_to_move
      - offered: {walk: m1}
      - play: {walk: m1}
      - refuse: {shamble: l1}
      - play: {shamble: i1}
      - play: roll_for_power
      - refuse: summon_shadow
      - play: dismiss_shadow
      - expect: not shadow.place

  - name: Wound hurts a survivor of her choice, up to two each
    rule: 38
    given: [{set: {red_camper.wounds: 2, blue_camper.wounds: 1}}, {turn_of: witch}]
    dice: [5]
    then:
      - play: roll_for_power
      - {refuse: {wound: red_camper}, because: more than 2}
      - play: {wound: blue_camper}
      - expect: blue_camper.wounds == 2

  - name: Recall sends a survivor to the camp with their items and out of any hold
    rule: 39
    given:
      - put: {piece: red_camper, at: k1}
      - put: {piece: sword, at: red_camper}
      - put_ghoul: {piece: blue_camper, at: k1}
      - set: {red_camper.held_by: blue_camper}
      - turn_of: witch
      - turn_of: red_camper
    dice: [6]
    then:
      - play: roll_for_power
      - play: {recall: red_camper}
      - expect: red_camper.place == camp and sword.place == red_camper and not red_camper.held_by
      - play: {hunt: b3}
      - refuse: stay
      - refuse: end_turn

  - name: Recall reaches into a safe zone, and ends the stay there
    rule: 39
    given: [{put: {piece: green_camper, at: l3}}, {turn_of: green_camper}, {turn_of: witch}, {turn_of: green_camper}]
    dice: [6, 4]
    then:
      - play: stay
      - play: roll_for_power
      - play: {recall: green_camper}
      - expect: green_camper.place == camp
      - play: {hunt: b3}
      - play: roll_to_move
      - play: {walk: l3}
      - do: [{turn_of: green_camper}]
      - play: stay

  - name: Once she has recalled the only survivor on a rune, the witch is back to 6 squares
    rule: [12, 39]
    given: [{put: {piece: red_camper, at: o5}}, {put: {piece: witch, at: i5}}, {turn_of: red_camper}, {turn_of: witch}]
    dice: [6]
    then:
      - play: stay
      - play: roll_for_power
      - play: {recall: red_camper}
      - offered: {hunt: "[h5, g5, f5, e5, d5, c5]"}

  - name: She keeps her 12 squares while another survivor is lighting a rune
    rule: [12, 39]
    given:
      - put: {piece: red_camper, at: o5}
      - put: {piece: blue_camper, at: i3}
      - put: {piece: witch, at: i5}
      - for: who
        in: [red_camper, blue_camper, witch]
        do: [{turn_of: who}]
    dice: [6]
    then:
      - play: stay
      - play: stay
      - play: roll_for_power
      - play: {recall: red_camper}
      - play: {hunt: c1}

  - name: A gentle witch sets traps only on empty plain squares
    rule: 42
    options: {gentle_witch: true}
    given: [{put: {piece: red_camper, at: k1}}, {turn_of: witch}]
    dice: [3]
    then:
      - play: roll_for_power
      - refuse: {set_trap: k1}
      - {refuse: {set_trap: i3}, because: no marking}
      - refuse: {set_trap: l3}
      - refuse: {set_trap: a1}
      - refuse: {set_trap: a5}
      - play: {set_trap: l1}

  - name: A safe zone shields against a gentle witch's Recall
    rule: 42
    options: {gentle_witch: true}
    given: [{put: {piece: green_camper, at: l3}}, {put: {piece: red_camper, at: k1}}, {turn_of: witch}]
    dice: [6]
    then:
      - play: roll_for_power
      - {refuse: {recall: green_camper}, because: safe zone}
      - play: {recall: red_camper}

  - name: Using a power is optional
    rule: [35, 36, 37, 38, 39]
    given: [{turn_of: witch}]
    dice: [5]
    then:
      - play: roll_for_power
      - play: {hunt: b3}
      - expect: not any(c.wounds for c in campers)
      - asks: none
