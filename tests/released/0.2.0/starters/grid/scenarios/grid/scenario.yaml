# A small game on a grid. After each change, run `lanternfall check` and `lanternfall examples` on this folder.
language: 1
name: "Grid"
text: Squirrels race to fill their winter store. Every acorn that you carry slows you down, and tempts a thief.
author: "Anonymous"
version: "0.1"
players: [2, 3, 4]
minutes: 10
picture: garden/cover.svg   # from the sprites folder
map: garden.tmx             # from the maps folder

include: [looks.yaml]

# House rules. The set-up screen shows them by itself.
options:
  goal: {label: Acorns to win, default: 6, least: 1, most: 12}

values:
  last_round: 25
  dash: 2

kinds:
  seat:
    fields: {pawn: squirrel, stored: 0}
  # The squares that are painted with a tile of class "leaves".
  leaves: {is: space, name: a heap of leaves, plural: heaps, at_least: 1, text: Acorns fall here.}

spaces:
  # The point called "Stump" in the map.
  stump: {name: the stump, text: End a run here to store your acorns. Nobody is robbed here.}

pieces:
  squirrel: {count: 4, form: pawn, picture: garden/squirrel.svg, fields: {steps: 0}}
  acorn: {count: 12, name: an acorn, picture: garden/acorn.svg}

# A query gives a name to an expression.
queries:
  load:
    takes: {who: squirrel}
    is: count(pieces(who, acorn))
  acorns_along:
    takes: {route: route}
    is: [nut for square in route.spaces for nut in pieces(square, acorn)]
  victim_at:
    takes: {square: space}
    is: none if square == stump else first(s for s in pieces(square, squirrel) if load(s))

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
                  - take_turn: seat.pawn
          - drop_acorn
  - end: {ending: round_limit, winners: "all_best(seats, by=each.stored)"}

procedures:
  set_up:
    - for: seat
      in: seats
      do:
        - let: {pawn: spare(squirrel)}
        - set: {pawn.owner: seat, seat.pawn: pawn}
        - move: {piece: pawn, to: stump}
    - repeat: players + 5
      do: [drop_acorn]

  drop_acorn:
    - pick: {from: "[heap for heap in heaps if not heap.pieces]", as: heap}
    - move: {piece: spare(acorn), to: heap}
      if: heap and spare(acorn)

  take_turn:
    takes: {me: squirrel}
    do:
      - roll: {by: me, label: to run, bonus: dash - load(me), as: total}
      - set: {me.steps: "max(1, total)"}
      - offer: {phase: running, to: me}

  store:
    takes: {me: squirrel}
    do:
      - say: {text: "{me} stores {plural(load(me), 'acorn')}.", at: me, sound: gain}
      - add: {me.owner.stored: load(me)}
      - remove: pieces(me, acorn)
      - end: {ending: full_store, winners: me}
        if: me.owner.stored >= options.goal

phases:
  running: {for: squirrel, once: true, prompt: "Run up to {plural(me.steps, 'square')}.", page: rules}

# One declaration gives the legal moves, the highlights, the refusals and the bots' choice.
actions:
  run:
    during: running
    label: Run to {route}
    direct: true
    wait: true
    choose:
      route:
        from: routes(me.place, me.steps)
        why_not: That is out of reach. Choose a glowing square.
    do:
      - let: {victim: victim_at(route.end), found: acorns_along(route)}
      - move: {piece: me, along: route}
      - if: found
        then:
          - move: {piece: found, to: me}
          - say: {text: "{me} picks up {plural(count(found), 'acorn')}.", at: me}
      - if: victim
        then:
          - move: {piece: first(victim.pieces), to: me}
          - say: {text: "{me} snatches an acorn from {victim}!", at: victim, sound: hit}
      - store: me
        if: me.place == stump and load(me)
    # Bots play the move with the highest score: gather what is near, and go home when laden.
    bot:
      let:
        laden: load(me) >= min(2, options.goal - me.owner.stored)
        goals: "[stump] if laden else places(every(acorn)) or heaps"
        gain: count(acorns_along(route)) + (1 if victim_at(route.end) else 0)
      # `because` gives a part of the score the words that the Hint button says of it.
      score: >-
        because(5 * gain, "It gains {plural(gain, 'acorn')}.")
        + because(6 * load(me) if route.end == stump else 0, "It stores your acorns.")
        - distance(route.end, goals)
      why: It ends nearest to {'the stump' if laden else 'more acorns'}.

# Goals and dangers, marked on the board for the seat `me`.
guides:
  home: {kind: goal, label: Store your acorns here, if: me.pawn and load(me.pawn), spaces: "[stump]"}

score:
  - {label: Acorns stored, points: me.stored}

endings:
  full_store: {title: "{winners} is ready for winter", picture: garden/acorn.svg}
  round_limit: {title: Winter comes, text: "The fullest store belongs to {winners}.", picture: garden/acorn.svg}

# How well the seat `me` is doing, from 0 to 1. Hard bots search for the best of it.
bots:
  standing: min(1, (me.stored + load(me.pawn) / 2) / options.goal)
