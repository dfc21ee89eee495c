"""Draws the things that belong to the whole table: clocks, decks, goals and cards on display."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.panels.parts import TINY, TINY_STRONG, Parts
from game.ui.play.wording import describe
from game.views.table import Panel


class TablePanels:
    """Measures itself when made. Panels that are only a name and a number share a row."""

    def __init__(self, parts: Parts, panels: Sequence[Panel], width: int, roomy: bool) -> None:
        self.parts, self.roomy, self.wide = parts, roomy, width - parts.ui.px(16)
        self.card = parts.ui.px(36 if roomy else 24)
        self.rows: list[list[Panel]] = []
        for panel in panels:
            if self.rows and len(self.rows[-1]) == 1 and self._small(panel) and self._small(self.rows[-1][0]):
                self.rows[-1].append(panel)
            else:
                self.rows.append([panel])
        self.heights = [max(map(self._height, row)) for row in self.rows]
        self.height = sum(self.heights) + parts.ui.px(8) if panels else 0

    def _small(self, panel: Panel) -> bool:
        look = panel.look
        fits = self.parts.ui.text_width(f"{look.name} {look.count}", TINY_STRONG) < self.wide / 2 - self.parts.ui.px(40)
        return fits and not (look.caption or look.tracks or look.badges or panel.cards)

    def _caption(self, panel: Panel) -> int:
        """The height of a caption that does not fit beside the name."""
        ui, look = self.parts.ui, panel.look
        if not look.caption or ui.text_width(f"{look.name} {look.caption}", TINY_STRONG) < self.wide - ui.px(66):
            return 0
        return min(3 * ui.line_height(TINY), ui.text_height(look.caption, self.wide, TINY))

    def _inline(self, panel: Panel) -> int:
        """The width of badges that fit beside the name."""
        ui, look = self.parts.ui, panel.look
        width = sum(self.parts.badge_width(badge) + ui.px(3) for badge in look.badges)
        bare = not (look.caption or look.picture) and look.count is None
        return width if bare and width + ui.text_width(look.name, theme.SMALL_STRONG) + ui.px(8) < self.wide else 0

    def _height(self, panel: Panel) -> int:
        parts, look = self.parts, panel.look
        rows = len(look.tracks) + (0 if self._inline(panel) else len(parts.badge_rows(look.badges, self.wide)))
        cards = parts.card_rows(panel.cards, self.wide, self.card) * (self.card + 1)
        return parts.ui.px((36 if self.roomy else 26) + 23 * rows) + cards + self._caption(panel)

    def draw(self, rect: Rect) -> None:
        places = self.parts.markers.of(*(panel.look for row in self.rows for panel in row))
        self.parts.keep("panels", rect, (self.rows, self.roomy, places), lambda: self._draw(rect))

    def _draw(self, rect: Rect) -> None:
        ui = self.parts.ui
        paint.box(ui.surface, rect, theme.PANEL, ui.px(9), theme.RAISED, ui.px(1))
        room = ui.inset(rect, 8, 4)
        for row, height in zip(self.rows, self.heights, strict=True):
            for panel, place in zip(row, kit.columns(kit.cut_top(room, height), len(row), ui.px(12)), strict=True):
                self._panel(panel, place)

    def _panel(self, panel: Panel, room: Rect) -> None:
        parts, ui, look = self.parts, self.parts.ui, panel.look
        kit.hotspot(ui, f"panel:{look.id or look.name}", room, look.name, tip=describe(look))
        head = kit.cut_top(room, ui.px(36 if self.roomy else 26))
        if look.picture:
            parts.picture(look, ui.inset(kit.cut_left(head, head.height, ui.px(4)), 1))
        if look.count is not None:
            style = theme.HEADING.sized(18)
            place = kit.cut_right(head, ui.text_width(str(look.count), style), ui.px(4))
            ui.label(str(look.count), place, style, theme.AMBER_BRIGHT)
        if inline := self._inline(panel):
            parts.badges(look.id, look.badges, kit.centred(kit.cut_right(head, inline), inline, ui.px(21)))
        style = theme.SMALL_STRONG if self.roomy else TINY_STRONG
        ui.label(look.name, kit.cut_left(head, min(head.width, ui.text_width(look.name, style)), ui.px(6)), style)
        if height := self._caption(panel):
            ui.paragraph(look.caption, kit.cut_top(room, height), TINY, theme.MUTED)
        elif look.caption:
            ui.label(look.caption, head, TINY, theme.MUTED, "right")
        for track in look.tracks:
            named = track.name != look.name and len(look.tracks) > 1
            parts.track(look, track, kit.cut_top(room, ui.px(21), ui.px(2)), ui.px(72 if named else 0))
        for row in () if inline else parts.badge_rows(look.badges, self.wide):
            parts.badges(look.id, row, kit.cut_top(room, ui.px(21), ui.px(2)))
        parts.chips(panel.cards, room, self.card)
