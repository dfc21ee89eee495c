"""What the readers of every kind of board share."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches

from game.tiled.board import Area, Leg, Link, Space
from game.tiled.format.model import MapObject, Shape, TiledMap, plain_name
from game.tiled.format.reading import Reading
from game.tiled.lattice import Lattice
from game.tiled.spatial import Polygons


@dataclass(frozen=True)
class Graph:
    spaces: Sequence[Space] = ()
    links: Sequence[Link] = ()
    space_of: Mapping[int, str] = field(default_factory=dict)
    """The space that each object stands for, by the object's id."""
    floors: tuple[str, ...] = ()
    lattice: Lattice = field(default_factory=Lattice)
    legs: Sequence[Leg] = ()
    areas: tuple[Area, ...] = ()


def listed(names: Sequence[str], most: int = 6) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if len(names) > most else "")


def cut_off(names: Iterable[str], pairs: Iterable[tuple[str, str]]) -> list[list[str]]:
    """The groups that are not joined to the largest one."""
    beside: defaultdict[str, list[str]] = defaultdict(list)
    for a, b in pairs:
        beside[a].append(b)
        beside[b].append(a)
    groups: list[list[str]] = []
    seen: set[str] = set()
    for name in names:
        if name not in seen:
            seen.add(name)
            groups.append(group := [name])
            for member in group:
                fresh = [other for other in dict.fromkeys(beside[member]) if other not in seen]
                seen.update(fresh)
                group.extend(fresh)
    largest = max(groups, key=len, default=None)
    return [group for group in groups if group is not largest]


class BoardReader:
    """A kind of board gives `graph`, and leaves its problems in the reading."""

    def __init__(self, reading: Reading, tiled: TiledMap) -> None:
        self.reading, self.tiled = reading, tiled
        self.error, self.warn = reading.error, reading.warn

    def graph(self) -> Graph:
        raise NotImplementedError

    def check_classes(self, known: Sequence[str]) -> None:
        """Objects of other classes are the designer's notes, unless the class is nearly one of ours."""
        meant: dict[str, list[str]] = {}
        for item in self.tiled.objects():
            if item.tag and item.tag not in known and not item.cell:
                if item.tag not in meant:
                    meant[item.tag] = get_close_matches(item.tag[:40], known, 1, 0.8)
                for close in meant[item.tag]:
                    self.error(item.where, f'{item} has a class that means nothing here; did you mean "{close}"?')

    def shaped(self, tag: str, *shapes: Shape) -> list[MapObject]:
        """The objects of a class, which must have one of these shapes."""
        for item in self.tiled.objects(tag):
            if item.shape not in shapes:
                wanted = " or ".join(shapes[:3])
                self.error(item.where, f"{item} is drawn with the {item.shape} tool; draw it as a {wanted}")
        return [item for item in self.tiled.objects(tag) if item.shape in shapes]

    def named(self, objects: Iterable[MapObject]) -> dict[str, MapObject]:
        """Objects by the id of the space that each makes. One with no name of its own gets a stand-in."""
        found: dict[str, MapObject] = {}
        for item in objects:
            name = plain_name(item.name)
            if not name:
                self.error(item.where, f"{item} has no name; give it one with a letter or digit", harmless=True)
            elif other := found.get(name):
                message = f"{item} has the same name as {other} (line {other.where.line}); rename one of them"
                self.error(item.where, message, harmless=True)
            found[name if name and name not in found else f"#{len(found)}"] = item
        return found

    def tags_within(self, objects: Sequence[MapObject], polygons: Polygons) -> list[tuple[str, ...]]:
        """For each object, its class and then those of the tiles whose middles it holds."""
        tags = [{item.tag: None} for item in objects]
        for point, tag, _, _ in self.tiled.classed_tiles():
            for index in polygons.holding(point):
                tags[index][tag] = None
        return [tuple(found) for found in tags]

    def is_true(self, name: str, item: MapObject | None = None) -> bool:
        """A yes-or-no property of an object, or else of the map, which Tiled makes text unless told otherwise."""
        value = (item or self.tiled).properties.get(name)
        text = str(value).strip().lower()
        if text not in ("true", "false", "none", "", "0", "1"):
            where = item.where if item else self.tiled.place_of(name)
            self.error(where, f'the property "{name}" of {item or "the map"} is "{value}"; make it true or false')
        return text in ("true", "1")

    def check_reach(self, graph: Graph, noun: str, remedy: str) -> None:
        if self.is_true("islands") or not self.reading.sound:
            return
        spaces = {space.id: space for space in graph.spaces}
        for group in cut_off(spaces, ((link.a, link.b) for link in graph.links)):
            names = listed([f'"{spaces[member].name}"' for member in group])
            self.error(
                spaces[group[0]].where,
                f"the {noun}{'s' * (len(group) > 1)} {names} cannot be reached from the rest of the board; {remedy}, "
                'or set the map property "islands" to true if that is meant',
            )
