"""Plane geometry for outlines: what is inside, and where the middle is."""

import math
from collections import defaultdict
from collections.abc import Sequence

from game.tiled.board import Point
from game.tiled.spatial import BoxIndex, box_around

Edge = tuple[Point, Point]

PATIENCE = 400
"""How many shapes may lie around one place, on average."""


def distance_to(point: Point, edge: Edge) -> float:
    (ax, ay), (bx, by) = edge
    dx, dy = bx - ax, by - ay
    along = min(1, max(0, ((point[0] - ax) * dx + (point[1] - ay) * dy) / (dx * dx + dy * dy)))
    return math.hypot(ax + along * dx - point[0], ay + along * dy - point[1])


class Polygon:
    def __init__(self, points: Sequence[Point]) -> None:
        edges = [(a, b) for a, b in zip(points, [*points[1:], points[0]], strict=True) if a != b]
        signed = sum(a[0] * b[1] - b[0] * a[1] for a, b in edges) / 2
        self.area = abs(signed)
        self.edges: list[Edge] = edges if signed >= 0 else [(b, a) for a, b in reversed(edges)]
        """Clockwise on the screen, so that two neighbours run along their border in opposite directions."""
        self.box = box_around(points)
        self._band = max(1.0, 2 * sum(abs(a[1] - b[1]) for a, b in edges) / max(1, len(edges)))
        self._bands: defaultdict[int, list[Edge]] = defaultdict(list)
        for a, b in edges:
            for band in range(int(min(a[1], b[1]) // self._band), int(max(a[1], b[1]) // self._band) + 1):
                self._bands[band].append((a, b))

    def _crossings(self, y: float) -> list[float]:
        return [
            ax + (y - ay) * (bx - ax) / (by - ay)
            for (ax, ay), (bx, by) in self._bands.get(int(y // self._band), ())
            if (ay > y) != (by > y)
        ]

    def holds(self, point: Point) -> bool:
        return sum(x > point[0] for x in self._crossings(point[1])) % 2 == 1

    def middle(self) -> Point:
        """The centre of its area, unless that is outside or on a narrow part: then a point with more room."""
        weights = [(a, b, a[0] * b[1] - b[0] * a[1]) for a, b in self.edges]
        x, y = (round(sum((a[i] + b[i]) * w for a, b, w in weights) / (6 * self.area), 6) for i in (0, 1))
        if self.holds((x, y)) and self._room((x, y)) >= math.sqrt(self.area) / 5:
            return x, y
        top, bottom = self.box[1], self.box[3]
        choices = [(x, y)] if self.holds((x, y)) else []
        for level in (top + (bottom - top) * (step + 0.5) / 9 for step in range(9)):
            xs = sorted(self._crossings(level))
            if spans := list(zip(xs[::2], xs[1::2], strict=True)):
                choices.append((sum(max(spans, key=lambda span: span[1] - span[0])) / 2, level))
        return max(choices, key=self._room)

    def _room(self, point: Point) -> float:
        return min(distance_to(point, edge) for edge in self.edges)


class Polygons:
    def __init__(self, outlines: Sequence[Sequence[Point]]) -> None:
        self.all = [Polygon(points) for points in outlines]
        self.index = BoxIndex([polygon.box for polygon in self.all], PATIENCE)
        # Refuses a heap of outlines now, before the slower searches meet it.
        for polygon in self.all:
            self.index.touching(polygon.box)

    def holding(self, point: Point) -> list[int]:
        return [i for i in self.index.touching((*point, *point)) if self.all[i].holds(point)]
