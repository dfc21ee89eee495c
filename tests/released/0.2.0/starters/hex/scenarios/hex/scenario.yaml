# A small game on hexagons. After each change, run `lanternfall check` and `lanternfall examples` on this folder.
language: 1
name: "Hex"
text: Bees race for nectar. They fly as far as they like, but only in straight lines.
author: "Anonymous"
version: "0.1"
players: [2, 3, 4]
minutes: 10
picture: bees/cover.svg   # from the sprites folder
map: meadow.tmx             # from the maps folder

include: [looks.yaml]

# House rules. The set-up screen shows them by itself.
options:
  goal: {label: Drops to win, default: 6, least: 1, most: 12}

values:
  last_round: 25

kinds:
  seat:
    fields: {pawn: bee, stored: 0}
  # The hexagons that are painted with a tile of class "flowers". The trees have the class "wall".
  flowers: {is: space, name: a flower bed, plural: beds, at_least: 1, text: Nectar wells up here.}

spaces:
  # The point called "Hive" in the map.
  hive: {name: the hive, text: Stop here to store your nectar. There is room for every bee.}

pieces:
  bee: {count: 4, plural: bees, form: pawn, picture: bees/bee.svg}
  nectar: {count: 12, plural: drops, name: a drop of nectar, form: plain, picture: bees/nectar.svg}

# A query gives a name to an expression.
queries:
  load:
    takes: {who: bee}
    is: count(pieces(who, nectar))
  # `directions` are a hexagon's six, and a `ray` ends at a wall.
  flights:
    takes: {start: space}
    is: ray(start, directions, avoid=places(bees) - [hive])

# The whole game, from set-up to its end.
play:
  - set_up
  - repeat: last_round
    do:
      - round:
          - for: seat
            in: seats
            do:
              - turn: seat
                do:
                  - offer: {phase: flying, to: seat.pawn}
          - bloom
  - end: {ending: round_limit, winners: "all_best(seats, by=each.stored)"}

procedures:
  set_up:
    - for: seat
      in: seats
      do:
        - let: {pawn: spare(bee)}
        - set: {pawn.owner: seat, seat.pawn: pawn}
        - move: {piece: pawn, to: hive}
    - repeat: players + 3
      do: [bloom]

  bloom:
    - pick: {from: "[bed for bed in beds if not bed.pieces]", as: bed}
    - move: {piece: spare(nectar), to: bed}
      if: bed and spare(nectar)

  store:
    takes: {me: bee}
    do:
      - say: {text: "{me} stores {plural(load(me), 'drop')}.", at: me, sound: gain}
      - add: {me.owner.stored: load(me)}
      - remove: pieces(me, nectar)
      - end: {ending: full_comb, winners: me}
        if: me.owner.stored >= options.goal

phases:
  flying: {for: bee, once: true, prompt: Fly in a straight line., page: rules}

# One declaration gives the legal moves, the highlights, the refusals and the bots' choice.
actions:
  fly:
    during: flying
    label: Fly to {cell}
    direct: true
    wait: true
    choose:
      cell:
        from: flights(me.place)
        why_not: A bee flies straight, and never past a tree or another bee.
    do:
      - say: {text: "{me} flies {direction_to(me.place, cell)}.", at: me}
      - move: {piece: me, to: cell}
      - if: pieces(cell, nectar)
        then:
          - move: {piece: "pieces(cell, nectar)", to: me}
          - say: {text: "{me} sips a drop of nectar.", at: me}
      - store: me
        if: cell == hive and load(me)
    # Bots play the move with the highest score, and the Hint button quotes its `because`.
    bot:
      let:
        laden: load(me) >= min(3, options.goal - me.owner.stored) or (load(me) and not places(drops))
        goals: "[hive] if laden else places(drops) or beds"
      score: >-
        because(5 * count(pieces(cell, nectar)), "There is nectar here.")
        + because(8 if laden and cell == hive else 0, "This brings your nectar home.")
        + because(3 if goals - flights(cell) != goals else 0, "From here, your next goal is in a straight line.")
        - distance(cell, goals) / 10
      vary: 1

score:
  - {label: Drops stored, points: me.stored}

endings:
  full_comb: {title: "{winners} fills the comb", picture: bees/nectar.svg}
  round_limit: {title: Summer ends, text: "The most honey belongs to {winners}.", picture: bees/nectar.svg}

# How well the seat `me` is doing, from 0 to 1. Hard bots search for the best of it.
bots:
  standing: min(1, (me.stored + load(me.pawn) / 2) / options.goal)
