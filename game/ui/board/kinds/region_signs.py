"""Sets out what stands in the middle of a region: its figures, counter, badges and name."""

from operator import itemgetter

import pygame

from game.ui.board.drawing.markers import Markers
from game.ui.board.drawing.scenery import Stage
from game.ui.board.figures.troops import GROUND, Troop
from game.ui.board.layout import Site
from game.ui.kit import text
from game.ui.kit.theme import Face
from game.views.table import Look

Part = tuple[pygame.Surface, pygame.Rect]
"""A picture and its place, from the region's anchor."""
NAMED_FROM = 210
TOWN = 0.12
"""Among links, a region lower than this share of the map is a town, whose name keeps off its picture."""


def has_names(stage: Stage) -> bool:
    """On a very small map they would hide the counters."""
    return stage.map_height >= NAMED_FROM


def name_size(stage: Stage) -> int:
    return stage.within(stage.unit * 0.105, 12, 24)


class Signs:
    """Keeps each region's parts for as long as its look and the zoom stay the same."""

    def __init__(self) -> None:
        self._size = 0.0, 0.0
        self._kept: dict[str, tuple[tuple[Look, bool], list[Part], bool]] = {}
        """For each region: what the parts show, the parts, and whether they are sharp."""

    def draw(self, stage: Stage, markers: Markers) -> None:
        if self._size != (stage.lens.zoom, stage.scale):
            self._size, self._kept = (stage.lens.zoom, stage.scale), {}
        sprites, placed = stage.figures.sprites, list[tuple[bool, Part]]()
        for site, view in stage.spaces():
            subject = view.look, stage.layout.sided(view.look.colour)
            kept, parts, sharp = self._kept.get(site.id, (None, [], False))
            if kept != subject or not (sharp or sprites.makes_do()):
                stand_ins, parts = sprites.stand_ins, _parts(stage, site, *subject)
                if not sprites.rehearsing:
                    self._kept[site.id] = subject, parts, sprites.stand_ins == stand_ins
            anchor = stage.lens.pixel(site.centre)
            for number, (sprite, place) in enumerate(parts):
                is_read, place = number > 0 or not view.look.figures, place.move(anchor)
                (markers.keep_off if is_read else markers.reserve)(place)
                placed.append((is_read, (sprite, place)))
        # Figures go first, so that none hides a neighbour's name or number.
        stage.surface.fblits([part for _, part in sorted(placed, key=itemgetter(0))])


def _parts(stage: Stage, site: Site, look: Look, sided: bool) -> list[Part]:
    """From the top down: the figures, the counter with the badges beside it, and the name."""
    figures, parts = stage.figures, list[Part]()

    def put(sprite: pygame.Surface, side: str, x: float, y: float) -> pygame.Rect:
        parts.append((sprite, sprite.get_rect(**{side: (round(x), round(y))})))
        return parts[-1][1]

    height, y = stage.within(stage.unit * 0.23, 24, 56), 0.0
    if troop := Troop.of(look):
        put(figures.troops.group(troop, stage.figure_height), "midbottom", 0, GROUND * stage.figure_height)
        height = stage.within(stage.unit * 0.19, 21, 48)
        y = 0.52 * height
    below, right = y - height * 0.3, 0.0
    if look.picture or look.count is not None:
        right = put(figures.counter(look, height, sided), "center", 0, y).right
        below = y + height * (0.42 if troop else 0.52)
    elif look.badges:
        below, right = y + height * 0.52, -height * 0.42 * len(look.badges)
    if stage.layout.plan.tracks and site.box.height < TOWN * stage.layout.plan.paper.height:
        below = max(below, 0.3 * site.box.height * stage.lens.zoom)
    if named := stage.layout.plan.spaces[site.id].named:
        below = (site.box.bottom - site.centre[1]) * stage.lens.zoom - name_size(stage) * 0.3
    if has_names(stage) and (named or site.id not in stage.layout.plan.pictured):
        put(figures.lettering(text.wrap(look.name, Face.BOLD, 20, 150)[:2], name_size(stage)), "midtop", 0, below)
    for badge in look.badges:
        right = put(figures.badge(badge, height * (1 if troop else 0.84)), "midleft", right, y).right
    return parts
