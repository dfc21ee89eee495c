"""Finds a place for the fight screen in which it hides neither the fight nor anything that may be picked."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import Rect

from game.host.story.fight import Fight
from game.ui import kit
from game.ui.play.fight.brief import NARROWEST, STRIP, tall_strip

WIDTHS, PAD, NEAR = (640, 460), 10, 12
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


class Place(NamedTuple):
    rect: Rect
    whole: bool
    """Or else a strip stands in for the screen."""


class Placing:
    def __init__(self, beside: bool) -> None:
        """Where all of the board bears on a fight, the screen goes `beside` it if it can."""
        self._beside = beside
        self._last: tuple[int, tuple[int, str]] | None = None

    def find(self, ui: kit.Ui, fight: Fight, number: int, sight: Sight, height: Callable[[int], int]) -> Place | None:
        """`height` gives the whole screen's at a width. A fight that is over stays away rather than hide anything.
        One that goes on has buttons, so at worst it hides its own spaces."""
        places = []
        for place in self._places(ui, fight, number, sight, height):
            reach = ui.inset(place.rect, -NEAR * place.whole) if sight.board.contains(place.rect) else place.rect
            if ui.rect.contains(place.rect) and place.rect.collidelist(sight.needed) < 0:
                if not any(map(reach.collidepoint, (*sight.fought, *sight.picks))):
                    return place
                places.append(place)
        free = (place for place in places if not any(map(place.rect.collidepoint, sight.picks)))
        return None if fight.over else next(free, None)

    def _places(
        self, ui: kit.Ui, fight: Fight, number: int, sight: Sight, height: Callable[[int], int]
    ) -> Iterator[Place]:
        """The best first."""
        column, widths = sight.column, [min(ui.px(width), sight.board.width) for width in WIDTHS]
        beside = Rect(0, 0, column.width, height(column.width)).move_to(bottomleft=column.bottomleft)
        if self._beside:
            yield Place(beside, True)
        over = self._on_board(number, sight, [(width, height(width)) for width in widths])
        if fits := sight.board.contains(over):
            yield Place(over, True)
        yield Place(beside, True)
        if not fight.over:
            yield from [] if fits else [Place(over.move_to(top=sight.board.top).clamp(ui.rect), True)]
            return

        def tall(width: int) -> Rect:
            return Rect(0, 0, width, tall_strip(ui, width - 2 * ui.px(PAD), fight))

        if sight.margin.width >= ui.px(NARROWEST):
            yield Place(tall(min(sight.margin.width, widths[-1] * 2 // 3)).move(sight.margin.topleft), False)
        yield Place(tall(column.width).move_to(bottomleft=column.bottomleft), False)
        yield Place(self._on_board(number, sight, [(width, ui.px(STRIP)) for width in widths]), False)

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
