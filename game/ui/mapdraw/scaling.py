"""Stretches a picture smoothly, without the shift, the dark fringe and the faint edges of a bare `smoothscale`."""

import math

import pygame

_MAX_BLED_PIXELS = 1_000_000


def is_opaque(surface: pygame.Surface) -> bool:
    return pygame.mask.from_surface(surface, 254).count() == surface.get_width() * surface.get_height()


def without_alpha(surface: pygame.Surface) -> pygame.Surface:
    """The same picture, quicker to blit and safe from rounding in its alpha."""
    flat = pygame.Surface(surface.get_size(), 0, 32)
    flat.blit(surface, (0, 0))
    return flat


def bled(surface: pygame.Surface) -> pygame.Surface:
    """Gives clear pixels their neighbours' colours, since scaling mixes those in whatever their alpha."""
    if surface.get_width() * surface.get_height() > _MAX_BLED_PIXELS:
        return surface
    visible = pygame.mask.from_surface(surface, 0)
    result = pygame.Surface(surface.get_size(), pygame.SRCALPHA)
    result.fblits([(surface, (x, y)) for x in (-1, 1, 0) for y in (-1, 1, 0)])
    result.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return visible.to_surface(result, setsurface=surface, unsetcolor=None)


def stretched(source: pygame.Surface, size: tuple[int, int], window: pygame.Rect, exact: bool) -> pygame.Surface:
    """The part `window` of what `source` would be at `size`. The work depends on the window, not on the size.

    An enlargement may lie half a pixel out, unless `exact` pays for sampling it twice as finely.
    """
    own = source.get_size()
    fine = [2 if exact and size[axis] > own[axis] else 1 for axis in (0, 1)]
    (left, width, across, x), (top, height, down, y) = (
        _span(own[axis], size[axis], window[axis], window[axis + 2], fine[axis]) for axis in (0, 1)
    )
    scaled = pygame.transform.smoothscale(_clamped(source, pygame.Rect(left, top, width, height)), (across, down))
    return pygame.transform.scale(scaled.subsurface(x, y, window.w * fine[0], window.h * fine[1]), window.size)


def _span(own: int, size: int, start: int, length: int, fine: int) -> tuple[int, int, int, int]:
    """Along one axis: the first source pixel, their count, the length to scale them to, and where the window starts."""
    scale = size / own
    if size > own:
        # When it enlarges, smoothscale runs from the middle of the first pixel to the middle of the last.
        first = math.floor(start / scale - 0.5)
        count = math.ceil((start + length + 0.5) / scale - 0.5) - first + 1
        full = max(count + 1, round((count - 1) * scale * fine))
        skip = round((start + 0.5 - (first + 0.5) * scale) * fine) - (fine - 1)
    else:
        first = math.floor(start / scale)
        count = max(1, min(own, math.ceil((start + length) / scale)) - first)
        full, skip = round(count * scale), round(start - first * scale)
    full = max(full, length * fine)
    return first, count, full, max(0, min(skip, full - length * fine))


def _clamped(source: pygame.Surface, area: pygame.Rect) -> pygame.Surface:
    """A part of a picture that may reach past its edges, where the edge pixels go on."""
    inside = area.clip(source.get_rect())
    if inside == area:
        return source.subsurface(area)
    part = pygame.Surface(area.size, source.get_flags() & pygame.SRCALPHA, source)
    kept = inside.move(-area.x, -area.y)
    add = pygame.BLEND_RGBA_ADD
    part.blit(source, kept, inside, add)
    for x in (*range(kept.left), *range(kept.right, area.width)):
        part.blit(part.subsurface(min(max(x, kept.left), kept.right - 1), 0, 1, area.height).copy(), (x, 0), None, add)
    for y in (*range(kept.top), *range(kept.bottom, area.height)):
        part.blit(part.subsurface(0, min(max(y, kept.top), kept.bottom - 1), area.width, 1).copy(), (0, y), None, add)
    return part


def stretch_onto(surface: pygame.Surface, picture: pygame.Surface, whole: pygame.Rect, flags: int = 0) -> None:
    """Draws the picture over `whole`, stretching only the part that is on the surface."""
    if area := whole.clip(surface.get_rect()):
        surface.blit(stretched(picture, whole.size, area.move(-whole.x, -whole.y), exact=False), area, None, flags)
