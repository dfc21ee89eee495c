"""How far apart spaces are, and which of them hang together."""

from game.rules.runtime.board.searches import Spaces, check_on_board, widened
from game.rules.runtime.graph import Graph
from game.rules.runtime.limits import spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing, Value

FAR = 9999
"""The distance to what cannot be reached."""


def distance(state: State, start: Value, to: Value, avoid: Value = (), extra_links: Value = ()) -> int:
    """Searches back from the goal, so that judging many starts against one goal takes one search."""
    graph = widened(state, extra_links) if extra_links else state.graph
    key = ("to", to, avoid)
    if (steps := graph.remembered.get(key)) is None:
        steps = _steps_to(graph, to if type(to) is tuple else (to,), frozenset(avoid))
        spend(state, len(steps))
        graph.remember(key, steps)
    return steps.get(start, FAR)


def _steps_to(graph: Graph, goals: Spaces, avoid: frozenset[Thing]) -> dict[Thing, int]:
    if (before := graph.remembered.get("before")) is None:
        before = graph.near
        if any(join.one_way for join in graph.joins):
            before = {space: [] for space in graph.near}
            for space, others in graph.near.items():
                for other in others:
                    before[other].append(space)
        graph.remembered["before"] = before
    steps = {goal: 0 for goal in goals if goal in before}
    queue = list(steps)
    for space in queue:
        further = steps[space] + 1
        for other in before[space]:
            if other not in steps:
                steps[other] = further
                if other not in avoid:
                    queue.append(other)
    return steps


def groups(state: State, spaces: Spaces) -> tuple[tuple[Thing, ...], ...]:
    """Parts the spaces into connected groups. A one-way link joins both ways."""
    graph = state.graph
    near = graph.near
    spend(state, len(spaces))
    left = dict.fromkeys(spaces)
    one_way = [join for join in graph.joins if join.one_way and join.a in near and join.b in near]
    found = []
    for first in spaces:
        if first in left:
            del left[first]
            group = [first]
            for space in group:
                others = near.get(space, ())
                if one_way:
                    others += tuple([join.a for join in one_way if join.b is space])
                for other in others:
                    if other in left:
                        del left[other]
                        group.append(other)
            found.append(tuple(group))
    return tuple(found)


def connected(state: State, start: Thing, within: Spaces) -> tuple[Thing, ...]:
    near = state.graph.near
    check_on_board(state.graph, start)
    spend(state, len(within))
    left = set(within)
    left.discard(start)
    group = [start]
    for space in group:
        for other in near[space]:
            if other in left:
                left.remove(other)
                group.append(other)
    return tuple(group[1:])
