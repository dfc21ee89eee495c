"""Loads a map's pictures and cuts tiles from them."""

import io

import pygame

from game.files.content import Content
from game.files.picture_size import Size, is_svg, picture_size
from game.files.problems import ScenarioError, Where
from game.tiled.drawing import Cutout
from game.tiled.limits import MAX_PICTURE_PIXELS
from game.ui.mapdraw.sheet import Sheet
from game.ui.surface_cache import SurfaceCache

_MAX_SVG_PIXELS = 16_000_000
_MAX_SVG_ZOOM = 8


class MapPictures:
    def __init__(self, content: Content, budget: int) -> None:
        self._content = content
        self.cache = SurfaceCache(budget)
        self.unreadable: set[str] = set()
        self._headers: dict[str, tuple[Size, bool]] = {}
        self._sheets: dict[str, Sheet] = {}

    @property
    def size(self) -> int:
        """In bytes."""
        return self.cache.size + sum(sheet.size for sheet in self._sheets.values())

    def pack(self) -> None:
        """From now on, the pictures of fixed size that it has loaded take less memory, and a little longer to cut."""
        for name, (_, scalable) in self._headers.items():
            if not scalable and (picture := self.cache.find((name, 1))):
                self._sheets[name] = Sheet(picture)
        self.cache.forget(lambda key: key[0] in self._sheets)

    def cut(self, cutout: Cutout, wanted: Size) -> pygame.Surface | None:
        """A new surface with an alpha channel. An SVG is drawn large enough for `wanted`, within reason."""
        if cutout.picture in self.unreadable:
            return None
        try:
            picture, zoom = self._picture(cutout, wanted)
        except (ScenarioError, pygame.error, MemoryError):
            self.unreadable.add(cutout.picture)
            return None
        whole = picture.rect if isinstance(picture, Sheet) else picture.get_rect()
        area = whole.clip(pygame.Rect([side * zoom for side in cutout.area])) if cutout.area else whole
        if not area:
            return None
        part = picture.cut(area) if isinstance(picture, Sheet) else picture.subsurface(area).copy()
        if cutout.clear:
            clear = pygame.mask.from_threshold(part, cutout.clear, (1, 1, 1, 255))
            clear.to_surface(part, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return part

    def _bytes(self, name: str) -> bytes:
        # Pictures stay out of `content.used`, which is what a save holds.
        return Content(self._content.folders, self._content.held).read(name, Where(name))

    def _picture(self, cutout: Cutout, wanted: Size) -> tuple[pygame.Surface | Sheet, int]:
        name = cutout.picture
        if name in self._sheets:
            return self._sheets[name], 1
        if name not in self._headers:
            data = self._bytes(name)
            size = picture_size(data)
            if size is None or size[0] * size[1] > MAX_PICTURE_PIXELS:
                raise pygame.error(name)
            self._headers[name] = size, is_svg(data)
        (width, height), scalable = self._headers[name]
        own = cutout.area[2:] if cutout.area else (width, height)
        zoom = 1
        while scalable and zoom < _MAX_SVG_ZOOM and width * height * 4 * zoom * zoom <= _MAX_SVG_PIXELS:
            if own[0] * zoom >= wanted[0] and own[1] * zoom >= wanted[1]:
                break
            zoom *= 2
        picture = self.cache.find((name, zoom))
        if picture is None:
            file, full = io.BytesIO(self._bytes(name)), (width * zoom, height * zoom)
            loaded = pygame.image.load_sized_svg(file, full) if scalable else pygame.image.load(file)
            # This gives every picture one format, which `convert_alpha` does only with a display.
            picture = pygame.Surface(full, pygame.SRCALPHA)
            picture.blit(loaded, (0, 0))
            self.cache.keep((name, zoom), picture)
        return picture, zoom
