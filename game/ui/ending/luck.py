"""Each seat's dice, against the odds."""

from collections.abc import Mapping

from pygame import Rect

from game.host.story.tally import Luck
from game.ui import kit
from game.ui.ending.finish import Finish, draw_name
from game.ui.kit import paint, theme
from game.views.table import SeatView

FEWEST_DICE = 5


def draw_luck(ui: kit.Ui, room: Rect, finish: Finish, luck: Mapping[int, Luck]) -> None:
    seats = sorted((seat for seat in finish.seats if seat.seat in luck), key=lambda seat: -luck[seat.seat].rank)
    note = "Each player’s dice against fair ones. “Higher than 90%” comes up once in ten games."
    ui.label(note, kit.cut_top(room, ui.px(24), ui.px(6)), theme.BODY.sized(15), theme.MUTED)
    height = max(ui.px(68), min(ui.px(130), room.height // len(seats)))
    room.width += ui.px(kit.scroll.BAR)
    kit.scrolling_list(
        ui, "luck", room, [height] * len(seats), lambda at, row: _draw_seat(ui, row, seats[at], luck[seats[at].seat])
    )


def _word(luck: Luck) -> str:
    if luck.dice < FEWEST_DICE:
        return "Too few dice to tell"
    words = ((0.05, "Cursed dice"), (0.25, "Cold dice"), (0.75, "Fair dice"), (0.95, "Hot dice"), (2, "Charmed dice"))
    return next(word for below, word in words if luck.rank < below)


def _draw_seat(ui: kit.Ui, row: Rect, seat: SeatView, luck: Luck) -> None:
    paint.fill(ui.surface, Rect(row.topleft, (row.width, 1)), theme.RAISED)
    room = kit.centred(row, row.width, ui.px(62))
    left = kit.centred(kit.cut_left(room, ui.px(190), ui.px(12)), ui.px(190), ui.px(52))
    draw_name(ui, seat, kit.cut_top(left, ui.px(26)))
    ui.label(_word(luck), left, theme.HEADING.sized(18), theme.AMBER_BRIGHT)
    said = (
        f"{luck.dice:,} {'die' if luck.dice == 1 else 'dice'} came to {luck.total:,}; the odds gave {luck.fair:,.0f}."
    )
    if luck.tests:
        said += (
            f" Made {luck.passed} of {luck.tests} target roll{'s' * (luck.tests > 1)}; the odds gave {luck.due:.1f}."
        )
    ui.label(said, kit.cut_bottom(room, ui.px(24)), theme.BODY.sized(15), theme.MUTED)
    share = min(99, max(1, round(100 * luck.rank)))
    ui.label(f"Higher than {share}%", kit.cut_right(room, ui.px(126), ui.px(16)), theme.STRONG.sized(16), align="right")
    track = kit.centred(room, room.width - ui.px(20), ui.px(12))
    paint.box(ui.surface, track, theme.WELL, track.height, theme.EDGE, ui.px(1))
    x = track.x + round(track.width * luck.rank)
    span = Rect(min(x, track.centerx), track.y + ui.px(2), abs(x - track.centerx), track.height - 2 * ui.px(2))
    paint.fill(ui.surface, span, theme.AMBER if luck.rank > 0.5 else theme.FOCUS)
    paint.fill(ui.surface, Rect(track.centerx, track.y - ui.px(5), ui.px(2), track.height + ui.px(10)), theme.TEXT)
    ui.picture(paint.seat_mark(seat.look.colour, ui.px(24)), Rect(x, track.centery, 0, 0))
