"""The decisions of a match. Each entry points to the one before, so copies of a match share their past."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.rules.runtime.decisions import Act
from game.rules.runtime.state import Fate
from game.rules.runtime.values import Value


class Entry(NamedTuple):
    before: "Entry | None"
    seat: int
    act: Act
    choices: tuple[Value, ...]
    drawn: tuple[int, ...]
    """What chance gave between this decision and the next."""


def entries(last: Entry | None) -> list[Entry]:
    """Oldest first."""
    found = []
    while last is not None:
        found.append(last)
        last = last.before
    return found[::-1]


def as_before(drawn: Iterable[int]) -> Fate:
    """Makes chance give what it gave before."""
    left = iter(drawn)

    def fate(kind: str, options: Sequence[Value], count: int) -> list[int]:
        return [next(left) for _ in range(count)]

    return fate
