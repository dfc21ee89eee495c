language: 1
name: Chase
players: [2]
map: fields.tmx
terms:
  pace: [walks, leaps]
state:
  suspects: list of space
  sighted: false
kinds:
  hunter: {form: pawn, plural: hunters}
pieces:
  fox:
    name: the fox
    form: pawn
    fields: {leaps_left: 2}
    place: {seen_by: everyone if sighted else it.owner, could_be: suspects}
    trail: {seen_by: it.owner}
  hound: {is: hunter, count: 2, name: a hound}
queries:
  exits:
    takes: {start: space, how: pace}
    is: "start.neighbours if how == walks else [s for s in spaces if distance(s, start) == 2]"
play:
  - set: {fox.owner: seat_1, suspects: "[s for s in spaces if distance(s, first(spaces)) > 2] - [last(spaces)]"}
  - for: one
    in: hunters
    do:
      - set: {one.owner: seat_2}
      - move: {piece: one, to: "last(spaces) if places(hunters) else first(spaces)"}
  - pick: {from: suspects, as: lair}
  - move: {piece: fox, to: lair}
  - repeat: 10
    do:
      - round:
          - turn: fox
            do:
              - offer: {phase: running, to: fox}
              - set: {sighted: round % 4 == 3}
              - if: sighted
                then:
                  - set: {suspects: "[fox.place]"}
                  - say: {text: "The fox is seen at {fox.place}.", seen_by: everyone}
          - turn: seat_2
            do:
              - for: one
                in: hunters
                do: [{offer: {phase: hunting, to: one}}]
  - end: {ending: escaped, winners: fox}
phases:
  running: {for: fox, once: true, prompt: Run.}
  hunting: {for: hunter, once: true, prompt: Hunt.}
actions:
  walk:
    during: running
    direct: true
    choose: {to: "exits(me.place, walks) - places(hunters)"}
    do: [{flee: {to, how: walks}}]
    bot: {score: "distance(to, places(hunters))", vary: 2}
  leap:
    during: running
    if: me.leaps_left
    choose: {to: "exits(me.place, leaps) - places(hunters)"}
    do: [{subtract: {me.leaps_left: 1}}, {flee: {to, how: leaps}}]
    bot: {score: "distance(to, places(hunters)) - 2", vary: 2}
  hunt:
    during: hunting
    direct: true
    choose: {to: me.place.neighbours}
    do:
      - move: {to, piece: me}
      - end: {ending: caught, winners: me}
        if: to == fox.place
      - subtract: {suspects: "[to]"}
    bot: -sum([distance(to, s) for s in suspects]) / count(suspects) + (1 if to in suspects else 0)
procedures:
  flee:
    takes: {to: space, how: pace}
    do:
      - set: {sighted: false}
      - move: {to, piece: fox}
      - let: {reached: "[exit for old in suspects for exit in exits(old, how)]"}
      - set: {suspects: "[s for s in spaces if s in reached] - places(hunters)"}
      - say: {text: "The fox {how}.", seen_by: everyone}
endings:
  caught: {title: The fox is caught}
  escaped: {title: The fox escapes}
