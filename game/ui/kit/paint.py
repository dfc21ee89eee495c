"""Smooth shapes, in pixels: rounded boxes, shadows, pools of light and the seats' marks."""

import io
from functools import lru_cache

import pygame

from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.ui.surface_cache import MEGABYTE, SurfaceCache

VEIL_BAND = 32
SHARPEST_GLOW = 128
"""A glow of a larger radius is stretched from this one, which is much quicker than drawing it."""
_shapes = SurfaceCache(11 * MEGABYTE)

SHAPES = {
    "circle": "M12 2.5a9.5 9.5 0 1 0 0 19a9.5 9.5 0 1 0 0-19z",
    "triangle": "M12 2.5L22.5 20.5H1.5z",
    "square": "M3.5 3.5h17v17h-17z",
    "diamond": "M12 1.2L22.8 12L12 22.8L1.2 12z",
    "hexagon": "M6.8 3h10.4l5.3 9l-5.3 9H6.8l-5.3-9z",
    "star": "M12 1.5l3.4 6.6l7.3 1.2l-5.2 5.2l1.1 7.3L12 18.5l-6.6 3.3l1.1-7.3l-5.2-5.2l7.3-1.2z",
    "cross": "M8 2h8v6h6v8h-6v6H8v-6H2V8h6z",
}
"""SVG paths on a square of 24."""


@lru_cache(maxsize=512)
def hex_of(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)


def mix(one: Colour, other: Colour, share: float) -> Colour:
    """`one` with `share` of `other` in it."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one, other, strict=True))
    return red, green, blue


def svg(body: str, canvas: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """SVG elements on a canvas, stretched to `size`."""
    width, height = max(1, size[0]), max(1, size[1])

    def draw() -> pygame.Surface:
        source = (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}">'
            f'<g transform="scale({width / canvas[0]} {height / canvas[1]})">{body}</g></svg>'
        )
        return pygame.image.load(io.BytesIO(source.encode()), "shape.svg").convert_alpha()

    return _shapes.get((body, canvas, size), draw)


def column_surface(size: tuple[int, int], like: pygame.Surface | None = None) -> pygame.Surface:
    """For a part that is copied to the window in every frame. Its rows are of odd length: SDL copies even ones past
    the cache, which for less than the window's width is twice as slow."""
    odd = size[0] | 1, size[1]
    return (pygame.Surface(odd) if like is None else pygame.Surface(odd, 0, like)).subsurface((0, 0), size)


def fill(surface: pygame.Surface, rect: pygame.Rect, colour: Colour, alpha: int = 255) -> None:
    rect = rect.clip(surface.get_clip()) if rect.width > 0 and rect.height > 0 else pygame.Rect()
    if alpha == 255 and (min(rect.size) < VEIL_BAND or rect.width == surface.width):
        surface.fill(colour, rect)
    elif rect:
        # In bands, since making a large surface costs far more than drawing it. SDL fills past the cache, so for
        # part of a row even a plain colour is quicker copied.
        size = rect.width | 1, min(rect.height, VEIL_BAND)
        veil = pygame.Surface(size, 0 if alpha == 255 else pygame.SRCALPHA, 32)
        veil.fill((*colour, alpha))
        for y in range(rect.top, rect.bottom, VEIL_BAND):
            surface.blit(veil, (rect.x, y), (0, 0, rect.width, rect.bottom - y))


def box(
    surface: pygame.Surface,
    rect: pygame.Rect,
    colour: Colour | None,
    radius: int,
    edge: Colour | None = None,
    edge_width: int = 1,
    alpha: int = 255,
) -> None:
    """A rounded box, with an edge inside it. `alpha` thins the filling only."""
    line = max(1, edge_width) if edge else 0
    r = min(max(radius, line), rect.width // 2, rect.height // 2)
    if r < 1:
        return
    disc = f'<circle cx="{r}" cy="{r}" r="{r - line / 2}" '
    body = f'{disc}fill="{hex_of(colour)}" opacity="{alpha / 255:.3f}"/>' if colour else ""
    body += f'{disc}fill="none" stroke="{hex_of(edge)}" stroke-width="{line}"/>' if edge else ""
    corners = svg(body, (2 * r, 2 * r), (2 * r, 2 * r))
    for x, from_x in ((rect.left, 0), (rect.right - r, r)):
        for y, from_y in ((rect.top, 0), (rect.bottom - r, r)):
            surface.blit(corners, (x, y), (from_x, from_y, r, r))
    across, down = rect.width - 2 * r, rect.height - 2 * r
    if colour:
        fill(surface, pygame.Rect(rect.x + r, rect.y, across, rect.height), colour, alpha)
        for x in (rect.left, rect.right - r):
            fill(surface, pygame.Rect(x, rect.y + r, r, down), colour, alpha)
    if edge:
        for y in (rect.top, rect.bottom - line):
            fill(surface, pygame.Rect(rect.x + r, y, across, line), edge)
        for x in (rect.left, rect.right - line):
            fill(surface, pygame.Rect(x, rect.y + r, line, down), edge)


def halo(surface: pygame.Surface, rect: pygame.Rect, reach: int, colour: Colour = (0, 0, 0), alpha: int = 130) -> None:
    """A soft shadow, or a glow, around a box that is then drawn over it."""
    inset = min(reach, rect.width // 2, rect.height // 2)
    r = reach + inset
    if inset < 1:
        return
    tile = glow(r, colour, min(255, alpha * 2))
    outer = rect.inflate(2 * reach, 2 * reach)
    across, down = outer.width - 2 * r, outer.height - 2 * r

    def side(part: tuple[int, int, int, int], size: tuple[int, int]) -> pygame.Surface:
        return _shapes.get((colour, alpha, part, size), lambda: pygame.transform.scale(tile.subsurface(part), size))

    for far in (0, 1):
        x, y = outer.x + far * (r + across), outer.y + far * (r + down)
        surface.blit(tile, (x, outer.top), (far * r, 0, r, r))
        surface.blit(tile, (x, outer.bottom - r), (far * r, r, r, r))
        surface.blit(side((r, far * r, 1, r), (across, r)), (outer.x + r, y))
        surface.blit(side((far * r, r, r, 1), (r, down)), (x, outer.y + r))


def glow(radius: int, colour: Colour, alpha: int = 160) -> pygame.Surface:
    """A round pool of light that fades to nothing at `radius`."""
    stops = "".join(
        f'<stop offset="{step / 8}" stop-color="{hex_of(colour)}" stop-opacity="{alpha / 255 * strength:.3f}"/>'
        for step, strength in enumerate((1, 0.92, 0.75, 0.53, 0.33, 0.17, 0.07, 0.02, 0))
    )
    body = (
        f'<defs><radialGradient id="g" gradientUnits="userSpaceOnUse" cx="50" cy="50" r="50">{stops}</radialGradient>'
        '</defs><rect width="100" height="100" fill="url(#g)"/>'
    )
    drawn, size = 2 * min(radius, SHARPEST_GLOW), (2 * radius, 2 * radius)
    pool = svg(body, (100, 100), (drawn, drawn))
    return (
        pool if radius <= SHARPEST_GLOW else _shapes.get((body, size), lambda: pygame.transform.smoothscale(pool, size))
    )


def dimmed(surface: pygame.Surface, blurred: bool) -> pygame.Surface:
    """A dark copy, to lie behind something else."""
    dark = dimmed_small(surface, blurred)
    return pygame.transform.scale(dark, surface.size) if blurred else dark


def dimmed_small(surface: pygame.Surface, blurred: bool) -> pygame.Surface:
    """As `dimmed`, but a blurred one is of half the size: smoothing is slow, and its last doubling needs none."""
    source = surface
    if blurred:
        height = max(1, 240 * surface.height // surface.width)
        small = pygame.transform.smoothscale(pygame.transform.scale(surface, (480, 2 * height)), (240, height))
        source = pygame.transform.gaussian_blur(small, 4)
    dark = pygame.Surface(source.size, 0, source)
    dark.fill((104, 100, 120) if blurred else (72, 74, 96))
    dark.blit(source, special_flags=pygame.BLEND_RGB_MULT)
    half = (surface.width + 1) // 2, (surface.height + 1) // 2
    return pygame.transform.smoothscale(dark, half) if blurred else dark


def seat_mark(colour: str | None, size: int) -> pygame.Surface:
    """A side's colour in that side's shape. A pale edge and a dark one show the shape to any eye, on any ground."""
    filling = theme.colour_of(colour)
    shape = f'<path transform="translate(1.9 1.9) scale(.84)" d="{SHAPES[theme.shape_of(colour)]}" '
    body = (
        f'{shape}stroke="{hex_of(theme.OUTLINE)}" stroke-width="5.5" stroke-linejoin="round"/>'
        f'{shape}fill="{hex_of(filling)}" stroke="{hex_of(mix(filling, (255, 255, 255), 0.7))}" '
        'stroke-width="2.2" stroke-linejoin="round"/>'
    )
    return svg(body, (24, 24), (size, size))
