# A small game of regions. After each change, run `lanternfall check` and `lanternfall examples` on this folder.
language: 1
name: "Regions"
text: Spread your flock across the island, and shove your neighbours off the sweetest pastures.
author: "Anonymous"
version: "0.1"
players: [2, 3, 4]
minutes: 10
picture: island/cover.svg   # from the sprites folder
map: island.tmx             # from the maps folder

include: [looks.yaml]

# House rules. The set-up screen shows them by itself.
options:
  rounds: {label: Rounds, default: 6, least: 1, most: 20}

values:
  first_flock: 5
  lambs: 2
  moves_a_turn: 2

kinds:
  seat:
    fields: {wool: 0, moves: 0}
  # The polygons of class "region". Each one's `grass` is a property in the map.
  region:
    is: space
    plural: pastures
    at_least: 4
    fields:
      grass: {type: number, required: true}
      sheep: 0

# A query gives a name to an expression.
queries:
  land_of:
    takes: {who: seat}
    is: [p for p in pastures if p.owner == who]
  grass_of:
    takes: {who: seat}
    is: sum(p.grass for p in land_of(who))

# The whole game, from set-up to its end.
play:
  # Later seats settle first, and with more sheep, to make up for moving last.
  - for: seat
    in: sort(seats, by=-each.number)
    do:
      - settle: seat
  - repeat: options.rounds
    do:
      - round:
          - for: seat
            in: seats
            do:
              - turn: seat
                do:
                  - take_turn: seat
  - end: {ending: shearing, winners: "all_best(seats, by=each.wool)"}

procedures:
  settle:
    takes: {me: seat}
    do:
      - choose:
          who: me
          as: home
          from: all_best([p for p in pastures if not p.owner], by=-each.grass)
          prompt: Land your flock on one of the poorest empty pastures.
          label: Land at {home}
          page: rules
      - set: {home.owner: me, home.sheep: first_flock + me.number - 1}
      - say: {text: "{me} lands at {home}.", at: home}

  take_turn:
    takes: {me: seat}
    do:
      - set: {me.moves: moves_a_turn}
      - offer: {phase: herding, to: me}
      - add: {me.wool: grass_of(me)}
      - say: {text: "{me} shears {grass_of(me)} wool.", sound: gain}

  shove:
    takes: {me: seat, source: region, target: region, flock: number}
    do:
      - roll: {by: me, label: to shove, bonus: flock, as: push}
      - roll: {by: target.owner, label: to stand firm, bonus: target.sheep, as: hold}
      - if: push > hold
        then:
          - say: {text: "{me} shoves {target.owner} off {target}!", at: target, sound: hit}
          - set: {target.owner: me, target.sheep: flock}
        else:
          - say: {text: "{target.owner} stands firm, and one of {me}'s sheep strays.", at: target}
          - add: {source.sheep: flock - 1}

phases:
  herding: {until: me.moves == 0, prompt: "Drive or breed: {plural(me.moves, 'move')} left.", page: rules}

# One declaration gives the legal moves, the highlights, the refusals and the bots' choice.
actions:
  drive:
    during: herding
    title: Drive
    label: Drive {flock} from {source} to {target}
    text: Move sheep to a neighbouring pasture. If a rival holds it, you both roll.
    direct: true
    choose:
      source:
        from: [p for p in land_of(me) if p.sheep > 1]
        prompt: Choose the pasture to drive sheep from.
        why_not: Choose a pasture of yours with a sheep to spare.
        if_none: One sheep must stay on each pasture.
      target: {from: source.neighbours, prompt: Drive them where?, why_not: That is not next door.}
      flock: {from: "numbers(1, source.sheep - 1)", prompt: How many?}
    do:
      - subtract: {me.moves: 1, source.sheep: flock}
      - march: {from: source, to: target, picture: island/sheep.svg}
      - if: target.owner and target.owner != me
        then:
          - shove: {me, source, target, flock}
        else:
          - set: {target.owner: me, target.sheep: target.sheep + flock}
          - say: {text: "{me} drives {flock} sheep to {target}.", at: target}
    # Bots play the move with the highest score: good grass, with the odds on their side.
    bot:
      score: -1 if target.owner == me else target.grass + min(flock - target.sheep, 3) - (1 if target.owner else 0)
      why: "{if target.owner}Its grass is worth a shove.{else}It takes the best free grass that you can reach.{end}"

  breed:
    during: herding
    title: Breed
    label: Breed at {pasture}
    text: Add {lambs} sheep to a pasture of yours.
    picture: island/sheep.svg
    choose:
      pasture: {from: land_of(me), prompt: Choose a pasture of yours., why_not: That pasture is not yours.}
    do:
      - subtract: {me.moves: 1}
      - add: {pasture.sheep: lambs}
      - say: {text: "{me} has {lambs} lambs at {pasture}.", at: pasture}
    bot:
      score: 1.5 + sum(n.grass for n in pasture.neighbours if n.owner != me) / 10
      why: More sheep here can spread to the grass next door.

# Goals and dangers, marked on the board for the seat `me`.
guides:
  outnumbered:
    kind: danger
    label: A larger flock is next door
    spaces: "[p for p in land_of(me) if any(n.owner != me and n.sheep - 1 > p.sheep for n in p.neighbours)]"

score:
  - {label: Wool, points: me.wool}

endings:
  shearing: {title: The last shearing, text: "The most wool belongs to {winners}.", picture: island/sheep.svg}

# What must hold at every decision.
always:
  A pasture has an owner exactly when it has sheep: all((p.sheep > 0) == (p.owner != none) for p in pastures)

# How well the seat `me` is doing, from 0 to 1. Hard bots search for the best of it.
bots:
  standing: (me.wool + 3 * grass_of(me)) / (1 + sum(s.wool + 3 * grass_of(s) for s in seats))
