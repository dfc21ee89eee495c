"""Smooth lines of any width, on an opaque surface."""

import math
from collections.abc import Sequence
from itertools import pairwise

import pygame
from pygame.typing import ColorLike

from game.tiled.geometry import Point, clockwise, dots, mitres, rightward, shifted

PIECE = 7


def shape(surface: pygame.Surface, colour: ColorLike, points: Sequence[Point]) -> None:
    if len(points) > 2:
        pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in points])
        pygame.draw.aalines(surface, colour, True, points)


def band(
    surface: pygame.Surface,
    colour: ColorLike,
    points: Sequence[Point],
    inward: Sequence[Point],
    span: tuple[float, float],
    closed: bool = True,
    smooth: bool = True,
) -> None:
    """Fills the strip that lies between two distances inside an outline, or a stretch of one."""
    if closed:
        points, inward = [*points, *points[:1]], [*inward, *inward[:1]]
    width, height, reach = *surface.size, 3 * max(map(abs, span))
    # Filling a polygon costs its height times its corners, on the surface or off it, so this fills short pieces.
    for start in range(0, len(points) - 1, PIECE):
        piece, steps = points[start : start + PIECE + 1], inward[start : start + PIECE + 1]
        xs, ys = zip(*piece, strict=True)
        if max(xs) > -reach and min(xs) < width + reach and max(ys) > -reach and min(ys) < height + reach:
            outer, inner = shifted(piece, steps, span[0]), shifted(piece, steps, max(span[1] - 1, span[0]))
            pygame.draw.polygon(surface, colour, [(x + 0.5, y + 0.5) for x, y in outer + inner[::-1]])
            if smooth:
                pygame.draw.aalines(surface, colour, False, outer)
                pygame.draw.aalines(surface, colour, False, inner)


def line(surface: pygame.Surface, colour: ColorLike, points: Sequence[Point], width: float) -> None:
    """With round ends and joins."""
    half = max(width - 1, 0) / 2
    for a, b in pairwise(points):
        steps = [rightward(a, b)] * 2
        shape(surface, colour, shifted((a, b), steps, half) + shifted((b, a), steps, -half))
    if width > 2.5:
        for x, y in points:
            pygame.draw.aacircle(surface, colour, (round(x), round(y)), round(half))


def dotted(surface: pygame.Surface, colour: ColorLike, edge: ColorLike, points: Sequence[Point], radius: float) -> None:
    for point in dots(points, radius * 5):
        pygame.draw.aacircle(surface, edge, point, radius + max(1, radius / 3))
        pygame.draw.aacircle(surface, colour, point, radius)


def arrow(surface: pygame.Surface, colour: ColorLike, edge: ColorLike, points: Sequence[Point], width: float) -> None:
    """A shaft that widens along the points, to a head on the last."""
    shaft = [point for point in points if math.dist(point, points[-1]) > width * 1.7]
    if len(shaft) < 2:
        return
    tip = points[-1]
    sideways = mitres([*shaft, tip], closed=False)[:-1]
    steps = [(x * (0.3 + 0.7 * n / len(shaft)), y * (0.3 + 0.7 * n / len(shaft))) for n, (x, y) in enumerate(sideways)]
    barbs = shifted([shaft[-1]] * 2, [sideways[-1], (-sideways[-1][0], -sideways[-1][1])], width * 1.25)
    outline = [*shifted(shaft, steps, width / 2), barbs[0], tip, barbs[1], *shifted(shaft, steps, -width / 2)[::-1]]
    outline = list(clockwise(outline))
    shape(surface, edge, shifted(outline, mitres(outline, closed=True), -max(1.5, width / 7)))
    shape(surface, colour, outline)
