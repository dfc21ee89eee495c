"""Searches that keep to some of the board's links, and may weigh them."""

from collections.abc import Callable, Collection, Sequence
from heapq import heappop, heappush
from itertools import count
from math import inf

from game.rules.runtime.board import reach, searches
from game.rules.runtime.graph import Graph, Join
from game.rules.runtime.limits import RuleFault, counted, describe, spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Route, Thing, Value

Weigh = Callable[[Thing], Value] | None
Ways = dict[Thing, list[tuple[Thing, float, Thing | None]]]
"""For each space: a space one link away, the cost, and the link."""


def ends_of(link: Value) -> tuple[Thing, ...]:
    if not isinstance(link, Thing) or link.role != "link":
        raise RuleFault(f"{describe(link)} is not a link")
    return link.ends


def keeping_to_links(search: Callable[..., Value]) -> Callable[..., Value]:
    """The search, on a board where nothing but the links `along` joins spaces."""

    def run(state: State, *given: Value, along: Sequence[Thing], **more: Value) -> Value:
        whole = state.graph
        spend(state, len(whole.spaces) + len(along))
        joins = [Join(a, b, "route", False) for a, b in map(ends_of, along)]
        state.graph = Graph.of(whole.spaces, joins, False)
        try:
            return search(state, *given, **more)
        finally:
            state.graph = whole

    return run


def _ways(state: State, along: Sequence[Thing], weigh: Weigh, extra_links: Value = ()) -> Ways:
    ways: Ways = {}
    steps: list[tuple[Sequence[Thing], Value, Thing | None]] = [(pair, 1, None) for pair in extra_links]
    steps += [(ends_of(link), weigh(link) if weigh else 1, link) for link in dict.fromkeys(counted(state, along))]
    for (a, b), cost, link in steps:
        if not isinstance(cost, int | float) or cost < 0:
            raise RuleFault(f"{describe(link)} weighs {describe(cost)}; a weight must be a number, 0 or more")
        ways.setdefault(a, []).append((b, cost, link))
        ways.setdefault(b, []).append((a, cost, link))
    return ways


def _spread(
    state: State, ways: Ways, starts: Sequence[Thing], stop_at: Collection[Thing] = (), slow: Collection[Thing] = ()
) -> dict[Thing, tuple[Route, Thing | None]]:
    """A cheapest route to each space, with its last link, nearest first. Ties go to the link listed first."""
    order = count()
    queue: list[tuple[Value, int, Thing, Route | None, Thing | None]] = [
        (0, next(order), s, None, None) for s in starts
    ]
    found: dict[Thing, tuple[Route, Thing | None]] = {}
    while queue:
        cost, _, space, before, link = heappop(queue)
        if space not in found:
            found[space] = (route := Route(space, cost, before)), link
            for other, more, by in ways.get(space, ()) if before is None or space not in stop_at else ():
                if other not in found:
                    heappush(queue, (cost + more + (space in slow), next(order), other, route, by))
    spend(state, next(order))
    return found


def routes(
    state: State, start: Thing, steps: int, *, along: Sequence[Thing], weigh: Weigh = None, **more: Value
) -> tuple[Route, ...]:
    if weigh is None:
        return tuple(keeping_to_links(searches.routes)(state, start, steps, along=along, **more))
    if more.get("leaps"):
        raise RuleFault('"routes" cannot take both "leaps" and "weigh"')
    searches.check_on_board(state.graph, start)
    avoid, stop_at, barred, slow = (set(more.get(key, ())) for key in ("avoid", "stop_at", "never_stop_at", "slow"))
    every = _ways(state, along, weigh, more.get("extra_links", ()))
    ways = {space: [way for way in onward if way[0] not in avoid] for space, onward in every.items()}
    found = {space: route for space, (route, _) in _spread(state, ways, [start], stop_at, slow).items()}
    origin = found.pop(start)
    within = {space: route for space, route in found.items() if route.c_cost <= steps}
    firsts: list[tuple[Thing, Value, Value]] = ways.get(start, []) if more.get("at_least_one") else []
    for other, cost, _ in sorted(firsts, key=lambda way: way[1]):
        within.setdefault(other, Route(other, cost + (start in slow), origin))
    return tuple(route for space, route in within.items() if space not in barred)


def distance(
    state: State, start: Value, to: Value, *, along: Sequence[Thing], weigh: Weigh = None, **more: Value
) -> Value:
    """Unweighed links cost the same in every position, so that search is remembered."""
    avoid, extra_links = more.get("avoid", ()), more.get("extra_links", ())
    key = ("along", along, to, avoid, extra_links)
    if weigh or (costs := state.graph.remembered.get(key)) is None:
        found = _spread(state, _ways(state, along, weigh, extra_links), to if type(to) is tuple else (to,), set(avoid))
        costs = {space: route.c_cost for space, (route, _) in found.items()}
        if not weigh:
            state.graph.remember(key, costs)
    return costs.get(start, reach.FAR)


def cheapest_links(
    state: State, start: Thing, end: Thing, along: Sequence[Thing], weigh: Weigh = None
) -> tuple[Thing, ...]:
    found, links = _spread(state, _ways(state, along, weigh), [end]), []
    while start in found and (link := found[start][1]) and (before := found[start][0].before):
        links.append(link)
        start = before.c_end
    return tuple(links)


def joins(state: State, along: Sequence[Thing], a: Thing, b: Thing) -> bool:
    return b in _spread(state, _ways(state, along, None), [a])


def longest_line(state: State, along: Sequence[Thing], weigh: Weigh = None) -> tuple[Thing, ...]:
    """A line that could be made longer is not the longest. So it starts where an odd number of links meet, unless
    none do in its network, and then it takes in all of that."""
    ways = _ways(state, along, weigh)
    best, most = tuple[Thing, ...](), -inf
    done: set[Thing] = set()
    for first in ways:
        if first in done:
            continue
        done.update(network := _spread(state, ways, [first]))
        bits = {link: 1 << n for n, link in enumerate(dict.fromkeys(w[2] for s in network for w in ways[s]))}
        tried: set[tuple[Thing, int]] = set()
        starts = [space for space in network if len(ways[space]) % 2] or [first]
        stack: list[tuple[Thing, int, float, tuple[Thing, ...]]] = [(space, 0, 0, ()) for space in starts]
        while stack:
            space, used, weight, line = stack.pop()
            spend(state, 1)
            if (weight, len(line)) > (most, len(best)):
                best, most = line, weight
            if len(line) == len(bits):
                break
            for other, more, link in ways[space]:
                if link and not used & bits[link] and (key := (other, used | bits[link])) not in tried:
                    tried.add(key)
                    stack.append((*key, weight + more, (*line, link)))
    return best
