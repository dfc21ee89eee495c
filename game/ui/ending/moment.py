"""The winner's moment: the scores add up, and then the light falls on whoever has won."""

from math import cos, sin, tau

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.ending.finish import Finish
from game.ui.kit import paint, theme
from game.views.review import Outcome
from game.views.table import SeatView

SECONDS_A_PART, SECONDS_IN_THE_LIGHT, RISE = 0.9, 4.5, 0.5
SPARKS = 70
LARGEST_GLOW = 560
"""In pixels. A larger one would not stay in the cache of shapes."""


class Moment:
    def __init__(self, finish: Finish) -> None:
        self._finish, self._parts = finish, max(len(seat.score) for seat in finish.seats)
        self.time = 0.0

    @property
    def counted(self) -> float:
        """How many parts of the scores have been added so far."""
        return min(self._parts, self.time / SECONDS_A_PART)

    @property
    def lit(self) -> float:
        """Seconds since the result was made known; below 0 until then."""
        return self.time - self._parts * SECONDS_A_PART

    @property
    def over(self) -> bool:
        return self.lit >= SECONDS_IN_THE_LIGHT

    def end(self) -> None:
        self.time = self._parts * SECONDS_A_PART + SECONDS_IN_THE_LIGHT + 1

    def draw(self, ui: kit.Ui) -> None:
        finish, stage = self._finish, kit.centred(ui.inset(ui.rect, 36, 24), ui.px(1180), ui.px(660))
        ui.label(
            "Click or press any key to go on", kit.cut_bottom(stage, ui.px(24)), theme.SMALL, theme.MUTED, "centre"
        )
        below = ui.px(120 if ui.holds(height=640) else 84)
        words = kit.centred(kit.cut_bottom(stage, below), ui.px(900), below)
        head = kit.cut_top(stage, ui.px(130))
        if self.lit < 0:
            self._draw_counting(ui, head, stage)
            return
        risen = 1 - (1 - min(1, self.lit / RISE)) ** 3
        ui.picture(paint.glow(min(ui.px(300), LARGEST_GLOW), finish.light, 150), stage)
        self._draw_sparks(ui, stage)
        winners = [seat for seat in finish.seats if finish.won(seat)]
        stage.y += round(ui.px(40) * (1 - risen))
        if winners:
            width = min(ui.px(300), stage.width // len(winners))
            row = kit.centred(stage, width * len(winners), stage.height)
            for seat, place in zip(winners, kit.columns(row, len(winners)), strict=True):
                self._draw_winner(ui, seat, place)
        else:
            finish.draw_picture(ui, finish.ended.picture, kit.centred(stage, ui.px(420), ui.px(270)))
        title = finish.ended.title
        ui.label(title, kit.cut_top(head, ui.px(80)), theme.DISPLAY, theme.AMBER_BRIGHT, "centre")
        if finish.verdict.text != title:
            ui.label(finish.verdict.text, head, theme.TITLE.sized(28), theme.TEXT, "centre")
        if finish.ended.text != title:
            ui.paragraph(finish.ended.text, words, theme.BODY.sized(21), theme.TEXT, "centre", middle=True)

    def _draw_winner(self, ui: kit.Ui, seat: SeatView, place: Rect) -> None:
        size = min(ui.px(220), place.width - ui.px(20), place.height - ui.px(110))
        room = kit.centred(place, place.width - ui.px(10), size + ui.px(110))
        crown = kit.cut_top(room, ui.px(60))
        ui.picture(paint.svg(_CROWN, (64, 48), (ui.px(72), ui.px(54))), crown.move(0, ui.px(3 * sin(self.lit * 3))))
        self._finish.draw_portrait(ui, seat, kit.cut_top(room, size, ui.px(6)))
        plate = kit.centred(room, ui.text_width(seat.look.name, theme.HEADING) + ui.px(44), room.height)
        paint.box(ui.surface, plate, theme.PANEL, plate.height, theme.colour_of(seat.look.colour), ui.px(2))
        ui.label(seat.look.name, ui.inset(plate, 12, 0), theme.HEADING, theme.TEXT, "centre")

    def _draw_sparks(self, ui: kit.Ui, area: Rect) -> None:
        """They fly up and out from a victory. Otherwise they sink."""
        finish = self._finish
        rising = finish.verdict.outcome is Outcome.VICTORY
        colours = [finish.light, theme.TEXT, *(theme.colour_of(s.look.colour) for s in finish.seats if finish.won(s))]
        for spark in range(SPARKS):
            angle, pace = spark * 0.618 * tau, 0.22 + spark * 0.37 % 0.25
            age = (self.lit * pace + (0 if rising and spark % 2 else spark * 0.29)) % 1
            across = cos(angle) * (age**0.6 if rising else 1) / 2
            down = sin(angle) * age**0.6 / 2 + age * age / 5 if rising else age - 0.5
            at = area.centerx + across * area.width, area.centery + down * area.height
            radius = ui.unit * (2 + spark % 4) * min(1, 3 * (1 - age))
            pygame.draw.aacircle(ui.surface, colours[spark % len(colours)], at, max(1, radius))

    def _draw_counting(self, ui: kit.Ui, head: Rect, stage: Rect) -> None:
        seats, part = self._finish.seats, int(self.counted)
        label = next(seat.score[part][0] for seat in seats if part < len(seat.score))
        ui.label("Adding up the scores…", kit.cut_top(head, ui.px(80)), theme.TITLE, theme.AMBER_BRIGHT, "centre")
        ui.label(label, head, theme.TITLE.sized(28), theme.TEXT, "centre")
        best = max(1, *(sum(max(0, points) for _, points in seat.score) for seat in seats))
        row = kit.centred(stage, ui.px(190) * len(seats), stage.height).move(0, ui.px(50))
        for seat, place in zip(seats, kit.columns(row, len(seats), ui.px(16)), strict=True):
            so_far = sum(points * min(1, max(0, self.counted - at)) for at, (_, points) in enumerate(seat.score))
            ui.label(seat.look.name, kit.cut_bottom(place, ui.px(34)), theme.STRONG, theme.TEXT, "centre")
            tall = ui.px(48) + round((place.height - ui.px(138)) * max(0, so_far) / best)
            pillar, colour = kit.cut_bottom(place, tall), theme.colour_of(seat.look.colour)
            paint.box(ui.surface, pillar, paint.mix(theme.PANEL, colour, 0.25), ui.px(8), colour, ui.px(2))
            ui.label(str(round(so_far)), kit.cut_top(pillar, ui.px(48)), theme.TITLE, theme.TEXT, "centre")
            self._finish.draw_portrait(ui, seat, kit.cut_bottom(place, ui.px(88)))


_CROWN = (
    '<g stroke="#1b1622" stroke-width="2.5" stroke-linejoin="round">'
    '<path d="M10 38L5 13l15 12L32 7l12 18l15-12l-5 25z" fill="#f2b24a"/>'
    '<path d="M32 7l12 18l15-12l-5 25H32z" fill="#d8922f" stroke="none"/>'
    '<path d="M10 38L5 13l15 12L32 7l12 18l15-12l-5 25z" fill="none"/>'
    '<rect x="9" y="37" width="46" height="8" rx="3" fill="#ffd07a"/>'
    '<circle cx="5.5" cy="12" r="3.6" fill="#ffd07a"/><circle cx="58.5" cy="12" r="3.6" fill="#ffd07a"/>'
    '<circle cx="32" cy="6" r="4" fill="#ffd07a"/><path d="M32 22l5 6l-5 6l-5-6z" fill="#d9483b" stroke-width="2"/></g>'
)
