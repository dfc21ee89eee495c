"""Which outlines share a border and which overlap, allowing for imprecise drawing."""

import math
from collections import defaultdict
from itertools import pairwise

from game.tiled.geometry import Box, Edge, Point, between, distance_to
from game.tiled.spatial import PATIENCE, BoxIndex, CrowdedError, Polygons

Pair = tuple[int, int]
_SLACK = 0.01
"""Tiled rounds positions when it saves."""
_ALONGSIDE = math.cos(math.radians(50))


def _seen_from(edge: Edge, other: Edge) -> tuple[Point, Point]:
    """The ends of `other` as a distance along `edge` and a distance out from it."""
    (ax, ay), (bx, by) = edge
    length = math.dist(*edge)
    dx, dy = (bx - ax) / length, (by - ay) / length
    first, second = (((x - ax) * dx + (y - ay) * dy, (x - ax) * dy - (y - ay) * dx) for x, y in other)
    return first, second


def _straddles(edge: Edge, other: Edge) -> bool:
    (_, start), (_, end) = _seen_from(edge, other)
    return min(start, end) < -_SLACK and max(start, end) > _SLACK


class Borders:
    def __init__(self, polygons: Polygons, tolerance: float) -> None:
        self.polygons, self.reach = polygons, tolerance + _SLACK
        self.edges = [(owner, edge) for owner, polygon in enumerate(polygons.all) for edge in polygon.edges]
        self.index = BoxIndex([Box.around(edge).grown(self.reach) for _, edge in self.edges], PATIENCE)
        self.overlaps: dict[Pair, Point] = {}
        """A point that is deep inside one and also in the other."""
        self.tangles: dict[int, Point] = {}
        """A corner next to where an outline crosses itself."""
        self._shared: defaultdict[Pair, float] = defaultdict(float)
        for owner, polygon in enumerate(polygons.all):
            self._probe(owner, polygon.middle(), deep=False)
        for owner, edge in self.edges:
            self._follow(owner, edge)

    def neighbours(self) -> list[Pair]:
        """Two corners that miss each other by the tolerance both ways run together for twice that length."""
        return sorted({(min(pair), max(pair)) for pair, length in self._shared.items() if length > 2 * self.reach})

    def near(self, point: Point) -> list[int]:
        """The outlines that pass within the tolerance of a point, nearest first."""
        found = sorted((distance_to(point, edge), owner) for owner, edge in self._edges_by((point, point)))
        return [owner for distance, owner in found if distance <= self.reach]

    def _edges_by(self, edge: Edge) -> list[tuple[int, Edge]]:
        try:
            return [self.edges[i] for i in self.index.touching(Box.around(edge))]
        except CrowdedError as error:
            raise CrowdedError(self.edges[error.index][0]) from error

    def _probe(self, owner: int, point: Point, deep: bool = True) -> None:
        for other in self.polygons.holding(point):
            pair = min(owner, other), max(owner, other)
            if other != owner and pair not in self.overlaps and not (deep and other in self.near(point)):
                self.overlaps[pair] = point

    def _follow(self, owner: int, edge: Edge) -> None:
        length = math.dist(*edge)
        cuts = [0.0, 1.0]
        stretches: defaultdict[int, list[tuple[float, float]]] = defaultdict(list)
        for other, beside in self._edges_by(edge):
            if other == owner:
                if _straddles(edge, beside) and _straddles(beside, edge):
                    self.tangles.setdefault(owner, edge[0])
                continue
            (start, start_out), (end, end_out) = seen = _seen_from(edge, beside)
            if start_out * end_out < 0:
                cuts.append(min(1, max(0, (start + (end - start) * start_out / (start_out - end_out)) / length)))
            if start - end >= _ALONGSIDE * math.dist(*beside):
                low, high, out = self._stretch(seen, length)
                if low < high and not self._parted(edge, (low + high) / 2 / length, out, (owner, other)):
                    stretches[other].append((low, high))
        for other, spans in stretches.items():
            reached = 0.0
            for low, high in sorted(spans):
                self._shared[owner, other] += max(0, high - max(low, reached))
                reached = max(reached, high)
        self._probe(owner, edge[0])
        for low, high in pairwise(sorted(cuts)):
            if (high - low) * length > self.reach:
                self._probe(owner, between(*edge, (low + high) / 2))

    def _stretch(self, seen: tuple[Point, Point], length: float) -> tuple[float, float, float]:
        """From where to where another edge runs within reach, and how far out it is halfway."""
        (start, start_out), (end, end_out) = seen
        slope = (start_out - end_out) / (start - end)
        low, high = max(0, end), min(length, start)
        if abs(slope) > 1e-9:
            first, last = sorted(end + (out - end_out) / slope for out in (-self.reach, self.reach))
            low, high = max(low, first), min(high, last)
        elif abs(end_out) > self.reach:
            return 0, 0, 0
        return low, high, end_out + slope * ((low + high) / 2 - end)

    def _parted(self, edge: Edge, fraction: float, out: float, pair: Pair) -> bool:
        """Whether a third outline fills the gap, as the tip of a thin wedge does."""
        if out <= _SLACK:
            return False
        (ax, ay), (bx, by) = edge
        x, y = between(*edge, fraction)
        scale = out / 2 / math.dist(*edge)
        return any(i not in pair for i in self.polygons.holding((x + (by - ay) * scale, y - (bx - ax) * scale)))
