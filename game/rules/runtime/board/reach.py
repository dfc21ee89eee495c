"""How far apart spaces are, and which of them hang together."""

from array import array
from sys import byteorder

from game.rules.runtime.board.searches import Spaces, check_on_board, widened
from game.rules.runtime.graph import EARLIER, Graph
from game.rules.runtime.limits import spend
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing, Value

FAR = 9999
"""The distance to what cannot be reached."""
_PACKED = 8
"""So many distances in an array take no more memory than one route."""
_FEW_GOALS, _FEW_SPACES = 6, 1000
_Distances = tuple[dict[Thing, int], "array[int]"]
"""A number for each space, and by that number its steps from the goal; -1 where there is no way."""


def distance(state: State, start: Value, to: Value, avoid: Value = (), extra_links: Value = ()) -> int:
    """Searches back from the goal, so that judging many starts against one goal takes one search."""
    graph = widened(state, extra_links) if extra_links else state.graph
    numbers, steps = graph.remembered.get(("to", to, avoid)) or _searched(state, graph, to, avoid)
    return FAR if (number := numbers.get(start)) is None or (far := steps[number]) < 0 else far


def distances(state: State, to: Value, avoid: Value = (), extra_links: Value = ()) -> _Distances:
    """What `distance` looks its start up in, for a tuned loop to hold on to."""
    graph = widened(state, extra_links) if extra_links else state.graph
    return graph.remembered.get(("to", to, avoid)) or _searched(state, graph, to, avoid)


def _searched(state: State, graph: Graph, to: Value, avoid: Value) -> _Distances:
    key, goals = ("to", to, avoid), to if type(to) is tuple else (to,)
    if avoid or not (found := _carried_over(graph, key, goals)):
        numbers, before = graph.remembered.get("numbered") or _numbered(graph)
        ends = [goal for goal in goals if goal in numbers]
        if found := _put_together(state, graph, ends, avoid):
            graph.remember_briefly(key, found)
            return found
        barred = {numbers.get(space) for space in avoid}
        found = numbers, _steps_to(state, before, [numbers[end] for end in ends], barred)
    graph.remember(key, found, (len(graph.spaces) + len(avoid) + len(goals)) // _PACKED)
    return found


def _put_together(state: State, graph: Graph, goals: list[Thing], avoid: Value) -> _Distances | None:
    """From the distances to each goal alone, if at most one needs a search. A board of rooms changes too often."""
    if graph.placed or len(graph.spaces) > _FEW_SPACES or not 1 < len(goals) <= _FEW_GOALS:
        return None
    known = [graph.remembered.get(("to", goal, avoid)) for goal in goals]
    if known.count(None) > 1:
        return None
    each = [found or _searched(state, graph, goal, avoid) for goal, found in zip(goals, known, strict=True)]
    return each[0][0], _least([steps for _, steps in each])


def _least(arrays: list["array[int]"]) -> "array[int]":
    """The least at each index, where -1 is greatest. Each array is taken as one long number, 32 bits to an item."""
    size = len(arrays[0])
    signs = int.from_bytes(b"\x80\0\0\0" * size, "big")
    least, *others = [int.from_bytes(steps, byteorder) for steps in arrays]
    for other in others:
        # An item's sign bit outlasts the subtraction only where the other's item is no greater.
        beaten = ((least | signs) - (other & ~signs)) & signs
        least ^= (least ^ other) & ((beaten >> 31) * 0xFFFFFFFF)
    return array("i", least.to_bytes(4 * size, byteorder))


def _carried_over(graph: Graph, key: Value, goals: Spaces) -> _Distances | None:
    """The distances from before the latest room was laid, with that room's own, if it is no short cut."""
    room, earlier = graph.remembered.get(EARLIER, (None, {}))
    if not (known := earlier.get(key)) or room in goals or any(room in join for join in graph.joins):
        return None
    numbers, steps = known
    beyond = [steps[numbers[other]] for other in graph.near[room]] or [-1]
    least, most = min(beyond), max(beyond)
    if most >= 0 and (least < 0 or most > least + 2):
        return None
    if (longer := graph.remembered.get("numbers")) is None:
        longer = graph.remembered["numbers"] = {**numbers, room: len(numbers)}
    return longer, steps + array("i", [least + (least >= 0)])


def _numbered(graph: Graph) -> tuple[dict[Thing, int], list[list[int]]]:
    """A number for each space, and for each the numbers of those that lead to it."""
    numbers = {space: number for number, space in enumerate(graph.spaces)}
    before: list[list[int]] = [[] for _ in numbers]
    for number, others in enumerate(graph.near.values()):
        for other in others:
            before[numbers[other]].append(number)
    graph.remembered["numbered"] = numbers, before
    return numbers, before


def _steps_to(state: State, before: list[list[int]], goals: list[int], avoid: set[int | None]) -> "array[int]":
    steps, edge, further = [-1] * len(before), goals, 0
    for goal in goals:
        steps[goal] = 0
    while edge:
        leaving, edge, further = edge, [], further + 1
        for space in leaving:
            for other in before[space]:
                if steps[other] < 0:
                    steps[other] = further
                    if other not in avoid:
                        edge.append(other)
    spend(state, len(steps) - steps.count(-1))
    return array("i", steps)


def groups(state: State, spaces: Spaces) -> tuple[tuple[Thing, ...], ...]:
    """Parts the spaces into connected groups. A one-way link joins both ways."""
    graph = state.graph
    spend(state, len(spaces))
    if not graph.placed:  # Without rooms, the spaces are most often a player's own, and change with each move.
        return _groups(graph, spaces)
    found = graph.remembered.get(key := ("groups", spaces))
    if found is None:
        graph.remember_briefly(key, found := _groups(graph, spaces))
    return found


def _groups(graph: Graph, spaces: Spaces) -> tuple[tuple[Thing, ...], ...]:
    near = graph.near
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
