"""Finds the boxes and outlines near a place without looking at them all."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import product

from game.tiled.geometry import Point, Polygon

Bounds = tuple[float, float, float, float]
"""A Box, or its four sides as a plain tuple, which is quicker to make by the thousand."""
PATIENCE = 400
"""How many shapes may lie around one place, on average."""


class CrowdedError(Exception):
    """So many boxes lie on one another that searching them would take too long."""

    def __init__(self, index: int) -> None:
        super().__init__(index)
        self.index = index


class BoxIndex:
    """Buckets are about as large as the average box, so that building takes time in step with the count."""

    def __init__(self, boxes: Sequence[Bounds], patience: float = math.inf) -> None:
        """`patience` is how many boxes a search may look at on average."""
        self.boxes, self.patience = [box[:] for box in boxes], patience  # plain tuples are quicker to search
        self.credit = 2000 * patience
        count = max(1, len(boxes))
        area = sum((right - left) * (bottom - top) for left, top, right, bottom in boxes) / count
        side = sum(right - left + bottom - top for left, top, right, bottom in boxes) / count / 2
        self.step = 2 * max(1, math.sqrt(area), side)
        self.buckets: defaultdict[tuple[int, int], list[int]] = defaultdict(list)
        for index, box in enumerate(boxes):
            for key in self._keys(box):
                self.buckets[key].append(index)

    def _keys(self, box: Bounds) -> Iterator[tuple[int, int]]:
        left, top, right, bottom = [int(side // self.step) for side in box]
        return product(range(left, right + 1), range(top, bottom + 1))

    def touching(self, box: Bounds) -> list[int]:
        """The indexes of the boxes that touch this one, in order."""
        left, top, right, bottom = box
        near: set[int] = set()
        if ((right - left) / self.step + 1) * ((bottom - top) / self.step + 1) > len(self.buckets):
            near.update(range(len(self.boxes)))
        else:
            for key in self._keys(box):
                near.update(self.buckets.get(key, ()))
        self.credit += self.patience - len(near)
        if self.credit < 0:
            raise CrowdedError(min(near))
        boxes = self.boxes
        return sorted(
            i for i in near if (b := boxes[i])[0] <= right and b[2] >= left and b[1] <= bottom and b[3] >= top
        )


class Polygons:
    def __init__(self, outlines: Sequence[Sequence[Point]]) -> None:
        self.all = [Polygon(points) for points in outlines]
        self.index = BoxIndex([polygon.box for polygon in self.all], PATIENCE)
        # Refuses a heap of outlines now, before the slower searches meet it.
        for polygon in self.all:
            self.index.touching(polygon.box)

    def holding(self, point: Point) -> list[int]:
        return [i for i in self.index.touching((*point, *point)) if self.all[i].holds(point)]
