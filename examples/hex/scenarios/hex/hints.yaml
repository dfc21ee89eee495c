# What the bots go by, and what the Hint button says. Nothing here changes the rules.

queries:
  rival: {takes: {who: seat}, is: first(seats_after(who))}
  around: {takes: {cells: list of space}, is: "[n for c in cells for n in c.neighbours]"}
  # Spreads from a bank, a wave at a time, and gives the cells still `left` before each. The rival can block any one
  # way in, so a cell is reached only from two. The cells around a chain, its shore, all count as neighbours.
  spread:
    takes: {wave: list of space, left: list of space, touched: list of space, shores: list}
    let:
      rest: left - wave
      reach: "[c.neighbours + [n for shore in shores if c in shore for n in shore] for c in wave]"
      near: "rest - (rest - [n for cells in reach for n in cells])"
      next: "[n for n in near if n in touched or count([cells for cells in reach if n in cells]) > 1]"
    is: "[left] + spread(next, rest, touched + near, shores) if wave else [left for n in numbers(1, 11)]"
  from_bank:
    takes: {bank: list of space, chains: list}
    let:
      empty: spaces - places(stones)
      start: "bank + around([c for chain in chains if chain - bank != chain for c in chain])"
    is: "spread(empty - (empty - start), empty, [], [distinct(around(chain)) - chain for chain in chains])"
  ways_across:
    takes: {who: seat}
    is: "[left for bank in banks(who) for left in from_bank(bank, groups(held(who)))]"
  # How far a crossing by this cell is from done: 1 if a stone here would finish it.
  needed: {takes: {cell: space, ways: list}, is: "count([left for left in ways if cell in left]) - 1"}
  holder: {takes: {cell: space}, is: cell and cell.pieces and first(cell.pieces).owner}
  # Two stones with two empty cells between them cannot be parted, unless a stone on one goes unanswered.
  saves_a_bridge:
    takes: {who: seat, cell: space}
    is: >-
      any(holder(step(cell, w)) == rival(who) and all(holder(step(cell, turned(w, t))) == who for t in [60, -60])
      for w in directions if holder(step(cell, w)))
  worth:
    takes: {who: seat, cell: space, mine: list, theirs: list}
    let: {to_win: "needed(cell, mine)", to_lose: "needed(cell, theirs)"}
    is: >-
      because(1000, "This joins your two banks.") if to_win == 1 else
      because(500, "Your rival would win here.") if to_lose == 1 else
      because(-4 * to_win, "It lies on your surest way across.")
      + because(-4 * to_lose, "It stands in your rival's way.")
      + because(7 if saves_a_bridge(who, cell) else 0, "It keeps two of your stones joined.")
      + because(-from_the_middle(cell) / 2, "The middle leaves you the most ways to go.")
  from_the_middle: {takes: {cell: space}, is: "apart(cell, row(6)[6])"}
  swap_worth: >-
    because(100, "The first stone is strong, so take it over.") if from_the_middle(first(held(seat_1))) <= 3 else -1000
  shortest:
    takes: {who: seat}
    let: {ways: ways_across(who)}
    is: min([needed(c, ways) for c in spaces - places(stones)])

bots:
  effort: 6
  standing: shortest(rival(me)) / max(1, shortest(me) + shortest(rival(me)))
