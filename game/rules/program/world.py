"""The things of a scenario, and the slots of a new match."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from game.files.problems import Where
from game.rules.runtime.graph import Graph
from game.rules.runtime.state import FIXED_SLOTS
from game.rules.runtime.values import Thing, Value
from game.tiled.board import BoardKind
from game.tiled.lattice import Lattice


class Naming(NamedTuple):
    """The slots of a field, or of a part of the state, whose value may name things."""

    slots: tuple[int, ...]
    kind: str | None
    """Of those things; None where they may be any."""


@dataclass
class World:
    things: dict[str, Thing] = field(default_factory=dict)
    kinds: dict[str, tuple[Thing, ...]] = field(default_factory=dict)
    """The things of each kind. Each entry under `pieces`, `spaces` or `piles` is a kind too."""
    wide_kinds: frozenset[str] = frozenset()
    """Those declared under `kinds`."""
    piles: list[Thing] = field(default_factory=list)
    slots: list[Value] = field(default_factory=lambda: list(FIXED_SLOTS))
    """The state of a match before any rule has run."""
    state: dict[str, int] = field(default_factory=dict)
    """The slot of each name under `state`."""
    declared_at: dict[str, Where] = field(default_factory=dict)
    """For each of those names."""
    naming: list[Naming] = field(default_factory=list)
    graph: Graph = field(default_factory=lambda: Graph({}, (), {}, {}, {}))
    board_kind: BoardKind | None = None
    """None if the map did not load."""
    lattice: Lattice = field(default_factory=Lattice)

    def new_slot(self, value: Value) -> int:
        self.slots.append(value)
        return len(self.slots) - 1


@dataclass(frozen=True)
class Settings:
    """The slots that are filled in as a match begins, and never change."""

    options: Mapping[str, int]
    pieces: Mapping[Value, Thing]
    """What an option's value stands for, where it names a piece."""
    by_players: Mapping[int, Mapping[int, Value]]
    """For each slot, its value for each number of players."""
    seat_options: Mapping[str, int]
