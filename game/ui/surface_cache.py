"""Keeps the most recently used surfaces, within a budget of memory."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from typing import Any

import pygame

MEGABYTE = 1 << 20
_OVERHEAD = 512
"""Bytes that a surface costs besides its pixels, roughly."""


def cost(surface: pygame.Surface) -> int:
    return surface.width * surface.height * surface.get_bytesize() + _OVERHEAD


class SurfaceCache:
    """What it gives is shared, so copy a surface before changing it."""

    def __init__(self, budget: int) -> None:
        """`budget` is in bytes. The newest surface is kept even if it alone is larger."""
        self.budget = budget
        self.size = 0
        self._surfaces: OrderedDict[Hashable, pygame.Surface] = OrderedDict()

    def get(self, key: Hashable, draw: Callable[[], pygame.Surface]) -> pygame.Surface:
        """The surface kept under `key`, drawn first if there is none."""
        surface = self.find(key)
        return self.keep(key, draw()) if surface is None else surface

    def __contains__(self, key: Hashable) -> bool:
        return key in self._surfaces

    def find(self, key: Hashable) -> pygame.Surface | None:
        surface = self._surfaces.get(key)
        if surface is not None:
            self._surfaces.move_to_end(key)
        return surface

    def forget(self, stale: Callable[[Any], bool]) -> None:
        """Drops the surfaces whose keys are `stale`."""
        for key in list(filter(stale, self._surfaces)):
            self.size -= cost(self._surfaces.pop(key))

    def keep(self, key: Hashable, surface: pygame.Surface) -> pygame.Surface:
        """`key` must be one that `find` has just missed."""
        self._surfaces[key] = surface
        self.size += cost(surface)
        while self.size > self.budget and len(self._surfaces) > 1:
            self.size -= cost(self._surfaces.popitem(last=False)[1])
        return surface
