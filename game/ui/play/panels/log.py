"""Draws the end of the log. It scrolls by whole entries, so only those in sight are ever laid out."""

from collections.abc import Sequence

from pygame import Rect

from game.host.log import Line
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, meant
from game.ui.play.panels.parts import TINY, TINY_STRONG
from game.views.table import Table

SCROLLS = {Intent.UP: 1, Intent.DOWN: -1, Intent.PAGE_UP: 6, Intent.PAGE_DOWN: -6}


class LogView:
    def __init__(self) -> None:
        self.end: int | None = None
        """How many entries lie above the bottom edge; None follows the newest."""
        self._count = 0

    def draw(self, ui: kit.Ui, rect: Rect, lines: Sequence[Line], table: Table) -> None:
        if len(lines) != self._count and ui.attention.hover != "log" and ui.attention.focus != "log":
            self.end = None  # nobody is reading the old lines any more
        self._count = len(lines)
        end = len(lines) if self.end is None else min(self.end, len(lines))
        paint.box(ui.surface, rect, theme.WELL, ui.px(9), theme.RAISED, ui.px(1))
        room = ui.inset(rect, 8, 5)
        shown: list[tuple[Line, int]] = []
        left, width = room.height, room.width - ui.px(16)
        for index in range(end - 1, -1, -1):
            line = lines[index]
            height = ui.text_height(line.text, width, _style(line)) + ui.px(8 if line.heading else 3)
            if height > left and shown:
                break
            shown.append((line, min(height, left)))
            left -= height

        def scroll(back: float) -> bool:
            steps = round(back) or (back > 0) - (back < 0)
            goal = end - (min(steps, end - len(shown)) if steps > 0 else steps)
            self.end = None if goal >= len(lines) else goal
            return bool(steps)

        area = ui.add(kit.Widget("log", "Log", rect, on_key=lambda event: scroll(meant(event, SCROLLS) or 0)))
        area.on_wheel = scroll
        for number, (line, height) in enumerate(reversed(shown), 1):
            row = kit.cut_top(room, height)
            if line.heading:
                words = ui.paragraph(line.text, row, TINY_STRONG, theme.AMBER, "centre", middle=True)
                for x, to in ((row.left, words.left - ui.px(8)), (words.right + ui.px(8), row.right)):
                    paint.fill(ui.surface, Rect(x, row.centery, to - x, 1), theme.HOVER)
                continue
            margin = kit.cut_top(kit.cut_left(row, ui.px(11), ui.px(5)), ui.line_height(TINY))
            if line.seat is not None:
                ui.picture(paint.seat_mark(table.seats[line.seat].look.colour, ui.px(10)), margin)
            ui.paragraph(line.text, row, _style(line), theme.TEXT if number > len(shown) - 2 else theme.MUTED)
        if len(shown) < len(lines):
            rail = ui.inset(Rect(rect.right - ui.px(6), rect.y, ui.px(3), rect.height), 0, 8)
            length = max(ui.px(14), rail.height * len(shown) // len(lines))
            top = rail.y + (rail.height - length) * (end - len(shown)) // (len(lines) - len(shown))
            paint.fill(ui.surface, Rect(rail.x, top, rail.width, length), theme.EDGE)


def _style(line: Line) -> theme.Style:
    return TINY_STRONG if line.heading or line.strong else TINY
