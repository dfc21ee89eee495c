"""Finds a place for the fight screen in which it hides neither the fight nor anything that may be picked."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.ui import kit
from game.ui.play.fight.brief import NARROWEST, STRIP

WIDTHS, NEAR = (640, 460), 12
LOW_BOARD = 480
"""The screen would hide about half of a lower board than this."""
EDGES = ("midbottom", "midtop", "bottomleft", "bottomright", "topleft", "topright")
HIDDEN_SPOT, SMALLER, MOVED = 3.0, 0.1, 0.4
"""What counts against a place on the board, where hiding the whole of one box counts 1."""


class Sight(NamedTuple):
    """What is on the screen."""

    board: Rect
    margin: Rect
    """The empty part at the board's left."""
    column: Rect
    """The seats, with the log at their foot."""
    boxes: Sequence[Rect]
    """The spaces of the fight."""
    fought: Sequence[tuple[int, int]]
    """Their middles."""
    picks: Sequence[tuple[int, int]]
    """What may be picked on the board."""
    needed: Sequence[Rect]
    """What must stay in sight around it."""


class Heights(NamedTuple):
    """Of the screen's forms, at a width."""

    whole: Callable[[int], int]
    tall_strip: Callable[[int], int]


class Place(NamedTuple):
    rect: Rect
    whole: bool
    """Or else a strip stands in for the screen."""


class Placing:
    def __init__(self, beside: bool) -> None:
        """Where all of the board bears on a fight, the screen goes `beside` it if it can, as it does by a low one."""
        self._beside = beside
        self._last: tuple[int, tuple[int, str]] | None = None

    def find(self, ui: kit.Ui, number: int, sight: Sight, heights: Heights, holds_play: bool) -> Place | None:
        """Rather than hide anything, it shrinks to a strip or stays away. Only one that `holds_play`, to be rolled or
        read, may lie over the bar or the spaces of the fight; nothing can be picked then."""
        clear = partial(_hides_nothing, ui, sight)
        widths = [min(ui.px(width), sight.board.width) for width in WIDTHS]
        over = Place(self._on_board(number, sight, [(width, heights.whole(width)) for width in widths]), True)
        beside = Place(_at_foot(sight.column, heights.whole), True)
        if sight.board.height < ui.px(LOW_BOARD):
            wholes = [beside] if self._beside else [beside, over]
        else:
            wholes = [beside, over] if self._beside else [over, beside]
        if found := next(filter(clear, wholes), None):
            return found
        if holds_play and wholes[0] is beside and ui.rect.contains(beside.rect):
            return beside
        if holds_play:
            return Place(over.rect.move_to(top=sight.board.top).clamp(ui.rect), True)
        return next(filter(clear, self._strips(ui, number, sight, heights, widths)), None)

    def _strips(self, ui: kit.Ui, number: int, sight: Sight, heights: Heights, widths: Sequence[int]) -> list[Place]:
        """The best first: in the board's margin, under the seats, and on the board."""
        strips = [_at_foot(sight.column, heights.tall_strip)]
        if sight.margin.width >= ui.px(NARROWEST):
            width = min(sight.margin.width, widths[-1] * 2 // 3)
            strips.insert(0, Rect(sight.margin.topleft, (width, heights.tall_strip(width))))
        strips.append(self._on_board(number, sight, [(width, ui.px(STRIP)) for width in widths]))
        return [Place(strip, False) for strip in strips]

    def _on_board(self, fight: int, sight: Sight, sizes: Sequence[tuple[int, int]]) -> Rect:
        """`sizes` has the best first. Within one `fight`, only a far better place moves it."""
        area, spots = sight.board, (*sight.fought, *sight.picks)
        places = {
            (rank, edge): Rect((0, 0), size).move_to(**{edge: getattr(area, edge)})
            for rank, size in enumerate(sizes)
            for edge in EDGES
        }
        last = self._last[1] if self._last and self._last[0] == fight else None

        def cost(key: tuple[int, str]) -> float:
            rect = places[key]
            hidden = sum((part := box.clip(rect)).w * part.h / max(1, box.w * box.h) for box in sight.boxes)
            near = sum(map(rect.inflate(area.h // 12, area.h // 12).collidepoint, spots))
            covered = sum(map(rect.collidepoint, spots))
            return hidden + near / 2 + HIDDEN_SPOT * covered + SMALLER * key[0] + MOVED * (last not in (None, key))

        self._last = fight, min(places, key=cost)
        return places[self._last[1]]


def _hides_nothing(ui: kit.Ui, sight: Sight, place: Place) -> bool:
    rect = place.rect
    reach = ui.inset(rect, -NEAR) if place.whole and sight.board.contains(rect) else rect
    hides = rect.collidelist(sight.needed) >= 0 or any(map(reach.collidepoint, (*sight.fought, *sight.picks)))
    return not hides and (sight.board.contains(rect) or sight.column.contains(rect))


def _at_foot(column: Rect, height: Callable[[int], int]) -> Rect:
    return Rect(0, 0, column.width, height(column.width)).move_to(bottomleft=column.bottomleft)
