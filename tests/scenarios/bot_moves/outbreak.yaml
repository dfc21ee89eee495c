# The small county:    mill  camp    pit    kiln
#                      lane  prison  motel  depot
#                      dock  marsh   barn   meadow
map: examples/county.tmx
players: 2
given: [small_county]

procedures:
  in_force:
    takes: {card: event}
    do: [{move: {piece: card, to: discards}}, {set: {today: card}}]

examples:
  - name: A close battle is fought a roll at a time
    given: [{hold: {held: "[camp]", by: 2, figures: 3}}, attacks]
    then:
      - play: {attack: camp}
      - play: roll

  - name: Two attackers do not fight on against three
    given: [{hold: {held: "[camp]", by: 2, figures: 3}}, attacks]
    dice: [1, 1, 1, 6, 6]
    then:
      - play: {attack: camp}
      - play: roll
      - play: {defend_with: 2}
      - play: break_off

  - name: A dead end gets only the figures that it needs
    given:
      - hold: {held: "regions - [mill, depot, barn, meadow]"}
      - hold: {held: "[kiln, marsh]", by: 2, figures: 20}
      - set: {mill.owner: none, mill.figures: 1, meadow.figures: 20, barn.figures: 20, depot.figures: 20}
      - recruit: {me: seat_1, amount: 10}
    then:
      - play: {reinforce: 4}

  - name: The army with only one target attacks it before a larger one can
    given:
      - hold: {held: "[lane, prison]"}
      - hold: {held: "[pit]", figures: 9}
      - set: {kiln.figures: 20, motel.figures: 20}
      - attacks
    then:
      - play: {attack: {source: mill, target: camp}}

  - name: No more than must move into a region with no enemy beside it
    given:
      - hold: {held: "[lane]"}
      - hold: {held: "[camp]", figures: 20}
      - set: {mill.owner: none, mill.figures: 1}
      - attacks
    dice: [6, 6, 6, 1]
    then:
      - play: {attack: {source: camp, target: mill}}
      - play: roll
      - play: {move_in: 3}

  - name: The conquest that meets a goal is worth a smaller margin
    given: [{in_force: land_grab}, {set: {progress: 2, conquered: true, mill.figures: 3, lane.figures: 9}}, attacks]
    then:
      - play: {attack: camp}

  - name: A regroup makes the last guard that Hold the Line needs
    given:
      - hold: {held: "[lane, prison]", figures: 3}
      - hold: {held: "[camp]", figures: 1}
      - in_force: hold_the_line
      - turn: seat_1
        do: [{offer: {phase: regrouping, to: seat_1}}]
    then:
      - play: {regroup: {source: mill, target: camp, amount: 2}}

  - name: No regroup gives up a guard that Hold the Line needs
    given:
      - hold: {held: "[mill, camp, lane, prison]", figures: 3}
      - in_force: hold_the_line
      - turn: seat_1
        do: [{offer: {phase: regrouping, to: seat_1}}]
    then:
      - play: end_turn

  - name: A grenade is not kept past the last turn
    given: [{set: {last_round: true, camp.figures: 1}}, {gain_grenade: seat_1}, attacks]
    then:
      - play: {attack: camp}
      - play: throw_grenade
