"""Which part of the board is in sight, and how it glides to another."""

import math
from dataclasses import dataclass

import pygame

from game.tiled.geometry import Box, Point, between

EASING = 13.0
"""The distance left shrinks by a factor of e this many times a second."""


@dataclass(frozen=True)
class Lens:
    """Turns the board's positions into a surface's."""

    zoom: float
    x: int
    y: int

    def point(self, point: Point) -> Point:
        return point[0] * self.zoom + self.x, point[1] * self.zoom + self.y

    def pixel(self, point: Point) -> tuple[int, int]:
        return round(point[0] * self.zoom) + self.x, round(point[1] * self.zoom) + self.y

    def rect(self, box: Box) -> pygame.Rect:
        (left, top), (right, bottom) = self.pixel((box.left, box.top)), self.pixel((box.right, box.bottom))
        return pygame.Rect(left, top, right - left, bottom - top)

    def back(self, point: Point) -> Point:
        return (point[0] - self.x) / self.zoom, (point[1] - self.y) / self.zoom

    def box(self, rect: pygame.Rect) -> Box:
        return Box(*self.back(rect.topleft), *self.back(rect.bottomright))


class Camera:
    """`unit` is the size of a typical space; it comes to rest on whole pixels, so that tiles meet exactly."""

    def __init__(self, unit: float) -> None:
        self.unit = unit
        self.rect = pygame.Rect(0, 0, 640, 480)
        self.bounds = Box(0, 0, unit, unit)
        self.closest = 1.0
        """The largest zoom, unless the whole board fits at a larger one."""
        self.closest_fit = math.inf
        self.readable = 0.0
        """Where the whole board is smaller than this, fitting shows only the part that was last revealed."""
        self.fitting = True
        self._whole_wanted = False
        self._part: Box | None = None
        self.zoom = self._zoom = 1.0
        self.centre = self._centre = self.bounds.centre

    @property
    def lens(self) -> Lens:
        return self._lens(self.zoom, self.centre)

    @property
    def zooming(self) -> bool:
        return self.zoom != self._zoom

    @property
    def moving(self) -> bool:
        return self.zooming or self.centre != self._centre

    def frame(self, bounds: Box) -> None:
        """Says what there is to see."""
        self.bounds = bounds
        if self.fitting:
            self._refit()
        else:
            self._zoom = self._allowed(self._zoom)
            self._centre = self._kept(self._centre)

    def fit(self) -> None:
        """Shows the whole board from now on, however small."""
        self.fitting = self._whole_wanted = True
        self._refit()

    def _refit(self) -> None:
        part, bounds, least = self._part, self.bounds, self._fit_zoom()
        if part is None or self._whole_wanted or least >= self.readable:
            self._zoom, self._centre = least, bounds.centre
            return
        closest = min(self.readable, self.rect.width / max(part.width, 1), self.rect.height / max(part.height, 1))
        self._zoom = max(least, self._whole(closest))
        x, y = self._centre
        across, down = self.rect.width / self._zoom / 2, self.rect.height / self._zoom / 2
        x += _shift(part.left, part.right, x - across, x + across)
        y += _shift(part.top, part.bottom, y - down, y + down)
        self._centre = _within(x, across, bounds.left, bounds.right), _within(y, down, bounds.top, bounds.bottom)

    def recentre(self) -> None:
        """Goes at once to the middle of what there is to see."""
        self._centre, self._part = self.bounds.centre, None
        if self.fitting:
            self._refit()
        self.arrive()

    def zoom_by(self, factor: float, position: Point | None = None) -> None:
        """Zooms so that what is under `position` stays there."""
        zoom = self._allowed(self._zoom * factor)
        if zoom <= self._fit_zoom():
            self.fit()
            return
        x, y = position or self.rect.center
        held = self.lens.back((x, y))
        self.fitting, self._zoom = False, zoom
        centre = held[0] - (x - self.rect.centerx) / zoom, held[1] - (y - self.rect.centery) / zoom
        self._centre = self._kept(centre)

    def pan(self, across: float, down: float) -> None:
        """Slides the board by so many pixels."""
        self.fitting = False
        x, y = self._centre
        self._centre = self._kept((x - across / self._zoom, y - down / self._zoom))

    def drag(self, across: float, down: float) -> None:
        """Slides the board at once, as a hand on it would."""
        self._centre = self._centre if self.zooming else self.centre
        self.pan(across, down)
        if not self.zooming:
            self.centre = self._centre

    def reveal(self, box: Box, first: Box) -> None:
        """Pans as little as brings `box` into sight, and `first` whatever happens."""
        if self.fitting:
            self._part = box
            self._refit()
            return
        for wanted in (box, first):
            sight = self._lens(self._zoom, self._centre).box(self.rect)
            x = self._centre[0] + _shift(wanted.left, wanted.right, sight.left, sight.right)
            y = self._centre[1] + _shift(wanted.top, wanted.bottom, sight.top, sight.bottom)
            self._centre = self._kept((x, y))

    def update(self, seconds: float) -> None:
        part = 1 - math.exp(-EASING * seconds)
        # Easing the width of the view, rather than the zoom, keeps the point under the pointer still.
        if self.zooming:
            self.zoom = 1 / (1 / self.zoom + (1 / self._zoom - 1 / self.zoom) * part)
        self.centre = between(self.centre, self._centre, part)
        if abs(self.zoom / self._zoom - 1) < 0.002 and math.dist(self.centre, self._centre) * self.zoom < 1:
            self.arrive()

    def return_to(self, earlier: "Camera") -> None:
        """Goes at once to where a copy of this camera was going."""
        self.fitting, self._whole_wanted, self._part = earlier.fitting, earlier._whole_wanted, earlier._part
        self._zoom, self._centre = earlier._zoom, earlier._centre
        self.frame(self.bounds)
        self.arrive()

    def arrive(self) -> None:
        self.zoom, self.centre = self._zoom, self._centre

    def _lens(self, zoom: float, centre: Point) -> Lens:
        return Lens(zoom, round(self.rect.centerx - centre[0] * zoom), round(self.rect.centery - centre[1] * zoom))

    def _whole(self, zoom: float) -> float:
        pixels = math.floor(zoom * self.unit + 1e-6)
        return pixels / self.unit if pixels >= 8 else zoom

    def _fit_zoom(self) -> float:
        across = max(self.rect.width, 1) / max(self.bounds.width, 1)
        down = max(self.rect.height, 1) / max(self.bounds.height, 1)
        return self._whole(min(across, down, self.closest_fit))

    def _allowed(self, zoom: float) -> float:
        return max(self._fit_zoom(), self._whole(min(zoom, self.closest)))

    def _kept(self, centre: Point) -> Point:
        """The nearest centre from which the board cannot be lost: it always reaches the middle of the view."""
        box = self.bounds
        return min(max(centre[0], box.left), box.right), min(max(centre[1], box.top), box.bottom)


def _within(middle: float, reach: float, low: float, high: float) -> float:
    """The nearest middle for a view that wastes no room beyond low..high."""
    return (low + high) / 2 if high - low <= 2 * reach else min(max(middle, low + reach), high - reach)


def _shift(low: float, high: float, start: float, end: float) -> float:
    """How far start..end must move to take in low..high, or to lie within it when that is too long."""
    if high - low > end - start:
        return max(low - start, 0) + min(high - end, 0)
    return min(low - start, 0) + max(high - end, 0)
