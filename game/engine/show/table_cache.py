"""Keeps the parts of a table that have been worked out, for as long as nothing that they read changes."""

from collections.abc import Callable, Hashable
from itertools import compress, count
from operator import is_not
from typing import Any, TypeVar

from game.rules.runtime.graph import Graph
from game.rules.runtime.noting import NotingSlots
from game.rules.runtime.state import State

T = TypeVar("T")

_GRAPH = -1
"""Stands among the slots for the lie of the board."""


class _Noting(State):
    slots: NotingSlots

    @property
    def graph(self) -> Graph:
        self.slots.read.add(_GRAPH)
        return self._graph

    @graph.setter
    def graph(self, graph: Graph) -> None:
        self._graph = graph


class TableCache:
    """Rules of presentation read nothing but the slots and the graph, and change nothing."""

    def __init__(self) -> None:
        self._slots = NotingSlots()
        self._graph: Graph | None = None
        self._setting: object = None
        self._parts: dict[Hashable, tuple[Any, set[int]]] = {}

    def turn_to(self, state: State, setting: object) -> State:
        """Drops what differs in this position, or all under another `setting`. Gives the state for rules to read."""
        if setting != self._setting or len(state.slots) != len(self._slots):
            self._parts = {}
        changed = set(compress(count(), map(is_not, self._slots, state.slots)))
        if state.graph is not self._graph:
            changed.add(_GRAPH)
        if changed:
            self._parts = {key: part for key, part in self._parts.items() if changed.isdisjoint(part[1])}
        self._slots, self._graph, self._setting = NotingSlots(state.slots), state.graph, setting
        self._slots.read = set()
        noted = _Noting(self._slots, state.graph, 0)
        noted.result = state.result
        return noted

    def __contains__(self, key: Hashable) -> bool:
        return key in self._parts

    def get(self, key: Hashable, work: Callable[[Any], T], subject: object) -> T:
        """`work(subject)`, as kept under `key`. What it reads counts as read by the part that asks for it."""
        slots = self._slots
        outer = slots.read
        if (part := self._parts.get(key)) is None:
            slots.read = set()
            try:
                part = self._parts[key] = work(subject), slots.read
            finally:
                slots.read = outer
        outer |= part[1]
        value: T = part[0]
        return value
