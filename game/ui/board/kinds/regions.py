"""The scenery of a region map: owners' edges and tints, borders, groups, routes, figures, counters and names."""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import pygame

from game.files.content import Content
from game.tiled.board import Link
from game.tiled.geometry import Box, Point, dots
from game.ui.board.camera import Lens
from game.ui.board.drawing import strokes, washes
from game.ui.board.drawing.backdrop import Ground
from game.ui.board.drawing.markers import Markers
from game.ui.board.drawing.paper import Paper
from game.ui.board.drawing.scenery import Stage
from game.ui.board.kinds.borders import Borders, Group, Stretch
from game.ui.board.kinds.region_signs import Signs, has_names, name_size
from game.ui.board.layout import Layout, Plan, Site
from game.ui.board.marks import Marks
from game.ui.kit import paint, text, theme
from game.ui.kit.theme import Colour, Face
from game.views.table import Look

EDGE = 8.6
"""How far an owner's edge reaches into a region, in widths of a plain border."""
EDGE_REACH = 0.2
"""How far beyond a region its change of owner can alter its neighbours' edges, in sides of a typical region."""
WIDEST_POOL, POOL_STEP = 560, 32
"""In pixels. A pool of light goes in steps, so that regions and near zooms share their pictures."""
NUDGES = sorted(((x, y * 0.6) for x in range(-4, 5) for y in range(-4, 5)), key=lambda step: math.hypot(*step))
"""How far a group's name may move off the regions' own, in sizes of its type."""


class RegionScenery:
    closest = 460.0

    def __init__(self, plan: Plan, content: Content) -> None:
        self.coarse_zoom = 960 / max(plan.paper.width, plan.paper.height, 1)
        self._paper = Paper(content, plan.board.drawing, plan.still)
        self._borders = Borders(plan)
        self._barriers = {name: self._borders.barriers(name) for name in plan.sites}
        self._outlines = {name: Stretch.around(site) for name, site in plan.sites.items() if name not in plan.pictured}
        self._signs = Signs()
        self._nudged: dict[str, tuple[float, tuple[int, int]]] = {}
        self._groups: tuple[Group, ...] = ()

    def ground(self, layout: Layout, floor: str) -> "RegionGround":
        looks = {site.id: view.look for site, view in layout.on(floor)}
        self._groups = self._borders.groups({name: look.group for name, look in looks.items()})
        colours = {name: look.colour for name, look in looks.items() if look.colour and name in self._outlines}
        allies = {name: self._borders.allies(name, colours) for name in colours}
        return RegionGround(self._paper, layout, self._borders, allies, self._groups, self._outlines, self._barriers)

    def show_new_owners(self, stage: Stage, painted: Ground) -> None:
        """The ground takes many frames to paint again. Until then, a region that has changed hands is washed and
        edged over the top."""
        if not isinstance(painted, RegionGround) or painted.layout is stage.layout:
            return
        reach = EDGE * _line_width(2 * stage.unit) / 2
        for site, view in stage.spaces():
            before = painted.layout.table.spaces.get(site.id)
            if view.look.colour and before and before.look.colour != view.look.colour and site.id in self._outlines:
                colour, rim = theme.colour_of(view.look.colour), self._outlines[site.id]
                washes.light_tint(stage.surface, stage.lens, site, colour)
                points = list(map(stage.lens.point, rim.points))
                strokes.band(stage.surface, colour, points, rim.inward, (1, reach + 1), closed=False)

    def light(self, stage: Stage) -> None:
        """Lights come and go with each fight, so they are no part of the ground."""
        for site, view in stage.spaces():
            if view.look.light:
                side = min(washes.pool_box(site, 0).width * stage.lens.zoom, WIDEST_POOL)
                box = Box.square(site.centre, math.ceil(side / POOL_STEP) * POOL_STEP / stage.lens.zoom)
                washes.pool(stage.surface, stage.lens, box, view.look.light)

    def outline_group(self, stage: Stage, marks: Marks) -> None:
        """Draws a bright line round the group of the region that is pointed at while a choice is open."""
        pointed, width = marks.legal and (marks.hover or marks.focus), 2 * stage.scale
        for group in (group for group in self._groups if pointed and (pointed.space or pointed.id) in group.outline):
            rims = [(list(map(stage.lens.point, r.points)), r.inward) for each in group.outline.values() for r in each]
            for colour, reach in ((theme.OUTLINE, 2.6 * width), (theme.AMBER_BRIGHT, width)):
                for points, inward in rims:
                    strokes.band(stage.surface, colour, points, inward, (-reach, reach), closed=False)

    def dress(self, stage: Stage, markers: Markers) -> None:
        self._signs.draw(stage, markers)
        size, sprites = name_size(stage), stage.figures.sprites
        exact = not (sprites.rehearsing or sprites.unfinished) and stage.surface.get_parent() is None
        paper = stage.lens.rect(stage.layout.plan.paper)
        sight = stage.sight.grown(stage.layout.unit * 0.6)
        for group in (group for group in self._groups if has_names(stage) and sight.holds(group.label_at)):
            name = text.shorten(group.name.upper().replace("_", " "), Face.SERIF, 20, 260)
            plate = stage.figures.plate(name, size, theme.PARCHMENT, theme.INK, Face.SERIF)
            place = plate.get_rect(center=stage.lens.pixel(group.label_at))
            # In a crowd the search is long, so its result stands for as long as the zoom does.
            zoom, step = self._nudged.get(group.name, (0.0, (0, 0)))
            steps = [step] if zoom == stage.lens.zoom else [(round(x * size), round(y * size)) for x, y in NUDGES]
            found = markers.put(plate, (place.move(step).clamp(paper) for step in steps))
            if exact:
                self._nudged[group.name] = stage.lens.zoom, (found.x - place.x, found.y - place.y)


@dataclass(frozen=True)
class RegionGround:
    paper: Paper
    layout: Layout
    borders: Borders
    allies: Mapping[str, frozenset[str]]
    """For each region that has an owner's edge, the regions beside it with the same."""
    groups: tuple[Group, ...]
    outlines: Mapping[str, Stretch]
    barriers: Mapping[str, list[Stretch]]

    def features(self) -> Mapping[Hashable, Box]:
        layout, looks = self.layout, [(site, view.look) for site, view in self.layout.on("")]
        whole = tuple(look.group for _, look in looks), layout.table.links
        found: dict[Hashable, Box] = {whole: layout.plan.paper}
        for site, look in looks:
            found[site.id, look.colour, look.dimmed, self._patterned(site, look)] = site.box.grown(
                EDGE_REACH * layout.unit
            )
        return found

    def paint(self, surface: pygame.Surface, lens: Lens) -> None:
        for _ in self.painting(surface, lens):
            pass

    def painting(self, surface: pygame.Surface, lens: Lens) -> Iterator[None]:
        self.paper.paint(surface, lens)
        unit, sight = self.layout.unit, lens.box(surface.get_rect())
        near = [(site, view.look) for site, view in self.layout.on("") if site.box.grown(0.1 * unit).meets(sight)]
        for site, look in near:
            if self._patterned(site, look):
                washes.tint(surface, lens, site, look, unit * 0.2, self.layout.sided(look.colour))
            elif look.colour:
                washes.light_tint(surface, lens, site, theme.colour_of(look.colour))
        yield
        # Lines are drawn at twice the size and shrunk, which smooths them.
        fine = pygame.transform.scale_by(surface, 2)
        yield from self._lines(fine, Lens(2 * lens.zoom, 2 * lens.x, 2 * lens.y), [site for site, _ in near])
        pygame.transform.smoothscale(fine, surface.size, surface)

    def _patterned(self, site: Site, look: Look) -> bool:
        """Colour never stands alone: where no counter bears the owner's shape, the ground does."""
        counter = look.picture or look.figures or look.count is not None
        return look.dimmed or site.id not in self.outlines or not counter

    def _lines(self, surface: pygame.Surface, lens: Lens, near: list[Site]) -> Iterator[None]:
        unit = self.layout.unit
        width = _line_width(unit * lens.zoom)
        sight = surface.get_rect().inflate(3 * EDGE * width, 3 * EDGE * width)
        box = lens.box(sight)

        def draw(stretches: list[Stretch], *strips: tuple[Colour, float, float]) -> Iterator[None]:
            runs = [(list(map(lens.point, run.points)), run.inward) for each in stretches for run in each.within(box)]
            for colour, start, end in strips:
                for points, inward in runs:
                    strokes.band(surface, colour, points, inward, (start * width, end * width), False, smooth=False)
                    yield

        for name in (site.id for site in near if site.id in self.allies):
            colour = theme.colour_of(self.layout.table.spaces[name].look.colour)
            rim = paint.mix(colour, theme.OUTLINE, 0.55)
            front = self.borders.front(name, self.allies[name])
            yield from draw(front, (rim, EDGE - 1, EDGE + 0.8), (colour, 0, EDGE))
        outlines = [self.outlines[site.id] for site in near if site.id in self.outlines]
        yield from draw(outlines, (theme.OUTLINE, -0.6, 0.6))
        rims = [stretch for site in near for group in self.groups for stretch in group.outline.get(site.id, ())]
        yield from draw(rims, (theme.OUTLINE, -3.2, 3.2), (theme.PARCHMENT, -1.8, 2.2))
        barriers = [stretch for site in near for stretch in self.barriers[site.id] if stretch.within(box)]
        yield from draw(barriers, (theme.OUTLINE, -5.2, 5.2))
        for stretch in barriers:
            for x, y in filter(sight.collidepoint, map(lens.point, dots(stretch.points, 0.12 * unit)[1:])):
                for across, down in ((3.1 * width, 3.1 * width), (3.1 * width, -3.1 * width)):
                    ends = (x - across, y - down), (x + across, y + down)
                    pygame.draw.line(surface, theme.TEXT, *ends, round(2.4 * width))
        for point in filter(sight.collidepoint, map(lens.point, self._route_dots)):
            pygame.draw.circle(surface, theme.OUTLINE, point, 3.4 * width)
            pygame.draw.circle(surface, theme.TEXT, point, 2.2 * width)

    @cached_property
    def _route_dots(self) -> list[Point]:
        layout = self.layout
        links = [link for link in layout.table.links if {link.a, link.b} <= layout.sites.keys()]
        links = [link for link in links if link.kind != "route" or not {link.a, link.b} <= layout.plan.pictured]
        return [dot for link in links for dot in _route(layout.plan, link)]


def _line_width(region: float) -> float:
    """Of a plain border, among regions so many pixels across."""
    return float(max(2.0, region**0.8 / 37))


def _route(plan: Plan, link: Link) -> list[Point]:
    """Dots along the line that the map has drawn, or else from one counter to the other, and clear of both."""
    a, b = plan.spaces[link.a], plan.spaces[link.b]

    def dotted(way: Sequence[Point]) -> list[Point]:
        along = dots(way, 0.075 * plan.unit)
        return [dot for dot in along if min(math.dist(dot, a.centre), math.dist(dot, b.centre)) > 0.36 * plan.unit]

    way = a.ways.get(b.id) or b.ways.get(a.id)
    return drawn if way and len(drawn := dotted(way)) > 2 else dotted((a.centre, b.centre))
