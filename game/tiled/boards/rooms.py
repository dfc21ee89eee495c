"""A room board: a catalogue of square rooms, some of which start in play."""

import re
from dataclasses import replace

from game.files.problems import suggestion
from game.tiled.board import Link, Placement, Space
from game.tiled.boards.reader import BoardReader, Graph, cut_off, listed
from game.tiled.format.model import MapObject, Reference, Shape, plain_name
from game.tiled.geometry import SIDES, Box
from game.tiled.spatial import Polygons

_COMPASS = ("north", "east", "south", "west")
_SLIP = 0.05
"""How far a room may be out of true, as a fraction of its side."""


def words_of(value: object) -> str:
    return ",".join(map(str, value)) if isinstance(value, tuple) else "" if value is None else str(value)


def _names(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for word in words_of(value).split(",") if (name := plain_name(word))))


class RoomReader(BoardReader):
    noun = "room"

    def graph(self) -> Graph:
        self.check_classes(("room",))
        self.floors = floors = _names(self.tiled.properties.get("floors"))
        if not floors:
            message = 'the map needs a text property "floors"; list the floors in it, lowest first: "cellar, ground"'
            self.error(self.tiled.place_of("floors"), message)
        self.rooms = rooms = self.named(self.shaped("room", Shape.RECTANGLE, Shape.TILE))
        if not rooms:
            self.error(self.tiled.where, 'the map has no rooms; draw squares and give them the class "room"')
        if not rooms or not floors:
            return Graph()
        spaces = self._spaces()
        space_of = {item.id: name for name, item in rooms.items()}
        links = self._links(space_of)
        if self.reading.sound:
            self._check_ways(spaces, links)
        return Graph(spaces, links, space_of, floors)

    def squares(self) -> list[Space]:
        """The squares of the catalogue, which must be alike and apart."""
        items = list(self.rooms.values())
        widths = sorted(Box.around(item.points).width for item in items)
        self.side = max(1, widths[len(widths) // 2])
        self.polygons = polygons = Polygons([item.points for item in items])
        tags = self.tags_within(items, polygons)
        spaces = []
        for index, (name, item) in enumerate(self.rooms.items()):
            self._check_square(item)
            for other in polygons.index.touching(Box.around(item.points).grown(-self.side * _SLIP)):
                if other < index:
                    self.error(item.where, f"{item} overlaps {items[other]}; move one of them")
            spaces.append(Space(name, item.name, tags[index], item.properties, item.points, item.middle, item.where))
        return spaces

    def _spaces(self) -> list[Space]:
        spaces = []
        for space, item in zip(self.squares(), self.rooms.values(), strict=True):
            start, floors = self._floors(item, "start"), self._floors(item, "floors")
            if len(start) > 1:
                self.error(item.where, f'{item} starts on {len(start)} floors; name one in "start"')
            if not _names(item.properties.get("floors")) and not _names(item.properties.get("start")):
                message = f'{item} can be laid on no floor; set its property "floors" to some of {listed(self.floors)}'
                self.error(item.where, message)
            placement = Placement(start[0], 0, 0) if start else None
            spaces.append(replace(space, doors=self._doors(item), floors=floors or start, start=placement))
        return self.laid_out(spaces)

    def _check_square(self, item: MapObject) -> None:
        left, top, right, bottom = Box.around(item.points)
        if item.points[0] != (left, top):
            self.error(item.where, f"{item} is rotated; set its Rotation to 0, as play turns the {self.noun}s")
        elif max(abs(right - left - self.side), abs(bottom - top - self.side)) > self.side * _SLIP:
            size = f"{right - left:g} × {bottom - top:g}"
            message = f"{item} is {size}; make it a square of {self.side:g} × {self.side:g}, like every {self.noun}"
            self.error(item.where, message)

    def _floors(self, item: MapObject, key: str) -> tuple[str, ...]:
        names = _names(item.properties.get(key))
        for name in names:
            if name not in self.floors:
                advice = suggestion(name, self.floors) or f"; the map's floors are {listed(self.floors)}"
                self.error(item.where, f'"{key}" of {item} names the unknown floor "{name}"{advice}')
        return tuple(name for name in names if name in self.floors)

    def _doors(self, item: MapObject) -> tuple[int, ...]:
        typed = words_of(item.properties.get("doors"))
        letters = re.sub("|".join(_COMPASS), lambda side: side[0][0], typed.lower())
        if not re.fullmatch(r"[nesw,\s]*", letters):
            self.error(item.where, f'"doors" of {item} is "{typed}"; write letters from NESW, such as "NE"')
        return tuple(side for side, letter in enumerate("nesw") if letter in letters)

    def laid_out(self, spaces: list[Space]) -> list[Space]:
        """Each floor's cells count from the top left of its starting rooms."""
        starters: dict[str, list[int]] = {}
        for index, space in enumerate(spaces):
            if space.start:
                starters.setdefault(space.start.floor, []).append(index)
        if not starters and self.reading.sound:
            self.error(self.tiled.where, 'no room starts in play; set the property "start" of one to a floor')
        for floor, indexes in starters.items():
            first = spaces[indexes[0]]
            cells = []
            for space in (spaces[index] for index in indexes):
                x, y = ((space.centre[axis] - first.centre[axis]) / self.side for axis in (0, 1))
                cells.append((round(x), round(y)))
                if max(abs(x - round(x)), abs(y - round(y))) > _SLIP:
                    message = f'{self.rooms[space.id]} is out of line with "{first.name}", which also starts on {floor}'
                    self.error(space.where, f"{message}; lay them edge to edge")
            left, top = (min(axis) for axis in zip(*cells, strict=True))
            for index, (column, row) in zip(indexes, cells, strict=True):
                spaces[index] = replace(spaces[index], start=Placement(floor, column - left, row - top))
        return spaces

    def _links(self, space_of: dict[int, str]) -> list[Link]:
        others = {item.id: item for item in self.tiled.objects()}
        links: dict[tuple[str, str], Link] = {}
        for name, item in self.rooms.items():
            value = item.properties.get("link")
            one_way = self.is_true("one_way", item)
            for target in value if isinstance(value, tuple) else (value,) if value else ():
                if not isinstance(target, Reference):
                    self.error(item.where, f'"link" of {item} must be of type object; add it again as one')
                elif target.target not in others:
                    self.reading.sound = False
                elif (other := space_of.get(target.target, name)) == name:
                    message = f'"link" of {item} leads to {others[target.target]}; choose another room'
                    self.error(target.where, message)
                elif (other, name) in links:
                    links[other, name] = Link(other, name, "link")
                else:
                    links[name, other] = Link(name, other, "link", one_way)
        return list(links.values())

    def _check_ways(self, spaces: list[Space], links: list[Link]) -> None:
        """Finds doors that lead nowhere, and rooms that no door or link could ever lead to."""
        laid = {space.start: space for space in spaces if space.start}
        stocked = {floor for space in spaces if space.doors and not space.start for floor in space.floors}
        pairs = [(link.a, link.b) for link in links]
        open_floors = set()
        for start, space in laid.items():
            for side in space.doors:
                other = laid.get(Placement(start.floor, start.column + SIDES[side][0], start.row + SIDES[side][1]))
                door = f"the {_COMPASS[side]} door of {self.rooms[space.id]} leads nowhere"
                if other and (side + 2) % 4 in other.doors:
                    pairs.append((space.id, other.id))
                elif other:
                    remedy = f'remove it, or give "{other.name}" a {_COMPASS[(side + 2) % 4]} door'
                    self.error(space.where, f'{door}: it meets a wall of "{other.name}"; {remedy}')
                elif start.floor in stocked:
                    pairs.append((space.id, f"floor {start.floor}"))
                    open_floors.add(start.floor)
                else:
                    self.warn(space.where, f"{door}: no room can be laid on {start.floor}; add one, or remove the door")
        if self.is_true("islands") or not self.reading.sound:
            return
        for space in spaces:
            if space.doors and not space.start:
                pairs += [(space.id, f"floor {floor}") for floor in space.floors if floor in open_floors]
        for group in cut_off(self.rooms, pairs):
            names = listed([f'"{self.rooms[member].name}"' for member in group if member in self.rooms])
            remedy = 'add a door or a link, or set the map property "islands" to true if a rule leads there'
            self.error(self.rooms[group[0]].where, f"no door or link leads from the other rooms to {names}; {remedy}")
