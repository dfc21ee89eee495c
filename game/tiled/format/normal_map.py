"""The checked map, written again as the plain TMX that pytmx reads rightly, and loaded by it."""

import sys
from collections.abc import Iterator
from xml.etree.ElementTree import Element, SubElement

from game.tiled.geometry import Point, rounded

# pytmx imports pygame if it can, which is slow and prints a greeting. An entry of None refuses an import.
_hidden = [] if "pygame" in sys.modules else ["pygame", "pytmx.util_pygame"]
sys.modules.update(dict.fromkeys(_hidden))  # type: ignore[arg-type]
try:
    import pytmx
finally:
    for _name in _hidden:
        del sys.modules[_name]

decode_gid, unpack_gids = pytmx.pytmx.decode_gid, pytmx.pytmx.unpack_gids


class NormalMap:
    """It has no groups, chunks, templates or compression, and names no file, so pytmx opens none.

    Add every part, call `load`, and only then ask about them.
    """

    def __init__(self) -> None:
        self._root = Element("map")
        self._objects = SubElement(self._root, "objectgroup")
        self._loaded = pytmx.TiledMap()

    def add_tiles(self, width: int, height: int, encoding: str, text: str) -> int:
        """Gives the number by which to ask for them."""
        number = len(self._root)
        layer = SubElement(self._root, "layer", name=str(number), width=str(width), height=str(height))
        SubElement(layer, "data", encoding=encoding).text = text
        return number

    def add_object(self, origin: Point, size: Point, rotation: float, points: str) -> None:
        """With no points, it is a rectangle."""
        numbers = zip(("x", "y", "width", "height", "rotation"), (*origin, *size, rotation), strict=True)
        item = SubElement(self._objects, "object", {key: repr(value) for key, value in numbers})
        if points:
            SubElement(item, "polygon", points=points)

    def load(self) -> None:
        self._loaded.parse_xml(self._root)

    def tiles(self, number: int) -> Iterator[tuple[int, int, int]]:
        """The column, row and key of each square. Squares that show the same have one key, and empty ones have 0."""
        squares: Iterator[tuple[int, int, int]] = self._loaded.get_layer_by_name(str(number)).iter_data()
        return squares

    def tile(self, key: int) -> tuple[int, tuple[bool, bool, bool]]:
        """Tiled's number for the tile, and its flips."""
        number = self._loaded.tiledgidmap[key]
        return number, dict(self._loaded.map_gid(number))[key]

    def outlines(self) -> Iterator[tuple[Point, ...]]:
        """Of the objects, in the order in which they were added. A rectangle's runs clockwise from its origin."""
        for item in self._loaded.objects:
            first, *rest = map(rounded, item.apply_transformations())
            yield first, *(rest if "points" in vars(item) else reversed(rest))
