# On the marsh: l3 is a ford between k3 and m3, and i7 is reeds on the straight way from f7 to l7.
options: {board: marsh}
given: [sit_down]

procedures:
  pass_rounds:
    takes: {rounds: number}
    do:
      - for: number
        in: numbers(1, rounds)
        do: [{round: [{say: Time passes.}]}]

examples:
  - name: At low tide a survivor crosses a ford
    given: [{pass_rounds: 2}, {put: {piece: red_camper, at: k3}}, {turn_of: red_camper}]
    dice: [2]
    then:
      - play: roll_to_move
      - play: {walk: m3}

  - name: The tide is in for the third and fourth rounds, and closes the fords
    given: [{pass_rounds: 3}, {put: {piece: red_camper, at: k3}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - said: The tide comes in
      - play: roll_to_move
      - offered: {walk: "[j3]"}
      - {refuse: {walk: l3}, because: under the tide}

  - name: The tide goes out again in the fifth round
    given: [{pass_rounds: 5}, {put: {piece: red_camper, at: k3}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - said: The tide goes out
      - play: roll_to_move
      - offered: {walk: "[j3, l3]"}

  - name: A survivor whom the tide catches walks off the ford
    given: [{pass_rounds: 4}, {put: {piece: red_camper, at: l3}}, {turn_of: red_camper}]
    dice: [1]
    then:
      - play: roll_to_move
      - offered: {walk: "[k3, m3]"}

  - name: A survivor between the tide and the witch is boxed in
    given:
      - pass_rounds: 3
      - put: {piece: red_camper, at: k3}
      - put: {piece: witch, at: j3}
      - turn_of: red_camper
    dice: [2]
    then:
      - play: roll_to_move
      - asks: none
      - expect: red_camper.place == k3

  - name: The witch crosses a ford at high tide
    given: [{pass_rounds: 3}, {put: {piece: witch, at: k3}}, {turn_of: witch}]
    dice: [2]
    then:
      - play: roll_for_power
      - play: {hunt: m3}

  - name: A survivor may stop early in the reeds
    given: [{put: {piece: red_camper, at: g7}}, {turn_of: red_camper}]
    dice: [5]
    then:
      - play: roll_to_move
      - refuse: {walk: h7}
      - play: {walk: i7}

  - name: Reeds hide a survivor from a witch who is four squares away
    given: [{put: {piece: red_camper, at: i7}}, {put: {piece: witch, at: l6}}, {turn_of: witch}]
    dice: [2]
    then:
      - play: roll_for_power
      - {refuse: {hunt: i7}, because: The reeds hide them}
      - refuse: {hunt: h7}
      - expect: i7 not in squares_in_reach(witch_steps, true)

  - name: From three squares away the witch finds a survivor in the reeds
    given: [{put: {piece: red_camper, at: i7}}, {put: {piece: witch, at: l7}}, {turn_of: witch}]
    dice: [2]
    then:
      - play: roll_for_power
      - expect: i7 in squares_in_reach(witch_steps, false)
      - play: {hunt: i7}
      - expect: red_camper.ghoul

  - name: A ghoul grabs in the reeds from any distance
    given:
      - put: {piece: red_camper, at: i7}
      - put_ghoul: {piece: blue_camper, at: m6}
      - turn_of: blue_camper
    then:
      - play: {shamble: i7}
      - expect: red_camper.held_by == blue_camper
