"""Plane geometry: points, boxes, lines and outlines. As on a screen, y grows downwards."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

Point = tuple[float, float]
Edge = tuple[Point, Point]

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


def rounded(point: Point) -> Point:
    """Without the last digits that turning leaves, or a zero's sign."""
    return round(point[0], 6) + 0.0, round(point[1], 6) + 0.0


def turned(origin: Point, step: Point, degrees: float) -> Point:
    """Where a step from the origin leads, once it is turned clockwise."""
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return origin[0] + step[0] * cos - step[1] * sin, origin[1] + step[0] * sin + step[1] * cos


def distance_to(point: Point, edge: Edge) -> float:
    (ax, ay), (bx, by) = edge
    dx, dy = bx - ax, by - ay
    along = min(1, max(0, ((point[0] - ax) * dx + (point[1] - ay) * dy) / (dx * dx + dy * dy)))
    return math.hypot(ax + along * dx - point[0], ay + along * dy - point[1])


def edges(outline: Sequence[Point]) -> list[Edge]:
    return list(zip(outline, [*outline[1:], *outline[:1]], strict=True))


def _crossings(sides: Iterable[Edge], y: float) -> list[float]:
    """Where a level line meets them."""
    return [ax + (y - ay) * (bx - ax) / (by - ay) for (ax, ay), (bx, by) in sides if (ay > y) != (by > y)]


def inside(point: Point, outline: Sequence[Point]) -> bool:
    return sum(x > point[0] for x in _crossings(edges(outline), point[1])) % 2 == 1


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


def shifted(points: Sequence[Point], steps: Sequence[Point], by: float) -> list[Point]:
    return [(x + dx * by, y + dy * by) for (x, y), (dx, dy) in zip(points, steps, strict=True)]


def in_line(a: Point, b: Point, c: Point) -> bool:
    """Whether the way from a to b goes straight on to c."""
    return math.dist(rightward(a, b), rightward(b, c)) < 1e-6


def dots(points: Sequence[Point], gap: float) -> list[Point]:
    """Points `gap` apart along a line."""
    found, ahead = [], 0.0
    for a, b in pairwise(points):
        length = math.dist(a, b)
        while ahead < length:
            found.append(between(a, b, ahead / length))
            ahead += gap
        ahead -= length
    return found


def arc(start: Point, end: Point, bend: float = 0.14) -> list[Point]:
    """A line that bows upwards."""
    x, y = rightward(start, end)
    lift = math.dist(start, end) * bend * (-1 if y > 0 else 1)
    parts = [n / 16 for n in range(17)]
    bows = [(x * 4 * part * (1 - part), y * 4 * part * (1 - part)) for part in parts]
    return shifted([between(start, end, part) for part in parts], bows, lift)


class Polygon:
    """An outline that is asked about often. Its edges are kept in level bands, so that a question meets few."""

    def __init__(self, points: Sequence[Point]) -> None:
        sides = [(a, b) for a, b in edges(points) if a != b]
        signed = area(points)
        self.area = abs(signed)
        self.edges = sides if signed >= 0 else [(b, a) for a, b in reversed(sides)]
        """Clockwise on the screen, so that two neighbours run along their border in opposite directions."""
        self.box = Box.around(points)
        self._band = max(1.0, 2 * sum(abs(a[1] - b[1]) for a, b in sides) / max(1, len(sides)))
        self._bands: defaultdict[int, list[Edge]] = defaultdict(list)
        for a, b in sides:
            for band in range(int(min(a[1], b[1]) // self._band), int(max(a[1], b[1]) // self._band) + 1):
                self._bands[band].append((a, b))

    def _crossings(self, y: float) -> list[float]:
        return _crossings(self._bands.get(int(y // self._band), ()), y)

    def holds(self, point: Point) -> bool:
        return sum(x > point[0] for x in self._crossings(point[1])) % 2 == 1

    def middle(self) -> Point:
        """The centre of its area, unless that is outside or on a narrow part: then a point with more room."""
        weights = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in self.edges]
        x, y = (round(sum((a[i] + b[i]) * w for a, b, w in weights) / (6 * self.area), 6) for i in (0, 1))
        if self.holds((x, y)) and self._room((x, y)) >= math.sqrt(self.area) / 5:
            return x, y
        top, bottom = self.box.top, self.box.bottom
        choices = [(x, y)] if self.holds((x, y)) else []
        for level in (top + (bottom - top) * (step + 0.5) / 9 for step in range(9)):
            xs = sorted(self._crossings(level))
            if spans := list(zip(xs[::2], xs[1::2], strict=True)):
                choices.append((sum(max(spans, key=lambda span: span[1] - span[0])) / 2, level))
        return max(choices, key=self._room)

    def _room(self, point: Point) -> float:
        return min(distance_to(point, edge) for edge in self.edges)
