"""Fits the seats and the table's panels into their columns."""

from collections.abc import Callable, Hashable
from functools import partial

from pygame import Rect

from game.host.seating import Seating
from game.ui import kit
from game.ui.play.panels.parts import Parts
from game.ui.play.panels.seats import SeatPanel
from game.ui.play.panels.table import TablePanels
from game.views.table import Table

LEAST_LOG = 76


def draw_sides(
    parts: Parts,
    table: Table,
    seating: Seating,
    right: Rect,
    left: Rect | None,
    docked: int | None,
    active: int | None,
    peek: Callable[[int], object] | None,
    tight: set[Hashable] | None = None,
    kept: int = 0,
) -> Rect:
    """Returns the room that is left for the log, with so many pixels `kept` beyond the least. The table's panels are
    cut off the top of `left`, if there is one. A size of column that was once too `tight` for roomy panels is noted
    there, and stays so."""
    ui, right = parts.ui, right.copy()
    gap, most = ui.px(4), right.height - ui.px(LEAST_LOG) - kept
    for roomy, width in ((True, right.width), (False, right.width), (False, right.width - ui.px(kit.scroll.BAR))):
        seats = [SeatPanel(parts, seat, width, seat.seat == docked, roomy) for seat in table.seats]
        panels = TablePanels(parts, () if left else table.panels, width, roomy)
        height = sum(seat.height + gap for seat in seats) + panels.height
        if height + ui.px(50 * roomy) <= most and not (roomy and tight and (right.size, ui.unit) in tight):
            break
        if tight is not None:
            tight.add((right.size, ui.unit))

    def column(room: Rect) -> None:
        for seat in seats:
            number = seat.seat.seat
            bot = seating.bots[number] is not None
            look = partial(peek, number) if peek and not bot else None
            place, lit = kit.cut_top(room, seat.height, gap), number == active
            shows = seat.seat, parts.markers.of(seat.seat.look), roomy, number == docked, lit, bot, look is None
            parts.keep(number, place, shows, partial(seat.draw, place, lit, bot, look))
        if panels.height and not pinned:
            panels.draw(kit.cut_top(room, panels.height))

    # Where the seats must scroll, the table's clocks and goals stay in sight below them.
    pinned = panels.height if height > most and panels.height <= most // 2 else 0
    _fit(ui, "seats", kit.cut_top(right, min(height, most) - pinned, gap), height - pinned, column)
    if pinned:
        panels.draw(kit.cut_top(right, pinned, gap))
    if left is None:
        return right
    most = left.height
    own = TablePanels(parts, table.panels, left.width, roomy=True)
    if own.height > most:
        own = TablePanels(parts, table.panels, left.width - ui.px(kit.scroll.BAR), roomy=False)
    if own.height:
        _fit(ui, "panels", kit.cut_top(left, min(own.height, most), gap), own.height, own.draw)
    return right


def _fit(ui: kit.Ui, name: str, rect: Rect, height: int, draw: Callable[[Rect], None]) -> None:
    if height <= rect.height:
        draw(rect)
        return
    with kit.scrolling(ui, name, rect, height) as room:
        draw(room)
