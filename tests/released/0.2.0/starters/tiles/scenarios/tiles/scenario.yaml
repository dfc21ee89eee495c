# A small game of matched tiles. After each change, run `lanternfall check` and `lanternfall examples` on this folder.
language: 1
name: "Tiles"
text: Lay tiles to make paths, and walk the longest ones.
author: "Anonymous"
version: "0.1"
players: [2, 3, 4]
minutes: 10
picture: paths/cover.svg   # from the sprites folder
map: paths.tmx             # each design once, with its `sides`, its `count` and a point for each part
include: [looks.yaml]

values:
  walkers_each: 2

kinds:
  seat:
    fields: {points: 0}
    piles: {hand: {}}
  tile: {is: space, form: card, starts_in: bag, back: {name: a tile}}
  path: {is: part, name: the path}   # grass is only matched, so it needs no parts

pieces:
  walker: {count: 8, name: a walker, form: pawn, picture: paths/walker.svg, plural: walkers}

piles:
  bag: {name: The bag, seen_by: nobody}

state: {newest: tile}

queries:
  at_home:
    takes: {who: seat}
    is: walkers_each - count([w for w in walkers if w.place and w.owner == who])

play: [{shuffle: bag}, play_out]

procedures:
  play_out:
    - while: bag.pieces
      do: [{round: [{for: seat, in: seats, do: [{turn: seat, if: bag.pieces, do: [{take_turn: seat}]}]}]}]
    - end: {ending: laid, winners: "all_best(seats, by=each.points)"}

  take_turn:
    takes: {me: seat}
    do:
      - deal: {from: bag, to: me.hand, as: drawn}
      - if: not sites_for(drawn)
        then: [{say: "{me} draws a tile that fits nowhere."}, {remove: drawn}, stop]
      - offer: {phase: laying, to: me}
      - offer: {phase: walking, to: me}
      # A feature is a whole path: a list of the parts that are joined across tiles.
      - for: feature
        in: features(newest.parts)
        do: [{pay_out: feature, if: open_ends(feature) == 0}]

  pay_out:
    takes: {feature: list of part}
    do:
      - let: {length: count(tiles_of(feature))}
      - for: w
        in: pieces_on(feature)
        do:
          - add: {w.owner.points: length}
          - say: {text: "{w.owner} scores {length} for a finished path.", at: w, floats: "+{length}", sound: gain}
          - remove: w

phases:
  laying: {once: true, prompt: Lay your tile where its sides match.}
  walking: {once: true, prompt: "Put a walker on the new tile, or pass."}

actions:
  lay_tile:
    during: laying
    title: Lay the tile
    label: Lay {site}
    direct: true
    wait: true
    choose: {site: sites_for(first(me.hand.pieces))}
    do:
      - lay: site
      - set: {newest: site.room}
      - say: {text: "{me} lays a tile.", at: newest}
    bot:   # `site=` asks how things would be with the tile laid there
      score: >-
        sum(3 - open_ends(f, site=site) for f in features(site.room.parts, site=site)
            if any(w.owner == me for w in pieces_on(f)))
      why: This does most for your own paths.

  walk:
    during: walking
    title: Put down a walker
    label: Put a walker on {part}
    direct: true
    choose: {part: newest.parts}
    needs:
      - {that: at_home(me), else: All your walkers are out.}
      - {that: not pieces_on(feature_of(part)), else: Someone is on that path already.}
    do:
      - set: {spare(walker).owner: me}
      - move: {piece: spare(walker), to: part}
      - say: {text: "{me} puts a walker on {part}.", at: part}
    bot: {score: 2 + count(feature_of(part)) - open_ends(feature_of(part)), why: This path promises most.}

  hold_back: {during: walking, label: Pass}

score: [{label: Paths, points: me.points}]

endings:
  laid: {title: The last tile is laid}
