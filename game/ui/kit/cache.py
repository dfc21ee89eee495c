"""Keeps drawn surfaces up to a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable

import pygame


class SurfaceCache:
    def __init__(self, megabytes: int) -> None:
        self._room = megabytes << 20
        self._kept: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The surface kept under `key`, drawn first if there is none. It is shared, so copy it before changing it."""
        if key in self._kept:
            self._kept.move_to_end(key)
            return self._kept[key]
        surface = self._kept[key] = draw()
        self._room -= _cost(surface)
        while self._room < 0 and len(self._kept) > 1:
            self._room += _cost(self._kept.popitem(last=False)[1])
        return surface


def _cost(surface: pygame.Surface) -> int:
    return surface.width * surface.height * 4 + 512
