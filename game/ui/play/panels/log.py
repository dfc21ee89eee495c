"""Draws the end of the log, a deed to a row. One can be opened for its dice and details, and watched again.

It scrolls by whole rows, so only those in sight are ever laid out.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from game.host.story.deeds import Deed
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, meant
from game.ui.play.panels.parts import GRAVE, TINY, TINY_STRONG
from game.views.table import Table

SCROLLS = {Intent.UP: 1, Intent.DOWN: -1, Intent.PAGE_UP: 6, Intent.PAGE_DOWN: -6}
WATCH = "Watch it again"


class Row(NamedTuple):
    deed: int
    text: str
    part: str = ""
    """`detail` or `watch`, under the deed that is open."""


class LogView:
    def __init__(self, watch: Callable[[Deed], object] | None = None) -> None:
        self._watch = watch
        self.follow()
        self._deeds: Sequence[Deed] = ()
        self._shown: list[tuple[int, Rect]] = []
        self._brief = False
        """There is no room to tell the last deed's cause."""

    def follow(self) -> None:
        """Goes back to the newest."""
        self._end: int | None = None
        """How many rows lie above the bottom edge; None follows the newest."""
        self._top: int | None = None
        """A row to bring into sight, as the first if need be."""
        self._opened: int | None = None
        self._cursor: int | None = None

    @property
    def state(self) -> object:
        """All that a drawing of it depends on, beside the deeds."""
        return self._end, self._top, self._opened, self._cursor

    def draw(self, ui: kit.Ui, rect: Rect, deeds: Sequence[Deed], table: Table) -> None:
        reading = "log" in (ui.attention.hover, ui.attention.focus if ui.attention.keyboard else None)
        if len(deeds) < len(self._deeds) or (deeds is not self._deeds and not reading):
            self.follow()
        self._deeds = deeds
        paint.box(ui.surface, rect, theme.WELL, ui.px(9), theme.RAISED, ui.px(1))
        area = ui.add(kit.Widget("log", "Log", rect, self._press, on_key=self._key))
        area.on_wheel, area.on_drag = self._scroll, self._point
        room = ui.inset(rect, 8, 5)
        self._brief = False
        if self._newest is not None and self._opened is None:
            self._brief = self._height(ui, self._row(self._newest), room) > room.height
        self._shown = self._lay_out(ui, room.copy())
        pointed = self._pointed if ui.attention.keyboard and ui.attention.focus == "log" else None
        for number, place in self._shown:
            if number == pointed:
                paint.box(ui.surface, place.inflate(ui.px(4), 0), theme.RAISED, ui.px(4))
            self._draw_row(ui, self._row(number), place.copy(), table)
        if hidden := self._count - len(self._shown):
            rail = ui.inset(Rect(rect.right - ui.px(6), rect.y, ui.px(3), rect.height), 0, 8)
            length = max(ui.px(14), rail.height * len(self._shown) // self._count)
            top = rail.y + (rail.height - length) * self._shown[0][0] // hidden
            paint.fill(ui.surface, Rect(rail.x, top, rail.width, length), theme.EDGE)

    @property
    def _inside(self) -> tuple[str, ...]:
        return () if self._opened is None else (*self._deeds[self._opened].details, *[WATCH] * bool(self._watch))

    @property
    def _count(self) -> int:
        return len(self._deeds) + len(self._inside)

    @property
    def _newest(self) -> int | None:
        """The last deed, which is told with its cause."""
        return next((at for at in range(len(self._deeds) - 1, -1, -1) if not self._deeds[at].opens), None)

    @property
    def _pointed(self) -> int:
        return self._count - 1 if self._cursor is None else min(self._cursor, self._count - 1)

    def _row(self, number: int) -> Row:
        inside, opened = self._inside, self._opened
        if opened is not None and opened < number <= opened + len(inside):
            last = self._watch and number == opened + len(inside)
            return Row(opened, inside[number - opened - 1], "watch" if last else "detail")
        at = number if opened is None or number <= opened else number - len(inside)
        deed = self._deeds[at]
        return Row(at, f"{deed.whole} {deed.why}".strip() if at == self._newest and not self._brief else deed.text)

    def _height(self, ui: kit.Ui, row: Row, room: Rect) -> int:
        deed = self._deeds[row.deed]
        words = ui.text_height(row.text, room.width - ui.px(30), _style(deed, row))
        return words + ui.px(8 if deed.opens == "round" else 3)

    def _lay_out(self, ui: kit.Ui, room: Rect) -> list[tuple[int, Rect]]:
        def fitting(numbers: range) -> list[tuple[int, int]]:
            found: list[tuple[int, int]] = []
            left = room.height
            for number in numbers:
                height = self._height(ui, self._row(number), room)
                if height > left and found:
                    break
                found.append((number, min(height, left)))
                left -= height
            return found

        if self._top is not None:
            end = fitting(range(self._top, self._count))[-1][0] + 1
            self._end, self._top = end if end < self._count else None, None
        end = self._count if self._end is None else min(self._end, self._count)
        return [(number, kit.cut_top(room, height)) for number, height in fitting(range(end - 1, -1, -1))[::-1]]

    def _draw_row(self, ui: kit.Ui, row: Row, place: Rect, table: Table) -> None:
        deed = self._deeds[row.deed]
        if deed.opens == "round":
            words = ui.paragraph(row.text, place, TINY_STRONG, theme.AMBER, "centre", middle=True)
            for x, to in ((place.left, words.left - ui.px(8)), (words.right + ui.px(8), place.right)):
                paint.fill(ui.surface, Rect(x, place.centery, to - x, 1), theme.HOVER)
            return
        if deed.grave and not row.part:
            paint.box(ui.surface, place.inflate(ui.px(6), 0).move(0, -ui.px(1)), GRAVE, ui.px(4))
        margin, line = kit.cut_left(place, ui.px(11), ui.px(5)), ui.line_height(TINY)
        arrow = kit.cut_top(kit.cut_right(place, ui.px(14)), line)
        if row.part:
            paint.fill(ui.surface, Rect(margin.centerx, margin.y, ui.px(1), margin.height), theme.EDGE)
        elif deed.seat is not None:
            ui.picture(paint.seat_mark(table.seats[deed.seat].look.colour, ui.px(10)), kit.cut_top(margin, line))
        if row.part == "watch":
            ui.icon("play", arrow, theme.AMBER, 11)
        elif deed.details and not row.part:
            ui.icon("down" if row.deed == self._opened else "right", arrow, theme.DISABLED, 10)
        bright = not row.part and (deed.opens or deed.grave or row.deed in (self._newest, self._opened))
        colour = theme.AMBER if row.part == "watch" else theme.TEXT if bright else theme.MUTED
        ui.paragraph(row.text, place, _style(deed, row), colour)

    def _point(self, position: tuple[int, int]) -> None:
        self._cursor = next((number for number, place in self._shown if position[1] < place.bottom), None)

    def _press(self) -> None:
        if not self._deeds:
            return
        row = self._row(self._pointed)
        if row.part == "watch" and self._watch:
            self._watch(self._deeds[row.deed])
        elif self._deeds[row.deed].details:
            self._opened = None if row.deed == self._opened else row.deed
            self._cursor = self._top = row.deed

    def _key(self, event: pygame.Event) -> bool:
        if not (back := meant(event, SCROLLS)) or not self._shown:
            return False
        self._cursor = min(max(self._pointed - back, 0), self._count - 1)
        if self._cursor < self._shown[0][0]:
            self._top = self._cursor
        elif self._cursor > self._shown[-1][0]:
            self._end = self._cursor + 1 if self._cursor + 1 < self._count else None
        return True

    def _scroll(self, back: float) -> bool:
        steps = round(back) or (back > 0) - (back < 0)
        if self._shown and steps > self._shown[0][0]:
            self._top = 0
        elif self._shown:
            goal = self._shown[-1][0] + 1 - steps
            self._end = None if goal >= self._count else goal
        return bool(steps)


def _style(deed: Deed, row: Row) -> theme.Style:
    return TINY_STRONG if deed.opens or (deed.grave and not row.part) or row.part == "watch" else TINY
