"""A tile board: a catalogue of square tiles that are matched by their sides, each with its count and its parts."""

import re
from dataclasses import replace

from game.files.problems import suggestion
from game.tiled.board import Part, Placement, Space
from game.tiled.boards.reader import Graph
from game.tiled.boards.rooms import RoomReader, words_of
from game.tiled.format.model import MapObject, Shape, plain_name

FLOOR = "table"
MOST_TILES, MOST_PARTS = 2000, 16
THIRDS = ("NNW", "N", "NNE", "ENE", "E", "ESE", "SSE", "S", "SSW", "WSW", "W", "WNW")
_COMPASS = ("north", "east", "south", "west")


def _listed(value: object) -> list[str]:
    return [name for word in words_of(value).split(",") if (name := plain_name(word))]


def _least_turns(sides: tuple[str, ...], parts: tuple[Part, ...]) -> tuple[int, ...]:
    own = [sorted((k, repr(v)) for k, v in p.properties.items() if k not in ("reaches", "touches")) for p in parts]

    def turned(turns: int) -> object:
        thirds = [sorted((third + 3 * turns) % 12 for third in part.reaches) for part in parts]
        shapes = [(thirds[n], own[n], sorted(thirds[m] for m in part.touches)) for n, part in enumerate(parts)]
        return sides[-turns:] + sides[:-turns], sorted(shapes)

    looks = [turned(turns) for turns in range(4)]
    return tuple(map(looks.index, looks))


class TileReader(RoomReader):
    noun = "tile"
    total = 0

    def graph(self) -> Graph:
        self.check_classes(("tile", "part"))
        self.rooms = self.named(self.shaped("tile", Shape.RECTANGLE, Shape.TILE))
        if not self.rooms:
            self.error(self.tiled.where, 'the map has no tiles; draw squares and give them the class "tile"')
            return Graph()
        squares, items = self.squares(), list(self.rooms.values())
        points: list[list[MapObject]] = [[] for _ in items]
        for point in self.shaped("part", Shape.POINT):
            if not (holders := self.polygons.holding(point.middle)):
                self.error(point.where, f"{point} lies on no tile; move it on to one")
            else:
                points[holders[0]].append(point)
        designs = [self._design(*each) for each in zip(squares, items, points, strict=True)]
        if not any(design.start for design in designs):
            self.error(self.tiled.where, 'no tile starts in play; set the property "start" of one to true')
            return Graph()
        if self.reading.sound:
            self._check_reached(designs)
        copies = [self._copies(design, item) for design, item in zip(self.laid_out(designs), items, strict=True)]
        spaces = [space for each in copies for space in each]
        self._check_ids(spaces)
        space_of = {item.id: each[0].id for item, each in zip(items, copies, strict=True) if each}
        return Graph(spaces, (), space_of, (FLOOR,))

    def _design(self, space: Space, item: MapObject, points: list[MapObject]) -> Space:
        sides = tuple(_listed(item.properties.get("sides")))
        if len(sides) != 4:
            advice = 'list four terrains, clockwise from the north: "town, road, field, road"'
            typed = words_of(item.properties.get("sides"))
            self.error(item.place_of("sides"), f'"sides" of {item} is "{typed}"; {advice}')
        if len(points) > MOST_PARTS:
            self.reading.stop(item.where, f"{item} has more than the limit of {MOST_PARTS} parts")
        parts = self._parts(item, sides, points) if len(sides) == 4 else ()
        cell, picture = item.cell, None
        if cell and (cutout := cell.tile.cutout) and not (cell.flip_x or cell.flip_y or cell.transpose):
            picture = cutout.picture if cutout.area is None else None
        return replace(
            space,
            tags=(*space.tags, space.id),
            doors=(0, 1, 2, 3),
            floors=(FLOOR,),
            start=Placement(FLOOR, 0, 0) if self.is_true("start", item) else None,
            sides=sides,
            parts=parts,
            turns=_least_turns(sides, parts),
            design=space.id,
            picture=picture,
        )

    def _parts(self, tile: MapObject, sides: tuple[str, ...], points: list[MapObject]) -> tuple[Part, ...]:
        terrains = [plain_name(words_of(point.properties.get("terrain"))) for point in points]
        names = [plain_name(point.name) or terrain for point, terrain in zip(points, terrains, strict=True)]
        ids = [f"{name}_{names[: n + 1].count(name)}" if name in names[:n] else name for n, name in enumerate(names)]
        holders: dict[int, int] = {}
        touching: set[tuple[int, int]] = set()
        for index, (point, terrain) in enumerate(zip(points, terrains, strict=True)):
            if not terrain:
                self.error(point.where, f'{point} needs the text property "terrain", such as "road"')
            for third in self._thirds(point):
                if (other := holders.setdefault(third, index)) != index:
                    self.error(point.where, f"{point} reaches {THIRDS[third]}, as does {points[other]}; only one may")
                elif terrain and third % 3 == 1 and sides[third // 3] != terrain:
                    facts = f"the {_COMPASS[third // 3]} side of {tile} is {sides[third // 3]}"
                    advice = 'mend "terrain", "reaches" or "sides"'
                    self.error(point.place_of("terrain"), f"{point} is {terrain}, but {facts}; {advice}")
            for name in _listed(point.properties.get("touches")):
                if name not in ids:
                    advice = suggestion(name, ids) or f"; its parts are {', '.join(ids)}"
                    self.error(point.where, f'{point} touches "{name}", which is no part of {tile}{advice}')
                else:
                    touching |= {(index, ids.index(name)), (ids.index(name), index)}
        # A part that reaches the middle of a side has the rest of it too, unless another part does.
        holders = {third + by: index for third, index in holders.items() if third % 3 == 1 for by in (-1, 1)} | holders
        return tuple(
            Part(
                ids[index],
                point.name,
                terrains[index],
                frozenset(third for third, holder in holders.items() if holder == index),
                ((point.middle[0] - tile.middle[0]) / self.side, (point.middle[1] - tile.middle[1]) / self.side),
                tuple(sorted(b for a, b in touching if a == index != b)),
                point.properties,
                point.where,
            )
            for index, point in enumerate(points)
        )

    def _thirds(self, point: MapObject) -> list[int]:
        words = re.findall(r"[^\s,]+", words_of(point.properties.get("reaches")).upper())
        for word in (word for word in words if word not in THIRDS):
            advice = f'list some of {", ".join(THIRDS)}, as in "N, E"'
            self.error(point.where, f'"reaches" of {point} has "{word[:40]}"; {advice}')
        return [THIRDS.index(word) for word in words if word in THIRDS]

    def _check_reached(self, designs: list[Space]) -> None:
        """Where a terrain has parts, a side of it without one would end a feature unnoticed."""
        followed = {part.terrain for design in designs for part in design.parts if part.reaches}
        for design in designs:
            reached = {(third // 3, part.terrain) for part in design.parts for third in part.reaches}
            for side, terrain in enumerate(design.sides):
                if terrain in followed and (side, terrain) not in reached:
                    facts = f"the {_COMPASS[side]} side of {self.rooms[design.id]} is {terrain}"
                    advice = f'add a point of class "part", or add {THIRDS[3 * side + 1]} to the "reaches" of one'
                    self.error(design.where, f"{facts}, but no part of that terrain reaches it; {advice}")

    def _copies(self, design: Space, item: MapObject) -> list[Space]:
        typed = str(item.properties.get("count", 1)).strip()
        if not (typed.isdecimal() and len(typed) < 9 and int(typed) >= 1):
            self.error(item.where, f'"count" of {item} is "{typed[:40]}"; make it a whole number, 1 or more')
            return []
        self.total += int(typed)
        if self.total > MOST_TILES:
            self.reading.stop(item.where, f"with their copies, there are more than the limit of {MOST_TILES:,} tiles")
        ids = [design.id] if int(typed) == 1 else [f"{design.id}_{n}" for n in range(1, int(typed) + 1)]
        return [
            replace(
                design,
                id=id,
                start=design.start if id == ids[0] else None,
                parts=tuple(replace(part, id=f"{id}_{part.id}") for part in design.parts),
            )
            for id in ids
        ]

    def _check_ids(self, spaces: list[Space]) -> None:
        owners: dict[str, Space] = {}
        for space in spaces:
            for id in (space.id, *(part.id for part in space.parts)):
                if other := owners.get(id):
                    names = f'"{other.name}" and "{space.name}"'
                    self.error(space.where, f'the copies or parts of {names} would share the id "{id}"; rename one')
                    return
                owners[id] = space
