# English draughts. In the map only the dark squares are spaces, which a `grid with diagonals` makes neighbours.
language: 1
name: Draughts
players: 2
map: draughts.tmx
include: [looks.yaml, hints.yaml]

values: {quiet_turns: 80, repeats: 3}
state:
  jumpers: list of space    # where the pieces stand that may jump now
  history: list             # the positions since a man last moved, or a piece was taken
pieces:
  man: {count: 24, plural: men, name: a man, form: plain, fields: {king: false}}

queries:
  army: {takes: {who: seat}, is: "[m for m in men if m.owner == who and m.place]"}
  man_on: {takes: {square: space}, is: "square and first(pieces(square, man))"}
  free: {takes: {square: space}, is: square and not square.pieces}
  foe_on: {takes: {square: space, m: man}, is: square and square.pieces and first(square.pieces).owner != m.owner}
  ways: {takes: {m: man}, is: "diagonals if m.king else towards(forward(m), diagonals)"}
  slides: {takes: {m: man}, is: "[s for s in ray(m.place, ways(m), steps=1) if free(s)]"}
  jumps:
    takes: {m: man}
    is: "[step(m.place, w, 2) for w in ways(m) if foe_on(step(m.place, w), m) and free(step(m.place, w, 2))]"
  crowns: {takes: {m: man, square: space}, is: "not m.king and rank(square, forward(m)) == 8"}

play:
  - for: seat
    in: seats
    do: [{line_up: {who: seat, squares: "[s for s in spaces if rank(s, forward(seat)) <= 3]"}}]
  - take_turns

procedures:
  line_up:
    takes: {who: seat, squares: list of space}
    do:
      - for: square
        in: squares
        do: [{move: {piece: spare(man), to: square}}, {set: {man_on(square).owner: who}}]
  take_turns:
    - while: true
      do: [{round: [{for: seat, in: seats, do: [{turn: seat, do: [{take_turn: seat}]}]}]}]
  take_turn:
    takes: {me: seat}
    do:
      - set: {jumpers: "[m.place for m in army(me) if jumps(m)]"}
      - end: {ending: beaten, winners: "seats - [me]"}
        if: not jumpers and not any(slides(m) for m in army(me))
      - let: {standing: "[m for s in spaces for m in s.pieces]"}
      - add: {history: "[[me] + places(standing) + [m.owner for m in standing] + [m.king for m in standing]]"}
      - {end: repetition, if: "count([p for p in history if p == last(history)]) >= repeats"}
      - {end: stalemate, if: count(history) > quiet_turns}
      - offer: {phase: moving, to: me}
      - while: jumpers
        do: [{offer: {phase: moving, to: me}}]
  advance:
    takes: {m: man, square: space}
    do:
      - move: {piece: m, to: square}
      - {set: {history: []}, if: not m.king}
      - if: crowns(m, square)
        then: [{set: {m.king: true}}, {say: {text: "{m.owner} crowns a king.", at: m, sound: gain}}]

phases:
  moving: {once: true, prompt: "{asked}", page: moving}

actions:
  slide:
    during: moving
    if: not jumpers
    label: Move from {source} to {square}
    direct: true
    wait: true
    choose:
      source: {from: "[m.place for m in army(me) if slides(m)]", why_not: "{why_not_that(me, target.space)}"}
      square: {from: slides(man_on(source)), prompt: Move it where?, why_not: "{how_it_moves(man_on(source))}"}
    do:
      - say: {text: "{me} moves from {source} to {square}.", at: source}
      - advance: {square, m: man_on(source)}
    bot: {score: "worth(man_on(source), square, none)", vary: 1}
  jump:
    during: moving
    if: jumpers
    label: Jump from {source} to {square}
    direct: true
    wait: true
    choose:
      source: {from: jumpers, why_not: "{why_not_that(me, target.space)}"}
      square: {from: jumps(man_on(source)), prompt: Jump to where?, why_not: Land just beyond the piece that you take.}
    do:
      - let: {m: man_on(source), over: "first(between(source, square))", crowned: "crowns(m, square)"}
      - advance: {m, square}
      - say: {text: "{me} jumps from {source} to {square}, and takes {man_on(over)}.", at: over, sound: hit}
      - remove: over.pieces
      - set: {history: [], jumpers: "[square] if jumps(m) and not crowned else []"}    # crowning ends the turn
    bot: {score: "worth(man_on(source), square, first(between(source, square)))", vary: 1}
