"""What each kind of board supplies to the view."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Protocol

import pygame

from game.tiled.board import BoardKind
from game.tiled.geometry import Box
from game.ui.board.camera import Lens
from game.ui.board.drawing.backdrop import Ground
from game.ui.board.drawing.markers import Markers
from game.ui.board.figures.figures import Figures
from game.ui.board.layout import Layout, Site
from game.views.table import Badge, SpaceView

ROOMY_MAP, CROWDED = 400, 0.84
FIGURE_STEP = 0.12


@dataclass(frozen=True)
class Stage:
    """One frame in the making."""

    surface: pygame.Surface
    lens: Lens
    layout: Layout
    floor: str
    figures: Figures
    scale: float
    """Pixels to a unit of the interface."""

    @property
    def unit(self) -> float:
        """The side of a typical space, in pixels."""
        return self.layout.unit * self.lens.zoom

    @cached_property
    def figure_height(self) -> int:
        """Of one who stands in a group, in pixels. It goes in steps, so that near zooms share their pictures."""
        wanted = self.within(self.unit * 0.29, 19, 54)
        return round(math.exp(round(math.log(max(wanted, 1)) / FIGURE_STEP) * FIGURE_STEP))

    @property
    def map_height(self) -> float:
        """In units of the interface."""
        return self.layout.plan.paper.height * self.lens.zoom / self.scale

    @property
    def sight(self) -> Box:
        """The part of the board from which something may reach into view."""
        return self.lens.box(self.surface.get_rect()).grown(self.layout.unit * 0.6)

    def spaces(self) -> Iterator[tuple[Site, SpaceView]]:
        sight = self.sight
        return ((site, view) for site, view in self.layout.on(self.floor) if site.box.meets(sight))

    def within(self, size: float, least: float, most: float) -> int:
        """A size in pixels, held between two sizes in units of the interface. The least gives way a little on
        a map of regions so small that their signs would lie on each other."""
        if self.layout.plan.kind is BoardKind.REGIONS:
            least *= min(1, max(CROWDED, self.map_height / ROOMY_MAP))
        return round(min(max(size, least * self.scale), most * self.scale))

    def put(self, sprite: pygame.Surface, **place: tuple[float, float]) -> pygame.Rect:
        rect = sprite.get_rect(**{name: (round(x), round(y)) for name, (x, y) in place.items()})
        self.surface.blit(sprite, rect)
        return rect

    def badges(self, badges: tuple[Badge, ...], size: float, start: tuple[float, float]) -> None:
        """A row of badges, from the middle of its left end."""
        x, y = start
        for badge in badges:
            x = self.put(self.figures.badge(badge, size), midleft=(x, y)).right


class Scenery(Protocol):
    coarse_zoom: float
    """A zoom at which the whole ground is cheap to paint and keep."""
    closest: float
    """How large a typical space may be zoomed, in units of the interface."""

    def ground(self, layout: Layout, floor: str) -> Ground: ...

    def dress(self, stage: Stage, markers: Markers) -> None:
        """Draws what the spaces show, over the ground and the highlights and under the pieces."""
