"""Where the cells of a Tiled map lie, in each of its orientations, and which of them touch."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from game.tiled.geometry import Box, Point, area, edges

Square = tuple[int, int]
"""A cell's column and row as Tiled counts them, from 0."""

COMPASS = ("north", "northeast", "east", "southeast", "south", "southwest", "west", "northwest")


class Orientation(StrEnum):
    ORTHOGONAL = "orthogonal"
    ISOMETRIC = "isometric"
    STAGGERED = "staggered"
    HEXAGONAL = "hexagonal"


def _steps(*steps: Square | None) -> dict[str, Square]:
    return {way: step for way, step in zip(COMPASS, steps, strict=True) if step}


_SQUARE_STEPS = _steps((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))
_POINTED_STEPS = _steps(None, (1, -1), (2, 0), (1, 1), None, (-1, 1), (-2, 0), (-1, -1))
_FLAT_STEPS = _steps((0, -2), (1, -1), None, (1, 1), (0, 2), (-1, 1), None, (-1, -1))


@dataclass(frozen=True)
class Lattice:
    columns: int = 1
    rows: int = 1
    tile_width: int = 1
    tile_height: int = 1
    orientation: Orientation = Orientation.ORTHOGONAL
    side: int = 0
    """The length of a hexagon's two sides that lie along the staggered axis."""
    shifts_columns: bool = False
    """Every other column is shifted down, in place of every other row to the right."""
    shifts_even: bool = False
    diagonals: bool = False
    """Squares that meet at a corner are neighbours."""

    @cached_property
    def is_plain(self) -> bool:
        return self.orientation is Orientation.ORTHOGONAL

    @cached_property
    def is_hexagonal(self) -> bool:
        return self.orientation is Orientation.HEXAGONAL

    @cached_property
    def is_staggered(self) -> bool:
        return self.is_hexagonal or self.orientation is Orientation.STAGGERED

    @cached_property
    def cell(self) -> tuple[int, int]:
        """The size of the box around a cell. Tiled rounds that of a staggered one down to even numbers."""
        mask = ~1 if self.is_staggered else ~0
        return max(self.tile_width & mask, 1), max(self.tile_height & mask, 1)

    @cached_property
    def _shape(self) -> tuple[int, int, int, int]:
        """Of a staggered cell: the width and height of its slopes, and half the way to the next cell in line."""
        flat_x, flat_y = (self.side, 0) if self.shifts_columns else (0, self.side)
        slope_x, slope_y = max(0, self.cell[0] - flat_x) // 2, max(0, self.cell[1] - flat_y) // 2
        return slope_x, slope_y, max(1, slope_x + flat_x), max(1, slope_y + flat_y)

    @cached_property
    def size(self) -> tuple[int, int]:
        """Of the whole map, in pixels."""
        (width, height), columns, rows = self.cell, self.columns, self.rows
        if self.is_plain:
            return columns * width, rows * height
        if not self.is_staggered:
            return max(1, (columns + rows) * width // 2), max(1, (columns + rows) * height // 2)
        slope_x, slope_y, across, down = self._shape
        if self.shifts_columns:
            return columns * across + slope_x, rows * height + down * (columns > 1)
        return columns * width + across * (rows > 1), rows * down + slope_y

    def has(self, square: Square) -> bool:
        return 0 <= square[0] < self.columns and 0 <= square[1] < self.rows

    def _halves(self, square: Square) -> Square:
        """A staggered cell's place, counted in half cells along the rows or columns that are shifted."""
        column, row = square
        if self.shifts_columns:
            return column, 2 * row + (column + self.shifts_even) % 2
        return 2 * column + (row + self.shifts_even) % 2, row

    def corner(self, square: Square) -> Point:
        """The top left of the box around a cell."""
        (column, row), (width, height) = square, self.cell
        if self.is_plain:
            return column * width, row * height
        if not self.is_staggered:
            return (column - row - 1) * width / 2 + self.rows * width // 2, (column + row) * height / 2
        x, y = self._halves(square)
        return x * self._shape[2], y * self._shape[3]

    def middle(self, square: Square) -> Point:
        x, y = self.corner(square)
        return x + self.cell[0] / 2, y + self.cell[1] / 2

    @cached_property
    def _outline(self) -> tuple[Point, ...]:
        width, height = self.cell
        if self.is_plain:
            return Box(0, 0, width, height).corners
        if not self.is_staggered:
            return (width / 2, 0), (width, height / 2), (width / 2, height), (0, height / 2)
        x, y, across, down = self._shape
        eight = (x, 0), (across, 0), (across + x, y), (across + x, down), (across, down + y), (x, down + y), (0, down)
        return tuple(dict.fromkeys((*eight, (0, y))))

    def outline(self, square: Square) -> tuple[Point, ...]:
        left, top = self.corner(square)
        return tuple([(left + x, top + y) for x, y in self._outline])

    def outlines(self, squares: Iterable[Square]) -> list[tuple[Point, ...]]:
        """One around each group of these cells that share sides."""
        sides = dict.fromkeys(side for square in squares for side in edges(self.outline(square)))
        onward: dict[Point, list[Point]] = {}
        for a, b in sides:
            if (b, a) not in sides:
                onward.setdefault(a, []).append(b)
        loops = []
        for start, ways in onward.items():
            while ways:
                loop = [start]
                while (point := onward[loop[-1]].pop()) != start:
                    loop.append(point)
                loops.append(tuple(loop))
        return [loop for loop in loops if area(loop) > 0]

    def at(self, point: Point) -> Square:
        """The cell that holds a point, though it be off the map."""
        (x, y), (width, height) = point, self.cell
        if self.is_plain:
            return int(x // width), int(y // height)
        if not self.is_staggered:
            across, down = (x - self.rows * width // 2) / width, y / height
            return math.floor(down + across), math.floor(down - across)
        # A band of the map holds one line of cells, and the tips of the line before between their slopes.
        slope_x, slope_y, half_x, half_y = self._shape
        deep, along = (x, y) if self.shifts_columns else (y, x)
        slope, band, half = (slope_x, half_x, half_y) if self.shifts_columns else (slope_y, half_y, half_x)
        line = int(deep // band)
        off_middle = abs((along - (line + self.shifts_even) % 2 * half) % (2 * half) - half)
        line -= deep - line * band < slope * off_middle / half
        place = int((along - (line + self.shifts_even) % 2 * half) // (2 * half))
        return (line, place) if self.shifts_columns else (place, line)

    def projected(self, point: Point) -> Point:
        """Where an object's position shows. On an isometric map Tiled measures it along the cells' sides."""
        if self.orientation is not Orientation.ISOMETRIC:
            return point
        (x, y), (width, height) = point, self.cell
        return (x - y) / height * width / 2 + self.rows * width // 2, (x + y) / 2

    def straight(self, square: Square) -> Square:
        """The cell in coordinates in which each direction is the same step everywhere."""
        if not self.is_staggered:
            return square
        x, y = self._halves(square)
        return (x, y) if self.is_hexagonal else ((y + x) // 2, (y - x) // 2)

    @cached_property
    def steps(self) -> Mapping[str, Square]:
        """For each direction in which cells lie in line, its step in `straight` coordinates."""
        return _SQUARE_STEPS if not self.is_hexagonal else _FLAT_STEPS if self.shifts_columns else _POINTED_STEPS

    @cached_property
    def sides(self) -> tuple[str, ...]:
        """The directions through a cell's sides, clockwise."""
        return tuple(self.steps) if self.is_hexagonal else COMPASS[::2]

    @cached_property
    def directions(self) -> tuple[str, ...]:
        """The directions to a cell's neighbours, clockwise."""
        return tuple(self.steps) if self.diagonals else self.sides

    @cached_property
    def standing_room(self) -> float:
        """The side of the square in which the pieces on a cell stand."""
        if self.is_plain:
            return self.tile_width
        return min(*self.cell, math.sqrt(area(self._outline)) * (0.92 if self.is_hexagonal else 1))
