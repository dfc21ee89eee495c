"""The ending's column of seats: the winners first, each with its score and its awards."""

from collections.abc import Sequence

from pygame import Rect

from game.ui import kit
from game.ui.ending.finish import Finish, draw_name, total
from game.ui.kit import paint, theme
from game.views.review import Count
from game.views.table import SeatView

LOWEST, TALLEST = 58, 260


def draw_seats(ui: kit.Ui, room: Rect, finish: Finish, counts: Sequence[Count]) -> None:
    seats = finish.ranked
    height = max(ui.px(LOWEST), min(ui.px(TALLEST), (room.height + ui.px(6)) // len(seats)))
    heights = [*[height] * (len(seats) - 1), height - ui.px(6)]
    room.width += ui.px(kit.scroll.BAR)

    def draw(index: int, row: Rect) -> None:
        awards = [count.award for count in counts if seats[index].seat in count.holders]
        _draw_seat(ui, Rect(row.topleft, (row.width, heights[-1])), finish, seats[index], awards)

    kit.scrolling_list(ui, "seats", room, heights, draw)


def _draw_seat(ui: kit.Ui, row: Rect, finish: Finish, seat: SeatView, awards: list[str]) -> None:
    won, parts = finish.won(seat), " + ".join(f"{label} {points}" for label, points in seat.score)
    paint.box(ui.surface, row, theme.RAISED if won else theme.PANEL, ui.px(10), theme.AMBER if won else theme.HOVER, 2)
    kit.hotspot(ui, f"seat:{seat.seat}", row, seat.look.name, tip="\n".join(filter(None, (parts, *awards))))
    room = ui.inset(row, 10, 3)
    size = min(room.height - ui.px(4), max(ui.px(64), min(ui.px(120), room.height // 2)))
    finish.draw_portrait(ui, seat, kit.centred(kit.cut_left(room, size, ui.px(10)), size, size))
    if won or seat.score:
        end = kit.centred(kit.cut_right(room, ui.px(54), ui.px(4)), ui.px(54), ui.px(46 if won else 30))
        top, colour = kit.cut_top(end, ui.px(28)), theme.AMBER_BRIGHT if won else theme.TEXT
        if seat.score:
            ui.label(str(total(seat)), top, theme.HEADING, colour, "centre")
        else:
            ui.icon("crown", top, colour, 24)
        ui.label("Winner" * won, end, theme.SMALL_STRONG, colour, "centre")
    name, spare = ui.px(25), room.height - ui.px(25)
    lines = []
    for words, colour in ((parts or seat.look.caption, theme.MUTED), (" · ".join(awards), theme.AMBER)):
        if words and (height := ui.text_height(words, room.width, theme.SMALL)) <= spare:
            lines.append((words, colour, height))
            spare -= height
    room = kit.centred(room, room.width, room.height - spare)
    draw_name(ui, seat, kit.cut_top(room, name))
    for words, colour, height in lines:
        ui.paragraph(words, kit.cut_top(room, height), theme.SMALL, colour)
