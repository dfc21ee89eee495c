"""Draws "since your last turn": in a strip under the board, or at the head of the log."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect

from game.host.story.deeds import Deed
from game.host.story.since import Since
from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent
from game.ui.play.panels.parts import GRAVE, TINY, TINY_STRONG
from game.views.table import Table

TITLE, MARGIN, GAP, NARROWEST = 122, 16, 10, 130
MOST_DETAILS = 8
Watch = Callable[[tuple[int, int]], object]


@dataclass(frozen=True)
class Summary:
    since: Since
    seat: int
    """Whose last turn it goes back to."""
    live: bool
    """The others are still playing, so it tells of their turns in order, and keeps the newest in sight."""
    colours: tuple[str | None, ...]
    terse: bool = False
    """Reasons are left out, and the causes of captures, to make room for more deeds."""

    @classmethod
    def of(cls, since: Since, seat: int, table: Table) -> "Summary":
        return cls(since, seat, table.turn != seat, tuple(each.look.colour for each in table.seats))

    @property
    def title(self) -> str:
        return "Meanwhile" if self.live else "Since your last turn"

    @property
    def deeds(self) -> Sequence[Deed]:
        """In the order in which they get room."""
        return self.since.latest[::-1] if self.live else self.since.deeds

    def height(self, ui: kit.Ui, width: int, most: int) -> int:
        """As a column."""
        heights = self._heights(ui, width, most)
        return sum(heights) + ui.px(36) if heights else 0

    def draw_column(self, ui: kit.Ui, rect: Rect, watch: Watch) -> None:
        heights = self._heights(ui, rect.width, rect.height)
        paint.box(ui.surface, rect, theme.PANEL, ui.px(9), theme.RAISED, ui.px(1))
        room = ui.inset(rect, 8, 5)
        head = kit.cut_top(room, ui.px(24), ui.px(2))
        self._button(ui, kit.cut_right(head, ui.px(112)), watch)
        ui.label(self.title, head, TINY_STRONG, theme.AMBER)
        for deed, height in self._in_order(heights):
            self._draw_deed(ui, deed, kit.cut_top(room, height), watch, middle=False)

    def draw_strip(self, ui: kit.Ui, rect: Rect, watch: Watch) -> None:
        paint.fill(ui.surface, rect, theme.WELL)
        room = ui.inset(rect, 10, 2)
        head = kit.cut_left(room, ui.px(TITLE), ui.px(GAP))
        if not self.deeds:
            ui.label(self.title, head, TINY_STRONG, theme.AMBER)
            ui.label("Nothing yet.", room, TINY, theme.MUTED)
            return
        ui.label(self.title, kit.cut_top(head, head.height - ui.px(28)), TINY_STRONG, theme.AMBER)
        self._button(ui, kit.cut_top(head, ui.px(24)), watch)
        terse = replace(self, terse=True)
        more = not self.live and len(terse._widths(ui, room)) > len(self._widths(ui, room))
        (terse if more else self)._draw_row(ui, room, watch)

    def _draw_row(self, ui: kit.Ui, room: Rect, watch: Watch) -> None:
        widths = self._widths(ui, room)
        spare = (room.width - sum(widths)) // max(len(widths), 3)
        for number, (deed, width) in enumerate(self._in_order(widths)):
            place = kit.cut_left(room, width + spare)
            gap = kit.cut_left(place, ui.px(GAP + 2))
            if number:
                ui.icon("right", gap.move(-ui.px(2), 0), theme.MUTED, 12)
            kit.cut_right(place, ui.px(6))
            self._draw_deed(ui, deed, place, watch, middle=True)

    def _in_order(self, sizes: Sequence[int]) -> list[tuple[Deed, int]]:
        """Those that have room, each with its size, as they happened."""
        order = self.since.latest if self.live else self.since.in_order
        return sorted(zip(self.deeds, sizes, strict=False), key=lambda sized: order.index(sized[0]))

    def _words(self, deed: Deed) -> str:
        """With the reason, for what bears on the seat or on everyone."""
        if self.terse and not deed.grave:
            return deed.text if deed.taken else deed.whole
        return f"{deed.whole} {deed.why}".strip() if deed.grave or self.seat in deed.seats else deed.whole

    def _heights(self, ui: kit.Ui, width: int, most: int) -> list[int]:
        heights, inner = list[int](), width - 2 * ui.px(8) - ui.px(MARGIN)
        for deed in self.deeds:
            heights.append(ui.text_height(self._words(deed), inner, _style(deed)) + ui.px(3))
            if sum(heights) + ui.px(36) > most:
                return heights[:-1]
        return heights

    def _widths(self, ui: kit.Ui, room: Rect) -> list[int]:
        """Each is as narrow as its words allow."""
        widths: list[int] = []
        around = ui.px(MARGIN) + ui.px(GAP) + ui.px(10)
        for deed in self.deeds:
            words, style = self._words(deed), _style(deed)
            width = max(ui.px(NARROWEST), ui.text_width(words, style) // 3)
            while width < room.width and ui.text_height(words, width, style) > room.height:
                width += ui.px(12)
            if sum(widths) + width + around > room.width:
                return widths or [room.width]
            widths.append(width + around)
        return widths

    def _button(self, ui: kit.Ui, rect: Rect, watch: Watch) -> None:
        click, tip = partial(watch, self.since.decisions), "Plays it all again, slowly. A click on a line plays that."
        kit.button(ui, rect, "Watch again", click, id="watch", tip=tip, intent=Intent.WATCH_AGAIN, style=TINY_STRONG)

    def _draw_deed(self, ui: kit.Ui, deed: Deed, place: Rect, watch: Watch, middle: bool) -> None:
        id, click = f"since:{self.deeds.index(deed)}", partial(watch, deed.decisions)
        if deed.grave:
            paint.box(ui.surface, place.inflate(ui.px(4), 0), GRAVE, ui.px(5))
        if kit.hotspot(ui, id, place.copy(), "", click, tip="\n".join(deed.details[-MOST_DETAILS:]), focusable=False):
            paint.box(ui.surface, place, theme.RAISED, ui.px(5))
        margin = kit.cut_left(place, ui.px(MARGIN))
        colour = theme.AMBER_BRIGHT if self.seat in deed.seats and deed.weight else theme.TEXT
        words = ui.paragraph(self._words(deed), place, _style(deed), colour, middle=middle)
        if deed.seat is not None:
            mark = Rect(margin.x, words.y, ui.px(11), ui.line_height(TINY))
            ui.picture(paint.seat_mark(self.colours[deed.seat], ui.px(10)), mark)


def _style(deed: Deed) -> theme.Style:
    return TINY_STRONG if deed.grave else TINY
