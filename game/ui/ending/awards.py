"""The awards, each on a card, and under them all that was counted."""

from collections.abc import Sequence

from pygame import Rect

from game.files.phrases import series
from game.ui import kit
from game.ui.ending.finish import Finish, draw_name, figure
from game.ui.kit import paint, theme
from game.ui.kit.frame import Align
from game.views.review import Count

CARD, UPRIGHT, TALLEST, ROW, ACROSS, GAP = 92, 180, 300, 27, 3, 8


def draw_awards(ui: kit.Ui, room: Rect, finish: Finish, counts: Sequence[Count]) -> None:
    given = [count for count in counts if count.holders]
    rows = [given[first : first + ACROSS] for first in range(0, len(given), ACROSS)]
    height = len(rows) * (ui.px(CARD) + ui.px(GAP)) + (len(counts) + 1) * ui.px(ROW)
    spare = max(0, room.height - height)
    extra = min(ui.px(22), spare // (len(counts) + 1 + 3 * len(rows)))
    line = ui.px(ROW) + extra
    card = min(ui.px(TALLEST), ui.px(CARD) + (spare - extra * (len(counts) + 1)) // max(1, len(rows)))
    room.width += ui.px(kit.scroll.BAR)
    with kit.scrolling(ui, "awards", room, max(height, room.height)) as rest:
        for row in rows:
            shelf = kit.centred(kit.cut_top(rest, card, ui.px(GAP)), rest.width * len(row) // ACROSS, card)
            for count, place in zip(row, kit.columns(shelf, len(row), ui.px(GAP)), strict=True):
                _draw_award(ui, place, finish, count)
        _draw_counts(ui, rest, finish, counts, line)


def _draw_award(ui: kit.Ui, rect: Rect, finish: Finish, count: Count) -> None:
    room = kit.parchment(ui, rect, 10, shadow=False)
    upright, words = rect.height >= ui.px(UPRIGHT), ui.px(68)
    align: Align = "centre" if upright else "left"
    size = min(ui.px(150), room.height - words - ui.px(24)) if upright else ui.px(64)
    if upright:
        room = kit.centred(room, room.width, size + ui.px(8) + words)
    medal = kit.centred((kit.cut_top if upright else kit.cut_left)(room, size, ui.px(8)), size, size)
    paint.box(ui.surface, medal, theme.PANEL, size, theme.AMBER, ui.px(3))
    finish.draw_picture(ui, count.picture, medal.inflate(-size * 3 // 10, -size * 3 // 10))
    room = kit.centred(room, room.width, words)
    ui.label(count.award, kit.cut_top(room, ui.px(25)), theme.HEADING.sized(18), theme.INK_RED, align)
    names = series(finish.seats[seat].look.name for seat in count.holders)
    ui.label(names, kit.cut_top(room, ui.px(23)), theme.STRONG, theme.INK, align)
    ui.label(f"{count.label}: {figure(count.amounts[count.holders[0]])}", room, theme.SMALL, theme.INK_MUTED, align)


def _draw_counts(ui: kit.Ui, room: Rect, finish: Finish, counts: Sequence[Count], line: int) -> None:
    seats = finish.ranked

    def cells(row: Rect) -> list[Rect]:
        row = ui.inset(row, 8, 0)
        return [kit.cut_left(row, ui.px(170), ui.px(6)), *kit.columns(row, len(seats), ui.px(6))]

    for seat, place in zip(seats, cells(kit.cut_top(room, line))[1:], strict=True):
        width = ui.text_width(seat.look.name, theme.SMALL_STRONG) + ui.px(23)
        kit.hotspot(ui, f"column:{seat.seat}", place, "", tip=seat.look.name)
        if width <= place.width:
            draw_name(ui, seat, kit.centred(place, width, place.height), theme.SMALL_STRONG)
        else:
            ui.label(seat.look.name, place, theme.SMALL_STRONG, align="centre")
    for index, count in enumerate(counts):
        row = kit.cut_top(room, line)
        paint.box(ui.surface, row, None if index % 2 else theme.WELL, ui.px(6))
        label, *places = cells(row)
        ui.label(count.label, label, theme.BODY.sized(15), theme.MUTED)
        for seat, place in zip(seats, places, strict=True):
            amount, best = count.amounts[seat.seat], seat.seat in count.holders
            colour = theme.AMBER_BRIGHT if best else theme.TEXT if amount else theme.MUTED
            ui.label(figure(amount) if amount else "–", place, theme.STRONG if best else theme.BODY, colour, "centre")
