language: 1
name: Hex
players: 2
map: hex.tmx    # its property `slant` names the rhombus a1 to k11
include: [looks.yaml, hints.yaml]
options: {swap: {label: Swap rule, text: The second player may take over the first stone., default: false}}
pieces: {stone: {count: 121, plural: stones, name: a stone, form: plain}}
queries:
  held: {takes: {who: seat}, is: "places([s for s in stones if s.owner == who])"}
  banks: {takes: {who: seat}, is: "[edge(north), edge(south)] if who == seat_1 else [edge(west), edge(east)]"}
  joined: {takes: {who: seat}, is: any(all(g - bank != g for bank in banks(who)) for g in groups(held(who)))}
play: [take_turns]
phases: {placing: {once: true, prompt: Place a stone on any empty cell., page: placing}}
procedures:
  take_turns:
    - while: true
      do: [{round: [{for: seat, in: seats, do: [{turn: seat, do: [{offer: {phase: placing, to: seat}}]}]}]}]
  put:
    takes: {me: seat, cell: space}
    do:
      - set: {spare(stone).owner: me}
      - move: {piece: spare(stone), to: cell}
      - {end: {ending: crossed, winners: me}, if: joined(me)}
actions:
  place:
    during: placing
    label: Place a stone on {cell}
    direct: true
    wait: true
    choose: {cell: {from: spaces - places(stones), why_not: That cell is taken.}}
    do: [{say: {text: "{me} plays {cell}.", at: cell}}, {put: {me, cell}}]
    bot: {let: {mine: ways_across(me), theirs: ways_across(rival(me))}, score: "worth(me, cell, mine, theirs)", vary: 1}
  swap:    # the first stone changes colour, and its row and column change places
    during: placing
    if: options.swap and round == 1 and me == seat_2
    do:
      - let: {old: first(held(seat_1)), cell: "row(old.column)[old.row]"}
      - remove: old.pieces
      - put: {me, cell}
    bot: swap_worth
