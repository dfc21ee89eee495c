"""The board as it now lies. A graph never changes: laying a room or adding a link makes a new one."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from game.rules.runtime.values import Thing
from game.tiled.board import Placement
from game.tiled.geometry import SIDES

Cell = tuple[str, int, int]
EARLIER = "earlier"
"""The key under which a graph with one more room remembers that room, and all that the graph before it remembered."""
_REMEMBERED, _REMEMBERED_PER_SPACE = 150_000, 100
"""How many routes and distances a graph keeps from its searches."""
_BRIEF = 256


class Join(NamedTuple):
    a: Thing
    b: Thing
    kind: str
    one_way: bool


def beside(cell: Cell, side: int) -> Cell:
    return cell[0], cell[1] + SIDES[side][0], cell[2] + SIDES[side][1]


def around(cell: Cell) -> tuple[Cell, Cell, Cell, Cell]:
    """Those beside it, by their side."""
    floor, column, row = cell
    return (floor, column, row - 1), (floor, column + 1, row), (floor, column, row + 1), (floor, column - 1, row)


def cell_of(placement: Placement) -> Cell:
    return placement.floor, placement.column, placement.row


def doors_of(room: Thing, placement: Placement) -> tuple[int, ...]:
    assert room.space is not None
    return _turned(room.space.doors, placement.turns)


@lru_cache(maxsize=256)
def _turned(doors: tuple[int, ...], turns: int) -> tuple[int, ...]:
    return tuple(sorted([(side + turns) % 4 for side in doors]))


class Graph:
    __slots__ = ("_load", "cells", "doors", "joins", "near", "placed", "remembered", "spaces", "walk_sets")

    def __init__(
        self,
        near: dict[Thing, tuple[Thing, ...]],
        joins: tuple[Join, ...],
        cells: Mapping[Cell, Thing],
        placed: Mapping[Thing, Placement],
        doors: Mapping[Thing, tuple[int, ...]],
    ) -> None:
        self.near = near
        """For each space on the board, the spaces one step away."""
        self.spaces = tuple(near)
        self.joins = joins
        """The links that are not borders, whether or not their rooms are laid."""
        self.cells = cells
        self.placed = placed
        self.doors = doors
        self.remembered: dict[Any, Any] = {}
        self.walk_sets: Any = None
        """Apart from the rest, which is forgotten whenever it grows too large."""
        self._load = 0

    @classmethod
    def of(cls, spaces: Iterable[Thing], joins: Iterable[Join], rooms: bool) -> "Graph":
        spaces, joins = tuple(spaces), tuple(joins)
        near: dict[Thing, tuple[Thing, ...]] = {} if rooms else dict.fromkeys(spaces, ())
        for join in joins:
            _connect(near, join)
        cells = {("", *cell): space for space in spaces if space.space and not rooms for cell in space.space.cells}
        graph = cls(near, tuple(join for join in joins if join.kind != "border"), cells, {}, {})
        for room in spaces:
            if room.space and room.space.start:
                graph = graph.laying(room, room.space.start)
        return graph

    def remember(self, key: Any, found: Any, weight: int | None = None) -> None:
        """Keeps the result of a search, which takes the memory of `weight` routes, or else of one for each item.

        Searches are pure, so forgetting changes nothing but speed.
        """
        self._load += (len(found) if weight is None else weight) + 8
        if self._load > _REMEMBERED and self._load > _REMEMBERED_PER_SPACE * len(self.spaces):
            self.remembered, self._load = {}, 0
        self.remembered[key] = found

    def remember_briefly(self, key: Any, found: Any) -> None:
        """For what is quick to work out again and seldom recurs, and so must not crowd out the rest."""
        remembered = self.remembered
        if len(brief := remembered.setdefault("brief", [])) >= _BRIEF:
            remembered.pop(brief.pop(0), None)
        brief.append(key)
        remembered[key] = found

    def linking(self, joins: Iterable[Join]) -> "Graph":
        near, joins = dict(self.near), tuple(joins)
        for join in joins:
            _connect(near, join)
        return Graph(near, self.joins + joins, self.cells, self.placed, self.doors)

    def laying(self, room: Thing, placement: Placement) -> "Graph":
        """With the room laid there, and no longer where it was."""
        near, cells = dict(self.near), dict(self.cells)
        if room in self.placed:
            del cells[cell_of(self.placed[room])]
            near = {space: tuple(n for n in others if n is not room) for space, others in near.items()}
        near[room] = ()
        cell = cell_of(placement)
        cells[cell] = room
        doors = {**self.doors, room: doors_of(room, placement)}
        beyond = around(cell)
        for side in doors[room]:
            other = cells.get(beyond[side])
            if other is not None and (side + 2) % 4 in doors[other]:
                _connect(near, (room, other, "border", False))
        for join in self.joins:
            if room is join.a or room is join.b:
                _connect(near, join)
        graph = Graph(near, self.joins, cells, {**self.placed, room: placement}, doors)
        if room not in self.near:
            self.remembered.pop(EARLIER, None)
            graph.remembered[EARLIER] = room, self.remembered
        return graph

    def open_sides(self, room: Thing) -> tuple[int, ...]:
        """The room's doors with nothing beyond them."""
        if room not in self.placed:
            return ()
        beyond = around(cell_of(self.placed[room]))
        return tuple([side for side in self.doors[room] if beyond[side] not in self.cells])


def _connect(near: dict[Thing, tuple[Thing, ...]], join: tuple[Thing, Thing, str, bool]) -> None:
    a, b, _, one_way = join
    if a in near and b in near and a is not b:
        if b not in near[a]:
            near[a] += (b,)
        if not one_way and a not in near[b]:
            near[b] += (a,)
