"""A grid board: squares or hexagons from tile classes, with areas, names and teleports from objects."""

import math
from collections import defaultdict
from dataclasses import dataclass, field, replace

from game.files.problems import Where
from game.tiled.board import Link, Space
from game.tiled.boards.reader import BoardReader, Graph
from game.tiled.format.model import MapObject, Shape, plain_name
from game.tiled.geometry import Box
from game.tiled.lattice import Square
from game.tiled.limits import MAX_VALUES
from game.tiled.spatial import Polygons

GRIDS = {
    "grid": (False, False),
    "grid_with_diagonals": (False, True),
    "framed_grid": (True, False),
    "framed_grid_with_diagonals": (True, True),
}
"""For each value of the map property `board`, whether it is framed and has diagonals. They are not properties of
their own, since an older map may use any name for its own ends."""
_MARKERS = ("area", "teleport", "name")
_AREAS = (Shape.RECTANGLE, Shape.POLYGON, Shape.ELLIPSE)
_ONWARD = ("east", "southeast", "south", "southwest")
_SPOTS = (Shape.POINT, Shape.RECTANGLE, Shape.ELLIPSE, Shape.CAPSULE, Shape.POLYGON, Shape.TILE, Shape.TEXT)


def square_name(square: Square) -> str:
    """Columns run a to z, then aa, ab...; rows count from 1 at the top."""
    letters, rest = "", square[0] + 1
    while rest > 0:
        rest, letter = divmod(rest - 1, 26)
        letters = chr(ord("a") + letter) + letters
    return f"{letters}{square[1] + 1}"


@dataclass(slots=True)
class _Draft:
    id: str
    name: str
    where: Where
    squares: list[Square]
    tags: dict[str, None] = field(default_factory=dict)
    properties: dict[str, object] = field(default_factory=dict)
    named_by: MapObject | None = None


class GridReader(BoardReader):
    def graph(self) -> Graph:
        self.check_classes(_MARKERS)
        self.lattice = self.tiled.lattice
        self.framed, diagonals = GRIDS[plain_name(str(self.tiled.properties["board"]))]
        if diagonals:
            self.lattice = replace(self.lattice, diagonals=True)
            if self.lattice.is_hexagonal:
                message = 'hexagons have no diagonals; take "with diagonals" out of the map property "board"'
                self.error(self.tiled.place_of("board"), message)
        self.drafts = self._squares()
        self.space_of: dict[int, str] = {}
        if not self.drafts:
            message = 'the grid has no spaces; in the tileset, give the tiles to walk on a class such as "floor"'
            self.error(self.tiled.where, message)
            return Graph()
        areas = self.shaped("area", *(_AREAS[:1] if self.lattice.is_plain else _AREAS))
        namers = self.named(areas + self.shaped("name", *_SPOTS))
        self._merge({name: item for name, item in namers.items() if item.tag == "area"})
        for name, item in namers.items():
            if item.tag == "name":
                self._rename(name, item)
        links = self._borders() + self._teleports()
        drafts = [draft for square, draft in self.drafts.items() if draft.squares[0] == square]
        for draft in drafts:
            if draft.named_by is None and (namer := namers.get(draft.id)):
                self.error(namer.where, f"{namer} has the name of the square {draft.id}; rename it", harmless=True)
        graph = Graph([self._space(draft) for draft in drafts], links, self.space_of, lattice=self.lattice)
        self.check_reach(graph, "square", "open a way, add a teleport, paint a wall there")
        return graph

    def _squares(self) -> dict[Square, _Draft]:
        markers = {item.where for item in self.tiled.objects() if item.tag in _MARKERS}
        drafts: dict[Square, _Draft] = {}
        for point, tag, properties, where in self.tiled.classed_tiles():
            square = self.lattice.at(point)
            if self.lattice.has(square) and where not in markers:
                if square not in drafts:
                    drafts[square] = _Draft("", "", where, [square])
                self.reading.spend("property values", len(properties), MAX_VALUES, where)
                drafts[square].tags[tag] = None
                drafts[square].properties.update(properties)
        in_order = sorted(drafts, key=lambda square: square[::-1])
        drafts = {square: drafts[square] for square in in_order if "wall" not in drafts[square].tags}
        self.numbers = self._numbers(list(drafts))
        for square, draft in drafts.items():
            draft.id = draft.name = square_name(self.numbers[square])
        return drafts

    def _numbers(self, squares: list[Square]) -> dict[Square, Square]:
        """The column and row that name each: Tiled's own, unless the grid is framed or has a `slant`."""
        slant = str(self.tiled.properties.get("slant", "")) if self.lattice.is_hexagonal else ""
        found = self._slanted(squares, slant) if slant else squares
        left, top = map(min, zip(*found, strict=True)) if found and (slant or self.framed) else (0, 0)
        return {square: (x - left, y - top) for square, (x, y) in zip(squares, found, strict=True)}

    def _slanted(self, squares: list[Square], typed: str) -> list[Square]:
        lattice = self.lattice
        ways = ("southeast", "northeast" if lattice.shifts_columns else "southwest")
        if (slant := plain_name(typed).replace("_", "")) not in ways:
            message = f'the map property "slant" is "{typed}"; make it {ways[0]} or {ways[1]}'
            self.error(self.tiled.place_of("slant"), message, harmless=True)
        lean, straight = 1 if slant == "southeast" else -1, map(lattice.straight, squares)
        return [(x, (y - lean * x) // 2) if lattice.shifts_columns else ((x - lean * y) // 2, y) for x, y in straight]

    def _name(self, draft: _Draft, name: str, item: MapObject) -> None:
        draft.id, draft.name, draft.where, draft.named_by = name, item.name, item.where, item
        draft.properties.update(item.properties)
        self.space_of[item.id] = name

    def _merge(self, areas: dict[str, MapObject]) -> None:
        items = list(areas.values())
        polygons = Polygons([item.points for item in items])
        members: list[list[Square]] = [[] for _ in items]
        clashes: dict[tuple[int, int], Square] = {}
        for square in self.drafts if items else ():
            if holders := polygons.holding(self.lattice.middle(square)):
                members[holders[0]].append(square)
                for other in holders[1:]:
                    clashes.setdefault((holders[0], other), square)
        for (first, second), square in clashes.items():
            message = f"{items[second]} overlaps {items[first]} at {square_name(square)}; move or shrink one of them"
            self.error(items[second].where, message)
        for (name, item), squares in zip(areas.items(), members, strict=True):
            if not squares and not clashes:
                self.error(item.where, f"{item} covers no square that is a space; move it over some")
            area = _Draft(name, item.name, item.where, squares, {"area": None})
            for square in squares:
                area.tags.update(self.drafts[square].tags)
                area.properties.update(self.drafts[square].properties)
                self.drafts[square] = area
            self._name(area, name, item)

    def _under(self, item: MapObject) -> _Draft | None:
        square = self.lattice.at(item.middle)
        if square not in self.drafts:
            wall = f"on {square_name(square)}, which is a wall or has no tile with a class"
            place = wall if self.lattice.has(square) else "off the map"
            self.error(item.where, f"{item} lies {place}; move it onto a space")
        return self.drafts.get(square)

    def _rename(self, name: str, item: MapObject) -> None:
        draft = self._under(item)
        if draft and draft.named_by:
            self.error(item.where, f"{item} names a space that {draft.named_by} names too; move or delete one")
        elif draft:
            self._name(draft, name, item)

    def _borders(self) -> list[Link]:
        pairs: dict[tuple[str, str], None] = {}
        drafts = {self.lattice.straight(square): draft for square, draft in self.drafts.items()}
        onward = [self.lattice.steps[way] for way in _ONWARD if way in self.lattice.directions]
        for (x, y), draft in drafts.items():
            for across, down in onward:
                other = drafts.get((x + across, y + down))
                if other and other is not draft and (other.id, draft.id) not in pairs:
                    pairs[draft.id, other.id] = None
        return [Link(a, b) for a, b in pairs]

    def _teleports(self) -> list[Link]:
        groups: defaultdict[str, list[MapObject]] = defaultdict(list)
        for item in self.shaped("teleport", *_SPOTS):
            groups[plain_name(item.name)].append(item)
        links = []
        for name, items in groups.items():
            ends = [self._under(item) for item in items]
            if not name or len(items) != 2:
                for item in items:
                    cause = "has no partner" if len(items) == 1 else f"is one of {len(items)} with that name"
                    message = f"{item} {cause if name else 'has no name'}; give exactly two teleports the same name"
                    self.error(item.where, message)
            elif ends[0] and ends[0] is ends[1]:
                self.error(items[1].where, f"{items[1]} lies on the same space as its partner; move one")
            elif ends[0] and ends[1]:
                for item, end in zip(items, (ends[0], ends[1]), strict=True):
                    end.tags["teleport"] = None
                    end.properties.update(item.properties)
                    self.space_of[item.id] = end.id
                links.append(Link(ends[0].id, ends[1].id, "teleport"))
        return links

    def _space(self, draft: _Draft) -> Space:
        lattice, squares = self.lattice, tuple(draft.squares)
        outline, centre = lattice.outline(squares[0]), lattice.middle(squares[0])
        if len(squares) > 1:
            box = Box.around(point for square in squares for point in lattice.outline(square))
            outline, *others = [box.corners] if lattice.is_plain else lattice.outlines(squares) or [outline]
            if others:
                self.error(draft.where, f"{draft.named_by} covers spaces that share no side; make it one patch")
            centre = box.centre
            if not lattice.is_plain or lattice.at(centre) not in squares:
                centre = min(map(lattice.middle, squares), key=lambda point: math.dist(point, box.centre))
        column, row = self.numbers[squares[0]]
        placing = outline, centre, draft.where, squares, (column + 1, row + 1)
        return Space(draft.id, draft.name, tuple(draft.tags), draft.properties, *placing)
