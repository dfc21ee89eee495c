"""What every part of the ending knows of the finished match, and the small things that they all draw."""

from dataclasses import dataclass

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.common.scenery import art
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.views.events import Ended
from game.views.review import Outcome, Verdict
from game.views.table import SeatView


@dataclass(frozen=True)
class Finish:
    ended: Ended
    verdict: Verdict
    seats: tuple[SeatView, ...]
    pictures: Pictures

    def won(self, seat: SeatView) -> bool:
        return seat.seat in self.ended.winners

    @property
    def ranked(self) -> list[SeatView]:
        return sorted(self.seats, key=lambda seat: (not self.won(seat), -total(seat)))

    @property
    def light(self) -> theme.Colour:
        """Warm for a victory, cold for a draw, and red for a defeat."""
        lights = {Outcome.VICTORY: theme.AMBER, Outcome.DRAW: theme.FOCUS, Outcome.DEFEAT: theme.SEAT_COLOURS["red"]}
        return lights[self.verdict.outcome]

    def draw_picture(self, ui: kit.Ui, name: str | None, rect: Rect) -> None:
        """The lantern stands in for one that is missing."""
        found = self.pictures.shape(name)
        ui.picture(
            self.pictures.get(name, rect.size) if found else art().get("sprites/ui/lantern.svg", rect.size), rect
        )

    def draw_portrait(self, ui: kit.Ui, seat: SeatView, rect: Rect) -> None:
        look, size = seat.look, min(rect.size)
        if self.pictures.shape(look.picture):
            portrait = self.pictures.get(look.picture, size, colour=look.colour)
            ui.picture(pygame.transform.grayscale(portrait) if look.dimmed and not self.won(seat) else portrait, rect)
        else:
            ui.picture(paint.seat_mark(look.colour, size * 3 // 4), rect)


def total(seat: SeatView) -> int:
    return sum(points for _, points in seat.score)


def figure(amount: float) -> str:
    return f"{amount:,.1f}".removesuffix(".0") if abs(amount) < 1e9 else f"{amount:.2g}"


def draw_name(ui: kit.Ui, seat: SeatView, rect: Rect, style: theme.Style = theme.STRONG) -> None:
    """With the seat's mark, since colour never stands alone."""
    room = rect.copy()
    ui.picture(paint.seat_mark(seat.look.colour, ui.px(style.size)), kit.cut_left(room, ui.px(style.size), ui.px(7)))
    ui.label(seat.look.name, room, style)
