"""Keeps a drawn part of the screen, with its widgets, for as long as nothing that it shows changes."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.kit import paint
from game.ui.pace import Pace

T = TypeVar("T")


class Kept(Generic[T]):
    _result: T

    def __init__(self) -> None:
        self._key: object = None
        self._shows: object = None
        self._pictures: list[tuple[pygame.Surface, Rect]] = []
        self._widgets: list[kit.Widget] = []
        self._texts: list[kit.TextBox] = []

    def draw(
        self, ui: kit.Ui, areas: Sequence[Rect], shows: object, draw: Callable[[], T], pace: Pace | None = None
    ) -> T:
        """Calls `draw`, which must paint all of `areas`, unless `shows` equals what it was last time.

        With a `pace`, a change in `shows` may be left for a later frame.
        """
        attention, own = ui.attention, {widget.id for widget in self._widgets}
        touched = [name if name in own else None for name in (attention.hover, attention.focus, attention.pressed)]
        key = [area.copy() for area in areas], ui.unit, touched, attention.keyboard, dict(attention.scroll)
        if key == self._key and (shows == self._shows or (pace and pace.puts_off(self))):
            ui.surface.blits(self._pictures, doreturn=False)
            for widget in self._widgets:
                ui.add_again(widget)
            ui.texts += self._texts
            return self._result
        widgets, texts = len(ui.widgets), len(ui.texts)
        self._key, self._shows, self._result = key, shows, draw()
        self._widgets, self._texts = ui.widgets[widgets:], ui.texts[texts:]
        if [area for _, area in self._pictures] != list(areas):
            self._pictures = [(paint.column_surface(area.size), area.copy()) for area in areas]
        for picture, area in self._pictures:
            picture.blit(ui.surface, (0, 0), area)
        return self._result

    @property
    def empty(self) -> bool:
        return self._key is None
