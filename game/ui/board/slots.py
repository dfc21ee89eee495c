"""Shares a space out among the pieces on it, so that none hides another."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache, partial
from itertools import combinations

from game.tiled.geometry import Box, Point, between, turned
from game.views.table import Form, PieceView

PAWN_WIDTH = 0.66
"""How much of its square picture a pawn fills from side to side."""
FOOT = 0.33
"""How far below the centre of its square a pawn stands, as a share of its size."""
MOST_DRAWN = 7
"""A taller stack rises no higher."""
ABOVE_NAME = 0.66
"""How far down a room its pieces reach."""
ROOM_PAWN, ROOM_TOKEN = 0.64, 0.42
"""Their largest sizes, as shares of a room's side."""


@dataclass(frozen=True)
class Slot:
    """Where a piece is drawn: the centre and side of its square, on the board."""

    piece: PieceView
    space: str
    centre: Point
    size: float
    spread: tuple[Point, ...] = ()
    """The middles of the spaces that it covers: from its centre, in its sizes, before it is turned."""
    step: float = 0.0
    """How far each piece of its stack lies above the last, in its sizes."""
    total: int = 1
    """The height of the stack that it tops."""
    depth: float | None = None
    """How near the front it is, if not by its own foot."""

    @property
    def order(self) -> tuple[int, bool, float]:
        foot = self.centre[1] + self.size / 2 if self.depth is None else self.depth
        return self.piece.look.layer, not self.spread, foot

    def pose(self, floor: str) -> "Pose":
        more = self.piece.look.rotation, self.spread, self.step, self.total
        return Pose(floor, self.centre, self.size, 0.0, 1.0, False, *more)


@dataclass(frozen=True)
class Pose:
    """How a piece is drawn at one moment: in its slot, or on its way to one."""

    floor: str
    centre: Point
    size: float
    lift: float = 0.0
    """Its height above the board."""
    opacity: float = 1.0
    passing: bool = False
    """It has this size for a moment only."""
    rotation: float | None = None
    spread: tuple[Point, ...] = ()
    step: float = 0.0
    total: int = 1

    @property
    def middles(self) -> list[Point]:
        """Of each space that it covers, or else its centre."""
        steps = ((x * self.size, y * self.size) for x, y in self.spread)
        return [turned(self.centre, step, self.rotation or 0) for step in steps] or [self.centre]

    @property
    def box(self) -> Box:
        return Box.around(self.middles).grown(self.size / 2) if self.spread else Box.square(self.centre, self.size)

    def towards(self, end: "Pose", part: float) -> "Pose":
        """So far on the way to another, turning the shorter way."""
        rotation = end.rotation
        if self.rotation is not None and end.rotation is not None and part < 1:
            rotation = self.rotation + ((end.rotation - self.rotation + 180) % 360 - 180) * part
        size = self.size + (end.size - self.size) * part
        passing = size not in (self.size, end.size)
        return replace(
            end, centre=between(self.centre, end.centre, part), size=size, rotation=rotation, passing=passing
        )


def rise(height: int) -> float:
    """The `step` of a stack so high."""
    return 0.11 * min(1, (MOST_DRAWN - 1) / max(height - 1, 1))


@lru_cache(maxsize=256)
def bars(spread: tuple[Point, ...]) -> tuple[tuple[Point, Point], ...]:
    """Lines that join the points: each to those beside it, and to the nearest of the rest where they lie apart."""
    found = [(a, b) for a, b in combinations(spread, 2) if math.dist(a, b) < 1.3]
    nearest = dict.fromkeys(spread[1:], spread[0])
    while nearest:
        point = min(nearest, key=lambda each: math.dist(each, nearest[each]))
        found.append((point, nearest.pop(point)))
        nearest = {each: min(old, point, key=partial(math.dist, each)) for each, old in nearest.items()}
    return tuple((a, b) for a, b in found if a != b)


def on_square(pieces: Sequence[PieceView], space: str, square: Box) -> list[Slot]:
    pawns, tokens = _sorted(pieces)
    side = square.width
    if not pawns:
        return _packed(tokens, space, square.grown(0.02 * side), 0.92 * side)
    if not tokens:
        return _packed(pawns, space, square.part(-0.2, -0.3, 1.2, 1.06), 1.36 * side)
    standing = _packed(pawns, space, square.part(-0.2, -0.28, 0.86, 1.0), 1.25 * side)
    return standing + _packed(tokens, space, square.part(0.56, 0.1 if tokens[1:] else 0.5, 1.14, 1.08), 0.58 * side)


def on_squares(pieces: Sequence[PieceView], space: str, squares: Sequence[Box]) -> list[Slot]:
    """A square each while they last. The middle of an area is left to its scenery."""
    if not pieces:
        return []
    x, y = Box.around(square.centre for square in squares).centre
    ring = [square for square in squares if square.centre != (x, y)] or list(squares)
    ring.sort(key=lambda square: (round(math.dist(square.centre, (x, y))), square.centre[1] != y, -square.top))
    pawns, tokens = _sorted(pieces)
    ordered = pawns + tokens
    return [slot for n, square in enumerate(ring) for slot in on_square(ordered[n :: len(ring)], space, square)]


def in_room(pieces: Sequence[PieceView], space: str, room: Box) -> list[Slot]:
    """Above the room's name: pawns on the left and tokens on the right, parted where the smallest is largest."""
    pawns, tokens = _sorted(pieces)
    side, floor = room.width, room.part(0.03, 0.01, 0.97, ABOVE_NAME)
    if not pawns or not tokens:
        return _packed(pieces, space, floor, (ROOM_PAWN if pawns else ROOM_TOKEN) * side)
    ways = [(floor.part(0, 0, cut, 1), floor.part(cut, 0, 1, 1)) for cut in (0.3, 0.45, 0.55, 0.65, 0.75)]
    ways.append((floor.part(0, 0, 1, 0.6), floor.part(0, 0.6, 1, 1)))
    shared = [
        (_packed(pawns, space, a, ROOM_PAWN * side), _packed(tokens, space, b, ROOM_TOKEN * side)) for a, b in ways
    ]
    standing, lying = max(shared, key=lambda way: min(way[0][0].size / ROOM_PAWN, way[1][0].size / ROOM_TOKEN))
    return standing + lying


def in_region(pieces: Sequence[PieceView], space: str, anchor: Point, unit: float) -> list[Slot]:
    """In a row above the region's counter."""
    row = Box.square(anchor, unit).part(0.1, 0.1, 0.9, 0.36)
    return _packed(pieces, space, row, 0.24 * unit)


def beside_army(pieces: Sequence[PieceView], space: str, anchor: Point, unit: float) -> list[Slot]:
    """On the left: pawns face a region's figures, and tokens lie by its counter."""
    pawns, tokens = _sorted(pieces)
    around = Box.square(anchor, unit)
    upper, lower = around.part(-0.14, 0.06, 0.32, 0.52), around.part(-0.06, 0.48, 0.32, 0.72)
    return _packed(pawns, space, upper, 0.46 * unit) + _packed(tokens, space, lower, 0.24 * unit)


def _sorted(pieces: Sequence[PieceView]) -> tuple[list[PieceView], list[PieceView]]:
    return [p for p in pieces if p.look.form is Form.PAWN], [p for p in pieces if p.look.form is not Form.PAWN]


def _packed(pieces: Sequence[PieceView], space: str, box: Box, largest: float) -> list[Slot]:
    """Centred rows, with as many columns as lets the pieces be largest."""
    count = len(pieces)
    if not count:
        return []
    width = PAWN_WIDTH if all(piece.look.form is Form.PAWN for piece in pieces) else 1.0
    size, columns = max(
        (min(largest, box.width / (columns * width), box.height / math.ceil(count / columns)), columns)
        for columns in range(1, count + 1)
    )
    rows = math.ceil(count / columns)
    x, y = box.centre
    slots = []
    for n, piece in enumerate(pieces):
        row, column = divmod(n, columns)
        in_row = min(columns, count - row * columns)
        centre = x + (column - (in_row - 1) / 2) * size * width, y + (row - (rows - 1) / 2) * size
        slots.append(Slot(piece, space, centre, size))
    return slots
