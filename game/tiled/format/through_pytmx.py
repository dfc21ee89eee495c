"""Hands checked and normalised layers and objects to pytmx, and returns plain values."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from game.tiled.geometry import Point


@contextmanager
def _without_pygame() -> Iterator[None]:
    """pytmx imports pygame if it can, which is slow and prints a greeting. An entry of None refuses an import."""
    hidden = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in hidden:
            del sys.modules[name]


with _without_pygame():
    import pytmx

_HEXAGON_TURN = 1 << 28
"""A flag that Tiled ignores on square maps, and that pytmx takes for part of the tile's number."""


class Placed(NamedTuple):
    number: int
    flip_x: bool
    flip_y: bool
    transpose: bool


def placed_tiles(gids: Sequence[int], width: int) -> Iterator[tuple[int, int, Placed]]:
    """The column, row and tile of every square that is not empty."""
    element = Element("layer", width=str(width), height=str(len(gids) // width))
    SubElement(element, "data", encoding="csv").text = ",".join([str(gid & ~_HEXAGON_TURN) for gid in gids])
    parent = pytmx.TiledMap()
    layer = pytmx.TiledTileLayer(parent, element)
    placed = {own: Placed(number, *map(bool, flags)) for number, uses in parent.gidmap.items() for own, flags in uses}
    return ((column, row, placed[own]) for column, row, own in layer.iter_data() if own)


def outline(origin: Point, rotation: float, points: Sequence[Point]) -> tuple[Point, ...]:
    """Points that are given from an object's origin, as they lie on the map."""
    element = Element("object", x=repr(origin[0]), y=repr(origin[1]), rotation=repr(rotation))
    SubElement(element, "polygon", points=" ".join(f"{x!r},{y!r}" for x, y in points))
    turned = pytmx.TiledObject(None, element, None).apply_transformations()
    return tuple((round(x, 6) + 0.0, round(y, 6) + 0.0) for x, y in turned)
