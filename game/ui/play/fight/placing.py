"""Finds the place on the board where the fight screen hides least of the fight."""

from collections.abc import Sequence

from pygame import Rect

CORNERS = ("bottomleft", "bottomright", "topleft", "topright")
EDGES = ("midbottom", "midtop", *CORNERS)
HIDDEN_SPOT, SMALLER, MOVED = 3.0, 0.1, 0.4
"""What counts against a place, where hiding the whole of one box counts 1."""


class Placing:
    def __init__(self, steady: bool) -> None:
        self._steady = steady
        self._last: tuple[int, tuple[int, str]] | None = None

    def best(
        self,
        fight: int,
        area: Rect,
        sizes: Sequence[tuple[int, int]],
        boxes: Sequence[Rect],
        spots: Sequence[tuple[int, int]],
    ) -> Rect:
        """`sizes` has the best first. Within one `fight`, or always if steady, only a far better place moves it."""
        places = {
            (rank, edge): Rect((0, 0), size).move_to(**{edge: getattr(area, edge)})
            for rank, size in enumerate(sizes)
            for edge in (CORNERS if self._steady else EDGES)
        }
        last = self._last[1] if self._last and (self._steady or self._last[0] == fight) else None

        def cost(key: tuple[int, str]) -> float:
            rect = places[key]
            hidden = sum((part := box.clip(rect)).w * part.h / max(1, box.w * box.h) for box in boxes)
            near = sum(map(rect.inflate(area.h // 12, area.h // 12).collidepoint, spots))
            covered = sum(map(rect.collidepoint, spots))
            return hidden + near / 2 + HIDDEN_SPOT * covered + SMALLER * key[0] + MOVED * (last not in (None, key))

        self._last = fight, min(places, key=cost)
        return places[self._last[1]]
