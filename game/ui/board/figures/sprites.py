"""Keeps small pictures at the sizes in use, and spreads the cost of a new zoom over several frames."""

import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame

from game.ui.surface_cache import cost

BUDGET_BYTES = 12 << 20
REDRAWING_SECONDS = 0.0005
PREPARING_SECONDS = 0.001
LARGEST_SMOOTHED = 96 * 96


class Sprites:
    def __init__(self) -> None:
        self.unfinished = False
        """Whether this frame has used a stand-in."""
        self.stand_ins = 0
        """How many it has ever given out, so that a caller can tell whether what it got is sharp."""
        self._kept: OrderedDict[tuple[Hashable, int], pygame.Surface] = OrderedDict()
        self._latest: dict[Hashable, int] = {}
        self._bytes = 0
        self._allowance = 0.0
        self._wished: dict[tuple[Hashable, int], Callable[[int], pygame.Surface]] = {}
        self.rehearsing = False

    def begin(self, hurried: bool, finish: bool) -> None:
        """Starts a frame. One that is `hurried` takes any stand-in, and `finish` allows none."""
        self.unfinished = False
        self._allowance = float("inf") if finish else 0 if hurried else REDRAWING_SECONDS

    def rehearse(self, frame: Callable[[], None]) -> None:
        """Notes which sprites a frame would need, for `prepare` to draw."""
        self._wished, self.rehearsing = {}, True
        frame()
        self.rehearsing = False

    def prepare(self) -> bool:
        """Draws a few of the sprites that were noted. False if there were none left."""
        wished, deadline = bool(self._wished), time.perf_counter() + PREPARING_SECONDS
        while self._wished and time.perf_counter() < deadline:
            (key, size), draw = self._wished.popitem()
            if (key, size) not in self._kept:
                self._keep(key, size, draw(size))
        return wished

    def get(
        self, key: Hashable, size: float, draw: Callable[[int], pygame.Surface], passing: bool = False
    ) -> pygame.Surface:
        """`draw(size)`, or for now a stand-in scaled from another size. A `passing` size is not worth drawing."""
        size = max(1, round(size))
        if (key, size) in self._kept:
            self._kept.move_to_end((key, size))
            self._latest[key] = size
            return self._kept[key, size]
        if self.rehearsing:
            self._wished[key, size] = draw
            return pygame.Surface((1, 1))
        other = self._latest.get(key)
        if other and (passing or self._allowance <= 0):
            self.unfinished |= not passing
            self.stand_ins += 1
            source = self._kept[key, other]
            scaled = max(1, round(source.width * size / other)), max(1, round(source.height * size / other))
            smooth = max(source.width * source.height, scaled[0] * scaled[1]) <= LARGEST_SMOOTHED
            return (pygame.transform.smoothscale if smooth else pygame.transform.scale)(source, scaled)
        start = time.perf_counter()
        sprite = self._keep(key, size, draw(size))
        self._allowance -= time.perf_counter() - start
        return sprite

    def makes_do(self) -> bool:
        """Whether a stand-in that the caller has kept should serve again, as there is no time to draw."""
        hurried = self._allowance <= 0 and not self.rehearsing
        self.unfinished |= hurried
        return hurried

    def exact(self, key: Hashable, size: int, draw: Callable[[int], pygame.Surface]) -> pygame.Surface:
        """Never a stand-in. It serves as one itself only where there is no other."""
        if (key, size) not in self._kept:
            latest = self._latest.get(key, size)
            self._keep(key, size, draw(size))
            self._latest[key] = latest if (key, latest) in self._kept else size
        return self._kept[key, size]

    def _keep(self, key: Hashable, size: int, sprite: pygame.Surface) -> pygame.Surface:
        self._kept[key, size], self._latest[key] = sprite, size
        self._bytes += cost(sprite)
        while self._bytes > BUDGET_BYTES and len(self._kept) > 1:
            (old_key, old_size), old = self._kept.popitem(last=False)
            self._bytes -= cost(old)
            if self._latest.get(old_key) == old_size:
                del self._latest[old_key]
        return sprite


def faded(sprite: pygame.Surface, opacity: float) -> pygame.Surface:
    if opacity >= 1:
        return sprite
    sprite = sprite.copy()
    sprite.set_alpha(round(255 * max(opacity, 0)))
    return sprite
