"""The scenery of a grid: the painted map by night, pools of light, and what lies over its squares."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass

import pygame

from game.files.content import Content
from game.tiled.geometry import Box
from game.ui.board.camera import Lens
from game.ui.board.drawing import washes
from game.ui.board.drawing.markers import Markers, beside
from game.ui.board.drawing.paper import Paper
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Layout, Plan, Site
from game.views.table import Look

NIGHT = (222, 224, 242)
"""The shade of a board that has lights. It is slight, since a map may paint its own darkness."""
LIGHT_REACH = 2.4


class GridScenery:
    closest = 120.0

    def __init__(self, plan: Plan, content: Content) -> None:
        self.coarse_zoom = 760 / max(plan.paper.width, plan.paper.height, 1)
        self._paper = Paper(content, plan.board.drawing, plan.still)
        self._night = False

    def ground(self, layout: Layout, floor: str) -> "GridGround":
        self._night = self._night or any(view.look.light for view in layout.table.spaces.values())
        marked = [(s, v.look) for s, v in layout.on(floor) if v.look.colour or v.look.dimmed or v.look.light]
        return GridGround(self._paper, layout.plan, self._night, tuple(marked))

    def dress(self, stage: Stage, markers: Markers) -> None:
        for name, view in stage.layout.table.spaces.items():
            look = view.look
            if not (look.picture or look.badges or look.count is not None) or name not in stage.layout.sites:
                continue
            site = stage.layout.sites[name]
            rect = stage.lens.rect(site.box)
            if look.picture:
                picture = stage.figures.picture(look.picture, min(rect.size))
                markers.reserve(stage.put(picture, center=stage.lens.point(site.centre)))
            sprites = [stage.figures.badge(badge, stage.unit * 0.5) for badge in look.badges]
            if look.count is not None:
                sprites.append(stage.figures.lettering([str(look.count)], stage.within(stage.unit * 0.4, 12, 30)))
            for sprite in sprites:
                corners = sprite.get_rect(topright=rect.topright), sprite.get_rect(bottomright=rect.bottomright)
                markers.put(sprite, (*corners, *beside(rect, sprite.size)))


@dataclass(frozen=True)
class GridGround:
    paper: Paper
    plan: Plan
    night: bool
    marked: tuple[tuple[Site, Look], ...]

    def features(self) -> Mapping[Hashable, Box]:
        looks: dict[Hashable, Box] = {
            (site.id, look.colour, look.dimmed, look.light): self._reach(site) for site, look in self.marked
        }
        return {self.night: self.plan.paper, **looks}

    def paint(self, surface: pygame.Surface, lens: Lens) -> None:
        self.paper.paint(surface, lens)
        if self.night:
            shade = pygame.Surface(surface.size)
            shade.fill((255, 255, 255))
            shade.fill(NIGHT, lens.rect(self.plan.paper).clip(shade.get_rect()))
            surface.blit(shade, (0, 0), special_flags=pygame.BLEND_RGB_MULT)
        for site, look in self.marked:
            washes.tint(surface, lens, site, look, self.plan.unit)
        for site, look in self.marked:
            if look.light:
                washes.pool(surface, lens, self._reach(site), look.light)

    def _reach(self, site: Site) -> Box:
        return washes.pool_box(site, LIGHT_REACH * self.plan.unit)
