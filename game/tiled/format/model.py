"""A Tiled map with templates, groups, tilesets and defaults resolved, before it means anything as a board."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from game.files.problems import Where
from game.tiled.drawing import Colour, Cutout, Stamp
from game.tiled.geometry import Point
from game.tiled.lattice import Lattice

Properties = Mapping[str, object]


def plain_name(text: str) -> str:
    """`Cook's Larder` as `cooks_larder`. Letters, digits and accents of any script stay."""
    lower = re.sub("['’]", "", unicodedata.normalize("NFC", text).lower())
    return "_".join("".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in lower).split())


@dataclass(frozen=True)
class Reference:
    """The value of a property of type object."""

    target: int
    where: Where


@dataclass(frozen=True, eq=False)
class Tile:
    tag: str
    properties: Properties
    cutout: Cutout | None
    size: tuple[int, int]
    offset: Point = (0, 0)
    alignment: Point | None = None
    """The point of a tile object that its position gives, as fractions of its width and height; None leaves it to
    the map's orientation."""
    fills_square: bool = False
    keeps_shape: bool = False


class Cell(NamedTuple):
    """A tile as it is placed."""

    tile: Tile
    flip_x: bool
    flip_y: bool
    transpose: bool
    third_turn: bool = False

    def on(self, lattice: Lattice) -> tuple["Cell", int]:
        """With how many degrees it is turned about its middle: among hexagons, the last two flags mean that."""
        if not lattice.is_hexagonal:
            return self, 0
        return self._replace(transpose=False), 60 * self.transpose + 120 * self.third_turn


class Shape(StrEnum):
    RECTANGLE = "rectangle"
    ELLIPSE = "ellipse"
    CAPSULE = "capsule"
    POINT = "point"
    POLYGON = "polygon"
    POLYLINE = "polyline"
    TEXT = "text"
    TILE = "tile"


@dataclass(frozen=True)
class MapObject:
    id: int
    name: str
    tag: str
    shape: Shape
    points: tuple[Point, ...]
    """Its outline on the map, with its rotation and its layer's offset applied."""
    properties: Properties
    where: Where
    layer: str
    cell: Cell | None
    property_places: Mapping[str, Where]
    """Of those that are written on the object itself."""

    def place_of(self, name: str) -> Where:
        return self.property_places.get(name, self.where)

    @property
    def middle(self) -> Point:
        count = len(self.points)
        return sum(x for x, _ in self.points) / count, sum(y for _, y in self.points) / count

    def __str__(self) -> str:
        name = f'"{self.name}"' if self.name else f"with id {self.id}"
        return f'{self.tag or "object"} {name} on layer "{self.layer}"'


@dataclass(frozen=True)
class Look:
    """How a layer shows, with what it inherits from its groups."""

    offset: Point = (0, 0)
    opacity: float = 1.0
    visible: bool = True
    tint: Colour | None = None


@dataclass(frozen=True)
class Layer:
    name: str
    where: Where
    look: Look
    properties: Properties
    cells: Mapping[tuple[int, int], Cell] = field(default_factory=dict)
    """By (column, row)."""
    rows: Mapping[int, Where] = field(default_factory=dict)
    """Where each row of cells is written."""
    objects: tuple[MapObject, ...] = ()
    stamps: tuple[Stamp, ...] = ()
    """Its visible tile objects in drawing order, or its picture."""
    repeat: tuple[bool, bool] = (False, False)


@dataclass(frozen=True)
class TiledMap:
    where: Where
    lattice: Lattice
    render_order: str
    background: Colour | None
    properties: Properties
    property_places: Mapping[str, Where]
    layers: tuple[Layer, ...]

    def place_of(self, name: str) -> Where:
        return self.property_places.get(name, self.where)

    def objects(self, tag: str | None = None) -> Iterator[MapObject]:
        return (item for layer in self.layers for item in layer.objects if tag in (None, item.tag))

    def classed_tiles(self) -> Iterator[tuple[Point, str, Properties, Where]]:
        """The middle, class, properties and place of every tile with a class, tile objects too, bottom first."""
        for layer in self.layers:
            left, top = layer.look.offset
            for square, cell in layer.cells.items():
                if cell.tile.tag:
                    x, y = self.lattice.middle(square)
                    yield (x + left, y + top), cell.tile.tag, cell.tile.properties, layer.rows[square[1]]
            for item in layer.objects:
                if item.cell and item.tag:
                    yield item.middle, item.tag, item.properties, item.where
