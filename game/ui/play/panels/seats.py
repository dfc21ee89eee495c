"""Draws a seat's panel."""

from collections.abc import Callable
from math import ceil

from pygame import Rect

from game.ui import kit
from game.ui.kit import paint, theme
from game.ui.play.panels.layout import OPEN_FROM
from game.ui.play.panels.parts import SHEET_TIP, TINY, Parts
from game.ui.play.wording import describe
from game.views.index import seat_id
from game.views.table import SeatView


class SeatPanel:
    """Measures itself when made. The seat that is `docked` has its cards below the board."""

    def __init__(self, parts: Parts, seat: SeatView, width: int, docked: bool, roomy: bool) -> None:
        self.parts, self.seat, self.roomy = parts, seat, roomy
        ui, look = parts.ui, seat.look
        self.pad, self.portrait = ui.px(7 if roomy else 3), ui.px(50 if roomy else 38)
        wide = width - ui.px(16)
        self.card = ui.px(30 if roomy else 21)
        self.cards = () if docked else seat.cards
        self.badges = parts.badge_rows(look.badges, wide - self.portrait)
        spare = wide - self.portrait - ui.text_width(f"{look.name} {look.caption}", theme.SMALL_STRONG) - ui.px(60)
        spare -= ui.px(36) * bool(seat.score)
        self.inline = not roomy and len(self.badges) == 1 and sum(map(parts.badge_width, look.badges)) < spare
        self.two_lines = roomy or not (look.tracks or look.badges) or (spare < 0 and not ui.holds(*OPEN_FROM))
        below = ceil(len(look.tracks) / 4) + (0 if self.inline else len(self.badges))
        self.head = max(self.portrait, ui.px(20 + 18 * self.two_lines + 22 * below))
        self.height = 2 * self.pad + self.head + parts.card_rows(self.cards, wide, self.card) * (self.card + 1)

    def draw(self, rect: Rect, active: bool, bot: bool, peek: Callable[[], object] | None) -> None:
        parts, ui, look, name = self.parts, self.parts.ui, self.seat.look, seat_id(self.seat.seat)
        click, note = parts.pick(name)
        tip = "\n".join(line for line in (describe(look), "Played by a bot." * bot, note or SHEET_TIP) if line)
        hot = kit.hotspot(ui, f"seat:{name}", rect, look.name, click, tip=tip)
        colour = theme.colour_of(look.colour)
        ground = theme.HOVER if hot else paint.mix(theme.PANEL, colour, 0.16) if active else theme.PANEL
        edge = theme.AMBER if click else theme.PARCHMENT if active else theme.RAISED
        paint.box(ui.surface, rect, ground, ui.px(9), edge, ui.px(2.5 if click else 1.5 if active else 1))
        room = rect.inflate(-ui.px(16), -2 * self.pad)
        head = kit.cut_top(room, self.head)
        portrait = kit.cut_top(kit.cut_left(head, self.portrait - ui.px(2), ui.px(6)), self.portrait)
        ui.picture(paint.glow(self.portrait * 5 // 8, paint.mix(colour, theme.TEXT, 0.25), 150), portrait)
        if look.picture:
            parts.picture(look, portrait)
        mark = paint.seat_mark(look.colour, ui.px(16) if look.picture else portrait.width * 3 // 4)
        ui.picture(mark, mark.get_rect(bottomleft=portrait.move(-ui.px(3), 0).bottomleft) if look.picture else portrait)
        self._title(head, bot, None if click else peek)
        for start in range(0, len(look.tracks), 4):
            tracks = look.tracks[start : start + 4]
            places = kit.columns(kit.cut_top(head, ui.px(20), ui.px(2)), max(2, len(tracks)), ui.px(7))
            for track, place in zip(tracks, places, strict=False):
                parts.gauge(look, track, place)
        for row in () if self.inline else self.badges:
            parts.badges(name, row, kit.cut_top(head, ui.px(21), ui.px(1)))
        parts.chips(self.cards, room, self.card)

    def _title(self, head: Rect, bot: bool, peek: Callable[[], object] | None) -> None:
        parts, ui, look = self.parts, self.parts.ui, self.seat.look
        lines = kit.cut_top(head, ui.px(20 + 18 * self.two_lines))
        if self.seat.score:
            place = kit.cut_right(lines, ui.px(34), ui.px(2))
            tip = "\n".join(f"{label}: {points}" for label, points in self.seat.score)
            kit.hotspot(ui, f"score:{self.seat.seat}", place, "Score", tip=tip)
            total = sum(points for _, points in self.seat.score)
            ui.label(str(total), place, theme.HEADING.sized(21 if self.two_lines else 15), theme.AMBER_BRIGHT, "right")
        if peek:
            place, tip = kit.cut_right(lines, ui.px(26), ui.px(2)), f"For {look.name}’s eyes only."
            kit.button(ui, place, "Peek", peek, id=f"peek:{self.seat.seat}", kind="quiet", icon="eye", tip=tip)
        elif bot:
            ui.icon("bot", kit.cut_right(lines, ui.px(18), ui.px(2)), theme.DISABLED, 15)
        if self.inline:
            width = sum(parts.badge_width(badge) + ui.px(3) for badge in look.badges)
            parts.badges(look.id, look.badges, kit.cut_right(lines, width))
        style = theme.STRONG.sized(15)
        if self.two_lines:
            first = kit.cut_top(lines, ui.px(20))
        else:
            widest = max(lines.width // 3, lines.width - ui.text_width(look.caption, TINY) - ui.px(6))
            first = kit.cut_left(lines, min(widest, ui.text_width(look.name, style)), ui.px(6))
        ui.label(look.name, first, style, theme.DISABLED if look.dimmed else theme.TEXT)
        ui.label(look.caption, lines, TINY, theme.MUTED)
