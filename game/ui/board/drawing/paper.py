"""The map's own picture, quick to copy from at any zoom."""

import math

import pygame

from game.files.content import Content
from game.tiled.drawing import Drawing
from game.tiled.geometry import Box
from game.ui.board.camera import Lens
from game.ui.kit import theme
from game.ui.mapdraw import MapPainter
from game.ui.mapdraw.scaling import stretch_onto

MASTER_PIXELS = 6_000_000
BAND = 512
PAINTER_BYTES = 160 << 20
"""Enough to hold a map's tilesets at once; with less, each would be loaded again for every tile."""


class Paper:
    """A map of ordinary size is painted once, and scaled from that. A larger one is painted piece by piece."""

    def __init__(self, content: Content, drawing: Drawing, by_piece: bool = False) -> None:
        self._box = Box(0, 0, drawing.width, drawing.height)
        self._colour = drawing.background[:3] if drawing.background else theme.GROUND
        self._painter: MapPainter | None = MapPainter(content, drawing, PAINTER_BYTES)
        self._masters: list[pygame.Surface] = []
        """Largest first, each half the size of the one before."""
        sharpest = 2 if any(name.lower().endswith(".svg") for name in drawing.pictures) else 1
        scale = min(sharpest, math.sqrt(MASTER_PIXELS / max(1, drawing.width * drawing.height)))
        if scale >= 1 and not by_piece:
            self._masters.append(self._whole(self._painter, scale))
            self._painter = None
            while min(self._masters[-1].size) > 600:
                self._masters.append(pygame.transform.smoothscale_by(self._masters[-1], 0.5))

    def paint(self, surface: pygame.Surface, lens: Lens) -> None:
        surface.fill(theme.GROUND)
        whole = lens.rect(self._box)
        place = whole.clip(surface.get_rect())
        if not place:
            return
        if self._painter:
            box = lens.box(place)
            surface.blit(
                self._painter.paint((box.left, box.top, box.width, box.height), lens.zoom, self._colour), place
            )
        else:
            master = next((m for m in reversed(self._masters) if m.width >= whole.width), self._masters[0])
            stretch_onto(surface, master, whole)

    def _whole(self, painter: MapPainter, scale: float) -> pygame.Surface:
        """Painted in bands, so that it is never held twice."""
        whole = pygame.Surface([max(1, math.floor(side * scale + 0.5)) for side in (self._box.width, self._box.height)])
        whole.fill(self._colour)
        for top in range(0, whole.height, BAND):
            whole.blit(painter.paint((0, top / scale, self._box.width, BAND / scale), scale, self._colour), (0, top))
        return whole
