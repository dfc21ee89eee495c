"""A map as the eye sees it: pictures to draw, in order. Positions are in the map's pixels."""

from dataclasses import dataclass

from game.files.problems import Problem
from game.tiled.geometry import Box, Point, turned

Colour = tuple[int, int, int, int]
"""Red, green, blue and alpha, each from 0 to 255."""


@dataclass(frozen=True, slots=True)
class Cutout:
    """A picture, or a part of one."""

    picture: str
    """Its name in the content folder."""
    area: tuple[int, int, int, int] | None = None
    """Left, top, width and height within the picture; None is all of it."""
    clear: Colour | None = None
    """A colour that stands for transparent."""


@dataclass(frozen=True, slots=True)
class Stamp:
    """A cutout, flipped, stretched to fill a box, and then turned about the box's top left corner."""

    cutout: Cutout
    x: float
    y: float
    width: float
    height: float
    flip_x: bool = False
    flip_y: bool = False
    transpose: bool = False
    """Swaps the cutout's rows and columns, before the other flips."""
    rotation: float = 0.0
    """Degrees clockwise."""
    opacity: float = 1.0
    tint: Colour | None = None

    def bounds(self) -> tuple[float, float, float, float]:
        """The left, top, right and bottom of all that it covers."""
        if not self.rotation:
            return self.x, self.y, self.x + self.width, self.y + self.height
        corners = Box(0, 0, self.width, self.height).corners
        return Box.around(turned((self.x, self.y), corner, self.rotation) for corner in corners)


@dataclass(frozen=True)
class Drawing:
    width: int
    """In pixels, as is every size here."""
    height: int
    tile_width: int
    tile_height: int
    stamps: tuple[Stamp, ...] = ()
    """Bottom first. What Tiled hides is left out."""
    background: Colour | None = None
    """The map's background colour in Tiled. Painting leaves it to the caller."""
    margins: tuple[int, int, int, int] = (0, 0, 0, 0)
    """How far layer offsets reach past the left, top, right and bottom. Tiled's picture of the map includes them."""
    warnings: tuple[Problem, ...] = ()
    outlines: tuple[tuple[Point, ...], ...] = ()
    """The shapes of its spaces, for a map of regions that has nothing else to show."""

    @property
    def pictures(self) -> tuple[str, ...]:
        """The name of every picture that it draws."""
        return tuple(dict.fromkeys(stamp.cutout.picture for stamp in self.stamps))
