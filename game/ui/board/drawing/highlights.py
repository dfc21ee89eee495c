"""Draws a scene's marks: what is legal, chosen and pointed at, a path, an arrow and labels."""

import math
from itertools import pairwise

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import Point, arc, dots, in_line
from game.ui.board.drawing import strokes
from game.ui.board.drawing.markers import Markers, beside, body
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Site
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.kit import theme
from game.ui.kit.theme import Colour

LIGHTS = {BoardKind.GRID: (66, 42, 0), BoardKind.REGIONS: (0, 0, 0), BoardKind.ROOMS: (26, 16, 0)}
"""What is added to the colours of a legal space."""
HOVER_LIGHT = 18
MANY_SPACES = 50
FEW_SPOTS = 10
QUICKLY_MADE = 500 * 500
"""The pixels of a surface that costs little to make."""
UNLIT = (176, 176, 196)
"""Rooms can be too pale to brighten, so those that cannot be picked are shaded."""


def edge_colour(marks: Marks, target: Target) -> Colour | None:
    if target == marks.focus:
        return theme.FOCUS
    if target in marks.selected:
        return (255, 255, 255)
    if target in marks.legal:
        return (255, 236, 190) if target == marks.hover else theme.AMBER
    return None


def light_spaces(stage: Stage, marks: Marks) -> None:
    """Brightens and outlines the marked spaces, and the cells where a room may go."""
    lit: dict[Site, tuple[Colour, Colour | None]] = {}
    kind = stage.layout.plan.kind
    sight = stage.sight if kind is BoardKind.GRID else stage.lens.box(stage.surface.get_rect().inflate(8, 8))
    light = LIGHTS[kind]
    legal = sorted(marks.legal, key=lambda target: target.id)
    if kind is BoardKind.GRID and _any_free_space_will_do(stage, legal):
        # Lighting them all would hide the board, so each gets a spark, and only those pointed out are lit.
        spark = stage.figures.glow(theme.AMBER_BRIGHT, 255, stage.unit * 0.62)
        for free in (stage.layout.sites[target.id] for target in legal):
            if free.box.meets(sight):
                stage.put(spark, center=stage.lens.point(free.centre))
        legal = [target for target in legal if target.id in marks.labels]
    for target in (*legal, marks.hover, *sorted(marks.selected, key=lambda target: target.id), marks.focus):
        site = _site(stage, target) if target else None
        if target and site and site.floor == stage.floor and site.box.meets(sight):
            red, green, blue = light if target in marks.legal or target in marks.selected else (0, 0, 0)
            more = HOVER_LIGHT if target in (marks.hover, marks.focus) else 0
            lit.pop(site, None)
            lit[site] = (red + more, green + more, blue + more), edge_colour(marks, target)
    outlines = {site: [stage.lens.point(point) for point in site.outline] for site in lit}
    if kind is BoardKind.ROOMS and any(t.kind is TargetKind.SPACE and _site(stage, t) for t in marks.legal):
        for site, view in stage.spaces():
            if not (site in lit and lit[site][1]) and all(piece.look.id != marks.acting for piece in view.pieces):
                stage.surface.fill(UNLIT, stage.lens.rect(site.box).clip(stage.surface.get_rect()), pygame.BLEND_MULT)
    for site, (added, _) in lit.items():
        if any(added):
            _brighten(stage, site, outlines[site], added)
    if kind is BoardKind.GRID:
        # A token can cover most of a square, so the light spills past its edges.
        for site in (site for site, (_, edge) in lit.items() if edge):
            if stage.layout.table.spaces[site.id].pieces and not stage.layout.plan.spaces[site.id].cells[1:]:
                stage.put(stage.figures.glow(theme.AMBER, 190, stage.unit * 2.3), center=stage.lens.point(site.centre))
    width = stage.within(stage.unit**0.5 * 0.36, 2.5, 6)
    gap = stage.unit * 0.055 if kind is BoardKind.ROOMS else 0.0  # inside the walls, so that the doors still show
    for site, (_, edge) in lit.items():
        if edge is None:
            continue
        if kind is BoardKind.REGIONS and site.id not in stage.layout.plan.pictured:
            halo = stage.figures.halo(edge, stage.within(stage.unit * 0.8, 50, 240))
            stage.put(halo, center=stage.lens.point(site.centre))
            if edge == theme.AMBER:
                continue  # an outline on each would hide the barriers, and the borders of groups
        elif site.id in stage.layout.plan.pictured and len(legal) <= FEW_SPOTS:
            # An outline alone is lost in a busy picture, and a glow on each of many would hide it.
            stage.put(stage.figures.glow(edge, 190, stage.unit * 2.3), center=stage.lens.point(site.centre))
        line = width if edge == theme.AMBER else width + 1
        if len(site.outline) == 4 and set(site.outline) == set(site.box.corners):
            rect = stage.lens.rect(site.box).inflate(-2 * round(gap), -2 * round(gap))
            stage.figures.frame(stage.surface, rect, edge, line)
        elif kind is BoardKind.REGIONS:
            # On the border itself, so that the owner's edge still shows inside it.
            strokes.band(stage.surface, edge, outlines[site], site.inward, (-0.55 * line, 0.55 * line))
        else:
            band = outlines[site], site.inward
            strokes.band(stage.surface, theme.OUTLINE, *band, (gap + line - 1, gap + line + 1.5), smooth=False)
            strokes.band(stage.surface, edge, *band, (gap, gap + line))


def light_doors(stage: Stage, marks: Marks) -> None:
    doors = {t for t in (*marks.legal, *marks.selected, marks.focus) if t and t.kind is TargetKind.DOOR}
    for door in sorted(doors, key=lambda door: (door.id, door.side)):
        place, colour = stage.layout.find(door), edge_colour(marks, door)
        if place and colour and place[0] == stage.floor:
            centre, size = stage.lens.point(place[1].centre), stage.unit * (0.27 if colour == theme.AMBER else 0.31)
            stage.put(stage.figures.glow(theme.AMBER, 150, stage.unit * 0.6), center=centre)
            stage.put(stage.figures.button(colour, size, door.side), center=centre)


def hint_links(stage: Stage, marks: Marks) -> None:
    """Shows where the links of the space under the pointer lead."""
    pointed = marks.hover or marks.focus
    space = pointed and (pointed.space or pointed.id)
    layout = stage.layout
    if space not in layout.sites or space is None or layout.plan.kind is BoardKind.REGIONS:
        return
    here = layout.sites[space]
    for there in (layout.sites[name] for name in layout.linked(space)):
        if here.floor == there.floor == stage.floor:
            start, end = stage.lens.point(here.centre), stage.lens.point(there.centre)
            strokes.dotted(stage.surface, theme.FOCUS, theme.OUTLINE, arc(start, end, 0.08), 2.2 * stage.scale)
            for point in (start, end):
                stage.put(
                    stage.figures.ring(theme.FOCUS, min(stage.unit * 1.5, 130 * stage.scale), False), center=point
                )


def trail(stage: Stage, path: tuple[str, ...]) -> None:
    layout, runs = stage.layout, list[list[Point]]()
    if not all(name in layout.sites for name in path):
        return
    for a, b in pairwise(path):
        start, end = (stage.lens.point(layout.sites[name].centre) for name in (a, b))
        if not layout.sites[a].floor == layout.sites[b].floor == stage.floor:
            continue
        if not layout.walkable(a, b):
            strokes.dotted(stage.surface, theme.TEXT, theme.OUTLINE, arc(start, end, 0.08), 2.2 * stage.scale)
        elif runs and runs[-1][-1] == start:
            if in_line(runs[-1][-2], start, end):
                runs[-1].pop()
            runs[-1].append(end)
        else:
            runs.append([start, end])
    width = stage.within(stage.unit * 0.12, 3, 7)
    stops = [
        stage.lens.point(layout.sites[name].centre) for name in path[1:] if layout.sites[name].floor == stage.floor
    ]
    for colour, more in ((theme.OUTLINE, 1.5 * stage.scale), (theme.TEXT, 0)):
        for run in runs:
            strokes.line(stage.surface, colour, run, width + 2 * more)
        for n, (x, y) in enumerate(stops, 1):
            pygame.draw.aacircle(
                stage.surface, colour, (round(x), round(y)), width * (1.7 if n == len(stops) else 1) + more
            )


def point_out(stage: Stage, marks: Marks) -> None:
    """The arrow from one thing to another."""
    ends = [stage.layout.find(name) for name in marks.arrow or ()]
    points = [stage.lens.point(end[1].centre) for end in ends if end and end[0] == stage.floor]
    if len(points) == 2:
        width = stage.within(stage.unit * 0.11, 7, 26)
        bow = dots(arc(points[0], points[1]), width)
        near = min(stage.unit * 0.24, math.dist(points[0], points[1]) / 4.5)
        clear = [point for point in bow if min(math.dist(point, end) for end in points) > near]
        strokes.arrow(stage.surface, theme.AMBER_BRIGHT, theme.OUTLINE, clear, width)


def tag(stage: Stage, marks: Marks, markers: Markers) -> None:
    """The labels, each as near the top of its space or piece as is free."""
    layout = stage.layout
    for name, words in marks.labels.items():
        if (place := layout.find(name)) and place[0] == stage.floor:
            rect = stage.lens.rect(place[1])
            if name in layout.sites and layout.plan.kind is not BoardKind.GRID:
                rect = rect.scale_by(0.5, 0.3)
            elif isinstance(name, str) and (slot := layout.pieces.get(name)):
                rect = body(stage.lens, slot.piece.look, slot.pose(stage.floor))
            plate = stage.figures.plate(words, stage.within(stage.unit * 0.13, 13, 24), theme.AMBER, theme.INK)
            if isinstance(name, str) and name in layout.sites and layout.table.spaces[name].look.figures:
                # Among crowded regions, only a tag that touches the army is sure to be read as its own.
                (x, y), tall = stage.lens.point(layout.sites[name].centre), stage.figure_height
                sides = ({"midright": (x - 0.6 * tall, y + 0.35 * tall)}, {"midbottom": (x, y - 0.7 * tall)})
                markers.put(plate, [plate.get_rect(**side) for side in sides])
                continue
            farther = rect.inflate(plate.height, 2 * plate.height)
            markers.put(plate, (*beside(rect, plate.size, True), *beside(farther, plate.size, True)))


def _any_free_space_will_do(stage: Stage, legal: list[Target]) -> bool:
    if len(stage.layout.sites) < MANY_SPACES or not legal:
        return False
    free = {site.id for site, view in stage.layout.on(stage.floor) if not view.pieces}
    return len(free) == len(legal) and all(t.kind is TargetKind.SPACE and t.id in free for t in legal)


def _site(stage: Stage, target: Target) -> Site | None:
    if target.placement:
        return stage.layout.plan.room("", target.placement)
    is_space = target.id in stage.layout.plan.spaces
    return stage.layout.sites.get(target.id) if target.kind is TargetKind.SPACE and is_space else None


def _brighten(stage: Stage, site: Site, outline: list[Point], light: Colour) -> None:
    """In bands, since making a large surface costs more than drawing on it."""
    area = stage.lens.rect(site.box).clip(stage.surface.get_rect())
    if area and len(outline) > 2:
        glow = pygame.Surface((area.width, min(area.height, max(1, QUICKLY_MADE // area.width))))
        for top in range(area.top, area.bottom, glow.height):
            glow.fill(0)
            pygame.draw.polygon(glow, light, [(x - area.x, y - top) for x, y in outline])
            stage.surface.blit(glow, (area.x, top), (0, 0, area.width, area.bottom - top), pygame.BLEND_RGB_ADD)
