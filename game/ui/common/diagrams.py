"""The rule book's diagrams: played out on another thread, painted one a frame, and set in rows with their captions."""

from collections.abc import Sequence
from concurrent.futures import Future
from functools import partial
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect

from game.files.background import in_background
from game.files.content import Content
from game.ui import kit
from game.ui.board.still import paint_still
from game.ui.freeing import free_recent_memory
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.ui.surface_cache import MEGABYTE, SurfaceCache
from game.views.diagrams import Illustration
from game.views.table import Diagram

CAPTION = theme.Style(theme.Face.ITALIC, 16)
GAP, EDGE = 14, 3

_Drawn = dict[Diagram, Illustration | None]
_played: WeakKeyDictionary[Pictures, _Drawn] = WeakKeyDictionary()
"""Kept for as long as a match's pictures are, so that the book opens with them the next time."""


def _play(content: Content, diagrams: Sequence[Diagram]) -> _Drawn:
    from game.studio.examples.diagrams import illustrations

    return illustrations(content, diagrams)


class Diagrams:
    def __init__(self, pictures: Pictures, diagrams: Sequence[Diagram]) -> None:
        """No work is done until one of the `diagrams` is drawn. Then all are played, since that costs little more."""
        self._pictures, self._all = pictures, diagrams
        self._played = _played.setdefault(pictures, {})
        self._job: Future[_Drawn] | None = None
        self._painted = SurfaceCache(12 * MEGABYTE)
        self._wanted: tuple[Diagram, tuple[int, int], float] | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None or self._wanted is not None

    def update(self) -> bool:
        """True if there is something new to show."""
        if self._job is not None and self._job.done():
            job, self._job = self._job, None
            self._played |= job.result()
            free_recent_memory()
            return True
        key, self._wanted = self._wanted, None
        if key is None or (shown := self._played[key[0]]) is None:
            return False
        diagram, size, scale = key
        self._painted.get(key, partial(paint_still, shown, self._pictures, size, scale, diagram.around, diagram.whole))
        free_recent_memory()
        return True

    def _rows(self, diagrams: Sequence[Diagram]) -> list[list[Diagram]]:
        """One that has turned out not to play is left out."""
        kept = [diagram for diagram in diagrams if self._played.get(diagram, True)]
        return [kept[start : start + 2] for start in range(0, len(kept), 2)]

    def height(self, ui: kit.Ui, diagrams: Sequence[Diagram], width: int) -> int:
        return sum(_height(_places(ui, row, Rect(0, 0, width, 0))) + ui.px(GAP) for row in self._rows(diagrams))

    def draw(self, ui: kit.Ui, room: Rect, diagrams: Sequence[Diagram]) -> None:
        """Cuts what it needs off the top of `room`."""
        if self._job is None and any(diagram not in self._played for diagram in diagrams):
            left = [diagram for diagram in self._all if diagram not in self._played]
            self._job = in_background(partial(_play, self._pictures.content, left), daemon=True)
        for row in self._rows(diagrams):
            places = _places(ui, row, room)
            for diagram, (frame, caption) in zip(row, places, strict=True):
                self._draw_picture(ui, frame, diagram)
                ui.paragraph(diagram.caption, caption, CAPTION, theme.INK_MUTED, "centre" if row[1:] else "left")
            kit.cut_top(room, _height(places), ui.px(GAP))

    def _draw_picture(self, ui: kit.Ui, frame: Rect, diagram: Diagram) -> None:
        inside = ui.inset(frame, EDGE)
        key = diagram, inside.size, ui.unit * 0.8
        picture: pygame.Surface | None = self._painted.find(key)
        paint.box(ui.surface, frame, theme.INK if picture else theme.PARCHMENT_SHADE, ui.px(5))
        if picture:
            ui.picture(picture, inside)
            return
        ui.icon("pencil", frame, theme.PARCHMENT_EDGE, 28)
        if diagram in self._played and frame.colliderect(ui.surface.get_clip()):
            self._wanted = self._wanted or key


def _places(ui: kit.Ui, row: Sequence[Diagram], room: Rect) -> list[tuple[Rect, Rect]]:
    """For each picture and its caption, from the top of `room`. A lone one has its caption beside it."""
    gap, lone = ui.px(GAP), len(row) == 1
    width = room.width * 11 // 20 if lone else (room.width - gap) // 2
    height = min(width, ui.px(290)) if any(diagram.whole for diagram in row) else width * 5 // 8
    places = []
    for index, diagram in enumerate(row):
        frame = Rect(room.x + index * (width + gap), room.y, width, height)
        left, across = (frame.right + gap, room.width - width - gap) if lone else (frame.x, width)
        needed = ui.text_height(diagram.caption, across, CAPTION)
        top = frame.y + max(0, height - needed) // 2 if lone else frame.bottom + ui.px(4)
        places.append((frame, Rect(left, top, across, needed)))
    return places


def _height(places: Sequence[tuple[Rect, Rect]]) -> int:
    return max(rect.bottom for pair in places for rect in pair) - places[0][0].y
