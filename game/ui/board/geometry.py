"""Boxes and polygons on the board."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.tiled.board import Point

SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
"""The way out through each side, from north, clockwise."""


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def around(points: Iterable[Point]) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def square(centre: Point, size: float) -> "Box":
        return Box(*centre, *centre).grown(size / 2)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return self.at(0.5, 0.5)

    @property
    def corners(self) -> tuple[Point, ...]:
        return (self.left, self.top), (self.right, self.top), (self.right, self.bottom), (self.left, self.bottom)

    def at(self, across: float, down: float) -> Point:
        """The point at these fractions of its width and height."""
        return self.left + self.width * across, self.top + self.height * down

    def part(self, left: float, top: float, right: float, bottom: float) -> "Box":
        return Box(*self.at(left, top), *self.at(right, bottom))

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, point: Point) -> bool:
        return self.left <= point[0] < self.right and self.top <= point[1] < self.bottom

    def meets(self, other: "Box") -> bool:
        across = self.left < other.right and other.left < self.right
        return across and self.top < other.bottom and other.top < self.bottom


def between(a: Point, b: Point, part: float) -> Point:
    return a[0] + (b[0] - a[0]) * part, a[1] + (b[1] - a[1]) * part


def edges(outline: Sequence[Point]) -> list[tuple[Point, Point]]:
    return list(zip(outline, [*outline[1:], *outline[:1]], strict=True))


def inside(point: Point, outline: Sequence[Point]) -> bool:
    x, y = point
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in edges(outline)
    )
    return crossings % 2 == 1


def area(outline: Sequence[Point]) -> float:
    """Positive when the outline runs clockwise on the screen."""
    return sum(ax * by - bx * ay for (ax, ay), (bx, by) in edges(outline)) / 2


def clockwise(outline: Sequence[Point]) -> tuple[Point, ...]:
    """The same outline, running clockwise, with no point repeated."""
    points = tuple(a for a, b in edges(outline) if a != b) or tuple(outline[:1])
    return points if area(points) >= 0 else points[::-1]


def rightward(a: Point, b: Point) -> Point:
    """A unit step to the right of the way from a to b, which is inward on a clockwise outline."""
    length = math.dist(a, b) or 1.0
    return (a[1] - b[1]) / length, (b[0] - a[0]) / length


def mitres(points: Sequence[Point], closed: bool) -> tuple[Point, ...]:
    """For each point, the step that moves the line through it one unit to its right."""
    normals = [rightward(a, b) for a, b in edges(points)]
    before = [normals[-1], *normals[:-1]]
    if not closed and len(points) > 1:
        before[0], normals[-1] = normals[0], normals[-2]
    steps = []
    for (ax, ay), (bx, by) in zip(before, normals, strict=True):
        # The floor keeps a sharp corner from growing a spike.
        spread = max(1 + ax * bx + ay * by, 0.6)
        steps.append(((ax + bx) / spread, (ay + by) / spread))
    return tuple(steps)
