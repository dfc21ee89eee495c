"""A list with one chosen row, which a click or the up and down keys move."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, KeyHelp, meant

STEPS = {Intent.UP: -1, Intent.DOWN: 1, Intent.PAGE_UP: -6, Intent.PAGE_DOWN: 6}
KEYS = (
    KeyHelp("Choose from the list", Intent.UP, Intent.DOWN),
    KeyHelp("Go further at a time", Intent.PAGE_UP, Intent.PAGE_DOWN),
)


class Chooser:
    """Its rows have the ids `ID:0`, `ID:1`… The focus stays free for the buttons that act on the chosen one."""

    def __init__(self, id: str, count: int) -> None:
        self.id, self.count, self.at = id, count, 0
        self._follow = False

    def key(self, event: pygame.Event) -> bool:
        if not (step := meant(event, STEPS)):
            return False
        self.at, self._follow = max(0, min(self.count - 1, self.at + step)), True
        return True

    def draw(self, ui: kit.Ui, rect: Rect, height: int, draw_row: Callable[[int, Rect], object]) -> None:
        if self._follow:
            self._follow, top = False, self.at * height
            kit.scroll_to(ui, self.id, min(top, max(ui.attention.scroll.get(self.id, 0), top + height - rect.height)))

        def row(index: int, place: Rect) -> None:
            place.height -= ui.px(6)
            choose, chosen = partial(setattr, self, "at", index), index == self.at
            hot = kit.hotspot(ui, f"{self.id}:{index}", place, "", choose, focusable=False)
            ground = theme.RAISED if chosen or hot else theme.WELL
            paint.box(ui.surface, place, ground, ui.px(10), theme.AMBER if chosen else None, ui.px(2))
            draw_row(index, ui.inset(place, 8, 6))

        kit.scrolling_list(ui, self.id, rect, [height] * self.count, row)
        if area := ui.widget(self.id):
            area.focusable = False
