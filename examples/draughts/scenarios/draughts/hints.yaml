# What the bots go by, and what the Hint button says. Nothing here changes the rules.

queries:
  # Whether a foe of this man could jump `square` in that direction, once the squares of `left` are empty.
  strikes:
    takes: {m: man, square: space, way: direction, left: list}
    let: {start: "step(square, opposite(way))", landing: "step(square, way)"}
    is: >-
      start not in left and foe_on(start, m) and way in ways(man_on(start))
      and landing and (free(landing) or landing in left)
  exposed:
    takes: {m: man, square: space, left: list}
    is: any(strikes(m, square, w, left) for w in diagonals)
  # The man's own side's pieces that could be taken once it has gone to that square.
  uncovered:
    takes: {m: man, square: space, left: list}
    is: >-
      [s for s in places(army(m.owner)) - [m.place]
      if any(step(s, w) != square and strikes(m, s, w, left) for w in diagonals)]
  worth:
    takes: {m: man, square: space, over: space}
    let:
      left: "[m.place, over] - [none]"
      foes: places(men) - places(army(m.owner)) - left
      goes_on: over and any(step(square, w) in foes and free(step(square, w, 2)) for w in ways(m))
      safe: goes_on or not exposed(m, square, left)
    is: >-
      because(40 if goes_on else 0, "This jump leads to another.")
      + because(15 if over and man_on(over).king else 0, "This takes a king.")
      + because(25 * crowns(m, square), "This crowns a king.")
      + because(30 if safe else 0, "It cannot be taken on {square}.")
      + because(-28 * count(uncovered(m, square, left)), "It keeps your other pieces from being jumped.")
      + because(-6 * (not m.king and rank(m.place, forward(m)) == 1), "It keeps your back row guarded.")
      + (because(2 * (distance(m.place, foes) - distance(square, foes)), "The king closes in.") if m.king and foes
      else because(rank(square, forward(m)) / 4 - abs(square.column - 4.5) / 2, "It advances towards the middle."))
  strength: {takes: {who: seat}, is: sum(3 if m.king else 2 for m in army(who))}

bots:
  standing: strength(me) / max(1, sum(strength(s) for s in seats))

guides:
  in_danger:
    kind: danger
    label: Open to a jump
    spaces: "[m.place for m in army(me) if exposed(m, m.place, [])]"
    text: Your rival could jump this piece.
