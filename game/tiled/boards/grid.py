"""A grid board: squares from tile classes, with areas, names and teleports from objects."""

import math
from collections import defaultdict
from dataclasses import dataclass, field

from game.files.problems import Where
from game.tiled.board import Link, Space
from game.tiled.boards.reader import BoardReader, Graph
from game.tiled.format.model import MapObject, Shape, plain_name
from game.tiled.limits import MAX_VALUES
from game.tiled.spatial import Polygons

Square = tuple[int, int]
_MARKERS = ("area", "teleport", "name")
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
        self.drafts = self._squares()
        self.space_of: dict[int, str] = {}
        if not self.drafts:
            message = 'the grid has no spaces; in the tileset, give the tiles to walk on a class such as "floor"'
            self.error(self.tiled.where, message)
            return Graph()
        areas = self.shaped("area", Shape.RECTANGLE)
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
        graph = Graph([self._space(draft) for draft in drafts], links, self.space_of)
        self.check_reach(graph, "square", "open a way, add a teleport, paint a wall there")
        return graph

    def _squares(self) -> dict[Square, _Draft]:
        markers = {item.where for item in self.tiled.objects() if item.tag in _MARKERS}
        drafts: dict[Square, _Draft] = {}
        for point, tag, properties, where in self.tiled.classed_tiles():
            square = self.tiled.square_at(point)
            if self.tiled.has(square) and where not in markers:
                if square not in drafts:
                    name = square_name(square)
                    drafts[square] = _Draft(name, name, where, [square])
                self.reading.spend("property values", len(properties), MAX_VALUES, where)
                drafts[square].tags[tag] = None
                drafts[square].properties.update(properties)
        in_order = sorted(drafts, key=lambda square: square[::-1])
        return {square: drafts[square] for square in in_order if "wall" not in drafts[square].tags}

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
            if holders := polygons.holding(self.tiled.middle_of(square)):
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
        square = self.tiled.square_at(item.middle)
        if square not in self.drafts:
            wall = f"on {square_name(square)}, which is a wall or has no tile with a class"
            place = wall if self.tiled.has(square) else "off the map"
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
        for (column, row), draft in self.drafts.items():
            for other in (self.drafts.get((column + 1, row)), self.drafts.get((column, row + 1))):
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
        columns, rows = zip(*draft.squares, strict=True)
        left, right = min(columns) * self.tiled.tile_width, (max(columns) + 1) * self.tiled.tile_width
        top, bottom = min(rows) * self.tiled.tile_height, (max(rows) + 1) * self.tiled.tile_height
        centre = middle = (left + right) / 2, (top + bottom) / 2
        if self.tiled.square_at(middle) not in draft.squares:
            centre = min(map(self.tiled.middle_of, draft.squares), key=lambda point: math.dist(point, middle))
        outline = (left, top), (right, top), (right, bottom), (left, bottom)
        tags, cells = tuple(draft.tags), tuple(draft.squares)
        return Space(draft.id, draft.name, tags, draft.properties, outline, centre, draft.where, cells)
