"""Counts each seat's dice, to set them beside what fair dice would give."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from statistics import NormalDist, fmean, pstdev

from game.views.events import Event, Rolled


@dataclass
class Record:
    """One seat's rolls of one kind of die."""

    faces: tuple[int, ...]
    counts: Counter[int] = field(default_factory=Counter)

    @property
    def rolled(self) -> int:
        return self.counts.total()

    @property
    def average(self) -> float:
        return sum(face * count for face, count in self.counts.items()) / self.rolled

    @property
    def fair_average(self) -> float:
        return fmean(self.faces)

    def expected(self, face: int) -> float:
        return self.rolled * self.faces.count(face) / len(self.faces)

    @property
    def verdict(self) -> str:
        """Fair dice stay within two standard errors about 19 times in 20."""
        if self.rolled < 10:
            return "too few to tell"
        gap = self.average - self.fair_average
        if abs(gap) <= 2 * pstdev(self.faces) / self.rolled**0.5:
            return "ordinary luck"
        return "running high" if gap > 0 else "running low"


class Tally:
    def __init__(self, story: Iterable[Event]) -> None:
        self.records: dict[tuple[int | None, tuple[int, ...]], Record] = {}
        for roll in story:
            if isinstance(roll, Rolled) and roll.dice:
                self.records.setdefault((roll.seat, roll.faces), Record(roll.faces)).counts.update(roll.dice)


@dataclass(frozen=True)
class Luck:
    """All of one seat's dice, of whatever kind."""

    dice: int
    total: int
    fair: float
    """What so many fair dice come to on average."""
    rank: float
    """The share of fair throws that come to less, by the normal curve."""
    tests: int
    """How many of its rolls had a number to reach."""
    passed: int
    due: float
    """How many of those pass on average."""


def luck_of(story: Sequence[Event]) -> dict[int, Luck]:
    """For each seat that has rolled."""
    records, found = Tally(story).records, {}
    tests = [roll for roll in story if isinstance(roll, Rolled) and roll.chance is not None and not roll.each_die]
    for seat in sorted({seat for seat, _ in records if seat is not None}):
        own = [record for (roller, _), record in records.items() if roller == seat]
        total = sum(face * count for record in own for face, count in record.counts.items())
        fair = sum(record.rolled * record.fair_average for record in own)
        spread = sum(record.rolled * pstdev(record.faces) ** 2 for record in own) ** 0.5
        rank = NormalDist(fair, spread).cdf(total) if spread else 0.5
        tried = [roll for roll in tests if roll.seat == seat]
        passed, due = sum(roll.total >= (roll.need or 0) for roll in tried), sum(roll.chance or 0 for roll in tried)
        found[seat] = Luck(sum(record.rolled for record in own), total, fair, rank, len(tried), passed, due)
    return found
