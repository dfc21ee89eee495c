"""Reads objects: their templates, what they inherit from tiles, and the shapes that pytmx does not know."""

import math
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cache

from game.tiled.drawing import Stamp
from game.tiled.format.model import Cell, Look, MapObject, Shape, plain_name
from game.tiled.format.nodes import Node
from game.tiled.format.normal_map import NormalMap, decode_gid
from game.tiled.format.properties import PropertyReader, property_places
from game.tiled.format.reading import Reading, describe
from game.tiled.format.tilesets import MAX_GID, MAX_TILE_NUMBER, Tileset, Tilesets
from game.tiled.geometry import Box, Point, rounded, turned
from game.tiled.lattice import Lattice, Orientation
from game.tiled.limits import MAX_OBJECTS, MAX_PIXELS, MAX_POINTS, MAX_VALUES

_SHAPE_TAGS = ("polygon", "polyline", "ellipse", "capsule", "point", "text")
_ROUND_CORNERS = 32


class ObjectReader:
    def __init__(
        self, reading: Reading, properties: PropertyReader, normal: NormalMap, root: Node, lattice: Lattice
    ) -> None:
        self.lattice, self.isometric = lattice, lattice.orientation is Orientation.ISOMETRIC
        self.reading, self.properties, self.normal, self.root = reading, properties, normal, root
        shared: dict[Node, Tileset] = {}
        self.tilesets = cache(lambda owner: Tilesets(reading, properties, owner, shared))
        """Those of the map, or of a template."""

    def layer(self, node: Node, look: Look) -> tuple[tuple[MapObject, ...], tuple[Stamp, ...]]:
        """The objects have no points yet: those come from the normal map."""
        self.reading.spend("objects", sum(1 for _ in node.all("object")), MAX_OBJECTS, node.where)
        found = [self._object(child, node, look) for child in node.all("object")]
        drawn = [(y, stamp) for _, y, stamp in found if stamp]
        if self.reading.choice(node, "draworder", ("topdown", "index"), "topdown") == "topdown":
            drawn.sort(key=lambda pair: pair[0])
        return tuple(item for item, _, _ in found), tuple(stamp for _, stamp in drawn)

    def _template(self, node: Node, user: str) -> tuple[Node, Node] | None:
        """The template's root and its object."""
        name = self.reading.reference(node, node.get("template")) if node.get("template") else None
        root = self.reading.open(name, node.where, "template", f"{user} needs its template") if name else None
        if root is None:
            return None
        if (base := root.first("object")) is None:
            self.reading.error(root.where, f"the template of {user} holds no object; save it again from Tiled")
            return None
        return root, base

    def _object(self, own: Node, layer: Node, look: Look) -> tuple[MapObject, float, Stamp | None]:
        reading, user = self.reading, f"{describe(own)} on {describe(layer)}"
        node, owner, properties = own, self.root, self.properties.own(own)
        class_name = own.class_name
        if template := self._template(own, user):
            root, base = template
            inherited = {key: value for key, value in base.attributes.items() if key not in ("id", "x", "y")}
            node = replace(own, attributes=inherited | own.attributes, children=own.children + base.children)
            owner = self.root if "gid" in own.attributes else root
            class_name = class_name or base.class_name
            properties = self.properties.own(base) | properties
        cell = self._cell(node, owner, user)
        tag = plain_name(class_name) or (cell.tile.tag if cell else "")
        properties = {**self.properties.defaults(tag), **(cell.tile.properties if cell else {}), **properties}
        reading.spend("property values", len(cell.tile.properties) if cell else 0, MAX_VALUES, own.where)

        y = reading.number(node, "y")
        left, top = self.lattice.projected((reading.number(node, "x"), y))
        origin = left + look.offset[0], top + look.offset[1]
        rotation = reading.number(node, "rotation") % 360
        size = reading.number(node, "width", low=0), reading.number(node, "height", low=0)
        stamp = None
        if cell:
            size = size[0] or cell.tile.size[0], size[1] or cell.tile.size[1]
            across, down = cell.tile.alignment or (0.5 if self.isometric else 0.0, 1.0)
            corner = -across * size[0], -down * size[1]
            shape, points = Shape.TILE, _written((corner[0] + x, corner[1] + y) for x, y in Box(0, 0, *size).corners)
            if reading.flag(node, "visible", True):
                look = replace(look, opacity=look.opacity * min(1, reading.number(node, "opacity", 1, low=0)))
                stamp = _tile_stamp(*cell.on(self.lattice), origin, corner, size, rotation, look)
        else:
            shape, points = self._shape(node, size, user)
            if self.isometric and shape is not Shape.TEXT:
                points = self._projected(points or _written(Box(0, 0, *size).corners))
        reading.spend("points", len(points.split()) or 4, MAX_POINTS, own.where)
        number = reading.whole(own, "id", 0, high=MAX_GID)
        self.normal.add_object(origin, size, rotation, points)
        name = node.get("name").strip()
        placing = own.where, layer.get("name"), cell, property_places(own)
        return MapObject(number, name, tag, shape, (), properties, *placing), y, stamp

    def _cell(self, node: Node, owner: Node, user: str) -> Cell | None:
        gid, flips = decode_gid(self.reading.whole(node, "gid", 0, high=MAX_GID))
        if not (number := gid & MAX_TILE_NUMBER):
            return None
        if (cell := self.tilesets(owner).cell(number, flips)) is None:
            message = f"{user} shows tile {number}, which is in no tileset; replace its tile in Tiled"
            self.reading.error(node.where, message)
        return cell

    def _shape(self, node: Node, size: Point, user: str) -> tuple[Shape, str]:
        """With its points as TMX writes them, or none for a rectangle."""
        drawn = next((child for child in node.children if child.tag in _SHAPE_TAGS), None)
        shape = Shape(drawn.tag) if drawn else Shape.RECTANGLE
        if drawn and shape in (Shape.POLYGON, Shape.POLYLINE):
            return shape, self._points(drawn, user)
        if shape in (Shape.ELLIPSE, Shape.CAPSULE):
            return shape, _written(_curve(shape, *size))
        return shape, "0,0" if shape is Shape.POINT else ""

    def _projected(self, points: str) -> str:
        """Tiled lays a shape on an isometric map's ground first, and turns it afterwards."""
        left, _ = self.lattice.projected((0, 0))
        pairs = (pair.split(",") for pair in points.split())
        return _written((x - left, y) for x, y in (self.lattice.projected((float(a), float(b))) for a, b in pairs))

    def _points(self, node: Node, user: str) -> str:
        pairs = node.get("points").split(maxsplit=MAX_POINTS)
        if len(pairs) > MAX_POINTS:
            self.reading.spend("points", len(pairs), MAX_POINTS, node.where)
        with suppress(ValueError):
            split = (pair.split(",") for pair in pairs)
            if pairs and all(abs(float(x)) <= MAX_PIXELS and abs(float(y)) <= MAX_PIXELS for x, y in split):
                return node.get("points")
        message = f'the points of {user} must be pairs such as "0,0 32,16", within the limit of {MAX_PIXELS:,}'
        self.reading.error(node.where, f"{message}; mend them, or draw it again")
        return "0,0"


def _written(points: Iterable[Point]) -> str:
    return " ".join(f"{x!r},{y!r}" for x, y in points)


def _curve(shape: Shape, width: float, height: float) -> list[Point]:
    across, down = (width / 2, height / 2) if shape is Shape.ELLIPSE else (min(width, height) / 2,) * 2
    points: list[Point] = []
    for quarter, (right, low) in enumerate(((1, 1), (0, 1), (0, 0), (1, 0))):
        x, y = width - across if right else across, height - down if low else down
        steps = _ROUND_CORNERS // 4
        for step in range(steps + (shape is Shape.CAPSULE)):
            angle = (quarter + step / steps) * math.pi / 2
            points.append((x + across * math.cos(angle), y + down * math.sin(angle)))
    return points


def fitted(cell: Cell, size: Point) -> tuple[float, float, float, float]:
    """Where a tile's picture lies in a box of this size, from the box's top left corner."""
    tile = cell.tile
    scale_x, scale_y = size[0] / max(1, tile.size[0]), size[1] / max(1, tile.size[1])
    if tile.keeps_shape:
        scale_x = scale_y = min(scale_x, scale_y)
    width, height = tile.size[0] * scale_x, tile.size[1] * scale_y
    x, y = tile.offset[0] * scale_x + (size[0] - width) / 2, tile.offset[1] * scale_y + (size[1] - height) / 2
    # A transposed tile keeps its bottom left corner.
    return (x, y + height - width, height, width) if cell.transpose else (x, y, width, height)


def spun(box: tuple[float, float, float, float], degrees: int) -> tuple[float, float, float, float]:
    """The same box, with its top left corner where turning it about its middle takes that."""
    x, y, width, height = box
    if degrees:
        x, y = rounded(turned((x + width / 2, y + height / 2), (-width / 2, -height / 2), degrees))
    return x, y, width, height


def _tile_stamp(
    cell: Cell, spin: int, origin: Point, corner: Point, size: Point, rotation: float, look: Look
) -> Stamp | None:
    if cell.tile.cutout is None:
        return None
    x, y, width, height = spun(fitted(cell, size), spin)
    x, y = rounded(turned(origin, (corner[0] + x, corner[1] + y), rotation))
    flips = cell.flip_x, cell.flip_y, cell.transpose
    return Stamp(cell.tile.cutout, x, y, width, height, *flips, (rotation + spin) % 360, look.opacity, look.tint)
