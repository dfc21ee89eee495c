"""Draws what changes with the marks on links and on the parts of tiles, and their pictures and badges."""

import pygame

from game.tiled.geometry import SIDES
from game.ui.board.drawing import strokes
from game.ui.board.drawing.highlights import UNLIT, edge_colour
from game.ui.board.drawing.markers import Markers, beside
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Layout, Site
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.views.table import Badge, Look


def light_fixtures(stage: Stage, marks: Marks) -> None:
    sight, lit = stage.sight, []
    _trace_feature(stage, marks)
    for site, _ in stage.layout.fixtures():
        if site.box.meets(sight) and (colour := edge_colour(marks, Target(TargetKind.SPACE, site.id))):
            lit.append((site, colour))
    for site, colour in sorted(lit, key=lambda each: each[1] != theme.AMBER):
        (_disc if site.id in stage.layout.plan.parts else _outline)(stage, site, colour)


def traced(layout: Layout, marks: Marks) -> list[Site]:
    """The parts of the feature that is pointed at, or whose piece is."""
    pointed = marks.hover or marks.focus
    view = layout.table.spaces.get(pointed.space or pointed.id) if pointed else None
    return [site for site, other in layout.fixtures() if other.feature == view.feature] if view and view.feature else []


def _trace_feature(stage: Stage, marks: Marks) -> None:
    """Shades the tiles that it does not reach, and marks its part on each that it does."""
    parts = traced(stage.layout, marks)
    reached = {stage.layout.plan.parts[site.id][0] for site in parts}
    for site, view in stage.spaces() if parts else ():
        if view.placement and site.id not in reached:
            stage.surface.fill(UNLIT, stage.lens.rect(site.box).clip(stage.surface.get_rect()), pygame.BLEND_MULT)
    radius = stage.within(stage.unit * 0.09, 5, 12)
    for site in parts:
        x, y = stage.lens.pixel(site.centre)
        for ink, size in ((theme.OUTLINE, radius + 3), (theme.FOCUS, radius)):
            pygame.draw.polygon(stage.surface, ink, [(x + across * size, y + down * size) for across, down in SIDES])


def _disc(stage: Stage, site: Site, colour: Colour) -> None:
    size, centre = (
        site.box.width * stage.lens.zoom * (0.8 if colour == theme.AMBER else 1),
        stage.lens.pixel(site.centre),
    )
    stage.put(stage.figures.glow(theme.AMBER_BRIGHT, 170, size * 1.9), center=centre)
    for ink, share in ((theme.OUTLINE, 0.5), (colour, 0.42), (theme.OUTLINE, 0.24), (theme.PARCHMENT, 0.17)):
        pygame.draw.aacircle(stage.surface, ink, centre, size * share)


def _outline(stage: Stage, site: Site, colour: Colour) -> None:
    line = stage.within(stage.unit * 0.04, 2, 4) * (1 if colour == theme.AMBER else 1.7)
    outline = [stage.lens.point(point) for point in site.outline]
    strokes.band(stage.surface, theme.OUTLINE, outline, site.inward, (-0.2 - line, 1.4))
    strokes.band(stage.surface, colour, outline, site.inward, (1 - line, 1))


def dress_fixtures(stage: Stage, markers: Markers) -> None:
    sight = stage.sight
    for site, view in stage.layout.fixtures():
        if site.box.meets(sight):
            if view.look.light:
                glow = stage.figures.glow(theme.colour_of(view.look.light), 150, stage.unit * 0.7)
                stage.put(glow, center=stage.lens.point(site.centre))
            _badges(stage, markers, site, view.look)


def _badges(stage: Stage, markers: Markers, site: Site, look: Look) -> None:
    count = "" if look.count is None else str(look.count)
    own = [Badge(look.picture, count, "")] if look.picture or count else []
    for badge in (*own, *look.badges):
        sprite = stage.figures.badge(badge, stage.within(stage.unit * 0.2, 18, 32))
        middle = sprite.get_rect(center=stage.lens.pixel(site.centre))
        markers.put(sprite, (middle, *beside(middle, sprite.size)))
