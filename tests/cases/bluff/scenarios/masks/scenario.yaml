language: 1
name: Masks
players: [2]
map: fields.tmx
kinds:
  guest:
    form: pawn
    plural: guests
    back: {name: a masked guest}
    seen_by: it.owner if it.masked else everyone
    fields: {rank: 0, masked: false}
pieces:
  page: {is: guest, count: 2, name: a page, has: {rank: 1}}
  earl: {is: guest, count: 2, name: an earl, has: {rank: 2}}
  king: {is: guest, count: 2, name: a king, has: {rank: 3}}
play:
  - repeat: 3
    do:
      - for: seat
        in: seats
        do:
          - pick: {from: "[g for g in guests if not g.place]", as: one}
          - set: {one.owner: seat, one.masked: true}
          - move: {piece: one, to: "first(s for s in spaces if not s.pieces)"}
  - repeat: 6
    do:
      - for: seat
        in: seats
        do: [{turn: seat, do: [{offer: {phase: ball, to: seat}}]}]
  - end: over
phases:
  ball: {once: true}
actions:
  dance:
    during: ball
    direct: true
    choose:
      start: "[s for s in spaces if s.pieces and first(s.pieces).owner == me]"
      to: "[s for s in start.neighbours if not s.pieces]"
    do: [{move: {to, piece: first(start.pieces)}}]
  peek:
    during: ball
    choose:
      other: "[g for s in spaces for g in s.pieces if g.owner != me]"
    do: [{show: other, to: me}]
endings:
  over: {title: The ball is over}
