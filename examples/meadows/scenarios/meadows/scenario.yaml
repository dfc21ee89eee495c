language: 1
name: Meadows
text: Lay out a countryside tile by tile, and send your ramblers to its lanes, ponds and meadows.
players: [2, 3, 4]
minutes: 20
picture: meadows/cover.svg
ambience: wind
map: meadows.tmx
include: [scoring.yaml, hints.yaml, looks.yaml, book.yaml, awards.yaml]

values:
  ramblers_each: 4

kinds:
  tile:
    is: space
    form: card
    starts_in: bag
    back: {name: a tile, picture: meadows/back.svg}
  lane: {is: part, name: the lane, fields: {cottages: 0}}
  pond: {is: part, name: the pond, fields: {ducks: 0}}
  meadow: {is: part, name: the meadow, fields: {sheep: 0}}
  seat:
    piles: {hand: {name: Tile to lay}}

pieces:
  rambler: {count: 16, name: a rambler, form: pawn, picture: meadows/rambler.svg, plural: ramblers}

piles:
  bag: {name: The bag, seen_by: nobody}

state: {newest: tile}

queries:
  roaming:
    takes: {who: seat}
    is: "[r for r in ramblers if r.place and r.owner == who]"
  at_home:
    takes: {who: seat}
    is: ramblers_each - count(roaming(who))

play: [{shuffle: bag}, play_until_dusk]

procedures:
  play_until_dusk:
    - while: bag.pieces
      do:
        - round:
            - for: seat
              in: seats
              do: [{turn: seat, if: bag.pieces, do: [{take_turn: seat}]}]
    - for: feature
      in: features([r.place for r in ramblers if r.space])
      do: [{score_feature: feature}]
    - end: {ending: dusk, winners: "all_best(seats, by=score(each))"}

  take_turn:
    takes: {me: seat}
    do:
      - draw_a_tile: me
      - stop_if: not me.hand.pieces
      - offer: {phase: laying, to: me}
      - offer: {phase: sending, to: me}
      - for: feature
        in: features(newest.parts)
        do: [{finish: {feature, finisher: me}, if: open_ends(feature) == 0 and pieces_on(feature)}]

  draw_a_tile:
    takes: {me: seat}
    do:
      - while: bag.pieces and not me.hand.pieces
        do:
          - deal: {from: bag, to: me.hand, as: drawn}
          - if: not sites_for(drawn)
            then:
              - say: "{me} draws a tile that fits nowhere, and sets it aside."
              - remove: drawn

phases:
  laying: {once: true, prompt: Lay your tile where its sides match., page: turn}
  sending: {once: true, prompt: "Send a rambler to the new tile, or keep them home.", page: turn}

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
      - say: {text: "{me} lays the {newest} tile.", at: newest}
    bot:
      score: promise(site, me)
      why: This keeps the countryside close together.
      vary: 1

  send:
    during: sending
    title: Send a rambler
    label: Send a rambler to {part}
    direct: true
    choose:
      part:
        from: newest.parts
        why_not:
          - {if: target == newest, say: Click one of the discs on this tile.}
          - A rambler can go only to the tile that you have just laid.
    needs:
      - {that: at_home(me), else: All your ramblers are out.}
      - {that: not pieces_on(feature_of(part)), else: "Someone is already on that {part.terrain}."}
    do:
      - set: {spare(rambler).owner: me}
      - move: {piece: spare(rambler), to: part}
      - say: {text: "{me} sends a rambler to {part}.", at: part}
    bot: appeal(feature_of(part), me)

  stay_home:
    during: sending
    label: Keep them home
    bot: {why: Nothing here is worth tying up a rambler for.}

endings:
  dusk:
    title: Dusk falls on the meadows
    text: The last tile is laid, and the ramblers stroll home by lantern light.
    picture: meadows/sheep.svg

always:
  Nobody has too many ramblers out: all(at_home(s) >= 0 for s in seats)
