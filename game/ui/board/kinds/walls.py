"""Draws a room as it lies: its patch of the map, turned, with walls and doors."""

from enum import StrEnum
from weakref import WeakValueDictionary

import pygame

from game.files.content import Content
from game.tiled.geometry import Box
from game.ui.board.drawing.paper import PAINTER_BYTES
from game.ui.board.layout import Plan
from game.ui.kit import paint, theme
from game.ui.mapdraw import MapPainter
from game.ui.mapdraw.scaling import stretched, without_alpha
from game.ui.surface_cache import MEGABYTE, SurfaceCache

PATCH_PIXELS = 400
MOST_PAINTER_BYTES, MOST_TILE_BYTES = 66 << 20, 6 << 20
"""A room is painted once, so what the painter keeps, in all and of single tiles, is dropped past these."""
SEAM = 50
BARE_FLOOR = (86, 66, 56)


class Side(StrEnum):
    WALL = "wall"
    PASSAGE = "passage"
    """A door that meets another."""
    SHUT = "shut"
    """A door with nothing beyond it yet."""
    BLOCKED = "blocked"
    """A door that meets a wall."""


def _rect(x: float, y: float, width: float, height: float, fill: str, more: str = "") -> str:
    return f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{fill}" {more}/>'


_DARK = paint.hex_of(theme.OUTLINE)
_LINED = f'stroke="{_DARK}" stroke-width=".9" stroke-linejoin="round"'
_POSTS = _rect(34.5, -1, 4, 7.4, "#d8c096", _LINED) + _rect(61.5, -1, 4, 7.4, "#d8c096", _LINED)
_WALL = _rect(0, 0, 100, 4.6, _DARK) + _rect(0, 0.7, 100, 2.9, "#675a72") + _rect(0, 0.7, 100, 1, "#80738c")
_SIDES = {
    Side.WALL: _WALL,
    Side.PASSAGE: _WALL + _rect(38, 0, 24, 4.8, "#c99a5b") + _rect(38, 3.9, 24, 0.9, "#8f6538") + _POSTS,
    Side.SHUT: _WALL
    + _rect(38, 0.3, 24, 5, "#b4622f", _LINED)
    + _rect(39, 1, 22, 1.3, "#d98a4a")
    + f'<path d="M50 .3v5" {_LINED}/><circle cx="47.6" cy="3" r="1" fill="#ffe09a"/>'
    + '<circle cx="52.4" cy="3" r="1" fill="#ffe09a"/>'
    + _POSTS,
    Side.BLOCKED: _WALL + _rect(38, 0.7, 24, 3.4, "#453b4e") + '<path d="M40 1l20 3M40 4l20-3" stroke="#80738c"/>',
}
"""The north side of a room whose side is 100."""
_WALL_DEPTH = 7
_painters: WeakValueDictionary[Content, MapPainter] = WeakValueDictionary()


def _painter_for(plan: Plan, content: Content) -> MapPainter:
    """A still picture borrows that of the board in play, which has the tilesets loaded."""
    if plan.still and (lent := _painters.get(content)) and lent.drawing.stamps == plan.board.drawing.stamps:
        return lent
    painter = MapPainter(content, plan.board.drawing, PAINTER_BYTES)
    if not plan.still:
        _painters[content] = painter
    return painter


class Walls:
    def __init__(self, plan: Plan, content: Content) -> None:
        self._plan = plan
        self._content = content
        self._firsts = {space.design: space.id for space in reversed(plan.board.spaces) if space.design}
        self._painter: MapPainter | None = None
        self._patches = SurfaceCache(20 * MEGABYTE)
        """By room: its part of the map, upright. Painting one takes as long as several frames."""
        self._lying = SurfaceCache(6 * MEGABYTE)
        self._strips = SurfaceCache(4 * MEGABYTE)

    def inherit(self, earlier: "Walls") -> None:
        """Takes over the rooms that were painted from an earlier version of the map, and look the same in this."""
        old, new = earlier._plan.board.drawing.stamps, self._plan.board.drawing.stamps
        differing = set(old) ^ set(new)
        if [stamp for stamp in old if stamp not in differing] != [stamp for stamp in new if stamp not in differing]:
            return
        edits, before = [Box(*stamp.bounds()) for stamp in differing], earlier._plan.sites
        same = {
            room
            for room, site in self._plan.sites.items()
            if room in before and before[room].box == site.box and not any(map(site.box.meets, edits))
        }
        self._patches, earlier._patches = earlier._patches, self._patches
        self._patches.forget(lambda room: room not in same)

    def has(self, room: str) -> bool:
        return self._design(room) in self._patches

    def _design(self, room: str) -> str:
        """The first copy of a tile stands for them all."""
        return self._firsts.get(self._plan.spaces[room].design, room)

    def paint(
        self, surface: pygame.Surface, place: pygame.Rect, room: str, turns: int, sides: tuple[Side, ...]
    ) -> None:
        """The work depends on how much of `place` is on the surface. A tile has no `sides`, but a fine edge."""
        area, room = place.clip(surface.get_rect()), self._design(room)
        if not area:
            return
        if place.width <= PATCH_PIXELS:
            surface.blit(self._turned(room, turns % 4, place.size), place)
        else:
            patch = self._turned(room, turns % 4, (PATCH_PIXELS, PATCH_PIXELS))
            surface.blit(stretched(patch, place.size, area.move(-place.x, -place.y), exact=False), area)
        if not sides:
            for edge in (place, place.move(0, place.height - 1)):
                paint.fill(surface, pygame.Rect(edge.topleft, (place.width, 1)), theme.OUTLINE, SEAM)
            for edge in (place, place.move(place.width - 1, 0)):
                paint.fill(surface, pygame.Rect(edge.topleft, (1, place.height)), theme.OUTLINE, SEAM)
            return
        depth = max(1, round(place.width * _WALL_DEPTH / 100))
        strips = [self._strip(side, number, (place.width, depth)) for number, side in enumerate(sides)]
        corners = place.topleft, (place.right - depth, place.top), (place.left, place.bottom - depth), place.topleft
        surface.fblits(zip(strips, corners, strict=True))
        post = max(1, round(place.width * 0.052))
        for x in (place.left, place.right - post):
            for y in (place.top, place.bottom - post):
                paint.fill(surface, pygame.Rect(x, y, post, post), (52, 43, 62))

    def _strip(self, side: Side, turns: int, size: tuple[int, int]) -> pygame.Surface:
        def draw() -> pygame.Surface:
            return pygame.transform.rotate(paint.svg(_SIDES[side], (100, _WALL_DEPTH), size), -90 * turns)

        return self._strips.get((side, turns, size), draw)

    def _turned(self, room: str, turns: int, size: tuple[int, int]) -> pygame.Surface:
        def draw() -> pygame.Surface:
            patch = pygame.transform.smoothscale(without_alpha(self.patch(room)), size[:: -1 if turns % 2 else 1])
            return pygame.transform.rotate(patch, -90 * turns)

        return self._lying.get((room, turns, size), draw)

    def patch(self, room: str) -> pygame.Surface:
        def draw() -> pygame.Surface:
            if self._painter is None or self._painter.memory_used > MOST_PAINTER_BYTES:
                self._painter = _painter_for(self._plan, self._content)
            box = self._plan.sites[room].box
            area = box.left, box.top, box.width, box.height
            picture = self._painter.paint(area, PATCH_PIXELS / max(box.width, 1), BARE_FLOOR)
            self._painter.slim(MOST_TILE_BYTES)
            packed = pygame.Surface(picture.size, depth=24)
            packed.blit(picture, (0, 0))
            return packed

        return self._patches.get(self._design(room), draw)
