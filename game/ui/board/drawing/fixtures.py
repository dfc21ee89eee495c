"""Draws what changes with the marks on links and on the parts of tiles, and their pictures and badges."""

from game.ui.board.drawing import strokes
from game.ui.board.drawing.highlights import edge_colour
from game.ui.board.drawing.markers import Markers, beside
from game.ui.board.drawing.scenery import Stage
from game.ui.board.layout import Site
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.kit import theme
from game.ui.kit.theme import Colour
from game.views.table import Badge, Look


def light_fixtures(stage: Stage, marks: Marks) -> None:
    sight, lit = stage.sight, []
    for site, _ in stage.layout.fixtures():
        if site.box.meets(sight) and (colour := edge_colour(marks, Target(TargetKind.SPACE, site.id))):
            lit.append((site, colour))
    for site, colour in sorted(lit, key=lambda each: each[1] != theme.AMBER):
        _outline(stage, site, colour)


def _outline(stage: Stage, site: Site, colour: Colour) -> None:
    line = stage.within(stage.unit * 0.04, 2, 4) * (1 if colour == theme.AMBER else 1.7)
    outline = [stage.lens.point(point) for point in site.outline]
    strokes.band(stage.surface, theme.OUTLINE, outline, site.inward, (-0.5 - line, 2.5))
    strokes.band(stage.surface, colour, outline, site.inward, (1 - line, 1.5))


def dress_fixtures(stage: Stage, marks: Marks, markers: Markers) -> None:
    sight = stage.sight
    for site, view in stage.layout.fixtures():
        if site.box.meets(sight):
            _badges(stage, markers, site, view.look)


def _badges(stage: Stage, markers: Markers, site: Site, look: Look) -> None:
    count = "" if look.count is None else str(look.count)
    own = [Badge(look.picture, count, "")] if look.picture or count else []
    for badge in (*own, *look.badges):
        sprite = stage.figures.badge(badge, stage.within(stage.unit * 0.2, 18, 32))
        middle = sprite.get_rect(center=stage.lens.pixel(site.centre))
        markers.put(sprite, (middle, *beside(middle, sprite.size)))
