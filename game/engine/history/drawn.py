"""Makes chance give what it gave before. The record says what was drawn, whatever the order of the options."""

from collections.abc import Sequence
from typing import Any

from game.engine.position.values import packed
from game.rules.runtime.state import Fate
from game.rules.runtime.values import Value


class Misfit(Exception):
    """The history does not fit the rules."""


def indexes_of(drawn: Sequence[Value], options: Sequence[Value], again: bool) -> list[int] | None:
    """Where each item is among the options; None if one is not. With `again`, an option may be drawn repeatedly."""
    places: dict[Value, list[int]] = {}
    for index in reversed(range(len(options))):
        places.setdefault(options[index], []).append(index)
    indexes = []
    for item in drawn:
        if not (left := places.get(item)):
            return None
        indexes.append(left[-1] if again else left.pop())
    return indexes


class Recorded:
    """A fate that gives the recorded results, as plain data, and checks that they suit what the rules ask."""

    def __init__(self, drawn: Sequence[Any]) -> None:
        self.drawn, self.used = drawn, 0

    def __call__(self, kind: str, options: Sequence[Value], count: int) -> Sequence[int]:
        given = self.drawn[self.used : self.used + count]
        self.used += count
        if len(given) < count:
            raise Misfit(f"the rules now call for a {kind} that the history does not have")
        if (indexes := self._indexes(given, options, kind == "roll")) is None:
            raise Misfit(f"the recorded {kind} is not one that the rules allow")
        return indexes

    def _indexes(self, given: Sequence[Any], options: Sequence[Value], again: bool) -> Sequence[int] | None:
        return indexes_of([repr(item) for item in given], [repr(packed(option)) for option in options], again)

    def check_spent(self) -> None:
        if self.used < len(self.drawn):
            raise Misfit("the history has a roll, pick or shuffle that the rules no longer call for")


class RecordedByPlace(Recorded):
    """Format 1 recorded places in the list of options."""

    def _indexes(self, given: Sequence[Any], options: Sequence[Value], again: bool) -> Sequence[int] | None:
        known = all(type(index) is int and 0 <= index < len(options) for index in given)
        return given if known and (again or len(set(given)) == len(given)) else None


def as_before(drawn: Sequence[Value]) -> Fate:
    return Recorded(packed(drawn) if drawn else ())
