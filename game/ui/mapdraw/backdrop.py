"""A small picture of a whole map, for pages to embed."""

from io import BytesIO

import pygame

from game.files.content import Content
from game.tiled.drawing import Drawing
from game.ui.mapdraw.painter import MapPainter

_LONGEST_SIDE = 1400
_GROUND = (14, 18, 32)


def backdrop(content: Content, drawing: Drawing) -> bytes:
    """A JPEG of the map from (0, 0) to its width and height."""
    scale = min(1, _LONGEST_SIDE / max(drawing.width, drawing.height))
    painted = MapPainter(content, drawing).paint((0, 0, drawing.width, drawing.height), scale, _GROUND)
    file = BytesIO()
    pygame.image.save(painted, file, "map.jpg")
    return file.getvalue()
