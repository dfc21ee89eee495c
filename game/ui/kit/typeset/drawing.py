"""Paints a shaped line, with the glyphs of every font on one baseline."""

import io
import math
from contextlib import suppress

import pygame
import uharfbuzz as hb

from game.ui.kit.theme import Colour
from game.ui.kit.typeset.shaping import EM, Glyph, Line

_WIDEST = 16384
_LARGEST_BITMAP = 1024


def painted(line: Line, size: int, height: int, baseline: float, colour: Colour) -> pygame.Surface:
    """Where letters need more than `height`, as much is added above as below, so that it is still centred alike."""
    scale, spare = size / EM, size // 2 + 1
    width = min(math.ceil(line.width * size), _WIDEST)
    extents = hb.RasterExtents(0, 0, (width + spare + 3) // 4 * 4, height + 2 * spare, 0)
    outlines, coloured = hb.RasterDraw(), []
    outlines.extents = extents
    for glyph in line.glyphs:
        place = glyph.x * size, spare + baseline - glyph.y * size
        if picture := _in_colour(glyph, scale, colour):
            coloured.append((picture[0], picture[1] + place))
        else:
            outlines.transform = scale, 0, 0, -scale, *place
            outlines.draw_glyph(glyph.font, glyph.id)
    pixels = bytearray((*colour, 0)) * (extents.width * extents.height)
    if (image := outlines.render()) is not None:
        pixels[3::4] = image.buffer
    surface = pygame.Surface((extents.width, extents.height), pygame.SRCALPHA)
    surface.blit(pygame.image.frombuffer(pixels, surface.size, "RGBA"), special_flags=pygame.BLEND_RGBA_MAX)
    surface.blits(coloured)
    ink = surface.get_bounding_rect() or pygame.Rect(0, spare, 1, 1)
    cut = min(spare, ink.top, surface.height - ink.bottom)
    return surface.subsurface(0, cut, max(width, ink.right), surface.height - 2 * cut).copy()


def _in_colour(glyph: Glyph, scale: float, colour: Colour) -> tuple[pygame.Surface, pygame.Vector2] | None:
    """An emoji's picture, and its top left corner from the glyph's origin."""
    font, face = glyph.font, glyph.font.face
    if not (face.has_color_png or face.has_color_layers or face.has_color_paint):
        return None
    box = font.get_glyph_extents(glyph.id)
    if box is None or not (0 < box.width <= 4 * EM and 0 < -box.height <= 4 * EM):
        return None
    corner = pygame.Vector2(math.floor(box.x_bearing * scale), math.floor(-box.y_bearing * scale))
    size = math.ceil(box.width * scale), math.ceil(-box.height * scale)
    if png := font.get_glyph_color_png(glyph.id).data:
        with suppress(pygame.error, ValueError):
            if png.startswith(b"\x89PNG") and all(int.from_bytes(png[n : n + 4]) <= _LARGEST_BITMAP for n in (16, 20)):
                stored = pygame.image.load(io.BytesIO(png))
                picture = pygame.image.frombytes(pygame.image.tobytes(stored, "RGBA"), stored.size, "RGBA")
                return pygame.transform.smoothscale(picture, size), corner
        return None
    layers = hb.RasterPaint()
    layers.transform = scale, 0, 0, -scale, -corner.x, -corner.y
    layers.extents, layers.foreground = hb.RasterExtents(0, 0, size[0] + 1, size[1] + 1, 0), hb.Color(*colour, 255)
    if not layers.paint_glyph_or_fail(font, glyph.id) or (image := layers.render()) is None:
        return None
    return pygame.image.frombytes(image.buffer, (size[0] + 1, size[1] + 1), "BGRA"), corner
