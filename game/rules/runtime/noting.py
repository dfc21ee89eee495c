"""Finds out which slots a rule reads."""

from typing import Any

from game.rules.runtime.state import State
from game.rules.runtime.values import Value


class NotingSlots(list[Value]):
    """Notes which slots are read."""

    read: set[int]

    def __getitem__(self, slot: Any) -> Any:
        self.read.add(slot)
        return list.__getitem__(self, slot)


def noting(state: State) -> tuple[State, set[int]]:
    """The same position, and a set that gains each slot that rules read in it."""
    slots = NotingSlots(state.slots)
    slots.read = set()
    return State(slots, state.graph, 0), slots.read
