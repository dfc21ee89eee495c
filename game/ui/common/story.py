"""Draws the story of a match, round by round."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.common.moments import Moment
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures

TEXT = theme.BODY.sized(15)
MARGIN = 50


class Story:
    """A scrolling list of moments, measured once for each width."""

    def __init__(self, told: Sequence[Moment], pictures: Pictures) -> None:
        self.lines: list[Moment | int] = []
        for index, moment in enumerate(told):
            if index == 0 or moment.round != told[index - 1].round:
                self.lines.append(moment.round)
            self.lines.append(moment)
        self._pictures = pictures
        self._measured = (0, 0.0)
        self._heights: list[int] = []

    def draw(self, ui: kit.Ui, id: str, rect: Rect) -> None:
        width = rect.width - ui.px(kit.scroll.BAR) - ui.px(MARGIN)
        if self._measured != (width, ui.unit):
            self._measured, self._heights = (width, ui.unit), [_height(ui, line, width) for line in self.lines]
        kit.scrolling_list(
            ui, id, rect, self._heights, lambda i, row: self._draw_line(ui, row, self.lines[i]), on_parchment=True
        )

    def _draw_line(self, ui: kit.Ui, row: Rect, line: Moment | int) -> None:
        if isinstance(line, int):
            ui.label(f"ROUND {line}" if line else "SETTING UP", row, theme.SMALL_STRONG, theme.INK_RED)
            return
        margin = kit.cut_left(row, ui.px(MARGIN))
        margin.width -= ui.px(10)
        paint.fill(ui.surface, kit.centred(margin, ui.px(2), margin.height), theme.PARCHMENT_SHADE)
        if self._pictures.shape(line.picture):
            ui.picture(self._pictures.get(line.picture, margin.width), kit.cut_top(margin, margin.width))
        else:
            size = ui.px(12 if line.title else 6)
            dot = kit.centred(kit.cut_top(margin, ui.px(21)), size, size)
            paint.box(ui.surface, dot, theme.INK_RED if line.title else theme.PARCHMENT_EDGE, size)
        if line.title:
            kit.cut_top(row, ui.paragraph(line.title, row, theme.STRONG, theme.INK).height)
        ui.paragraph(line.text, row, TEXT, theme.INK_MUTED)


def _height(ui: kit.Ui, line: Moment | int, width: int) -> int:
    if isinstance(line, int):
        return ui.px(30)
    text = ui.text_height(line.text, width, TEXT) if line.text else 0
    if not line.title:
        return text + ui.px(4)
    return max(ui.text_height(line.title, width, theme.STRONG) + text, ui.px(40) * bool(line.picture)) + ui.px(10)
