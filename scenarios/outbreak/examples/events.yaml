map: examples/county.tmx
players: 2
given: [small_county]

examples:
  # Goals

  - name: "The Cull: four walkers killed earn a grenade"
    rule: 10
    given: [{set: {camp.figures: 5}}, {draws: cull}]
    dice: [6, 6, 6, 1, 1, 6, 6, 6, 1, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - play: roll
      - play: break_off
      - play: end_attacks
      - expect: count(pieces(seat_1, grenade)) == 1

  - name: "The Cull: an impossible goal just fails"
    rule: 11
    given: [{hold: {held: "regions - [mill]", by: 2}}, {draws: cull}]
    then:
      - play: {reinforce: 3}
      - play: end_attacks
      - said: misses the goal
      - expect: not seat_1.pieces

  - name: "Clear the Road: two regions taken from walkers earn an extra crate"
    rule: 10
    given: [{draws: clear_the_road}]
    dice: [6, 6, 6, 1, 1, 6, 6, 6, 1, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - play: {move_in: 3}
      - play: {attack: {source: mill, target: lane}}
      - play: roll
      - play: {move_in: 3}
      - play: end_attacks
      - play: end_turn
      - expect: count(seat_1.hand.pieces) == 2

  - name: "Land Grab: three regions taken bring four survivors"
    rule: 10
    given: [{draws: land_grab}]
    dice: [6, 6, 6, 1, 1, 6, 6, 6, 1, 1, 6, 6, 6, 1, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - play: {move_in: 7}
      - play: {attack: pit}
      - play: roll
      - play: {move_in: 6}
      - play: {attack: kiln}
      - play: roll
      - play: {move_in: 5}
      - play: end_attacks
      - play: end_turn
      - play: {reinforce: {region: mill, amount: 4}}
      - expect: figures_of(seat_1) == 12

  - name: "Armoury Raid: a strategic location earns a grenade and an extra crate"
    rule: 10
    given: [{hold: "[lane]"}, {draws: armoury_raid}]
    dice: [6, 6, 6, 1, 1]
    then:
      - play: {reinforce: {region: lane, amount: 3}}
      - play: {attack: {source: lane, target: dock}}
      - play: roll
      - play: {move_in: 3}
      - play: end_attacks
      - play: end_turn
      - expect: count(seat_1.hand.pieces) == 2 and count(pieces(seat_1, grenade)) == 1

  - name: "Vendetta: a region taken from a rival steals one of their crates"
    rule: 10
    given:
      - hold: {held: "[camp]", by: 2, figures: 1}
      - move: {piece: large_crate_1, to: seat_2.hand}
      - draws: vendetta
    dice: [6, 6, 6, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - play: {move_in: 3}
      - play: end_attacks
      - play: end_turn
      - secret: {piece: large_crate_1, seen_by: seat_1}

  - name: "Hold the Line: four regions of three survivors earn a tower"
    rule: 10
    given: [{hold: {held: "[lane, prison]", figures: 3}}, {hold: "[dock]"}, {draws: hold_the_line}]
    then:
      - expect: progress_on(today, seat_1) == 3
      - play: {reinforce: {region: dock, amount: 3}}
      - play: end_attacks
      - play: end_turn
      - play: {site: lane}
      - expect: places(towers) == [lane]

  # Dice tests

  - name: "Scavenge: a two finds nothing, a three a crate, and a six a grenade too"
    rule: 10
    given: [{draws: scavenge}]
    dice: [2, 3, 6]
    then:
      - expect: not seat_1.hand.pieces
      - do: [{draws: scavenge}]
      - expect: count(seat_1.hand.pieces) == 1 and not seat_1.pieces
      - do: [{draws: scavenge}]
      - expect: count(seat_1.hand.pieces) == 2 and count(seat_1.pieces) == 1

  - name: "Supply Run: each runner brings a crate or is lost"
    rule: 10
    given: [{hold: "[lane]"}, {draws: supply_run}]
    dice: [4, 3]
    then:
      - offered: {base: mill}
      - play: {base: mill}
      - expect: mill.figures == 4 and count(seat_1.hand.pieces) == 1

  - name: "The Old Truck: if it starts, regrouping needs no chain"
    rule: 10
    given: [{hold: "[kiln]"}, {draws: old_truck}]
    dice: [2, 3, 3, 3]
    then:
      - expect: not reachable_from(mill)
      - do: [{draws: old_truck}]
      - play: {reinforce: {region: mill, amount: 3}}
      - play: end_attacks
      - play: {regroup: {source: mill, target: kiln, amount: 7}}

  - name: "Radio Call: a survivor joins for each four or more"
    rule: 10
    given: [{draws: radio_call}]
    dice: [6, 4, 3, 1]
    then:
      - offered: {reinforce: "[1, 2]"}

  - name: "Night Watch: a four builds a tower, and a three lets two walkers in"
    rule: 10
    given: [{draws: night_watch}]
    dice: [4, 3]
    then:
      - expect: places(towers) == [mill]
      - do: [{draws: night_watch}]
      - expect: horde.place == mill and horde.figures == 2

  - name: "Strangers at the Gate: they join, turn out bitten, or are turned away"
    rule: 10
    given: [{draws: strangers}]
    dice: [3, 2]
    then:
      - play: let_in
      - play: {reinforce: 3}
      - expect: mill.figures == 8 and reserve == 3
      - do: [{draws: strangers}]
      - play: turn_away
      - expect: horde.place == none
      - do: [{draws: strangers}]
      - play: let_in
      - expect: horde.place == mill and horde.figures == 3

  # Changes to the turn

  - name: "War Cry: each attack die gains one, for this turn"
    rule: 10
    given: [{set: {camp.figures: 3}}, {draws: war_cry}]
    dice: [4, 4, 1, 5, 5]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - expect: camp.figures == 1
      - play: break_off
      - play: end_attacks
      - expect: bonus_on_each(mill, meadow, true) == 0

  - name: "Sharpshooters: only the highest attack die gains two"
    rule: 10
    given: [{draws: sharpshooters}]
    dice: [3, 3, 1, 5, 5, 6]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - expect: camp.figures == 1 and mill.figures == 7

  - name: "High Ground: the defender rolls one die"
    rule: 10
    given: [{hold: {held: "[camp]", by: 2, figures: 4}}, {draws: high_ground}]
    dice: [6, 6, 6, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: roll
      - expect: camp.figures == 3

  - name: "Fog: the attacker rolls two dice at most"
    rule: 10
    given: [{draws: fog}]
    dice: [6, 6, 1, 1]
    then:
      - play: {reinforce: 3}
      - play: {attack: camp}
      - play: {roll_on: 7}
      - offered: {move_in: "numbers(2, 7)"}

  - name: "Forced March: three regroups"
    rule: 10
    given: [{hold: "[lane]"}, {draws: forced_march}]
    then:
      - play: {reinforce: {region: mill, amount: 3}}
      - play: end_attacks
      - play: {regroup: {source: mill, amount: 1}}
      - play: {regroup: {source: mill, amount: 1}}
      - play: {regroup: {source: mill, amount: 1}}
      - asks: none

  - name: "Barricades: defence dice gain one until the player's next turn"
    rule: 10
    given: [{draws: barricades}]
    dice: [6, 5]
    then:
      - do:
          - hold: {held: "[camp]", by: 2}
          - set: {mill.figures: 1}
          - begin_turn: seat_2
          - offer: {phase: attacking, to: seat_2}
      - play: {attack: {source: camp, target: mill}}
      - play: roll
      - expect: mill.owner == seat_1 and camp.figures == 1
      - do: [{begin_turn: seat_1}]
      - expect: bonus_on_each(mill, camp, false) == 0

  # Forced attacks

  - name: "Feud: a rival must be attacked, for one roll at least"
    rule: 10
    given: [{hold: {held: "[camp]", by: 2, figures: 1}}, {draws: feud}]
    dice: [1, 1, 1, 6]
    then:
      - offered: {attack: camp}
      - refuse: end_attacks
      - play: {attack: camp}
      - refuse: break_off
        because: at least one roll
      - play: roll
      - play: break_off
      - play: {reinforce: 3}
      - offered: {attack: "[camp, lane]"}

  - name: "Feud: with no rival next door it is skipped"
    rule: 11
    given: [{draws: feud}]
    then:
      - said: nowhere to make that attack
      - play: {reinforce: 3}

  - name: "Desperate Raid: walkers must be fought to the end"
    rule: 10
    given: [{hold: {held: "[camp]", by: 2}}, {draws: desperate_raid}]
    dice: [6, 1, 1, 6, 6, 6]
    then:
      - offered: {attack: lane}
      - play: {attack: lane}
      - offered: {roll_on: 4}
      - play: roll
      - refuse: break_off
        because: to the end

  - name: "The Herd: the largest crowd attacks the weakest region next to it"
    rule: 10
    given: [{hold: "[dock]"}, {set: {lane.figures: 6}}, {draws: herd}]
    then:
      - expect: lane.figures == 1 and horde.figures == 5 and horde.place == dock

  - name: "Breach: two walkers arrive at every tower"
    rule: 10
    given: [build_first_tower, {move: {piece: tower_2, to: meadow}}, {draws: breach}]
    then:
      - expect: prison.figures == 4 and horde.figures == 2 and horde.place == meadow
      - asks: seat_2

  - name: "Stragglers: a walker attacks each lone survivor"
    rule: 10
    given: [{hold: {held: "[lane, dock]", figures: 1}}, {draws: stragglers}]
    dice: [1, 6, 6, 1, 6]
    then:
      - expect: lane.owner == seat_1 and dock.owner == none and mill.figures == 5

  # Famine

  - name: "Famine: three survivors are lost, of the player's choice"
    rule: 10
    given: [{hold: "[lane]"}, {draws: famine}]
    then:
      - play: {hungry: lane}
      - expect: lane.figures == 1 and mill.figures == 3

  - name: "Fever: the most crowded region loses half, rounded down"
    rule: 10
    given: [{hold: {held: "[lane]", figures: 4}}, {draws: fever}]
    then:
      - expect: mill.figures == 3 and lane.figures == 4

  - name: "Harsh Winter: everyone loses two, but never a region's last survivor"
    rule: [10, 11]
    given: [{set: {meadow.figures: 2}}, {draws: harsh_winter}]
    then:
      - expect: mill.figures == 3 and meadow.figures == 1

  - name: "Spoiled Stores: a crate, or two reinforcements"
    rule: 10
    given: [{move: {piece: small_crate_1, to: seat_1.hand}}, {draws: spoiled_stores}]
    then:
      - play: give_crate
      - expect: small_crate_1.place == supply and reserve == 3
      - do: [{draws: spoiled_stores}]
      - expect: reserve == 1
