"""All the short walks from one space as a bit set, so that a search strikes many out at once and follows none."""

from collections.abc import Sequence
from itertools import accumulate
from math import inf

from game.rules.runtime.graph import Graph
from game.rules.runtime.values import Route, Thing

_MOST_WALKS, _MOST_IN_ALL = 600, 30_000
"""From one space, and from all of a graph's, where each set counts for `_ANSWERS_KEPT` more."""
_SEARCHES_FIRST = 10
"""Before a graph has any set. It may not last long enough to repay one."""
_ANSWERS_KEPT = 32


class WalkSet:
    """Each walk is a bit, in the order in which a search would come to it."""

    __slots__ = ("_answers", "_ending", "_lengths", "_passing", "_rivals", "_routes", "_within", "steps")

    def __init__(self, levels: list[list[Route]]) -> None:
        """`levels` has the walks of one step, then those of two, and so on."""
        self._routes = routes = [route for level in levels for route in level]
        self.steps = len(levels)
        self._lengths = [(1 << count) - 1 for count in accumulate(map(len, levels), initial=0)]
        """For each number of steps, the walks of no more than that."""
        self._ending = dict.fromkeys([route.c_end for route in routes], 0)
        """For each space, the walks that end there."""
        self._passing = dict(self._ending)
        """And those that go on from it."""
        onward: dict[int, int] = {}
        for number, route in reversed(list(enumerate(routes))):
            further = onward.get(id(route), 0)
            self._ending[route.c_end] |= 1 << number
            self._passing[route.c_end] |= further
            onward[id(route.before)] = onward.get(id(route.before), 0) | further | 1 << number
        self._rivals = sum([bits for bits in self._ending.values() if bits.bit_count() > 1])
        """The walks that end where another does."""
        self._within = frozenset(self._ending).intersection
        self._answers: dict[tuple[int, ...], tuple[Route, ...]] = {}

    @staticmethod
    def of(graph: Graph, start: Thing, steps: int) -> "WalkSet | None":
        """None where there are too many."""
        edge: list[tuple[Route, tuple[Thing, ...]]] = [(Route(start, 0, None), (start,))]
        levels, count = list[list[Route]](), 0
        for cost in range(1, steps + 1):
            edge = [
                (Route(other, cost, route), (*trodden, other))
                for route, trodden in edge
                for other in graph.near[route.c_end]
                if other not in trodden
            ]
            levels.append([route for route, _ in edge])
            if (count := count + len(edge)) > _MOST_WALKS:
                return None
        return WalkSet(levels)

    @property
    def size(self) -> int:
        return len(self._routes) + _ANSWERS_KEPT

    def chosen(
        self,
        steps: int,
        avoid: Sequence[Thing],
        stop_at: Sequence[Thing],
        may_stop_at: Sequence[Thing],
        never_stop_at: Sequence[Thing],
        told_apart_by: Sequence[Thing],
    ) -> tuple[Route, ...]:
        within, ending, passing = self._within, self._ending, self._passing
        barred = early = longest = 0
        for space in within(avoid):
            barred |= ending[space] | passing[space]
        for space in within(never_stop_at):
            barred |= ending[space]
        for space in within(stop_at):
            barred |= passing[space]
            early |= ending[space]
        for space in within(may_stop_at):
            early |= ending[space]
        allowed = self._lengths[steps] & ~barred
        early &= allowed
        while steps and not longest:
            steps -= 1
            longest = allowed & ~self._lengths[steps]
        key: tuple[int, ...] = early, longest
        if rivals := (early | longest) & self._rivals:
            for space in within(told_apart_by):
                if crossing := passing[space] & rivals:
                    key += (crossing,)
        if (found := self._answers.get(key)) is None:
            if len(self._answers) >= _ANSWERS_KEPT:
                self._answers = {}
            found = self._answers[key] = self._different(*key)
        return found

    def _different(self, early: int, longest: int, *crossings: int) -> tuple[Route, ...]:
        """The first walk to each space, for each way of being in some of the `crossings` and not in the others."""
        found = []
        while left := early or longest:
            bit = left & -left
            found.append(route := self._routes[bit.bit_length() - 1])
            alike = self._ending[route.c_end]
            for crossing in crossings:
                alike &= crossing if crossing & bit else ~crossing
            early &= ~alike
            longest &= ~alike
        return tuple(found)


class WalkSets:
    """Those of one graph. None is forgotten, and once there is no more room none is made."""

    def __init__(self) -> None:
        self.made: dict[Thing, WalkSet] = {}
        self._too_far: dict[Thing, int] = {}
        self._wait, self._room = _SEARCHES_FIRST, _MOST_IN_ALL

    def make(self, graph: Graph, start: Thing, steps: int) -> WalkSet | None:
        self._wait -= 1
        if self._wait >= 0 or self._room <= 0 or start not in graph.near or steps >= self._too_far.get(start, inf):
            return None
        if every := WalkSet.of(graph, start, steps):
            self._room -= every.size - (self.made[start].size if start in self.made else 0)
            self.made[start] = every
        else:
            self._too_far[start] = steps
        return every
