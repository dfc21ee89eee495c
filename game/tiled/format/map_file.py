"""Reads a map file into a flat list of layers, in the order in which Tiled draws them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from game.files.problems import Where
from game.tiled.drawing import Colour, Stamp
from game.tiled.format.cropping import cropped
from game.tiled.format.model import Layer, Look, MapObject, Reference, TiledMap
from game.tiled.format.nodes import Node
from game.tiled.format.normal_map import NormalMap
from game.tiled.format.objects import ObjectReader
from game.tiled.format.properties import PropertyReader, property_places
from game.tiled.format.reading import Reading, describe
from game.tiled.format.tile_data import TileData
from game.tiled.format.tilesets import read_picture
from game.tiled.lattice import Lattice, Orientation
from game.tiled.limits import MAX_CELLS, MAX_PIXELS, MAX_SIDE

_RENDER_ORDERS = ("right-down", "right-up", "left-down", "left-up")


def read_map(reading: Reading, name: str, where: Where) -> TiledMap:
    """Raises only when nothing more can be checked. Other problems are left in `reading`."""
    root = reading.open(name, where, "map")
    if root is None:
        raise reading.failure()
    infinite = reading.flag(root, "infinite", False)
    lattice = _lattice(reading, root, infinite)
    properties = PropertyReader(reading, name, root.where)
    layers = _LayerReader(reading, properties, root, lattice, infinite)
    tiled = TiledMap(
        where=root.where,
        lattice=lattice,
        render_order=reading.choice(root, "renderorder", _RENDER_ORDERS, "right-down"),
        background=reading.colour(root, "backgroundcolor"),
        properties=properties.of(root),
        property_places=property_places(root),
        layers=layers.read(root),
    )
    _check_ids(reading, tiled)
    return cropped(reading, tiled) if infinite else tiled


def _lattice(reading: Reading, root: Node, infinite: bool) -> Lattice:
    low, high = (0, MAX_PIXELS) if infinite else (1, MAX_SIDE)
    columns, rows = (reading.whole(root, key, low=low, high=high) for key in ("width", "height"))
    width, height = (reading.whole(root, key, low=1) for key in ("tilewidth", "tileheight"))
    orientation = Orientation(reading.choice(root, "orientation", tuple(Orientation), "orthogonal"))
    lattice = Lattice(columns, rows, width, height, orientation)
    if not lattice.is_staggered:
        return lattice
    shifts_columns = reading.choice(root, "staggeraxis", ("x", "y"), "y") == "x"
    shifts_even = reading.choice(root, "staggerindex", ("odd", "even"), "odd") == "even"
    longest = width if shifts_columns else height
    side = reading.whole(root, "hexsidelength", 0, high=longest) if lattice.is_hexagonal else 0
    return replace(lattice, side=side, shifts_columns=shifts_columns, shifts_even=shifts_even)


class _LayerReader:
    def __init__(
        self, reading: Reading, properties: PropertyReader, root: Node, lattice: Lattice, infinite: bool
    ) -> None:
        self.reading, self.properties, self.infinite = reading, properties, infinite
        self.normal = NormalMap()
        self.objects = ObjectReader(reading, properties, self.normal, root, lattice)
        self.tilesets = self.objects.tilesets(root)
        self.tile_layers: list[TileData] = []

    def read(self, root: Node) -> tuple[Layer, ...]:
        """Checks every layer, has pytmx load them, and takes the squares and outlines from it."""
        for block, squares in _blocks(root):
            self.reading.spend("squares in all its layers", squares, MAX_CELLS, block.where)
        layers = list(self._within(root, Look()))
        self.normal.load()
        for data in self.tile_layers:
            data.place(self.tilesets)
        outlines = self.normal.outlines()
        return tuple(
            replace(layer, objects=tuple(replace(item, points=next(outlines)) for item in layer.objects))
            for layer in layers
        )

    def _within(self, group: Node, outer: Look) -> Iterator[Layer]:
        for node in group.children:
            if node.tag not in ("group", "layer", "objectgroup", "imagelayer"):
                continue
            look = self._look(node, outer)
            layer = Layer(node.get("name"), node.where, look, self.properties.of(node))
            if node.tag == "group":
                yield from self._within(node, look)
            elif node.tag == "layer":
                self.tile_layers.append(data := TileData(self.reading, self.normal, node, self.infinite))
                yield replace(layer, cells=data.cells, rows=data.rows)
            elif node.tag == "objectgroup":
                objects, stamps = self.objects.layer(node, look)
                yield replace(layer, objects=objects, stamps=stamps)
            else:
                repeat = self.reading.flag(node, "repeatx", False), self.reading.flag(node, "repeaty", False)
                yield replace(layer, stamps=self._picture(node, look), repeat=repeat)

    def _look(self, node: Node, outer: Look) -> Look:
        reading = self.reading
        if (mode := node.get("mode", "normal")) != "normal":
            message = f'{describe(node)} is drawn without its blend mode "{mode}"; in Tiled, set Blend Mode to Normal'
            reading.warn(node.where, message)
        # Old versions of Tiled placed a picture by x and y.
        is_old = node.tag == "imagelayer" and "offsetx" not in node.attributes
        x, y = (reading.number(node, key if is_old and key in node.attributes else f"offset{key}") for key in "xy")
        return Look(
            (outer.offset[0] + x, outer.offset[1] + y),
            outer.opacity * min(1, reading.number(node, "opacity", 1, low=0)),
            reading.flag(node, "visible", True) and outer.visible,
            _multiplied(outer.tint, reading.colour(node, "tintcolor")),
        )

    def _picture(self, node: Node, look: Look) -> tuple[Stamp, ...]:
        image = node.first("image")
        if image is None or not (image.get("source") or image.children):
            return ()
        cutout, size, _ = read_picture(self.reading, image, describe(node))
        if cutout is None or min(size) <= 0:
            return ()
        return (Stamp(cutout, *look.offset, *size, opacity=look.opacity, tint=look.tint),)


def _blocks(group: Node) -> Iterator[tuple[Node, int]]:
    """Each tile layer or chunk, with the squares that it claims, so that they are counted before any is unpacked."""
    for node in group.children:
        if node.tag == "group":
            yield from _blocks(node)
        elif node.tag == "layer" and (data := node.first("data")):
            for block in list(data.all("chunk")) or [node] * bool(data.text.strip() or data.children):
                with suppress(ValueError):  # reported as the layer is read
                    sides = [float(block.get(key)) for key in ("width", "height")]
                    if all(1 <= side <= MAX_SIDE for side in sides):
                        yield data if block is node else block, int(sides[0] * sides[1])


def _multiplied(a: Colour | None, b: Colour | None) -> Colour | None:
    if a is None or b is None:
        return a or b
    red, green, blue, alpha = (round(x * y / 255) for x, y in zip(a, b, strict=True))
    return red, green, blue, alpha


def _references(value: object, name: str = "") -> Iterator[tuple[str, Reference]]:
    if isinstance(value, Reference):
        yield name, value
    elif isinstance(value, dict):
        for key, member in value.items():
            yield from _references(member, name or key)
    elif isinstance(value, tuple):
        for member in value:
            yield from _references(member, name)


def _check_ids(reading: Reading, tiled: TiledMap) -> None:
    objects: dict[int, MapObject] = {}
    twins: dict[int, MapObject] = {}
    for item in tiled.objects():
        if item.id and (other := objects.setdefault(item.id, item)) is not item:
            message = f"{item} has the same id, {item.id}, as {other}; in Tiled, cut one and paste it back"
            reading.warn(item.where, message)
            twins.setdefault(item.id, item)
    owners: list[tuple[object, object]] = [("the map", tiled.properties)]
    owners += [(f'layer "{layer.name}"', layer.properties) for layer in tiled.layers]
    for owner, properties in owners + [(item, item.properties) for item in tiled.objects()]:
        for name, reference in _references(properties):
            if twin := twins.get(reference.target):
                both = f"{objects[twin.id]} or {twin}, which have the same id, {twin.id}"
                advice = "in Tiled, cut one and paste it back, and then choose the object again"
                reading.error(reference.where, f'the property "{name}" of {owner} may mean {both}; {advice}')
            elif reference.target not in objects:
                reading.error(
                    reference.where,
                    f'the property "{name}" of {owner} leads nowhere: object {reference.target} has been deleted; '
                    "choose another object, or remove the property",
                    harmless=True,
                )
