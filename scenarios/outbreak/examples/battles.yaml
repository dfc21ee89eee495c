map: examples/county.tmx
players: 2
given: [small_county]

examples:
  - name: An attack goes to a neighbour, and leaves one behind
    rule: 14
    given: [{hold: {held: "[lane]", figures: 1}}, {set: {mill.figures: 3}}, attacks]
    then:
      - refuse: {attack: {source: mill, target: prison}}
        because: does not border
      - refuse: {attack: {source: mill, target: lane}}
        because: already yours
      - refuse: {attack: {source: lane, target: dock}}
        because: stay behind
      - play: {attack: {source: mill, target: camp}}
      - offered: {roll_fewer: "[1]", roll_on: "[1, 2]"}

  - name: Each side chooses how many dice to roll
    rule: 14
    given: [{hold: {held: "[camp]", by: 2, figures: 3}}, attacks]
    then:
      - play: {attack: camp}
      - offered: {roll_fewer: "[1, 2]"}
      - play: {roll_fewer: 2}
      - asks: seat_2
      - offered: {defend_with: "[1, 2]"}
      - dice: [6, 6, 1]
      - play: {defend_with: 1}
      - expect: camp.figures == 2 and mill.figures == 5

  - name: Highest meets highest, the defender wins ties, and the attacker may stop
    rule: 15
    given: [{hold: {held: "[camp]", by: 2, figures: 3}}, attacks]
    dice: [1, 4, 5, 3, 5]
    then:
      - play: {attack: camp}
      - play: roll
      - play: {defend_with: 2}
      - expect: mill.figures == 4 and camp.figures == 2
      - play: break_off
      - offered: {attack: "[camp, lane]"}

  - name: Rolling on stops when the figures risked are lost
    given: [{hold: {held: "[camp]", by: 2, figures: 1}}, attacks]
    dice: [1, 1, 6, 1, 6]
    then:
      - play: {attack: camp}
      - play: {roll_on: 2}
      - expect: mill.figures == 3 and attacker == none

  - name: The winner moves in from the dice last rolled to all but one, and earns one crate for the turn
    rule: 16
    given: [{lead_group: seat_1}]
    dice: [6, 6, 6, 1, 1, 6, 6, 1, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - offered: {move_in: "numbers(3, 7)"}
      - play: {move_in: 5}
      - expect: camp.owner == seat_1 and camp.figures == 5 and mill.figures == 3
      - play: {attack: {source: mill, target: lane}}
      - play: roll
      - play: end_attacks
      - expect: count(seat_1.hand.pieces) == 1

  - name: A turn with no conquest earns no crate
    rule: 16
    given: [{lead_group: seat_1}]
    then:
      - play: {reinforce: 3}
      - play: end_attacks
      - expect: not seat_1.hand.pieces

  - name: A tower adds one to the highest die only, and stays with its region
    rule: 17
    given: [{hold: {held: "[camp]", by: 2}}, {move: {piece: tower_1, to: camp}}, attacks]
    dice: [5, 5, 1, 4, 4, 6, 1, 1, 4]
    then:
      - play: {attack: camp}
      - play: roll
      - play: {defend_with: 2}
      - expect: mill.figures == 4 and camp.figures == 1
      - play: roll
      - expect: camp.owner == seat_1 and tower_1.place == camp

  - name: Walkers gain nothing from a tower
    rule: 17
    given: [{move: {piece: tower_1, to: camp}}, attacks]
    dice: [4, 4, 1, 4, 4]
    then:
      - play: {attack: camp}
      - play: roll
      - expect: camp.owner == seat_1 and figures_of(seat_1) == 5

  - name: A grenade adds one to each die of one roll, on top of other bonuses
    rule: 17
    given: [{set: {camp.figures: 5}}, {move: {piece: grenade_1, to: seat_1}}, attacks]
    dice: [4, 4, 1, 5, 5, 4, 4, 1, 5, 5, 6, 6]
    then:
      - play: {attack: camp}
      - play: throw_grenade
      - play: roll
      - expect: camp.figures == 3 and grenade_1.place == none
      - play: roll
      - expect: camp.figures == 3 and mill.figures == 3

  - name: A defender may throw a grenade too
    rule: 17
    given: [{hold: {held: "[camp]", by: 2}}, {move: {piece: grenade_1, to: seat_2}}, attacks]
    dice: [5, 5, 1, 4, 4]
    then:
      - play: {attack: camp}
      - play: roll
      - play: {defend_with: 2}
      - play: throw_grenade_back
      - expect: mill.figures == 3 and camp.figures == 2

  - name: Against walkers a six becomes seven, and they roll the most dice unasked
    rule: 18
    given: [attacks]
    dice: [6, 6, 1, 6, 6]
    then:
      - play: {attack: camp}
      - play: roll
      - expect: camp.owner == seat_1

  - name: Survivors have their bonus in defence too
    rule: 18
    given: [{walkers_arrive: {region: mill, amount: 2}}]
    dice: [6, 6, 5, 5]
    then:
      - play: {defend_with: 2}
      - expect: mill.figures == 5
      - said: Mill holds

  - name: A survivor killed by walkers rises on a three, but not on a four
    rule: 19
    given: [attacks]
    dice: [1, 1, 1, 6, 6, 3, 4]
    then:
      - play: {attack: camp}
      - play: roll
      - expect: mill.figures == 3 and camp.figures == 3
      - said: 1 of the fallen rises

  - name: The risen join attacking walkers before their next roll
    rule: 19
    given: [{set: {mill.figures: 2}}, {walkers_arrive: {region: mill, amount: 1}}]
    dice: [6, 1, 1, 2, 1, 1, 6, 1, 6]
    then:
      - play: {defend_with: 2}
      - expect: mill.figures == 1 and mill.owner == seat_1

  - name: A beaten player is out, and their crates go to the conqueror
    rule: 20
    players: 3
    given:
      - hold: {held: "[camp]", by: 3, figures: 1}
      - move: {piece: large_crate_1, to: seat_3.hand}
      - attacks
    dice: [6, 1, 1, 1]
    then:
      - play: {attack: camp}
      - play: roll
      - expect: seat_3.out
      - secret: {piece: large_crate_1, seen_by: seat_1}

  - name: A player killed by their own outbreak loses their crates to the supply, and still turns a card
    rule: 20
    players: 3
    given:
      - hold: {held: "[camp]", by: 3, figures: 1}
      - move: {piece: large_crate_1, to: seat_3.hand}
      - move: {piece: harsh_winter, to: event_deck, position: 1}
      - round: [{take_turn: seat_3}]
    picks: [camp, pit]
    dice: [6, 6, 1, 6]
    then:
      - expect: seat_3.out and large_crate_1.place == supply
      - expect: harsh_winter.place == discards and mill.figures == 5
      - asks: none

  - name: The last player left wins at once
    rule: 24
    given: [{hold: "[barn]"}, {set: {meadow.figures: 1}}, attacks]
    dice: [6, 1]
    then:
      - play: {attack: {source: barn, target: meadow}}
      - play: roll
      - ended: {ending: last_standing, winners: seat_1}

  - name: If one outbreak kills everybody, all lose
    rule: 24
    given: [{set: {mill.figures: 1, meadow.figures: 1, outbreak_step: 2}}, outbreak]
    picks: [mill, meadow]
    dice: [6, 6, 1, 6, 6, 6, 1, 6]
    then:
      - ended: {ending: all_dead, winners: "[]"}

  - name: Without the house rule, no group has a power
    rule: 30
    then:
      - expect: regroups_for(seat_1) == 1

  - name: The family regroups twice
    rule: 30
    options: {group_powers: true}
    given: [{hold: "[camp]"}, {offer: {phase: regrouping, to: seat_1}}]
    then:
      - play: {regroup: {source: mill, amount: 1}}
      - play: {regroup: {source: mill, amount: 1}}
      - asks: none

  - name: The inmates get one more reinforcement
    rule: 30
    options: {group_powers: true}
    given: [{lead: {me: seat_2, group: inmates}}]
    then:
      - expect: recruits_for(seat_2) == 4 and recruits_for(seat_1) == 3

  - name: The town's dead rise only on one or two
    rule: 30
    options: {group_powers: true}
    given: [{lead: {me: seat_1, group: town}}, attacks]
    dice: [1, 1, 1, 6, 6, 2, 3]
    then:
      - play: {attack: camp}
      - play: roll
      - expect: camp.figures == 3

  - name: The lawmen re-roll one attack a turn
    rule: 30
    options: {group_powers: true}
    given: [{lead: {me: seat_1, group: lawmen}}, {set: {camp.figures: 4}}, attacks]
    dice: [1, 1, 1, 6, 6, 6, 6, 6, 1, 1, 1, 1, 1, 6, 6, 6, 6]
    then:
      - play: {attack: camp}
      - play: roll
      - play: roll_again
      - expect: mill.figures == 5 and camp.figures == 2
      - play: roll
      - refuse: roll_again
      - expect: mill.figures == 3
