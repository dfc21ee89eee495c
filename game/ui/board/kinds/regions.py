"""The scenery of a region map: owners' tints, borders, groups, routes, counters and names."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

import pygame

from game.files.content import Content
from game.tiled.geometry import Box, Point, dots
from game.ui.board.camera import Lens
from game.ui.board.drawing import strokes, washes
from game.ui.board.drawing.markers import Markers
from game.ui.board.drawing.paper import Paper
from game.ui.board.drawing.scenery import Stage
from game.ui.board.kinds.borders import Borders, Group, Stretch
from game.ui.board.layout import Layout, Plan, Site
from game.ui.kit import text, theme
from game.ui.kit.theme import Colour, Face


class RegionScenery:
    closest = 460.0

    def __init__(self, plan: Plan, content: Content) -> None:
        self.coarse_zoom = 960 / max(plan.paper.width, plan.paper.height, 1)
        self._paper = Paper(content, plan.board.drawing)
        self._borders = Borders(plan)
        self._barriers = {name: self._borders.barriers(name) for name in plan.sites}
        self._outlines = {name: Stretch.around(site) for name, site in plan.sites.items() if name not in plan.pictured}
        self._groups: tuple[Group, ...] = ()

    def ground(self, layout: Layout, floor: str) -> "RegionGround":
        self._groups = self._borders.groups({site.id: view.look.group for site, view in layout.on(floor)})
        return RegionGround(self._paper, layout, self._groups, self._outlines, self._barriers)

    def dress(self, stage: Stage, markers: Markers) -> None:
        figures = stage.figures
        for group in self._groups:
            size = stage.within(stage.unit * 0.105, 12, 24)
            name = text.shorten(group.name.upper().replace("_", " "), Face.SERIF, 20, 260)
            stage.put(
                figures.plate(name, size, group.colour, theme.INK, Face.SERIF), center=stage.lens.point(group.label_at)
            )
        for site, view in stage.spaces():
            look, (x, y) = view.look, stage.lens.point(site.centre)
            height = stage.within(stage.unit * 0.23, 24, 56)
            below, right = y - height * 0.3, x
            if look.picture or look.count is not None:
                counter = stage.put(figures.counter(look, height, stage.layout.sided(look.colour)), center=(x, y))
                markers.reserve(counter.inflate(0, height - counter.height))
                below, right = y + height * 0.52, counter.right
            elif look.badges:
                below, right = y + height * 0.52, x - height * 0.42 * len(look.badges)
            if site.id not in stage.layout.plan.pictured:
                lines = text.wrap(look.name, Face.BOLD, 20, 150)[:2]
                name_size = stage.within(stage.unit * 0.105, 12, 24)
                markers.reserve(stage.put(figures.lettering(lines, name_size), midtop=(x, below)))
            stage.badges(look.badges, height * 0.84, (right, y))


@dataclass(frozen=True)
class RegionGround:
    paper: Paper
    layout: Layout
    groups: tuple[Group, ...]
    outlines: Mapping[str, Stretch]
    barriers: Mapping[str, list[Stretch]]

    def features(self) -> Mapping[Hashable, Box]:
        layout, looks = self.layout, [(site, view.look) for site, view in self.layout.on("")]
        whole = tuple(look.group for _, look in looks), layout.table.links
        found: dict[Hashable, Box] = {whole: layout.plan.paper}
        for site, look in looks:
            found[site.id, look.colour, look.dimmed] = site.box.grown(0.05 * layout.unit)
            if look.light:
                found[site.id, look.light] = washes.pool_box(site, 0)
        return found

    def paint(self, surface: pygame.Surface, lens: Lens) -> None:
        self.paper.paint(surface, lens)
        unit, sight = self.layout.unit, lens.box(surface.get_rect())
        near = [(site, view.look) for site, view in self.layout.on("") if site.box.grown(0.1 * unit).meets(sight)]
        for site, look in near:
            washes.tint(surface, lens, site, look, unit * 0.2, self.layout.sided(look.colour))
        for site, view in self.layout.on(""):
            if view.look.light:
                washes.pool(surface, lens, washes.pool_box(site, 0), view.look.light)
        # Lines are drawn at twice the size and shrunk, which smooths them.
        fine = pygame.transform.scale_by(surface, 2)
        self._lines(fine, Lens(2 * lens.zoom, 2 * lens.x, 2 * lens.y), [site for site, _ in near])
        pygame.transform.smoothscale(fine, surface.size, surface)

    def _lines(self, surface: pygame.Surface, lens: Lens, near: list[Site]) -> None:
        unit, pictured = self.layout.unit, self.layout.plan.pictured
        width = max(2.0, (unit * lens.zoom) ** 0.8 / 37)
        sight = surface.get_rect().inflate(40 * width, 40 * width)
        box = lens.box(sight)
        for outline in (self.outlines[site.id] for site in near if site.id in self.outlines):
            for stretch in outline.within(box):
                _along(surface, lens, stretch, theme.OUTLINE, (-0.6 * width, 0.6 * width))
        rims = [(g.colour, stretch) for site in near for g in self.groups for stretch in g.outline.get(site.id, ())]
        rims = [(colour, run) for colour, stretch in rims for run in stretch.within(box)]
        for colour, stretch in rims:
            _along(surface, lens, stretch, theme.OUTLINE, (0, 7.1 * width))
            _along(surface, lens, stretch, colour, (0, 6.3 * width))
        for _, stretch in rims:
            _along(surface, lens, stretch, theme.OUTLINE, (-1.2 * width, 1.2 * width))
        barriers = [stretch for site in near for stretch in self.barriers[site.id] if stretch.within(box)]
        for stretch in barriers:
            _along(surface, lens, stretch, theme.OUTLINE, (-5.2 * width, 5.2 * width))
        for stretch in barriers:
            for x, y in filter(sight.collidepoint, map(lens.point, dots(stretch.points, 0.12 * unit)[1:])):
                for across, down in ((3.1 * width, 3.1 * width), (3.1 * width, -3.1 * width)):
                    ends = (x - across, y - down), (x + across, y + down)
                    pygame.draw.line(surface, theme.TEXT, *ends, round(2.4 * width))
        for link in self.layout.table.links:
            if link.kind == "route" and {link.a, link.b} <= pictured:
                continue
            a, b = self.layout.sites.get(link.a), self.layout.sites.get(link.b)
            if a and b and Box.around((a.centre, b.centre)).meets(box):
                for point in filter(sight.collidepoint, map(lens.point, _route(a, b, unit))):
                    pygame.draw.circle(surface, theme.OUTLINE, point, 3.2 * width)
                    pygame.draw.circle(surface, theme.TEXT, point, 2 * width)


def _along(surface: pygame.Surface, lens: Lens, stretch: Stretch, colour: Colour, span: tuple[float, float]) -> None:
    points = [lens.point(point) for point in stretch.points]
    strokes.band(surface, colour, points, stretch.inward, span, closed=False, smooth=False)


def _route(a: Site, b: Site, unit: float) -> list[Point]:
    """Dots from one region's counter to the other's, clear of both."""
    along = dots([a.centre, b.centre], 0.075 * unit)
    return [dot for dot in along if min(math.dist(dot, a.centre), math.dist(dot, b.centre)) > 0.36 * unit]
