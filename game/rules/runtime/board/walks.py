"""Finds the walks of a given length that never cross themselves."""

from game.rules.runtime.board.searches import LONGEST_WALK, Spaces, ball_around
from game.rules.runtime.board.walk_sets import WalkSets
from game.rules.runtime.graph import Graph
from game.rules.runtime.limits import spend, whole
from game.rules.runtime.state import State
from game.rules.runtime.values import Route, Thing

_ROUTES_PER_WALK = 3
"""What one weighs in memory."""


class _Walk:
    """All searches from one space go down one tree of these, which grows as far as any of them has gone."""

    __slots__ = ("end", "onward", "route", "trodden")

    def __init__(self, route: Route, trodden: int) -> None:
        self.route, self.end = route, route.c_end
        self.trodden = trodden
        """Its spaces, as a set of the tree's bits."""
        self.onward: list[_Walk] | None = None


class _Tree:
    def __init__(self, graph: Graph, start: Thing) -> None:
        self.near, self.size = graph.near, 0
        self.bits = {start: 1}
        """One for each space that has been reached."""
        self.root = _Walk(Route(start, 0, None), 1)

    def grow(self, walk: _Walk) -> list[_Walk]:
        route, trodden, bits = walk.route, walk.trodden, self.bits
        onward = walk.onward = []
        for other in self.near[walk.end]:
            if not trodden & (bit := bits.get(other) or bits.setdefault(other, 1 << len(bits))):
                onward.append(_Walk(Route(other, route.c_cost + 1, route), trodden | bit))
        self.size += len(onward)
        return onward


def walks(
    state: State,
    start: Thing,
    steps: int,
    avoid: Spaces = (),
    stop_at: Spaces = (),
    may_stop_at: Spaces = (),
    never_stop_at: Spaces = (),
    told_apart_by: Spaces = (),
) -> tuple[Route, ...]:
    graph = state.graph
    if type(steps) is not int or not 0 <= steps <= LONGEST_WALK:
        steps = whole(steps, "the number of steps in a walk", LONGEST_WALK)
    if graph.walk_sets is None:
        graph.walk_sets = WalkSets()
    sets: WalkSets = graph.walk_sets
    if ((every := sets.made.get(start)) and every.steps >= steps) or (every := sets.make(graph, start, steps)):
        return every.chosen(steps, avoid, stop_at, may_stop_at, never_stop_at, told_apart_by)
    within = ball_around(state, graph, start, steps).intersection
    terms = within(avoid), within(stop_at), within(may_stop_at), within(never_stop_at), within(told_apart_by)
    if (found := graph.remembered.get(key := (start, steps, terms))) is None:
        # The tree is taken out while it grows, so no other thread meets it, and one that passes the budget is lost.
        tree = graph.remembered.pop(("walks", start), None) or _Tree(graph, start)
        size = tree.size
        found = _searched(state, tree, steps, *terms)
        graph.remembered["walks", start] = tree
        graph.remember(key, found, len(found) + _ROUTES_PER_WALK * (tree.size - size))
    return found


def _searched(
    state: State,
    tree: _Tree,
    steps: int,
    avoid: frozenset[Thing],
    stop_at: frozenset[Thing],
    may_stop_at: frozenset[Thing],
    never_stop_at: frozenset[Thing],
    told_apart_by: frozenset[Thing],
) -> tuple[Route, ...]:
    edge, early, longest = [tree.root], list[_Walk](), list[_Walk]()
    stops = (stop_at | may_stop_at) - never_stop_at
    for _ in range(steps):
        reached = []
        for walk in edge:
            for further in walk.onward or tree.grow(walk):
                if further.end not in avoid:
                    reached.append(further)
                    if further.end in stops:
                        early.append(further)
        spend(state, 4 * len(reached))
        if ends := [walk for walk in reached if walk.end not in never_stop_at] if never_stop_at else reached:
            longest = ends
        edge = [walk for walk in reached if walk.end not in stop_at] if stop_at else reached
    noticed = sum([tree.bits.get(space, 0) for space in told_apart_by])
    different: dict[tuple[Thing, int], Route] = {}
    for walk in early + longest:
        different.setdefault((walk.end, walk.trodden & noticed), walk.route)
    return tuple(different.values())
