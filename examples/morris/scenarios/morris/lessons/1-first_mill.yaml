name: Your first mill
text: Place, slide and fly, and take your rival's men.

rules:
  procedures:
    stand:
      takes: {who: seat, where: list of spot}
      do:
        - for: point
          in: where
          do:
            - let: {one: spare(man)}
            - set: {one.owner: who}
            - move: {piece: one, to: point}

steps:
  - say: You each have {men_each} men, and take turns to place one on any empty point. You win by cutting your rival down to two men. Place your first here.
    wait: {place: a7}
  - play: {place: b6}
  - say: Three of your men in a row, along a drawn line, make a mill. Start one.
    wait: {place: d7}
  - play: {place: d6}
  - say: Close the mill.
    wait: {place: g7}
  - say: Each time that you close a mill, you take one of your rival's men out of the game. Take this one.
    wait: {victim: b6}
  - expect: strength(seat_2) == 8
  - play: {place: d5}
  - say: Your rival has two in a row, but your man ends that line, so it can never be a mill while he stays. Block like this whenever you see two in a row.
    point: "[d7, d6, d5]"

  - do:
      - remove: men
      - set: {history: []}
      - stand: {who: seat_1, where: [a7, d7, g4, c3, b2]}
      - stand: {who: seat_2, where: [b6, d6, f6, a1, e3]}
      - while: true
        do:
          - round:
              - for: seat
                in: seats
                do: [{turn: seat, do: [{take_turn: seat}]}]
  - refuse: {slide: {source: c3, point: g7}}
  - say: This is later in a game. Once all the men are placed, a turn is to slide one along a line to the next point, which must be empty. Slide this man up to close a mill.
    wait: {slide: {source: g4, point: g7}}
  - offered: {victim: [a1, e3]}
  - say: A man in a mill is safe, unless all your rival's men stand in mills. Take this loose one.
    wait: {victim: e3}
  - play: {slide: {source: a1, point: d1}}
  - say: A mill may be opened and closed again, and it takes a man each time. Open yours.
    wait: {slide: {source: g7, point: g4}}
  - play: {slide: {source: d1, point: d2}}
  - say: Now close it, and take the loose man.
    wait: [{slide: {source: g4, point: g7}}, {victim: d2}]
  - expect: flies(seat_2)
  - play: {slide: {source: f6, point: g4}}
  - say: A side with only {fewest} men may fly to any empty point, as your rival just did.
    point: g4
  - say: Take one more man, and you win. A side that cannot move loses too. It is a draw if a position comes up {repeats} times, or after {options.quiet_moves} moves with no man placed or taken. Play on.
