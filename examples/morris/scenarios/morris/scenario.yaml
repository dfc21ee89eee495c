# The points and lines are in the map: draw another board there, and these rules play on it.
language: 1
name: Nine Men's Morris
text: Line up three men to close a mill, and grind your rival down to two.
version: "1.0"
players: 2
minutes: 15
picture: morris/cover.svg
map: morris.tmx
music: morris/by_the_fire.ogg
sounds: {step: morris/man.wav}
include: [awards.yaml, looks.yaml]

options:
  flying: {label: Flying, text: A player with three men may move to any empty point., default: true}
  quiet_moves: {label: Moves to a draw, text: So many moves with no man placed or taken are a draw., default: 100, least: 10, most: 200}

values:
  men_each: 9
  fewest: 3
  repeats: 3

state:
  history: list    # the positions since a man was last placed or taken

kinds:
  spot: {is: space, plural: points}

pieces:
  man: {count: 18, plural: men, name: a man, form: plain}

queries:
  empty: points - places(men)
  rival:
    takes: {who: seat}
    is: first(seats_after(who))
  in_hand:
    takes: {who: seat}
    is: pieces(who, man)
  held:
    takes: {who: seat}
    is: places([m for m in men if m.owner == who])
  strength:
    takes: {who: seat}
    is: count(in_hand(who)) + count(held(who))
  flies:
    takes: {who: seat}
    is: options.flying and strength(who) == fewest
  reach:
    takes: {who: seat, point: spot}
    is: empty if flies(who) else point.neighbours - places(men)
  # Whether a man on this point makes a mill with men on those.
  mill:
    takes: {point: spot, those: list of spot}
    is: any(not line - those - [point] for line in lines_through(point))
  takeable:
    takes: {theirs: list of spot}
    is: "[p for p in theirs if not mill(p, theirs)] or theirs"
  # For bots: close a mill, else block one, else build on lines that the rival is not on.
  worth:
    takes: {point: spot, mine: list of spot, theirs: list of spot}
    is: >-
      (because(20, "{if point in places(men)}That man stands in a mill.{else}It closes a mill.{end}") if mill(point, mine) else 0)
      + (because(10, "{if point in places(men)}That man blocks a mill of yours.{else}It blocks your rival's mill.{end}")
      if mill(point, theirs) else 0) + count(point.neighbours - theirs) / 2
      + because(2 * count([line for line in lines_through(point) if line - mine != line and line - theirs == line]),
      "{if point in places(men)}It breaks up a line that your rival is building.{else}It builds on a line that is still open.{end}")
  # For bots: a side that is short of moves must open its mills or be hemmed in, so four slides are worth a man.
  outlook:
    takes: {who: seat}
    let: {mine: held(who)}
    is: count(in_hand(who)) + count(mine) + count([n for p in mine for n in p.neighbours if not n.pieces]) / 4

play:
  - for: seat
    in: seats
    do:
      - for: one
        in: first([m for m in men if not m.owner], men_each)
        do:
          - set: {one.owner: seat}
          - move: {piece: one, to: seat}
  - while: true
    do:
      - round:
          - for: seat
            in: seats
            do:
              - turn: seat
                do:
                  - take_turn: seat

procedures:
  take_turn:
    takes: {me: seat}
    do:
      - if: in_hand(me)
        then:
          - offer: {phase: placing, to: me}
        else:
          - end: {ending: blocked, winners: rival(me)}
            if: not any(reach(me, p) for p in held(me))
          - look_for_a_draw: me
          - offer: {phase: moving, to: me}

  look_for_a_draw:
    takes: {me: seat}
    do:
      - end: stalemate
        if: count(history) >= options.quiet_moves
      # Going through the points, not the men, makes it the same position when two men have swapped.
      - let: {now: "[me] + [first(p.pieces).owner if p.pieces else none for p in points]"}
      - add: {history: [now]}
      - end: repetition
        if: count([p for p in history if p == now]) >= repeats

  grind:
    takes: {me: seat, point: spot}
    do:
      - stop_if: not mill(point, held(me))
      - say: {text: "{me} closes a mill.", at: point, sound: gain}
      - choose:
          who: me
          as: victim
          from: takeable(held(rival(me)))
          wait: true
          prompt: A mill! Take one of your rival's men.
          label: Take the man on {victim}
          page: mills
          why_not:
            - {if: target.space in held(me), say: That man is your own.}
            - {if: target.space in held(rival(me)), say: A man in a mill is safe while another stands free.}
            - Choose one of your rival's men.
          bot:
            score: worth(victim, held(rival(me)) - [victim], held(me))
            why: It is your rival's best-placed man.
      - say: {text: "{me} takes the man on {victim}.", at: victim, sound: hit}
      - remove: victim.pieces
      - set: {history: []}
      - end: {ending: ground_down, winners: me}
        if: strength(rival(me)) < fewest

phases:
  placing: {once: true, prompt: "Place a man on an empty point. You have {count(in_hand(me))} in hand.", page: placing}
  moving: {once: true, prompt: "{'Fly a man to any empty point.' if flies(me) else 'Slide a man along a line.'}", page: moving}

actions:
  place:
    during: placing
    title: Place
    label: Place a man on {point}
    direct: true
    wait: true
    choose:
      point: {from: empty, why_not: That point is taken.}
    do:
      - move: {piece: first(in_hand(me)), to: point}
      - say: {text: "{me} places a man on {point}.", at: point}
      - grind: {me, point}
    bot:
      score: worth(point, held(me), held(rival(me)))
      vary: 1
      why: It has room to move from.

  slide:
    during: moving
    title: Move
    label: Move from {source} to {point}
    direct: true
    wait: true
    choose:
      source:
        from: [p for p in held(me) if reach(me, p)]
        why_not:
          - {if: target.space in held(me), say: That man is hemmed in.}
          - Choose one of your own men.
      point:
        from: reach(me, source)
        prompt: Move it where?
        why_not:
          - {if: target.space in places(men), say: That point is taken.}
          - A man slides along a line to the next point.
    do:
      - move: {piece: source.pieces, to: point}
      - say: {text: "{me} moves from {source} to {point}.", at: point}
      - grind: {me, point}
    bot:
      let: {mine: "held(me) - [source]", theirs: held(rival(me))}
      score: >-
        worth(point, mine, theirs) - (9 if mill(source, theirs) else 0)
        + (because(6, "It opens a mill, to close it again later.") if mill(source, mine) else 0)
      why: It leaves your men best placed.

endings:
  ground_down: {title: Ground down, text: Two men cannot make a mill., picture: morris/mill.svg}
  blocked: {title: Hemmed in, text: The other side has no move left., picture: morris/mill.svg}
  repetition: {title: A draw, text: "The same position has come up {repeats} times."}
  stalemate: {title: A draw, text: "No man has been taken for {options.quiet_moves} moves."}

always:
  No two men share a point: all(count(p.pieces) <= 1 for p in points)

bots:
  standing: min(1, max(0, 0.5 + (outlook(me) - outlook(rival(me))) / 24))
