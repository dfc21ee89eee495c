"""The standing round by round, with its turning points. A click on either opens the replay there."""

from bisect import bisect_left
from collections.abc import Callable
from functools import partial
from itertools import pairwise
from math import ceil, floor, log10

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.ending.finish import Finish, figure
from game.ui.kit import paint, theme
from game.ui.kit.intents import Intent, means, meant
from game.views.review import Review, Standing, TurningPoint

PIN, ROW, APART = 24, 34, 3.2
"""In layout units: a turning point's disc, its row in the list, and how far equal lines lie from each other."""


class Graph:
    def __init__(self, finish: Finish, review: Review, standing: Standing, watch: Callable[[int], object]) -> None:
        self._finish, self._points, self._standing, self._watch = finish, review.turning_points, standing, watch
        self._readings = standing.readings
        self._cursor = len(self._readings) - 1
        values = [value for reading in self._readings for value in reading.values]
        self._marks = [0.0, 25.0, 50.0, 75.0, 100.0] if standing.percent else _scale(min(values), max(values))

    def draw(self, ui: kit.Ui, room: Rect) -> None:
        head, label = kit.cut_top(room, ui.px(28), ui.px(4)), self._standing.label
        width = min(head.width // 2, ui.text_width(label, theme.HEADING) + ui.px(4))
        ui.label(label, kit.cut_left(head, width, ui.px(12)), theme.HEADING)
        ui.label(self._standing.text, head, theme.SMALL, theme.MUTED, "right")
        lines = -(-len(self._points) // 2)
        listed = kit.cut_bottom(room, lines * ui.px(ROW), ui.px(6))
        places = [place for column in kit.columns(listed, 2, ui.px(10)) for place in kit.rows(column, lines, ui.px(2))]
        pins, axis = kit.cut_top(room, ui.px(PIN), ui.px(8)), kit.cut_bottom(room, ui.px(20), ui.px(8))
        labels = kit.cut_left(room, ui.px(44), ui.px(8))
        room.width -= ui.px(14)
        hot = kit.hotspot(ui, "graph", room, "The graph", partial(self._open, ui, room), on_key=self._key)
        self._draw_axes(ui, room, labels, axis)
        lit = [self._draw_row(ui, n, point, places[n - 1]) for n, point in enumerate(self._points, 1)]
        self._draw_pins(ui, room, pins, lit)
        self._draw_lines(ui, room)
        if hot:
            self._draw_cursor(ui, room)

    def _x(self, plot: Rect, index: float) -> int:
        return plot.x + round(plot.width * index / (len(self._readings) - 1))

    def _y(self, plot: Rect, value: float) -> float:
        return plot.bottom - plot.height * (value - self._marks[0]) / (self._marks[-1] - self._marks[0])

    def _index(self, at: int) -> float:
        """Where a position of the replay lies among the readings."""
        after = min(max(1, bisect_left([reading.at for reading in self._readings], at)), len(self._readings) - 1)
        start, end = self._readings[after - 1].at, self._readings[after].at
        return after - 1 + min(1, max(0, (at - start) / max(1, end - start)))

    def _shown(self, value: float) -> str:
        return f"{value:.0f}%" if self._standing.percent else figure(value)

    def _draw_axes(self, ui: kit.Ui, plot: Rect, labels: Rect, axis: Rect) -> None:
        paint.box(ui.surface, ui.inset(plot, -4, -6), theme.WELL, ui.px(6))
        for mark in self._marks:
            y = round(self._y(plot, mark))
            paint.fill(ui.surface, Rect(plot.x, y, plot.width, 1), theme.RAISED)
            place = Rect(labels.x, y - ui.px(10), labels.width, ui.px(20))
            ui.label(self._shown(mark), place, theme.SMALL, theme.MUTED, "right")
        ui.label("Round" * bool(self._readings[-1].round), Rect(axis.topleft, (ui.px(46), axis.height)), theme.SMALL)
        free = plot.x + ui.px(8)
        last_of_round = {reading.round: index for index, reading in enumerate(self._readings) if reading.round}
        every = next((step for step in (1, 2, 5, 10) if len(last_of_round) <= 20 * step), 1)
        for number, index in last_of_round.items():
            place = Rect(self._x(plot, index) - ui.px(16), axis.y, ui.px(32), axis.height)
            if place.left >= free - ui.px(8) and number % every == 0:
                ui.label(str(number), place, theme.SMALL, theme.MUTED, "centre")
                paint.fill(ui.surface, Rect(place.centerx, plot.y, 1, plot.height), theme.PANEL)
                free = place.right + ui.px(8)

    def _draw_lines(self, ui: kit.Ui, plot: Rect) -> None:
        for seat in reversed(self._finish.ranked):
            points = []
            for index, reading in enumerate(self._readings):
                value = reading.values[seat.seat]
                level = [other for other, each in enumerate(reading.values) if each == value]
                shift = (level.index(seat.seat) - (len(level) - 1) / 2) * APART * ui.unit
                points.append(pygame.Vector2(self._x(plot, index), self._y(plot, value) + shift))
            colour = theme.colour_of(seat.look.colour)
            colour = colour if theme.contrast(colour, theme.WELL) >= 3 else paint.mix(colour, theme.TEXT, 0.45)
            for start, end in pairwise(points):
                _stroke(ui.surface, colour, start, end, ui.unit * (1.6 if self._finish.won(seat) else 1.1))
            # Each line has its marks at readings of its own, so that lines that run together can be told apart.
            every = max(len(self._finish.seats), len(points) // 5)
            for point in [*points[1 + seat.seat * every // len(self._finish.seats) : -1 : every], points[-1]]:
                ui.picture(paint.seat_mark(seat.look.colour, ui.px(15)), Rect(point, (0, 0)))

    def _draw_pins(self, ui: kit.Ui, plot: Rect, strip: Rect, lit: list[bool]) -> None:
        size, free = ui.px(PIN), plot.x
        for number, point in enumerate(self._points, 1):
            middle = (self._index(point.at) + self._index(point.until or point.at)) / 2
            x, to_come = self._x(plot, middle), len(self._points) - number
            left = min(max(free, x - size // 2), strip.right - size - to_come * (size + 2))
            pin, free = Rect(left, strip.y, size, size), left + size + 2
            watch = partial(self._watch, point.at)
            hot = kit.hotspot(ui, f"pin:{number}", pin, "", watch, tip=point.text, focusable=False) or lit[number - 1]
            colour = theme.AMBER_BRIGHT if hot else theme.AMBER_DEEP
            pygame.draw.aaline(ui.surface, colour, pin.midbottom, (x, plot.y))
            for y in range(plot.y, plot.bottom, ui.px(8)):
                paint.fill(ui.surface, Rect(x, y, ui.px(1), ui.px(8 if hot else 4)), colour)
            _draw_disc(ui, pin, number, hot)

    def _draw_row(self, ui: kit.Ui, number: int, point: TurningPoint, row: Rect) -> bool:
        tip = f"{point.text}.\nOpens the replay there."
        hot = kit.hotspot(ui, f"turn:{number}", row, point.text, partial(self._watch, point.at), tip=tip)
        paint.box(ui.surface, row, theme.HOVER if hot else theme.RAISED, ui.px(7))
        room = ui.inset(row, 6, 0)
        _draw_disc(ui, kit.centred(kit.cut_left(room, ui.px(PIN), ui.px(6)), ui.px(PIN), ui.px(PIN)), number, hot)
        if self._finish.pictures.shape(point.picture):
            ui.picture(self._finish.pictures.get(point.picture, ui.px(26)), kit.cut_left(room, ui.px(26), ui.px(5)))
        ui.icon("play", kit.cut_right(room, ui.px(14), ui.px(4)), theme.AMBER, 13)
        if point.round:
            ui.label(
                f"Round {point.round}", kit.cut_right(room, ui.px(60), ui.px(4)), theme.SMALL, theme.MUTED, "right"
            )
        ui.label(point.text, room, theme.BODY.sized(15))
        return hot

    def _pointed(self, ui: kit.Ui, plot: Rect) -> int:
        if not ui.attention.keyboard:
            last = len(self._readings) - 1
            self._cursor = min(last, max(0, round((ui.pointer[0] - plot.x) * last / plot.width)))
        return self._cursor

    def _draw_cursor(self, ui: kit.Ui, plot: Rect) -> None:
        index = self._pointed(ui, plot)
        reading, line = self._readings[index], Rect(self._x(plot, index), plot.y, ui.px(1.5), plot.height)
        paint.fill(ui.surface, line, theme.TEXT)
        seats = sorted(self._finish.seats, key=lambda seat: -reading.values[seat.seat])
        rows = [f"{self._shown(reading.values[seat.seat])}  {seat.look.name}" for seat in seats]
        how = "Arrows choose, and Enter opens the replay." if ui.attention.keyboard else "A click opens the replay."
        title = f"Round {reading.round}" if reading.round else "On the way" if index else "The start"
        ui.tooltip("\n".join([*rows, how]), title, Rect(line.x, plot.centery, ui.px(14), 1))

    def _open(self, ui: kit.Ui, plot: Rect) -> None:
        """At the start of the stretch that leads to the chosen reading."""
        self._watch(self._readings[max(0, self._pointed(ui, plot) - 1)].at)

    def _key(self, event: pygame.Event) -> bool:
        last = len(self._readings) - 1
        step = meant(event, {Intent.LEFT: -1, Intent.RIGHT: 1, Intent.FIRST: -last, Intent.LAST: last})
        if step is not None:
            self._cursor = min(last, max(0, self._cursor + step))
        elif means(event, Intent.CONFIRM):
            self._watch(self._readings[max(0, self._cursor - 1)].at)
        return step is not None or means(event, Intent.CONFIRM)


def _scale(low: float, high: float) -> list[float]:
    """Three to six round numbers that span the values."""
    span = max(high - low, abs(high) / 1e6) or 2
    power = 10.0 ** floor(log10(span / 4))
    step = next(power * size for size in (1, 2, 5, 10) if power * size * 4 >= span)
    step = max(step, 1) if low == int(low) and high == int(high) else step
    first = floor(low / step)
    return [step * mark for mark in range(first, max(first + 2, ceil(high / step)) + 1)]


def _stroke(
    surface: pygame.Surface, colour: theme.Colour, start: pygame.Vector2, end: pygame.Vector2, half: float
) -> None:
    side = (end - start).rotate(90).normalize() * half if start != end else pygame.Vector2()
    corners = [start + side, end + side, end - side, start - side]
    pygame.draw.polygon(surface, colour, corners)
    pygame.draw.aalines(surface, colour, True, corners)


def _draw_disc(ui: kit.Ui, rect: Rect, number: int, hot: bool) -> None:
    paint.box(ui.surface, rect, theme.AMBER_BRIGHT if hot else theme.AMBER, rect.height, theme.OUTLINE, ui.px(1))
    ui.label(str(number), rect, theme.SMALL_STRONG, theme.INK, "centre")
