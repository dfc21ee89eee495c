"""Runs a rule once for every way in which its chance can fall."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement, permutations
from math import comb, factorial, perm, prod

from game.rules.runtime.values import Value

MOST_WAYS = 20_000
MOST_DRAWS = 50


class TooMany(Exception):
    """There are too many ways to go through them all."""


class Branches:
    """Each turn of a loop over it is one run, in which `fate` and `choose` follow a path not taken before."""

    def __init__(self) -> None:
        self.chance = 1.0
        """Of the path taken so far in this run."""
        self._path: list[list[int]] = []
        """For each draw, the way taken and how many there are."""
        self._depth = 0

    def __iter__(self) -> Iterator[None]:
        path = self._path
        for _ in range(MOST_WAYS):
            self.again()
            yield
            while path and path[-1][0] + 1 == path[-1][1]:
                path.pop()
            if not path:
                return
            path[-1][0] += 1
        raise TooMany

    def again(self) -> None:
        """Starts the present run afresh."""
        self.chance, self._depth = 1.0, 0

    def choose(self, ways: Sequence[tuple[Value, float]]) -> Value:
        if self._depth == len(self._path):
            if self._depth == MOST_DRAWS:
                raise TooMany
            self._path.append([0, len(ways)])
        result, chance = ways[self._path[self._depth][0]]
        self._depth += 1
        self.chance *= chance
        return result

    def fate(self, kind: str, options: Sequence[Value], count: int) -> Sequence[int]:
        ways = _rolls(tuple(options), count) if kind == "roll" else _picks(len(options), count)
        return self.choose(ways)  # type: ignore[no-any-return]


@lru_cache(maxsize=64)
def _rolls(faces: tuple[int, ...], count: int) -> list[tuple[tuple[int, ...], float]]:
    """Rules see dice sorted, so their order makes no new way; nor do two sides that show the same number."""
    sides = Counter(map(faces.index, faces))
    if comb(len(sides) + count - 1, count) > MOST_WAYS // 10:
        raise TooMany
    ways = []
    for dice in combinations_with_replacement(sides, count):
        orders = factorial(count) // prod(map(factorial, Counter(dice).values()))
        ways.append((dice, orders * prod(sides[die] for die in dice) / len(faces) ** count))
    return ways


@lru_cache(maxsize=64)
def _picks(size: int, count: int) -> list[tuple[tuple[int, ...], float]]:
    if (ways := perm(size, count)) > MOST_WAYS // 10:
        raise TooMany
    return [(order, 1 / ways) for order in permutations(range(size), count)]
