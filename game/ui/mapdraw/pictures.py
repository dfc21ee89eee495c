"""Loads a map's pictures and cuts tiles from them."""

import pygame

from game.files.content import Content
from game.files.pictures.header import Size, is_svg, picture_size
from game.files.pictures.refusals import PictureError
from game.files.problems import ScenarioError, Where
from game.tiled.drawing import Colour, Cutout
from game.ui.decoding import decode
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
        self._sheets: dict[tuple[str, Colour | None], Sheet] = {}
        self._fixed: set[tuple[str, Colour | None]] = set()
        """The pictures of fixed size that it has loaded, each with its transparent colour."""

    @property
    def size(self) -> int:
        """In bytes."""
        return self.cache.size + sum(sheet.size for sheet in self._sheets.values())

    def pack(self) -> None:
        """From now on, the pictures of fixed size that it has loaded take less memory, and a little longer to cut."""
        for look in self._fixed:
            if picture := self.cache.find((look, 1)):
                self._sheets[look] = Sheet(picture)
        self.cache.forget(lambda key: key[0] in self._sheets)

    def is_scalable(self, name: str) -> bool:
        """Whether it is an SVG, whatever its name ends in."""
        header = self._header(name)
        return header is not None and header[1]

    def cut(self, cutout: Cutout, wanted: Size) -> pygame.Surface | None:
        """A new surface with an alpha channel. An SVG is drawn large enough for `wanted`, within reason."""
        if self._header(cutout.picture) is None:
            return None
        try:
            picture, zoom = self._picture(cutout, wanted)
        except (ScenarioError, PictureError):
            self.unreadable.add(cutout.picture)
            return None
        whole = picture.rect if isinstance(picture, Sheet) else picture.get_rect()
        area = whole.clip(pygame.Rect([side * zoom for side in cutout.area])) if cutout.area else whole
        if not area:
            return None
        return picture.cut(area) if isinstance(picture, Sheet) else picture.subsurface(area).copy()

    def _bytes(self, name: str) -> bytes:
        # Pictures stay out of `content.used`, which is what a save holds.
        return self._content.aside().read(name, Where(name))

    def _header(self, name: str) -> tuple[Size, bool] | None:
        if name not in self._headers and name not in self.unreadable:
            try:
                data = self._bytes(name)
                self._headers[name] = picture_size(data, upright=False), is_svg(data)
            except (ScenarioError, PictureError):
                self.unreadable.add(name)
        return None if name in self.unreadable else self._headers[name]

    def _picture(self, cutout: Cutout, wanted: Size) -> tuple[pygame.Surface | Sheet, int]:
        name, look = cutout.picture, (cutout.picture, cutout.clear)
        if look in self._sheets:
            return self._sheets[look], 1
        (width, height), scalable = self._headers[name]
        own = cutout.area[2:] if cutout.area else (width, height)
        zoom = 1
        while scalable and zoom < _MAX_SVG_ZOOM and width * height * 4 * zoom * zoom <= _MAX_SVG_PIXELS:
            if own[0] * zoom >= wanted[0] and own[1] * zoom >= wanted[1]:
                break
            zoom *= 2
        picture = self.cache.find((look, zoom))
        if picture is None:
            full = width * zoom, height * zoom
            picture = decode(self._content, name, self._bytes(name), full, clear=cutout.clear, upright=False)
            self.cache.keep((look, zoom), picture)
            if not scalable:
                self._fixed.add(look)
        return picture, zoom
