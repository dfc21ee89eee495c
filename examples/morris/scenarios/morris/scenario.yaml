# The points and lines are in the map: draw another board there, and these rules play on it.
language: 1
name: Nine Men's Morris
text: Line up three men to close a mill, and grind your rival down to two.
version: "1.0"
players: 2
minutes: 15
picture: morris/cover.svg
map: morris.tmx
include: [looks.yaml]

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
  region:
    is: space
    plural: points
    fields:
      across: {type: text, required: true}
      down: {type: text, required: true}

pieces:
  man: {count: 18, plural: men, name: a man}

queries:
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
  empty: points - places(men)
  flies:
    takes: {who: seat}
    is: options.flying and strength(who) == fewest
  reach:
    takes: {one: man}
    is: empty if flies(one.owner) else one.place.neighbours - places(men)
  lines_through:
    takes: {point: region}
    is: "[[p for p in points if p.across == point.across], [p for p in points if p.down == point.down]]"
  # Would a man on this point make a mill with men on those?
  closes:
    takes: {point: region, those: list of region}
    is: any(not line - those - [point] for line in lines_through(point))
  in_mill:
    takes: {one: man}
    is: one.place is region and closes(one.place, held(one.owner))
  standing_men:
    takes: {who: seat}
    is: [m for m in men if m.owner == who and m.place is region]
  takeable:
    takes: {who: seat}
    is: "[m for m in standing_men(who) if not in_mill(m)] or standing_men(who)"
  # For bots: what a point is worth to a player with men on `mine`.
  worth:
    takes: {point: region, mine: list of region, theirs: list of region}
    is: >-
      20 * (1 if closes(point, mine) else 0) + (10 if closes(point, theirs) else 0) + count(point.neighbours - theirs) / 2
      + 2 * count([line for line in lines_through(point) if line - mine != line and line - theirs == line])

play:
  - deal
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
  deal:
    - for: seat
      in: seats
      do:
        - repeat: men_each
          do:
            - let: {one: spare(man)}
            - set: {one.owner: seat}
            - move: {piece: one, to: seat}

  take_turn:
    takes: {me: seat}
    do:
      - if: in_hand(me)
        then:
          - offer: {phase: placing, to: me}
        else:
          - end: {ending: blocked, winners: rival(me)}
            if: not any(reach(m) for m in standing_men(me))
          - look_for_a_draw: me
          - offer: {phase: moving, to: me}

  look_for_a_draw:
    takes: {me: seat}
    do:
      - let: {now: "[me, [p for p in points if p in held(me)], [p for p in points if p in held(rival(me))]]"}
      - end: stalemate
        if: count(history) >= options.quiet_moves
      - add: {history: [now]}
      - end: repetition
        if: count([p for p in history if p == now]) >= repeats

  grind:
    takes: {me: seat, one: man}
    do:
      - stop:
        if: not in_mill(one)
      - say: {text: "{me} closes a mill.", at: one, sound: gain}
      - choose:
          who: me
          as: victim
          from: takeable(rival(me))
          wait: true
          prompt: A mill! Take one of your rival's men.
          label: Take {victim}
          page: mills
          why_not:
            - {if: target is man and target.owner == me, say: That man is your own.}
            - {if: target is man, say: A man in a mill is safe while another stands free.}
            - Click one of your rival's men.
          bot: worth(victim.place, held(rival(me)) - [victim.place], held(me))
      - say: {text: "{me} takes the man on {victim.place}.", at: victim.place, sound: hit}
      - remove: victim
      - set: {history: []}
      - end: {ending: ground_down, winners: me}
        if: strength(rival(me)) < fewest

phases:
  placing: {once: true, prompt: "Place a man on an empty point. You have {count(in_hand(me))} in hand.", page: placing}
  moving: {once: true, prompt: "{'Fly a man to any empty point.' if flies(me) else 'Slide a man along a line.'}", page: moving}

actions:
  place:
    during: placing
    label: Place a man on {point}
    direct: true
    wait: true
    choose:
      point: {from: empty, why_not: That point is taken.}
    do:
      - let: {one: first(in_hand(me))}
      - move: {piece: one, to: point}
      - say: {text: "{me} places a man on {point}.", at: point}
      - grind: {me: me, one: one}
    bot: worth(point, held(me), held(rival(me)))

  slide:
    during: moving
    title: Move
    label: Move {one} to {point}
    direct: true
    wait: true
    choose:
      one:
        from: [m for m in standing_men(me) if reach(m)]
        why_not:
          - {if: target is man and target.owner == me, say: That man is hemmed in.}
          - Click one of your own men.
      point:
        from: reach(one)
        prompt: Move it where?
        why_not:
          - {if: target not in empty, say: That point is taken.}
          - A man slides along a line to the next point.
    do:
      - say: {text: "{me} moves from {one.place} to {point}.", at: point}
      - move: {piece: one, to: point}
      - grind: {me: me, one: one}
    bot:
      let: {mine: "held(me) - [one.place]", theirs: held(rival(me))}
      score: worth(point, mine, theirs) + (6 if in_mill(one) else 0) - (9 if closes(one.place, theirs) else 0)

endings:
  ground_down: {title: "{winners} wins", text: Two men cannot make a mill., picture: morris/mill.svg}
  blocked: {title: "{winners} wins", text: The other side has no move left., picture: morris/mill.svg}
  repetition: {title: A draw, text: "The same position has come up {repeats} times."}
  stalemate: {title: A draw, text: "No man has been taken for {options.quiet_moves} moves."}

always:
  No two men share a point: all(count(p.pieces) <= 1 for p in points)

bots:
  standing: min(1, max(0, 0.5 + (strength(me) - strength(rival(me))) / 12))
