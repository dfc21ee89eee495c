"""Finds the tile that a number in a map stands for: its class, its properties and its picture."""

from bisect import bisect_right
from functools import cache
from typing import NamedTuple

from game.files.pictures.header import Size
from game.tiled.drawing import Cutout
from game.tiled.format.model import Cell, Tile, plain_name
from game.tiled.format.nodes import Node
from game.tiled.format.properties import PropertyReader
from game.tiled.format.reading import Reading, describe

MAX_GID = (1 << 32) - 1
MAX_TILE_NUMBER = (1 << 28) - 1
"""The next bit turns a hexagon. Tiled ignores it on other maps, and pytmx takes it for part of the number."""

_ALIGNMENTS = {"unspecified": None, "center": (0.5, 0.5)} | {
    down + across: (x, y)
    for down, y in (("top", 0.0), ("", 0.5), ("bottom", 1.0))
    for across, x in (("left", 0.0), ("", 0.5), ("right", 1.0))
    if down + across
}
_BLANK = Tile("", {}, None, (1, 1))


class Picture(NamedTuple):
    cutout: Cutout | None
    size: Size
    measured: bool
    """False when the file is missing, so that the size is only what Tiled last saw."""


def read_picture(reading: Reading, image: Node, user: str) -> Picture:
    noted = reading.whole(image, "width", 0, low=-1), reading.whole(image, "height", 0, low=-1)
    if not image.get("source"):
        reading.error(image.where, f"{user} has a picture with no file; choose one for it in Tiled", harmless=True)
        return Picture(None, noted, False)
    name = reading.reference(image, image.get("source"), harmless=True)
    if name is None:
        return Picture(None, noted, False)
    size = reading.picture(name, image.where, user)
    return Picture(Cutout(name, None, reading.colour(image, "trans")), size or noted, size is not None)


class Tileset:
    def __init__(self, reading: Reading, properties: PropertyReader, node: Node) -> None:
        self.reading = reading
        self.tile = cache(self._tile)
        image, shift = node.first("image"), node.first("tileoffset")
        self.sheet = read_picture(reading, image, describe(node)) if image else None
        low = 1 if image else 0
        self.size = reading.whole(node, "tilewidth", low=low), reading.whole(node, "tileheight", low=low)
        self.margin, self.spacing = reading.whole(node, "margin", 0), reading.whole(node, "spacing", 0)
        self.offset = (reading.number(shift, "x"), reading.number(shift, "y")) if shift else (0.0, 0.0)
        self.alignment = _ALIGNMENTS[reading.choice(node, "objectalignment", tuple(_ALIGNMENTS), "unspecified")]
        self.fills_square = reading.choice(node, "tilerendersize", ("tile", "grid"), "tile") == "grid"
        self.keeps_shape = reading.choice(node, "fillmode", ("stretch", "preserve-aspect-fit"), "stretch") != "stretch"
        self.nodes: dict[int, Node] = {}
        for tile in node.all("tile"):
            number = reading.whole(tile, "id", high=MAX_TILE_NUMBER)
            if (other := self.nodes.setdefault(number, tile)) is not tile:
                reading.error(tile.where, f"tile {number} is also described on line {other.where.line}; delete one")
        self.properties = {number: properties.of(tile) for number, tile in self.nodes.items()}
        self.pictures = {
            number: self._own_picture(tile, own, f"tile {number} of {describe(node)}")
            for number, tile in self.nodes.items()
            if (own := tile.first("image"))
        }
        if not image and not self.pictures and reading.whole(node, "columns", 0):
            reading.error(node.where, f"{describe(node)} is a sheet with no picture; choose one for it in Tiled")
            self.sheet, self.size = Picture(None, (0, 0), False), (max(self.size[0], 1), max(self.size[1], 1))

    def _own_picture(self, tile: Node, image: Node, user: str) -> Picture:
        picture = read_picture(self.reading, image, user)
        if picture.cutout is None or not {"x", "y", "width", "height"} & tile.attributes.keys():
            return picture
        whole = self.reading.whole
        size = whole(tile, "width", picture.size[0]), whole(tile, "height", picture.size[1])
        area = (whole(tile, "x", 0), whole(tile, "y", 0), *size)
        return Picture(Cutout(picture.cutout.picture, area, picture.cutout.clear), size, picture.measured)

    def _picture(self, number: int) -> Picture | None:
        if number in self.pictures or self.sheet is None:
            return self.pictures.get(number)
        # Like Tiled, go by the sheet as it is now and not by the size that was noted.
        steps = self.size[0] + self.spacing, self.size[1] + self.spacing
        columns, rows = (max(0, (self.sheet.size[i] - self.margin + self.spacing) // steps[i]) for i in (0, 1))
        if number >= columns * rows or self.sheet.cutout is None:
            is_known = self.sheet.measured and self.reading.check_pictures
            return None if is_known else Picture(None, self.size, False)
        row, column = divmod(number, columns)
        area = (self.margin + column * steps[0], self.margin + row * steps[1], *self.size)
        return Picture(Cutout(self.sheet.cutout.picture, area, self.sheet.cutout.clear), self.size, True)

    def _tile(self, number: int) -> Tile | None:
        if self.sheet is None and number in self.nodes and number not in self.pictures:
            self.reading.error(self.nodes[number].where, f"tile {number} has no picture; choose one for it in Tiled")
            return _BLANK
        if (picture := self._picture(number)) is None:
            return None
        node = self.nodes.get(number)
        if node and (animation := node.first("animation")) and (frame := animation.first("frame")):
            picture = self._picture(self.reading.whole(frame, "tileid", high=MAX_TILE_NUMBER)) or picture
        tag = plain_name(node.class_name) if node else ""
        placing = self.offset, self.alignment, self.fills_square, self.keeps_shape
        return Tile(tag, self.properties.get(number, {}), picture.cutout, picture.size, *placing)


class Tilesets:
    """Those of one map or template. `shared` keeps each tileset file from being read twice."""

    def __init__(self, reading: Reading, properties: PropertyReader, owner: Node, shared: dict[Node, Tileset]) -> None:
        self.sets: dict[int, Tileset | None] = {}
        for entry in owner.all("tileset"):
            first = reading.whole(entry, "firstgid", low=1, high=MAX_TILE_NUMBER)
            if first in self.sets:
                reading.error(entry.where, f"two tilesets start at tile {first}; remove one and add it again in Tiled")
            node: Node | None = entry
            if source := entry.get("source"):
                name = reading.reference(entry, source)
                node = reading.open(name, entry.where, "tileset", "a tileset is needed") if name else None
            if node and node not in shared:
                shared[node] = Tileset(reading, properties, node)
            self.sets[first] = shared[node] if node else None
        self.firsts = sorted(self.sets)

    def cell(self, number: int, flips: tuple[bool, bool, bool]) -> Cell | None:
        """A tile of a tileset that failed to load is blank, as that failure has been reported."""
        third_turn, number = number > MAX_TILE_NUMBER, number & MAX_TILE_NUMBER
        if (index := bisect_right(self.firsts, number) - 1) < 0:
            return None
        tileset = self.sets[self.firsts[index]]
        tile = tileset.tile(number - self.firsts[index]) if tileset else _BLANK
        return Cell(tile, bool(flips[0]), bool(flips[1]), bool(flips[2]), third_turn) if tile else None
