examples:
  - name: With five players, one side is the walkers
    rule: 25
    players: 5
    then:
      - expect: walkers.owner and count(distinct([s.group for s in seats])) == 5

  - name: With fewer, the walkers play only if asked for
    rule: 25
    players: 4
    then:
      - expect: not walkers.owner

  - name: The walkers are an ordinary side, with no bonus against them and no rising
    rule: 25
    players: 2
    options: {walker_side: true}
    map: examples/county.tmx
    given:
      - lead: {me: seat_2, group: walkers}
      - set: {mill.owner: seat_1, mill.figures: 4, camp.owner: seat_2, camp.figures: 2}
      - offer: {phase: attacking, to: seat_1}
    dice: [6, 6, 6, 6, 6]
    then:
      - play: {attack: camp}
      - play: roll
      - play: {defend_with: 2}
      - expect: mill.figures == 2 and camp.figures == 2

  - name: All regions are dealt, and each side places up to its starting number
    rule: 26
    players: 3
    then:
      - expect: "[count(regions_of(s)) for s in seats] == [10, 11, 11]"
      - play: {reinforce: 15}
      - play: {reinforce: 14}
      - play: {reinforce: 14}
      - expect: round == 1 and all(figures_of(s) == 25 for s in seats)

  - name: With two players, the second starts with six more figures
    rule: 26
    players: 2
    then:
      - play: {reinforce: 14}
      - play: {reinforce: 20}
      - expect: round == 1 and [figures_of(s) for s in seats] == [30, 36]

  - name: Regions may be claimed in turn instead
    rule: 26
    players: 2
    options: {claim_in_turn: true}
    then:
      - play: {claimed: prison}
      - asks: seat_2
      - expect: prison.owner == seat_1 and prison.figures == 1 and count(empty_regions) == 31

  - name: A turn opens with reinforcements, and the last side on the map wins
    rule: 27
    players: 2
    map: examples/county.tmx
    given:
      - set: {mill.owner: seat_1, mill.figures: 1, camp.owner: seat_2, camp.figures: 1}
      - move: {piece: large_crate_1, to: seat_2.hand}
      - play_round
    dice: [6, 1, 1, 5]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - expect: large_crate_1.place == seat_1.hand
      - ended: {ending: last_standing, winners: seat_1}

  - name: At the round limit the game is scored
    rule: 28
    players: 2
    options: {round_limit: 1}
    map: examples/county.tmx
    given:
      - set: {camp.owner: seat_1, camp.figures: 1, pit.owner: seat_2, pit.figures: 1}
      - play_to_the_end
    then:
      - play: {reinforce: 3}
      - play: end_attacks
      - play: {reinforce: 3}
      - play: end_attacks
      - ended: {ending: round_limit, winners: seat_2}

  - name: The round limit can be turned off
    rule: 28
    players: 2
    options: {round_limit: 0}
    map: examples/county.tmx
    given:
      - set: {camp.owner: seat_1, camp.figures: 1, pit.owner: seat_2, pit.figures: 1}
      - repeat: 100
        do: [{round: []}]
      - play_to_the_end
    then:
      - play: {reinforce: 3}
      - play: end_attacks
      - play: {reinforce: 3}
      - play: end_attacks
      - asks: seat_1
