map: examples/glade.tmx
given: [sit_down]

examples:
  - name: Two turns ended on a rune light it, counting the turn of arrival
    rule: 17
    given: [{put: {piece: red_camper, at: j3}}, {turn_of: red_camper}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - play: {walk: i3}
      - expect: not i3.lit
      - play: stay
      - expect: i3.lit and red_camper.runes_lit == 1
      - {dice: [1], do: [{turn_of: red_camper}], play: roll_to_move}
      - play: {walk: j3}
      - expect: i3.lit

  - name: Leaving a rune resets it
    rule: 18
    given:
      - put: {piece: red_camper, at: j3}
      - repeat: 3
        do: [{turn_of: red_camper}]
    dice: [1, 1, 1]
    then:
      - play: roll_to_move
      - play: {walk: i3}
      - play: roll_to_move
      - play: {walk: j3}
      - play: roll_to_move
      - play: {walk: i3}
      - expect: not i3.lit

  - name: A ghoul's hold does not reset a rune
    rule: 18
    given:
      - put: {piece: red_camper, at: i3}
      - put_ghoul: {piece: blue_camper, at: h3}
      - turn_of: red_camper
      - turn_of: blue_camper
      - turn_of: red_camper
    dice: [2]
    then:
      - play: stay
      - play: {shamble: i3}
      - play: struggle
      - play: stay
      - expect: i3.lit

  - name: A turn missed in a ghoul's hold neither adds to a rune nor resets it
    rule: 18
    given:
      - put: {piece: red_camper, at: i3}
      - put_ghoul: {piece: blue_camper, at: h3}
      - for: who
        in: [red_camper, blue_camper, red_camper, red_camper]
        do: [{turn_of: who}]
    dice: [1, 2]
    then:
      - play: stay
      - play: {shamble: i3}
      - play: struggle
      - play: struggle
      - expect: not i3.lit
      - play: stay
      - expect: i3.lit

  - name: Being sent to camp resets a rune, and the next survivor starts afresh
    rule: 18
    given:
      - put: {piece: red_camper, at: i3}
      - put: {piece: blue_camper, at: j3}
      - turn_of: red_camper
      - turn_of: witch
      - turn_of: blue_camper
    dice: [6, 1]
    then:
      - play: stay
      - play: roll_for_power
      - play: {recall: red_camper}
      - expect: not a_rune_is_being_lit
      - play: {hunt: b3}
      - play: roll_to_move
      - play: {walk: i3}
      - expect: not i3.lit

  - name: Capture resets a rune
    rule: 18
    given: [{put: {piece: red_camper, at: i3}}, {put: {piece: witch, at: h3}}, {turn_of: red_camper}, {turn_of: witch}]
    dice: [2]
    then:
      - play: stay
      - play: roll_for_power
      - play: {hunt: i3}
      - expect: not a_rune_is_being_lit and not i3.lit

  - name: With every rune lit, the first survivor to walk into the camp wins alone
    rule: [8, 19]
    given: [light_every_rune, {put: {piece: green_camper, at: n3}}, {turn_of: green_camper}]
    dice: [5]
    then:
      - play: roll_to_move
      - play: {walk: camp}
      - ended: {ending: escape, winners: seat_3}

  - name: Being sent to the open camp does not win, and its victim must go out first
    rule: 19
    given: [light_every_rune, {put: {piece: red_camper, at: k1}}, {turn_of: witch}, {turn_of: red_camper}]
    dice: [6, 2]
    then:
      - play: roll_for_power
      - play: {recall: red_camper}
      - play: {hunt: b3}
      - refuse: stay
      - play: roll_to_move
      - offered: {walk: "[n3, o4]"}

  - name: The witch wins when all four are ghouls, and the ghouls do not
    rule: 20
    given:
      - put: {piece: red_camper, at: b3}
      - for: other
        in: campers - [red_camper]
        do: [{put_ghoul: {piece: other, at: lair}}]
      - turn_of: witch
    dice: [2]
    then:
      - play: roll_for_power
      - play: {hunt: b3}
      - ended: {ending: all_ghouls, winners: seat_5}

  - name: At dawn the free survivor who lit most runes wins
    rule: 21
    given:
      - put: {piece: green_camper, at: a1}
      - put_ghoul: {piece: blue_camper, at: lair}
      - set: {green_camper.runes_lit: 1, blue_camper.runes_lit: 2}
      - dawn
    then:
      - ended: {ending: round_limit, winners: green_camper}

  - name: A tie at dawn goes to the nearest to the camp, then to the earlier seat
    rule: 21
    given:
      - put: {piece: red_camper, at: a1}
      - put: {piece: yellow_camper, at: k1}
      - put: {piece: green_camper, at: n3}
      - put: {piece: blue_camper, at: o4}
      - dawn
    then:
      - ended: {ending: round_limit, winners: green_camper}

  - name: Dawn comes when the last round is over
    rule: 21
    options: {round_limit: 1}
    given:
      - for: who
        in: campers
        do: [{set: {who.misses_turn: true}}]
      - play_the_night
    dice: [2]
    then:
      - play: roll_for_power
      - play: hunt
      - ended: round_limit

  - name: Dawn can be turned off
    rule: 21
    options: {round_limit: 0}
    given:
      - for: who
        in: campers
        do: [{set: {who.misses_turn: true}}]
      - play_the_night
    dice: [2]
    then:
      - play: roll_for_power
      - play: hunt
      - asks: seat_1

  - name: To earn the exit, a survivor must have lit a rune
    rule: 40
    options: {earn_the_exit: true}
    given:
      - light_every_rune
      - put: {piece: red_camper, at: o3}
      - put: {piece: blue_camper, at: o4}
      - set: {blue_camper.runes_lit: 2}
      - turn_of: red_camper
      - turn_of: blue_camper
    dice: [1, 2]
    then:
      - play: roll_to_move
      - {refuse: {walk: camp}, because: who lit a rune}
      - play: {walk: n3}
      - play: roll_to_move
      - play: {walk: camp}
      - ended: {ending: escape, winners: blue_camper}

  - name: With nobody free who earned the exit, anyone may take it
    rule: 40
    options: {earn_the_exit: true}
    given:
      - light_every_rune
      - put: {piece: red_camper, at: o3}
      - put_ghoul: {piece: blue_camper, at: lair}
      - set: {blue_camper.runes_lit: 2}
      - turn_of: red_camper
    dice: [1]
    then:
      - play: roll_to_move
      - play: {walk: camp}
      - ended: {ending: escape, winners: red_camper}

  - name: With slow runes the turn of arrival does not count
    rule: 41
    options: {slow_runes: true}
    given:
      - put: {piece: red_camper, at: j3}
      - repeat: 3
        do: [{turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - play: {walk: i3}
      - play: stay
      - expect: not i3.lit
      - play: stay
      - expect: i3.lit
