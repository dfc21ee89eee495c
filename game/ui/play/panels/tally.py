"""Counts each seat's dice, to set them beside what fair dice would give."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from statistics import fmean, pstdev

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
