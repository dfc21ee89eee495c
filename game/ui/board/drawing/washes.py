"""Lays colour over the ground: an owner's tint and pattern, and pools of light."""

from collections.abc import Hashable

import pygame

from game.tiled.geometry import Box
from game.ui.board.camera import Lens
from game.ui.board.layout import Site
from game.ui.kit import paint, theme
from game.ui.mapdraw.scaling import stretch_onto, stretched
from game.ui.surface_cache import MEGABYTE, SurfaceCache
from game.views.table import Look

TINT_ALPHA, LIGHT_TINT_ALPHA = 128, 46
POOL_SIZE = 128
POOL_STRENGTH = 88
LARGEST_KEPT = 570 * 570
_tiles = SurfaceCache(6 * MEGABYTE)
_sized = SurfaceCache(6 * MEGABYTE)


def forget() -> None:
    """What one board has kept is of no use to the next."""
    for cache in (_tiles, _sized):
        cache.forget(lambda _: True)


def tint(surface: pygame.Surface, lens: Lens, site: Site, look: Look, period: float, sided: bool = True) -> None:
    """Washes a space in its colour, with a pattern that repeats every `period` of the board: a side's shape,
    or else hatching. Darkens it if it is dimmed."""
    area = lens.rect(site.box).inflate(2, 2).clip(surface.get_rect())
    if not area or not (look.colour or look.dimmed):
        return
    outline = [(x - area.x, y - area.y) for x, y in map(lens.pixel, site.outline)]
    wash = pygame.Surface(area.size, pygame.SRCALPHA)
    if look.colour:
        pygame.draw.polygon(wash, (255, 255, 255), outline)
        side = max(12, round(period * lens.zoom))
        tile = _tiles.get((look.colour, side, sided), lambda: _pattern(look.colour, side, sided))
        for x in range((lens.x - area.x) % side - side, area.width, side):
            for y in range((lens.y - area.y) % side - side, area.height, side):
                wash.blit(tile, (x, y), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(wash, area)
    if look.dimmed:
        pygame.draw.polygon(wash, (*theme.GROUND, 140), outline)
        surface.blit(wash, area)


def light_tint(surface: pygame.Surface, lens: Lens, site: Site, colour: theme.Colour) -> None:
    """Washes a space so thinly that the map shows through."""
    if area := lens.rect(site.box).inflate(2, 2).clip(surface.get_rect()):
        wash = pygame.Surface(area.size, pygame.SRCALPHA)
        outline = [(x - area.x, y - area.y) for x, y in map(lens.pixel, site.outline)]
        pygame.draw.polygon(wash, (*colour, LIGHT_TINT_ALPHA), outline)
        surface.blit(wash, area)


def pool_box(site: Site, reach: float) -> Box:
    return Box.square(site.centre, max(site.box.width, site.box.height) + 2 * reach)


def pool(surface: pygame.Surface, lens: Lens, box: Box, light: str) -> None:
    """Adds a round pool of light."""
    lay(surface, light, _tiles.get(light, lambda: _pool(light)), lens.rect(box), pygame.BLEND_RGB_ADD)


def shadow(surface: pygame.Surface, lens: Lens, box: Box, reach: float) -> None:
    """Darkens around a square, more so below and to its right."""
    whole = lens.rect(box.grown(reach)).move([round(reach * lens.zoom / 4)] * 2)
    lay(surface, None, _tiles.get(None, _shadow), whole, pygame.BLEND_RGB_MULT)


def lay(surface: pygame.Surface, key: Hashable, picture: pygame.Surface, whole: pygame.Rect, flags: int = 0) -> None:
    """Stretches a picture over `whole`. Unless that is large, it is kept under `key` for the next time."""
    if whole.width * whole.height > LARGEST_KEPT:
        stretch_onto(surface, picture, whole, flags)
    elif whole.colliderect(surface.get_rect()):
        size = whole.size
        sized = _sized.get((key, size), lambda: stretched(picture, size, pygame.Rect((0, 0), size), exact=False))
        surface.blit(sized, whole, None, flags)


def _shadow() -> pygame.Surface:
    square = pygame.Surface((62, 62))
    for step in range(8):
        shade = 255 - round(120 * (step / 7) ** 2)
        pygame.draw.rect(
            square, [shade] * 3, square.get_rect().inflate(-2 * step, -2 * step), border_radius=step and 8 - step
        )
    return square


def _pattern(name: str | None, side: int, sided: bool) -> pygame.Surface:
    colour = theme.colour_of(name)
    tile = pygame.Surface((side, side), pygame.SRCALPHA)
    tile.fill((*colour, TINT_ALPHA))
    ink = paint.hex_of(paint.mix(colour, theme.OUTLINE, 0.3))
    path = f'd="{paint.SHAPES[theme.shape_of(name)]}" fill="{ink}" opacity=".42"'
    body = "".join(f'<path transform="translate({at} {at})" {path}/>' for at in (12, 60))
    if not sided:
        body = f'<path d="M-9 9L9-9M-9 57L57-9M-9 105L105-9M39 105L105 39M87 105L105 87" stroke="{ink}" '
        body += 'stroke-width="7" opacity=".4"/>'
    tile.blit(paint.svg(body, (96, 96), (side, side)), (0, 0))
    return tile


def _pool(light: str) -> pygame.Surface:
    disc = pygame.Surface((POOL_SIZE, POOL_SIZE))
    disc.blit(paint.glow(POOL_SIZE // 2, theme.colour_of(light, theme.AMBER), POOL_STRENGTH), (0, 0))
    return disc
