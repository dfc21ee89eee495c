"""Searches the board for the routes that a piece can take."""

from collections.abc import Sequence

from game.rules.runtime.graph import Graph, Join
from game.rules.runtime.limits import RuleFault, describe, spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Route, Thing, Value

LONGEST_WALK = 100
Spaces = Sequence[Thing]


def widened(state: State, extra_links: Value) -> Graph:
    """The board, with each pair in `extra_links` linked."""
    graph = state.graph
    if not extra_links:
        return graph
    if (wider := graph.remembered.get(extra_links)) is None:
        wider = graph.remembered[extra_links] = graph.linking(Join(a, b, "link", False) for a, b in extra_links)
    return wider


def check_on_board(graph: Graph, space: Value) -> None:
    if space not in graph.near:
        raise RuleFault(f"{describe(space)} is not a space on the board")


def ball_around(state: State, graph: Graph, start: Thing, steps: int) -> frozenset[Thing]:
    """Every space that a search could touch. Only what lies inside it can change the search's result."""
    key = (start, steps)
    if (ball := graph.remembered.get(key)) is None:
        check_on_board(graph, start)
        near = graph.near
        seen, edge = {start}, {start}
        for _ in range(min(whole(steps, "the number of steps"), len(near))):
            edge = {other for space in edge for other in near[space]} - seen
            seen |= edge
        spend(state, len(seen))
        graph.remember(key, ball := frozenset(seen))
    return ball


def routes(
    state: State,
    start: Thing,
    steps: int,
    avoid: Spaces = (),
    stop_at: Spaces = (),
    never_stop_at: Spaces = (),
    slow: Spaces = (),
    at_least_one: bool = False,
    extra_links: Value = (),
    leaps: Value = (),
    leap_cost: int = 1,
) -> tuple[Route, ...]:
    graph = widened(state, extra_links) if extra_links else state.graph
    key = start, steps, avoid, stop_at, slow, at_least_one
    if leaps:
        found = _cheapest(state, graph, *key, leaps, leap_cost)
    elif (last := graph.remembered.get("routes")) and last[0] == key:
        found = last[1]
    else:
        # A board of rooms changes too often for more than the last search to be worth keeping.
        search = _cheapest if graph.placed else _recalled
        found = search(state, graph, start, steps, avoid, stop_at, slow, at_least_one)
        graph.remembered["routes"] = key, found
    if never_stop_at:
        barred = set(never_stop_at)
        return tuple([route for route in found if route.c_end not in barred])
    return found


def _recalled(
    state: State, graph: Graph, start: Thing, steps: int, avoid: Spaces, stop_at: Spaces, slow: Spaces, one: bool
) -> tuple[Route, ...]:
    """A result with something in the way is kept from the second time that it is asked for, as most never are."""
    key: tuple[Thing, int, Value, Value, Value, bool] = start, steps, (), (), (), one
    if avoid or stop_at or slow:
        within = ball_around(state, graph, start, max(steps, one)).intersection
        left = ball_around(state, graph, start, steps - 1).intersection if steps > 1 else within
        key = start, steps, within(avoid), left(stop_at), left(slow), one
    found: tuple[Route, ...] | None = graph.remembered.get(key)
    if found is None:
        found = _cheapest(state, graph, *key)
        if (mark := hash(key)) in graph.remembered or not any(key[2:5]):
            graph.remember(key, found)
        else:
            graph.remember(mark, ())
    return found


def _cheapest(
    state: State,
    graph: Graph,
    start: Thing,
    steps: int,
    avoid: Value,
    stop_at: Value,
    slow: Value,
    at_least_one: bool,
    leaps: Value = (),
    leap_cost: int = 1,
) -> tuple[Route, ...]:
    if start not in graph.near:
        check_on_board(graph, start)
    if type(steps) is not int or not 0 <= steps <= LONGEST_WALK:
        steps = whole(steps, "the number of steps")
    origin = Route(start, 0, None)
    reach = max(steps, 1 + (start in slow)) if at_least_one and steps < 2 else steps
    found = _spread(graph, origin, reach, {start, *avoid}, stop_at, slow, None)
    if leaps:
        if whole(leap_cost, "the cost of a leap") < 1:
            raise RuleFault("a leap must cost 1 or more")
        beyond = _landings(state, graph, leaps)
        landings: dict[int, list[Route]] = {}
        for route in (origin, *(route for route in found if route.c_end not in stop_at)):
            if route.c_end in beyond and (cost := route.c_cost + leap_cost) <= steps:
                landings.setdefault(cost, []).extend([Route(s, cost, route) for s in beyond[route.c_end]])
        best = {route.c_end: route for route in found}
        near_enough = {route.c_end for route in found if route.c_cost <= leap_cost}
        for route in _spread(graph, None, steps, {start, *avoid, *near_enough}, stop_at, slow, landings):
            if route.c_cost < best.setdefault(route.c_end, route).c_cost:
                best[route.c_end] = route
        found = list(best.values())
    spend(state, len(found))
    return tuple(found)


def _spread(
    graph: Graph,
    origin: Route | None,
    steps: int,
    seen: set[Thing],
    stop_at: Value,
    slow: Value,
    landings: dict[int, list[Route]] | None,
) -> list[Route]:
    """Spreads out by cost. A step's cost depends only on the space left, so the first way into a space is cheapest."""
    near, blank = graph.near, object.__new__
    found: list[Route] = []
    leaving = [origin] if origin else []
    later: list[Route] = []
    if origin and origin.c_end in slow:
        leaving, later = later, leaving
    special = {*stop_at, *slow}
    for cost in range(1, steps + 1):
        reached = []
        for route in leaving:
            for other in near[route.c_end]:
                if other not in seen:
                    seen.add(other)
                    # As Route(other, cost, route), at half the cost: no line of a game runs more often.
                    further = blank(Route)
                    further.c_end = other
                    further.c_cost = cost
                    further.before = route
                    reached.append(further)
        if landings:
            for route in landings.pop(cost, ()):
                if route.c_end not in seen:
                    seen.add(route.c_end)
                    reached.append(route)
        elif not reached and not later:
            break
        found += reached
        if cost == steps or special.isdisjoint(seen):
            leaving = reached
            continue
        leaving, later = later, []
        for route in reached:
            if route.c_end not in special:
                leaving.append(route)
            elif route.c_end not in stop_at:
                later.append(route)
    return found


def _landings(state: State, graph: Graph, leaps: Value) -> dict[Thing, list[Thing]]:
    """For each space, where a leap from it may land."""
    spend(state, len(leaps) >> 3)
    found: dict[Thing, list[Thing]] | None = graph.remembered.get(key := ("leaps", leaps))
    if found is None:
        found = {}
        for start, end in leaps:
            if end in graph.near:
                found.setdefault(start, []).append(end)
        graph.remember(key, found)
    return found
