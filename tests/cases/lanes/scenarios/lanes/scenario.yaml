# scenario.yaml
language: 1
name: Lanes
players: [2, 3]
map: lanes.tmx
include: [judging.yaml]
kinds:
  seat: {fields: {points: 0}}
  tile: {is: space, form: card, starts_in: bag, back: {name: a tile}}
  road: {is: part, name: the road}
  town: {is: part, name: the town, fields: {banner: false}}
  field: {is: part, name: the field, plural: meadows}
pieces:
  walker: {count: 9, name: a walker, form: pawn, plural: walkers}
piles:
  bag: {name: The bag, seen_by: nobody}
  drawn: {}
state: {newest: tile}
phases:
  laying: {once: true, prompt: Lay the tile.}
  settling: {once: true, prompt: "Put a walker on the new tile, or pass."}
actions:
  lay_tile:
    during: laying
    label: Lay {site}
    direct: true
    wait: true
    choose: {site: sites_for(first(drawn.pieces))}
    do:
      - lay: site
      - set: {newest: site.room}
      - say: {text: "{me} lays {newest}.", at: newest}
    bot: promise(site, me)
  settle:
    during: settling
    label: Put a walker on {part}
    direct: true
    if: count([w for w in walkers if w.place and w.owner == me]) < 3
    choose: {part: newest.parts}
    needs: [{that: not pieces_on(feature_of(part)), else: Someone is there already.}]
    do:
      - set: {spare(walker).owner: me}
      - move: {piece: spare(walker), to: part}
      - say: {text: "{me} puts a walker on {part}.", at: part}
    bot: worth(feature_of(part))
  hold_back: {during: settling, label: Pass, bot: 0.5}
procedures:
  take_turn:
    takes: {me: seat}
    do:
      - move: {piece: first(bag.pieces), to: drawn}
      - if: sites_for(first(drawn.pieces))
        then:
          - offer: {phase: laying, to: me}
          - offer: {phase: settling, to: me}
          - for: feature
            in: features(newest.parts)
            do: [{pay_out: feature, if: open_ends(feature) == 0 and not first(feature) is field}]
        else: [{remove: drawn.pieces}]
  pay_out:
    takes: {feature: list of part}
    do:
      - for: who
        in: distinct([w.owner for w in pieces_on(feature)])
        do:
          - add: {who.points: worth(feature)}
          - say: {text: "{who} scores {worth(feature)} for {feature[1]}.", at: "feature[1]"}
      - remove: pieces_on(feature)
  play_out:
    - while: bag.pieces
      do: [{round: [{for: seat, in: seats, do: [{turn: seat, if: bag.pieces, do: [{take_turn: seat}]}]}]}]
    - {for: feature, in: features(meadows), do: [{pay_out: feature}]}
    - end: {ending: laid, winners: "[s for s in seats if s.points == max(t.points for t in seats)]"}
play: [{shuffle: bag}, play_out]
score: [{label: Points, points: me.points}]
panels:
  bag: {name: "{count(bag.pieces)} tiles left", cards: drawn.pieces}
endings:
  laid: {title: The last tile is laid}
