"""Paints any part of a map at any scale."""

import math

import pygame

from game.files.content import Content
from game.files.pictures.refusals import MAX_PICTURE_PIXELS
from game.files.problems import ScenarioError, Where
from game.tiled.drawing import Drawing, Stamp
from game.tiled.spatial import BoxIndex
from game.ui.mapdraw.blending import blend, has_alpha
from game.ui.mapdraw.pictures import MapPictures
from game.ui.mapdraw.scaling import bled, is_opaque, stretched, without_alpha
from game.ui.surface_cache import MEGABYTE, SurfaceCache

_MAX_WHOLE_PIXELS = 6_000_000
"""A stamp that would be larger is scaled only where it shows."""
_MAX_EXACT_PIXELS = 1_000_000
"""A larger one may lie half a pixel out, since stretching it exactly takes four times its memory."""
_MAX_ENLARGEMENT = 2048
_LAND, _BORDER = (176, 160, 124), (58, 46, 34)
_HALF = 0.5 + 1e-6
"""Rounds two edges that should meet the same way, though sums leave them a hair apart."""


class MapPainter:
    def __init__(self, content: Content, drawing: Drawing, memory: int = 160 * MEGABYTE) -> None:
        """`memory` is the budget in bytes for pictures that are kept between calls."""
        self.drawing = drawing
        self._pictures = MapPictures(content, memory * 2 // 5)
        self._sources = SurfaceCache(memory * 2 // 5)
        self._scaled = SurfaceCache(memory // 5)
        self._boxes = [stamp.bounds() for stamp in drawing.stamps]
        self._index = BoxIndex(self._boxes)
        looks: dict[tuple[object, ...], int] = {}
        self._looks = [
            looks.setdefault((s.cutout, s.flip_x, s.flip_y, s.transpose, s.opacity, s.tint), len(looks))
            for s in drawing.stamps
        ]
        """For each stamp, a number that it shares with those that differ only in place, size and rotation."""

    @property
    def unreadable(self) -> list[str]:
        """The pictures that painting has skipped so far."""
        return sorted(self._pictures.unreadable)

    @property
    def memory_used(self) -> int:
        return self._pictures.size + self._sources.size + self._scaled.size

    def slim(self, most: int) -> None:
        """Drops the tiles that it has cut and scaled, if they take over `most` bytes. Whole pictures stay, packed."""
        self._pictures.pack()
        if self._sources.size + self._scaled.size > most:
            self._sources, self._scaled = SurfaceCache(self._sources.budget), SurfaceCache(self._scaled.budget)

    def paint(
        self, area: tuple[float, float, float, float], scale: float, ground: tuple[int, int, int] | None = None
    ) -> pygame.Surface:
        """`area` is left, top, width and height in map pixels. Beneath the map is `ground`, or else transparency."""
        left, top, width, height = area
        floor = math.floor
        size = max(1, floor(width * scale + _HALF)), max(1, floor(height * scale + _HALF))
        canvas = pygame.Surface(size, 0 if ground else pygame.SRCALPHA, 32)
        if ground:
            canvas.fill(ground)
        frame, see_through = canvas.get_rect(), False
        for index in self._index.touching((left, top, left + width, top + height)):
            # Edges are rounded, not sizes, so that neighbouring tiles always meet.
            x0, y0, x1, y1 = self._boxes[index]
            x, y = floor((x0 - left) * scale + _HALF), floor((y0 - top) * scale + _HALF)
            right, bottom = floor((x1 - left) * scale + _HALF), floor((y1 - top) * scale + _HALF)
            if min(right, size[0]) <= max(x, 0) or min(bottom, size[1]) <= max(y, 0):
                continue
            stamp = self.drawing.stamps[index]
            key = self._looks[index], right - x, bottom - y, stamp.rotation and (stamp.rotation, stamp.width)
            image = self._scaled.find(key)
            if image is None:
                full = right - x, bottom - y
                source = self._source(index, full, scale)
                if source is None or max(full[i] / source.get_size()[i] for i in (0, 1)) > _MAX_ENLARGEMENT:
                    continue
                if full[0] * full[1] > _MAX_WHOLE_PIXELS:
                    window = frame.move(-x, -y).clip((0, 0), full)
                    image, x, y = stretched(source, full, window, False), x + window.x, y + window.y
                else:
                    exact = scale == 1 and full[0] * full[1] <= _MAX_EXACT_PIXELS
                    image = self._scaled.keep(key, _resized(source, full, exact))
            if see_through:
                blend(canvas, image, (x, y))
            else:
                canvas.blit(image, (x, y))
                see_through = not ground and has_alpha(image)
        _outline(canvas, [[((x - left) * scale, (y - top) * scale) for x, y in each] for each in self.drawing.outlines])
        return canvas

    def _source(self, index: int, size: tuple[int, int], scale: float) -> pygame.Surface | None:
        """The stamp's picture, ready to be stretched over its bounds."""
        stamp = self.drawing.stamps[index]
        upright = math.ceil(stamp.width * scale), math.ceil(stamp.height * scale)
        wanted = upright[::-1] if stamp.transpose else upright
        # An SVG is drawn afresh for each doubling of its size.
        key = self._looks[index], self._pictures.is_scalable(stamp.cutout.picture) and max(wanted).bit_length()
        source = self._sources.find(key)
        if source is None:
            if (cut := self._pictures.cut(stamp.cutout, wanted)) is None:
                return None
            source = self._sources.keep(key, _dressed(cut, stamp))
        if stamp.rotation % 90 == 0:
            return pygame.transform.rotate(source, -stamp.rotation) if stamp.rotation else source
        return _turned(source, stamp, scale * min(1, math.sqrt(_MAX_WHOLE_PIXELS / 4 / (size[0] * size[1]))))


def _outline(canvas: pygame.Surface, shapes: list[list[tuple[float, float]]]) -> None:
    for points in shapes:
        pygame.draw.polygon(canvas, _LAND, points)
    for points in shapes:
        pygame.draw.lines(canvas, _BORDER, True, points, 2)


def _resized(source: pygame.Surface, size: tuple[int, int], exact: bool = False) -> pygame.Surface:
    return source if source.get_size() == size else stretched(source, size, pygame.Rect((0, 0), size), exact)


def _dressed(image: pygame.Surface, stamp: Stamp) -> pygame.Surface:
    if stamp.transpose:
        image = pygame.transform.flip(pygame.transform.rotate(image, 90), False, True)
    if stamp.flip_x or stamp.flip_y:
        image = pygame.transform.flip(image, stamp.flip_x, stamp.flip_y)
    if stamp.tint or stamp.opacity < 1:
        red, green, blue, alpha = stamp.tint or (255, 255, 255, 255)
        image.fill((red, green, blue, int(alpha * stamp.opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return without_alpha(image) if is_opaque(image) else bled(image)


def _turned(source: pygame.Surface, stamp: Stamp, scale: float) -> pygame.Surface:
    """Turned at twice the size, so that shrinking it to its bounds smooths the edges."""
    size = max(1, round(stamp.width * scale * 2)), max(1, round(stamp.height * scale * 2))
    upright = pygame.Surface(size, pygame.SRCALPHA)
    upright.blit(_resized(source, size), (0, 0))
    return bled(pygame.transform.rotate(upright, -stamp.rotation))


def render_map(content: Content, drawing: Drawing, where: Where | None = None) -> pygame.Surface:
    """The whole map at its own size, as Tiled's tmxrasterizer draws its tile layers, image layers and tile objects.

    Raises ScenarioError at `where` if the picture would be too large.
    """
    left, top, right, bottom = drawing.margins
    width, height = left + drawing.width + right, top + drawing.height + bottom
    if width * height > MAX_PICTURE_PIXELS:
        message = f"the map's picture would be {width} × {height}, over the limit of {MAX_PICTURE_PIXELS:,} pixels"
        raise ScenarioError.at(where or Where("map"), f"{message}; make the map or its tiles smaller")
    return MapPainter(content, drawing).paint((-left, -top, width, height), 1)
