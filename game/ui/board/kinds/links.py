"""Draws links: a row of empty segments in the link's own colour, or of solid ones in its owner's."""

import math
from collections.abc import Hashable, Mapping
from dataclasses import dataclass

import pygame

from game.tiled.geometry import Box
from game.ui.board.camera import Lens
from game.ui.board.drawing import strokes
from game.ui.board.drawing.backdrop import Ground
from game.ui.board.layout import Layout
from game.ui.board.tracks import Track
from game.ui.kit import paint, theme
from game.ui.kit.theme import Colour
from game.views.table import SpaceView

PLAIN = (168, 162, 156)
GAP = 0.13
"""At each end of a segment, in widths of the track."""


@dataclass(frozen=True)
class LinkedGround:
    """Any ground, with the links on it."""

    under: Ground
    layout: Layout

    def features(self) -> Mapping[Hashable, Box]:
        own: dict[Hashable, Box] = {
            (site.id, view.look.colour, view.look.dimmed, view.length, view.owner): site.box.grown(self.layout.unit / 4)
            for site, view in self.layout.fixtures()
        }
        return {**self.under.features(), **own}

    def paint(self, surface: pygame.Surface, lens: Lens) -> None:
        self.under.paint(surface, lens)
        sight = lens.box(surface.get_rect()).grown(self.layout.unit / 4)
        for site, view in self.layout.fixtures():
            shown = site.id in self.layout.plan.painted and not (view.owner or view.look.dimmed)
            if not shown and site.box.meets(sight):
                _link(surface, lens, self.layout.plan.tracks[site.id], view)


def _link(surface: pygame.Surface, lens: Lens, track: Track, view: SpaceView) -> None:
    colour = theme.colour_of(view.owner or view.look.colour, PLAIN)
    colour = paint.mix(colour, theme.GROUND, 0.62) if view.look.dimmed else colour
    width = track.width * lens.zoom
    if view.owner:
        strokes.line(surface, theme.OUTLINE, [lens.point(point) for point in track.points], width * 0.4)
    for n in range(view.length):
        whole = track.stretch(n / view.length, (n + 1) / view.length)

        def fill(colour: Colour, inset: float, whole: Track = whole) -> None:
            trim = min((GAP + inset) * track.width / max(whole.length, 0.01), 0.4)
            outline = whole.stretch(trim, 1 - trim).outline(1 - 2 * inset)
            strokes.shape(surface, colour, [lens.point(point) for point in outline])

        if view.owner:
            fill(theme.OUTLINE, -0.07)
            fill(paint.mix(colour, (255, 255, 255), 0.5), 0.04)
            fill(colour, 0.12)
            mark = paint.seat_mark(view.owner, max(math.ceil(width * 0.95), 4))
            surface.blit(mark, mark.get_rect(center=lens.pixel(whole.at(0.5))))
        else:
            fill(theme.OUTLINE, 0.15)
            fill(colour, 0.21)
            fill(paint.mix(colour, theme.PARCHMENT, 0.45), 0.38)
