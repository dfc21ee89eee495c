"""The palette, the type styles, the seats' colours and shapes, and the size of the layout unit."""

from dataclasses import dataclass, replace
from enum import StrEnum

import pygame

Colour = tuple[int, int, int]

GROUND: Colour = (14, 18, 32)
WELL: Colour = (11, 14, 26)
PANEL: Colour = (25, 30, 50)
RAISED: Colour = (40, 47, 74)
HOVER: Colour = (54, 63, 96)
EDGE: Colour = (72, 80, 114)
OUTLINE: Colour = (27, 22, 34)
TEXT: Colour = (242, 235, 218)
MUTED: Colour = (178, 183, 205)
DISABLED: Colour = (134, 141, 168)
AMBER: Colour = (242, 178, 74)
AMBER_BRIGHT: Colour = (255, 208, 122)
AMBER_DEEP: Colour = (170, 110, 34)
GOOD: Colour = (132, 216, 156)
BAD: Colour = (255, 156, 140)
FOCUS: Colour = (150, 220, 255)
PARCHMENT: Colour = (239, 226, 194)
PARCHMENT_SHADE: Colour = (224, 206, 164)
PARCHMENT_EDGE: Colour = (168, 138, 92)
INK: Colour = (43, 32, 30)
INK_MUTED: Colour = (96, 76, 58)
INK_RED: Colour = (140, 44, 32)

READABLE = (
    ((TEXT, MUTED, AMBER, AMBER_BRIGHT, GOOD, BAD), (GROUND, WELL, PANEL, RAISED, HOVER)),
    ((INK, INK_MUTED, INK_RED), (PARCHMENT, PARCHMENT_SHADE)),
    ((INK,), (AMBER, AMBER_BRIGHT)),
    ((DISABLED,), (GROUND, WELL, PANEL)),
)
"""Text colours, with the grounds on which each has a contrast of 4.5 to 1 or better."""

SEAT_COLOURS: dict[str, Colour] = {
    "red": (208, 58, 44),
    "yellow": (240, 197, 58),
    "green": (22, 148, 100),
    "blue": (90, 166, 252),
    "violet": (138, 84, 190),
    "white": (232, 228, 218),
    "black": (58, 51, 70),
}
"""Their lightness differs so that every two can be told apart with any of the common kinds of colour blindness."""
SEAT_SHAPES = dict(
    zip(SEAT_COLOURS, ("circle", "triangle", "square", "diamond", "hexagon", "star", "cross"), strict=True)
)


def colour_of(name: str | None, otherwise: Colour = MUTED) -> Colour:
    """A scenario's colour: a seat colour's name or `#rrggbb`."""
    if name in SEAT_COLOURS:
        return SEAT_COLOURS[name]
    try:
        colour = pygame.Color(name or "")
    except ValueError:
        return otherwise
    return colour.r, colour.g, colour.b


def shape_of(name: str | None) -> str:
    """The shape that goes with a colour: that of the nearest seat colour."""
    wanted = pygame.Vector3(colour_of(name))
    return SEAT_SHAPES[min(SEAT_COLOURS, key=lambda seat: wanted.distance_to(SEAT_COLOURS[seat]))]


def contrast(one: Colour, other: Colour) -> float:
    """The contrast ratio as WCAG defines it."""

    def luminance(colour: Colour) -> float:
        red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    darker, lighter = sorted((luminance(one), luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


class Face(StrEnum):
    SANS = "SourceSansPro-Regular"
    BOLD = "SourceSansPro-Semibold"
    ITALIC = "slanted"
    """SANS on a slant: the family's true italic has no Greek or Cyrillic."""
    SERIF = "SourceSerifPro-Bold"

    @property
    def file(self) -> str:
        """The name of its built-in font."""
        return Face.SANS if self is Face.ITALIC else self


@dataclass(frozen=True)
class Style:
    """A face and its size in layout units. A line is 1.3 times that size high."""

    face: Face
    size: float

    def sized(self, size: float) -> "Style":
        return replace(self, size=size)


DISPLAY = Style(Face.SERIF, 54)
TITLE = Style(Face.SERIF, 32)
HEADING = Style(Face.SERIF, 21)
BODY = Style(Face.SANS, 17)
STRONG = Style(Face.BOLD, 17)
SMALL = Style(Face.SANS, 14)
SMALL_STRONG = Style(Face.BOLD, 14)

CANVAS = (1280, 720)
"""The room, in layout units, in which every scene lies open."""
LEAST_CANVAS = (960, 496)
"""Whatever the window and the scale, a scene has at least this room. It folds or scrolls to fit."""


def _fit(size: tuple[int, int], canvas: tuple[int, int]) -> float:
    return min(size[0] / canvas[0], size[1] / canvas[1])


def _usual_unit(size: tuple[int, int]) -> float:
    """At 100%."""
    return min(_fit(size, LEAST_CANVAS), max(1.0, _fit(size, CANVAS) / 2))


def largest_scale(size: tuple[int, int]) -> int:
    """The largest interface scale, in percent, that a window of this size holds in full."""
    return min(200, int(_fit(size, LEAST_CANVAS) / _usual_unit(size) * 4) * 25)


def unit_for(size: tuple[int, int], scale: int) -> float:
    """Pixels to a layout unit. Scale 0 is automatic."""
    if not scale:
        return max(_usual_unit(size), _fit(size, CANVAS) * 0.875)
    return _usual_unit(size) * min(scale, largest_scale(size)) / 100
