"""Draws a count as a little group of figures."""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

import pygame

from game.tiled.geometry import Point
from game.ui.board.figures.sprites import Sprites
from game.ui.kit import paint, theme
from game.ui.kit.pictures import Pictures
from game.views.table import Look

COUNTS = (1, 2, 3, 4, 5, 6, 7, 8, 10, 13, 17, 25)
"""The count at which each figure joins the group."""
ROWS = {1: 1, 2: 1, 3: 2, 4: 2, 5: 2, 6: 2, 7: 2}
"""For a number of figures. More stand in three."""
ACROSS, BACK = 0.5, 0.24
"""Between two figures in a row, and between two rows. Lengths here are shares of a figure's height."""
GROUND = 0.16
"""How far a group's picture reaches below the feet of its front row."""
TILT = 30
MASTER = 96
"""A figure is drawn at a multiple of this height, and shrunk from that, which is far quicker than drawing it again."""


class Troop(NamedTuple):
    """All that decides how a group looks."""

    pictures: tuple[str, ...]
    colour: str | None
    size: int

    @staticmethod
    def of(look: Look) -> "Troop | None":
        size = bisect_right(COUNTS, look.count or 0)
        return Troop(look.figures, look.colour, size) if look.figures and size else None

    def picture(self, number: int) -> str:
        return self.pictures[number % len(self.pictures)]


@cache
def places(size: int) -> tuple[Point, ...]:
    """Where each figure's feet are, from the middle of the front row. The front row comes first."""
    rows = ROWS.get(size, 3)
    lengths = [(size + (row + 1) % rows) // rows for row in range(rows)]
    found = []
    for row, length in enumerate(lengths):
        # Rows that would line up are shifted, so that each face shows between two heads.
        shift = 0.25 * (-1) ** row if len({length % 2 for length in lengths}) == 1 < rows else 0
        columns = sorted((n - (length - 1) / 2 + shift for n in range(length)), key=abs)
        found += [(column * ACROSS, -row * BACK) for column in columns]
    return tuple(found)


class Troops:
    """`height` is one figure's, in pixels. What is returned is shared."""

    def __init__(self, pictures: Pictures, sprites: Sprites) -> None:
        self._pictures, self._sprites = pictures, sprites

    def group(self, troop: Troop, height: float) -> pygame.Surface:
        return self._sprites.get(troop, height, lambda height: self.drawn(troop, height))

    def figure(self, troop: Troop, number: int, height: float, mirrored: bool = False) -> pygame.Surface:
        name = troop.picture(number)

        def draw(height: int) -> pygame.Surface:
            return pygame.transform.flip(self._dyed(name, troop.colour, height), mirrored, False)

        return self._sprites.get(("figure", name, troop.colour, mirrored), height, draw)

    def tilted(self, troop: Troop, number: int, height: float, degrees: float) -> pygame.Surface:
        """One figure, turned clockwise to the nearest of a few angles."""
        name, degrees = troop.picture(number), round(degrees / TILT) * TILT

        def draw(height: int) -> pygame.Surface:
            return pygame.transform.rotate(self._dyed(name, troop.colour, height), -degrees)

        return self._sprites.get(("tilted", name, troop.colour, degrees), height, draw)

    def drawn(self, troop: Troop, height: int) -> pygame.Surface:
        """A group on a base of its colour, drawn afresh."""
        feet = places(troop.size)
        reach, depth = max(abs(x) for x, _ in feet), -feet[-1][1]
        size = round((2 * reach + 1) * height), round((1 + depth + GROUND) * height)
        sprite = pygame.Surface((max(size[0], 1), max(size[1], 1)), pygame.SRCALPHA)
        base = pygame.Rect(0, 0, sprite.width, round((depth + 2.6 * GROUND) * height))
        base.bottom = sprite.height
        sprite.blit(pygame.transform.smoothscale(_base(troop.colour), base.size), base)
        figures = {name: self._dyed(name, troop.colour, height) for name in troop.pictures[: troop.size]}
        for number, (x, y) in reversed(list(enumerate(feet))):
            figure = figures[troop.picture(number)]
            foot = round(sprite.width / 2 + x * height), round(sprite.height + (y - GROUND) * height)
            sprite.blit(figure, figure.get_rect(midbottom=foot))
        return sprite

    def _dyed(self, name: str, colour: str | None, height: int) -> pygame.Surface:
        master = self._sprites.exact(
            ("dyed", name, colour), MASTER * -(-height // MASTER), lambda size: self._pictures.dyed(name, size, colour)
        )
        share = height / max(master.size)
        return pygame.transform.smoothscale(master, [max(round(side * share), 1) for side in master.size])


def _base(colour: str | None) -> pygame.Surface:
    filling, dark = paint.hex_of(theme.colour_of(colour)), paint.hex_of(theme.OUTLINE)
    body = f'<ellipse cx="80" cy="28" rx="77" ry="25" fill="{filling}" stroke="{dark}" stroke-width="3"/>'
    return paint.svg(body, (160, 56), (160, 56))
