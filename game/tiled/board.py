"""A map as the rules see it: a graph of spaces. Positions are in the map's pixels."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.files.problems import Problem, Where
from game.tiled.drawing import Drawing
from game.tiled.geometry import Box, Point
from game.tiled.lattice import Lattice


class BoardKind(StrEnum):
    GRID = "grid"
    REGIONS = "regions"
    ROOMS = "rooms"
    TILES = "tiles"
    TABLE = "table"
    """It has no spaces, only piles."""

    @property
    def is_laid(self) -> bool:
        """Its spaces are laid during play. A tile is a room with a door on every side, on the one floor."""
        return self in (BoardKind.ROOMS, BoardKind.TILES)


@dataclass(frozen=True)
class Placement:
    """Where a room lies: its floor, its cell on that floor, and quarter turns clockwise."""

    floor: str
    column: int
    row: int
    turns: int = 0


@dataclass(frozen=True)
class Part:
    """A stretch of road, a town or a field, as far as it lies on one tile."""

    id: str
    name: str
    terrain: str
    reaches: frozenset[int]
    """Thirds of the tile's sides as painted, counted clockwise from 0, which is the west end of the north side."""
    offset: Point
    """Where pieces stand, from the middle of the tile as painted, in sides."""
    touches: tuple[int, ...]
    """Other parts of its tile, by their places in the list."""
    properties: Mapping[str, object]
    where: Where


@dataclass(frozen=True)
class Space:
    id: str
    """A named space's name in lower case with underscores (`entrance_hall`); else a grid square as `c4`."""
    name: str
    tags: tuple[str, ...]
    """The classes of its object and of the tiles on it, in lower case with underscores."""
    properties: Mapping[str, object]
    outline: tuple[Point, ...]
    centre: Point
    """Where pieces stand. It is always inside the outline."""
    where: Where
    cells: tuple[tuple[int, int], ...] = ()
    """Grid: the (column, row) of each square that it covers, from 0."""
    numbered: tuple[int, int] = (0, 0)
    """Grid: the column and row that its first square is named by, from 1."""
    doors: tuple[int, ...] = ()
    """Rooms: the sides with a door as painted; 0 is north, 1 east, 2 south, 3 west."""
    floors: tuple[str, ...] = ()
    """Rooms: the floors that it may be laid on."""
    start: Placement | None = None
    """Rooms: where it lies when play begins."""
    spot: bool = False
    """Regions: it is only a place for pieces to stand, which the map's own picture shows."""
    named: bool = False
    """Regions: the window writes this spot's name under it."""
    lines: tuple[tuple[str, ...], ...] = ()
    """Regions: for each route that stops here, the ids of all its spaces in order."""
    routes: Mapping[str, str] = field(default_factory=dict)
    """Regions: for the id of each space that a route joins it to, that route's name."""
    ways: Mapping[str, tuple[Point, ...]] = field(default_factory=dict)
    """Regions: for the id of each space that a route leads on to, the line as it is drawn from here to there."""
    barriers: Mapping[str, str] = field(default_factory=dict)
    """Regions: for the id of each space that a barrier parts it from, that barrier's name."""
    sides: tuple[str, ...] = ()
    """Tiles: the terrain of each side as painted, from the north."""
    parts: tuple[Part, ...] = ()
    turns: tuple[int, ...] = ()
    """Tiles: for each number of quarter turns, the least that gives the same sides and parts."""
    design: str = ""
    """Tiles: the id of the drawing, which its copies share."""
    picture: str | None = None
    """Tiles: the whole picture that it is drawn with, if it is one."""


@dataclass(frozen=True)
class Link:
    """Joins two spaces, by id. A link between rooms works once both are laid; doors that meet need none."""

    a: str
    b: str
    kind: str = "border"
    """`border`, `teleport`, `route`, or `link` between rooms."""
    one_way: bool = False


@dataclass(frozen=True)
class Leg:
    """A `route` from one stop to the next. Rules that ask for it get it as a thing, a link."""

    id: str
    name: str
    a: str
    b: str
    points: tuple[Point, ...]
    properties: Mapping[str, object]
    where: Where
    route: str
    """The object, as messages name it."""
    painted: bool = False
    """The map's own picture shows it."""


@dataclass(frozen=True)
class Area:
    """Where a pile, or a seat's name, lies on a card table."""

    pile: str
    """Empty for a seat's name."""
    seat: int
    """Counted clockwise from 1, the seat nearest to whoever looks; 0 for a pile of the table's own."""
    players: int
    """The number of players that it is for; 0 for any."""
    box: Box
    where: Where


@dataclass(frozen=True)
class Board:
    kind: BoardKind
    file: str
    """Its name in the content folder."""
    spaces: tuple[Space, ...]
    links: tuple[Link, ...]
    drawing: Drawing
    properties: Mapping[str, object] = field(default_factory=dict)
    floors: tuple[str, ...] = ()
    """Rooms: the floors, lowest first."""
    warnings: tuple[Problem, ...] = ()
    tileset_pictures: tuple[str, ...] = ()
    """Every picture that Tiled needs to open it, whether or not it is drawn."""
    lattice: Lattice = field(default_factory=Lattice)
    """Grid: the shape of its cells."""
    legs: tuple[Leg, ...] = ()
    areas: tuple[Area, ...] = ()
    """Table: where the piles lie. With none, they are laid out as the rules say."""

    def area(self, pile: str, seat: int, players: int) -> Area | None:
        fitting = [a for a in self.areas if (a.pile, a.seat) == (pile, seat) and a.players in (0, players)]
        return max(fitting, key=lambda area: area.players, default=None)


def bare_table(cloth: str) -> Board:
    """The board of a game with no map. `cloth` is its colour, if it is `#rrggbb`."""
    parts = re.fullmatch("#" + "([0-9a-fA-F]{2})" * 3, cloth)
    colour = (int(parts[1], 16), int(parts[2], 16), int(parts[3], 16), 255) if parts else None
    return Board(BoardKind.TABLE, "", (), (), Drawing(1280, 720, 1, 1, background=colour))
