"""Draws the top row of the bar: the round, the parts of the turn and the goal."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.views.bar import Goal
from game.views.table import TurnPart

HEIGHT, MOST_LINES = 36, 4
ROUND, PART, GOAL = theme.HEADING.sized(16), theme.SMALL_STRONG.sized(13), theme.SMALL.sized(13)


class Strip:
    """Measures itself when made. It grows rather than cut a goal short."""

    def __init__(self, ui: kit.Ui, width: int, round_: str, parts: Sequence[TurnPart], goal: Goal) -> None:
        self.round, self.goal, self.parts = round_, goal, list(parts)
        self._round = min(width // 5, ui.text_width(round_, ROUND))
        while self.parts and sum(self._width(ui, part) for part in self.parts) > width * 0.42:
            if (spare := next((part for part in reversed(self.parts) if not part.now), None)) is None:
                break
            self.parts.remove(spare)
        self._widths = [min(width * 2 // 5, self._width(ui, part)) for part in self.parts]
        self._goal = width - self._round - sum(self._widths) - ui.px(72)
        self._words = f"{goal.label}: {goal.text}"
        self._lines = [ui.text_height(text, self._goal, GOAL) if text else 0 for text in (self._words, goal.progress)]
        if sum(self._lines) > 2 * ui.line_height(GOAL):
            self._words = f"{self._words} {goal.progress}".strip()
            self._lines = [min(MOST_LINES * ui.line_height(GOAL), ui.text_height(self._words, self._goal, GOAL)), 0]
        self.height = max(ui.px(HEIGHT), sum(self._lines) + ui.px(2))

    @staticmethod
    def _width(ui: kit.Ui, part: TurnPart) -> int:
        return ui.text_width(part.title, PART) + ui.px(24)

    def draw(self, ui: kit.Ui, rect: Rect) -> None:
        paint.fill(ui.surface, rect, theme.WELL)
        room = ui.inset(rect, 12, 0)
        ui.label(self.round, kit.cut_left(room, self._round, ui.px(10)), ROUND, theme.PARCHMENT)
        for part, width in zip(self.parts, self._widths, strict=True):
            self._part(ui, kit.centred(kit.cut_left(room, width), width, ui.px(24)), part)
        goal, words = self.goal, kit.cut_right(room, self._goal)
        flag = kit.cut_right(room, ui.px(26))
        ui.icon("flag", flag, theme.AMBER, 18)
        kit.hotspot(ui, "goal", words.union(flag), goal.label, tip=f"{goal.text}\n{goal.progress}".strip())
        words = kit.centred(words, words.width, sum(self._lines))
        ui.paragraph(self._words, kit.cut_top(words, self._lines[0]), GOAL, theme.TEXT)
        if self._lines[1]:
            ui.paragraph(goal.progress, words, GOAL, theme.AMBER_BRIGHT)

    def _part(self, ui: kit.Ui, rect: Rect, part: TurnPart) -> None:
        """An arrow that points on to the next. The present one is filled."""
        kit.hotspot(ui, f"part:{part.id}", rect, part.title, tip=part.text)
        width, height, point = rect.width + ui.px(4), rect.height, ui.px(7)
        ground = paint.hex_of(theme.PARCHMENT if part.now else theme.PANEL)
        outline = f"M0 0H{width - point}L{width} {height / 2}L{width - point} {height}H0L{point} {height / 2}z"
        ui.surface.blit(paint.svg(f'<path d="{outline}" fill="{ground}"/>', (width, height), (width, height)), rect)
        words = ui.inset(rect.move(ui.px(2), 0), 8, 0)
        ui.label(part.title, words, PART, theme.INK if part.now else theme.DISABLED, "centre")
