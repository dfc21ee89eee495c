"""What lies which way from each space of a grid, or of the rooms laid so far. Its tables fill as they are used."""

from collections.abc import Iterable, Mapping
from functools import cached_property

from game.rules.runtime.board.compass import Compass
from game.rules.runtime.graph import Cell, Graph
from game.rules.runtime.limits import RuleFault, describe
from game.rules.runtime.values import Thing, Value
from game.tiled.lattice import Lattice

Spaces = tuple[Thing, ...]
_KEPT = 500_000
"""How many spaces its lists may hold in all, before they are forgotten."""
_ROOMS = Lattice()
_AMONG_ROOMS = Compass(_ROOMS)


class Geometry:
    """Cells are in the lattice's `straight` coordinates. Links, teleports and doors are nothing to it."""

    def __init__(self, lattice: Lattice, spaces: Spaces, rooms: Mapping[Cell, Thing] | None = None) -> None:
        self.lattice, self.spaces, self._rooms = lattice, spaces, rooms
        self.compass = _AMONG_ROOMS if lattice is _ROOMS else Compass(lattice)
        self.nexts: dict[str, dict[Thing | None, Thing | None]] = {}
        """For each direction that has been stepped in, where a step from each space leads."""
        self.lists: dict[tuple[Value, ...], tuple[Value, ...]] = {}
        self._load = 0

    @staticmethod
    def of_rooms(graph: Graph) -> "Geometry":
        found: Geometry | None = graph.remembered.get("geometry")
        if found is None:
            found = graph.remembered["geometry"] = Geometry(_ROOMS, graph.spaces, graph.cells)
        return found

    @cached_property
    def at(self) -> Mapping[Cell, Thing]:
        if self._rooms is not None:
            return self._rooms
        return {cell: space for space in self.spaces for cell in self.cells(space)}

    @cached_property
    def _homes(self) -> dict[Thing, Cell]:
        if self._rooms is not None:
            return {room: cell for cell, room in self._rooms.items()}
        lattice, homes = self.lattice, {}
        for space in self.spaces:
            assert space.space is not None
            squares = space.space.cells
            homes[space] = ("", *lattice.straight(lattice.at(space.space.centre) if squares[1:] else squares[0]))
        return homes

    def home(self, space: Value) -> Cell:
        """Its cell, or the middle one of an area."""
        if space not in self._homes:
            raise RuleFault(f"{describe(space)} is not a space on the board")
        return self._homes[space]

    def cells(self, space: Thing) -> list[Cell]:
        if self._rooms is not None or space.space is None:
            return [self.home(space)]
        return [("", *self.lattice.straight(square)) for square in space.space.cells]

    def numbered(self, space: Thing) -> tuple[int, int] | tuple[None, None]:
        """Its column and row; none for a room that is not laid."""
        if space.space is None:
            raise RuleFault(f"{describe(space)} is not a space, so it has no column or row")
        if self._rooms is None:
            return space.space.numbered
        cell = self._homes.get(space)
        return (cell[1] + 1, cell[2] + 1) if cell else (None, None)

    def keep(self, key: tuple[Value, ...], found: Iterable[Value], weight: int = 1) -> tuple[Value, ...]:
        found = tuple(found)
        self._load += len(found) * weight + 8
        if self._load > _KEPT:
            self.lists, self._load = {}, 0
        self.lists[key] = found
        return found

    def beyond(self, space: Thing, way: str, times: int = 1) -> Thing | None:
        """The space so many cells past this one's own, whatever lies between."""
        (floor, x, y), (across, down), at = self.home(space), self.compass.step(way), self.at
        if times < 0:
            times, across, down = -times, -across, -down
        while at.get((floor, x + across, y + down)) is space:
            x, y = x + across, y + down
        return at.get((floor, x + across * times, y + down * times))

    def next(self, space: Thing | None, way: str) -> Thing | None:
        found = None if space is None else self.beyond(space, way)
        self.compass.step(way)
        self.nexts.setdefault(way, {})[space] = found
        return found

    def along(self, cell: Cell, way: str) -> Iterable[Thing]:
        """What lies on each further cell, up to the first that is no space."""
        (floor, x, y), (across, down), at = cell, self.compass.step(way), self.at
        while (there := at.get((floor, x := x + across, y := y + down))) is not None:
            yield there

    def line(self, space: Thing, way: str) -> Spaces:
        """The other spaces that way, up to a wall or the edge."""
        if (found := self.lists.get((space, way))) is None:
            others = (other for other in self.along(self.home(space), way) if other is not space)
            found = self.keep((space, way), dict.fromkeys(others))
        return found

    def apart(self, a: Cell, b: Cell) -> int:
        across, down = abs(a[1] - b[1]), abs(a[2] - b[2])
        if self.lattice.is_hexagonal:
            lines, halves = (across, down) if self.lattice.shifts_columns else (down, across)
            return lines + max(0, (halves - lines) // 2)
        return max(across, down) if self.lattice.diagonals else across + down

    def ring(self, space: Thing, radius: int) -> Spaces:
        if (found := self.lists.get(key := ("ring", space, radius))) is None:
            # It runs straight from each corner to the next.
            ways = self.lattice.directions
            (floor, x, y), corners = self.home(space), [self.lattice.steps[way] for way in ways]
            cells = [
                (floor, x + ax * radius + (bx - ax) * n, y + ay * radius + (by - ay) * n)
                for (ax, ay), (bx, by) in zip(corners, corners[1:] + corners[:1], strict=True)
                for n in range(radius)
            ]
            others = (other for cell in cells if (other := self.at.get(cell)) and other is not space)
            found = self.keep(key, dict.fromkeys(others) if radius else [space])
        return found

    def edge(self, way: str) -> Spaces:
        """The spaces with none further that way. Towards a hexagon's corner, none past either side of it."""
        if (found := self.lists.get(("edge", way))) is not None:
            return found
        if way not in self.lattice.steps:
            left, right = (set(self.edge(self.compass.turned(way, degrees))) for degrees in (-30, 30))
            return self.keep(("edge", way), filter((left & right).__contains__, self.spaces))
        across, down = self.lattice.steps[way]
        in_order = sorted(self.at, key=lambda cell: cell[1] * across + cell[2] * down)
        last = set({(cell[0], cell[1] * down - cell[2] * across): self.at[cell] for cell in in_order}.values())
        return self.keep(("edge", way), filter(last.__contains__, self.spaces))

    def runs(self, length: int, ways: tuple[str, ...], through: Thing | None) -> tuple[Spaces, ...]:
        if (found := self.lists.get(key := ("runs", length, ways, through))) is not None:
            return found
        runs: dict[frozenset[Thing], Spaces] = {}
        # A run is the same from either end, so each is read like a page: downwards, or else to the right.
        onward = (w if self.compass.step(w)[::-1] > (0, 0) else self.compass.turned(w, 180) for w in ways)
        for way in dict.fromkeys(onward):
            back = self.compass.turned(way, 180)
            for start in self.spaces if through is None else (*self.line(through, back)[: length - 1][::-1], through):
                run = (start, *self.line(start, way)[: length - 1])
                if len(run) == length and (through is None or through in run):
                    runs.setdefault(frozenset(run), run)
        return self.keep(key, runs.values(), length)
