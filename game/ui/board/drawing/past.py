"""Draws what has happened lately: trails, spaces that changed hands, and where pieces came on to the board."""

import math
from itertools import pairwise

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import arc, dots
from game.ui.board.drawing import strokes
from game.ui.board.drawing.markers import Markers, beside
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Site
from game.ui.board.marks import Past
from game.ui.kit import theme
from game.views.table import Badge

LONGEST_HOP = 3
"""In squares."""


def draw_trails(stage: Stage, past: Past) -> None:
    """Dots in the piece's colour, from a ring where it stood. They go under the pieces."""
    layout, radius = stage.layout, stage.within(stage.unit * 0.07, 2, 3)
    for number, (colour, path) in enumerate((*layout.table.trails, *past.trails)):
        aside = (number % 3 - 1) * radius * 2  # so that those who go the same way can be told apart
        sites = [layout.sites[name] for name in path if name in layout.sites]
        ink = theme.colour_of(colour)
        edge = theme.OUTLINE if theme.contrast(ink, theme.OUTLINE) > 2 else theme.TEXT
        points = [(x + aside, y + aside) for x, y in (stage.lens.point(site.centre) for site in sites)]
        for (a, start), (b, end) in pairwise(zip(sites, points, strict=True)):
            # On a grid, dots across the walls would pass for a path.
            if layout.plan.kind is BoardKind.GRID and _leaps(stage, a, b):
                pygame.draw.aacircle(stage.surface, ink, start, radius * 2.6, radius)
            elif a.floor == b.floor == stage.floor and a is not b:
                way = [start, end] if layout.walkable(a.id, b.id) else arc(start, end, 0.08)
                for point in dots(way, radius * 4.5):
                    pygame.draw.aacircle(stage.surface, edge, point, radius + 1)
                    pygame.draw.aacircle(stage.surface, ink, point, radius)
        if sites and sites[0].floor == stage.floor:
            pygame.draw.aacircle(stage.surface, edge, points[0], radius * 2.6 + 1, radius + 2)
            pygame.draw.aacircle(stage.surface, ink, points[0], radius * 2.6, radius)
    # Round a region, an outline would be taken for an owner's edge or a group's.
    for name, _, lost in past.taken if layout.plan.kind is not BoardKind.REGIONS else ():
        if (site := layout.sites.get(name)) and site.floor == stage.floor:
            outline, span = [stage.lens.point(point) for point in site.outline], (4 * stage.scale, 6.5 * stage.scale)
            strokes.band(stage.surface, theme.BAD if lost else theme.TEXT, outline, site.inward, span)


def _leaps(stage: Stage, start: Site, end: Site) -> bool:
    far = math.dist(start.centre, end.centre) > LONGEST_HOP * stage.layout.unit
    return far and not stage.layout.walkable(start.id, end.id)


def draw_tags(stage: Stage, past: Past, markers: Markers) -> None:
    """Above the middle of a space, side by side; or, where figures stand there, wherever they hide least."""
    size, tags = stage.within(stage.unit * 0.12, 12, 17), dict[str, list[pygame.Surface]]()
    for name, picture in past.arrivals:
        if picture and stage.layout.plan.kind is BoardKind.REGIONS:  # where they are counted, and not seen
            tags[name] = [stage.figures.badge(Badge(picture, "", ""), size * 1.7)]
        else:
            tags[name] = [stage.figures.plate("New", size * 0.9, theme.TEXT, theme.INK)]
    for name, words, lost in past.taken:
        tags.setdefault(name, []).append(stage.figures.plate(words, size, theme.BAD if lost else theme.TEXT, theme.INK))
    for name, sprites in tags.items():
        if (site := stage.layout.sites.get(name)) and site.floor == stage.floor:
            x, y = stage.lens.point(site.centre)
            if stage.layout.table.spaces[name].look.figures:
                height = stage.figure_height
                army = pygame.Rect(x - 0.75 * height, y - 1.05 * height, 1.5 * height, 1.7 * height)
                for sprite in sprites:
                    markers.put(sprite, beside(army, sprite.size, True), stage.lens.rect(site.box))
                continue
            if stage.layout.plan.kind is BoardKind.ROOMS:
                room = stage.lens.rect(site.box.grown(-0.06 * stage.layout.unit))
                for sprite in sprites:
                    edges = ("midtop", "topleft", "topright", "midleft", "midright")
                    inside = [sprite.get_rect(**{edge: getattr(room, edge)}) for edge in edges]
                    on_corners = [sprite.get_rect(center=corner) for corner in (room.topright, room.topleft)]
                    markers.put(sprite, [*inside, *on_corners])
                continue
            x -= sum(sprite.width for sprite in sprites) / 2
            lift = stage.unit * (0.5 if stage.layout.plan.kind is BoardKind.GRID else 0.17)
            for sprite in sprites:
                x = stage.put(sprite, bottomleft=(x, y - lift)).right
