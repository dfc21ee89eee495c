"""A region board: spaces from outlines, neighbours from shared borders, routes and barriers."""

from dataclasses import replace
from itertools import pairwise

from game.tiled.board import Link, Space
from game.tiled.boards.borders import Borders, Pair
from game.tiled.boards.checks import Graph, check_classes, check_reach, named, shaped, tags_within
from game.tiled.format.model import MapObject, Shape, TiledMap
from game.tiled.format.reading import Reading
from game.tiled.geometry import Point, Polygon
from game.tiled.spatial import PATIENCE, CrowdedError, Polygons

DEFAULT_TOLERANCE = 4.0
MAX_TOLERANCE = 100


def read_regions(reading: Reading, tiled: TiledMap) -> Graph:
    check_classes(reading, tiled, ("region", "spot", "route", "barrier", "anchor"))
    for item in tiled.objects(""):
        if item.shape is Shape.POLYGON and item.name:
            reading.warn(item.where, f'{item} is not part of the board; give it the class "region" if it should be')
    drawn = shaped(reading, tiled, "region", Shape.POLYGON, Shape.RECTANGLE, Shape.ELLIPSE, Shape.CAPSULE, Shape.TILE)
    drawn += shaped(reading, tiled, "spot", Shape.ELLIPSE, Shape.RECTANGLE, Shape.POLYGON, Shape.CAPSULE, Shape.TILE)
    regions = named(reading, [item for item in drawn if _has_area(reading, item)])
    if not regions:
        reading.error(tiled.where, 'the map has no regions; draw polygons and give them the class "region"')
        return Graph((), ())
    try:
        graph = _Regions(reading, tiled, regions).graph()
    except CrowdedError as error:
        item = list(regions.values())[error.index]
        message = f"more than the limit of {PATIENCE} outlines or points crowd around {item}"
        reading.stop(item.where, f"{message}; delete copies, or draw with fewer points")
    check_reach(reading, tiled, graph, "region", "drag a border up to a neighbour's, draw a route")
    return graph


def _has_area(reading: Reading, item: MapObject) -> bool:
    if Polygon(item.points).area >= 1:
        return True
    reading.error(item.where, f"{item} encloses nothing, or its outline crosses itself; draw it again")
    return False


def _tolerance(reading: Reading, tiled: TiledMap) -> float:
    value = tiled.properties.get("tolerance", DEFAULT_TOLERANCE)
    try:
        if 0 <= (tolerance := float(str(value))) <= MAX_TOLERANCE:
            return tolerance
    except ValueError:
        pass
    message = f'the map property "tolerance" is "{value}"; make it a number of pixels from 0 to {MAX_TOLERANCE}'
    reading.error(tiled.place_of("tolerance"), message)
    return DEFAULT_TOLERANCE


class _Regions:
    def __init__(self, reading: Reading, tiled: TiledMap, regions: dict[str, MapObject]) -> None:
        self.reading, self.tiled = reading, tiled
        self.ids, self.items = list(regions), list(regions.values())
        self.polygons = Polygons([item.points for item in self.items])
        self.borders = Borders(self.polygons, _tolerance(reading, tiled))
        self.lines: list[list[tuple[str, ...]]] = [[] for _ in self.ids]
        self.routes: list[dict[str, str]] = [{} for _ in self.ids]
        self.barriers: list[dict[str, str]] = [{} for _ in self.ids]

    def graph(self) -> Graph:
        kinds = dict.fromkeys(self.borders.neighbours(), "border")
        self._add_routes(kinds)
        self._cut_barriers(kinds)
        for (first, second), (x, y) in self.borders.overlaps.items():
            self.reading.error(
                self.items[second].where,
                f"{self.items[second]} overlaps {self.items[first]} near {x:.0f}, {y:.0f}; "
                'drag their borders together, or raise the map property "tolerance"',
                harmless=True,
            )
            kinds[first, second] = "border"
        for index, (x, y) in self.borders.tangles.items():
            message = f"the outline of {self.items[index]} crosses itself beside {x:.0f}, {y:.0f}; untangle it"
            self.reading.warn(self.items[index].where, message)
        anchors = self._anchors()
        tags = tags_within(self.tiled, self.items, self.polygons)
        spaces = []
        for index, (name, item) in enumerate(zip(self.ids, self.items, strict=True)):
            centre = anchors[index].middle if index in anchors else self.polygons.all[index].middle()
            space = Space(name, item.name, tags[index], item.properties, item.points, centre, item.where)
            space = replace(space, routes=self.routes[index], barriers=self.barriers[index])
            spaces.append(replace(space, spot=item.tag == "spot", lines=tuple(self.lines[index])))
        links = [Link(self.ids[a], self.ids[b], kind) for (a, b), kind in sorted(kinds.items())]
        return Graph(spaces, links, {item.id: name for name, item in zip(self.ids, self.items, strict=True)})

    def _under(self, point: Point) -> int | None:
        return next(iter(self.polygons.holding(point) or self.borders.near(point)), None)

    def _stops(self, line: MapObject) -> list[int]:
        """The regions under a line's points. It may bend over empty ground, but not end there."""
        under = [self._under(point) for point in line.points]
        for end in (0, -1):
            if under[end] is None:
                x, y = line.points[end]
                self.reading.error(line.where, f"{line} ends at {x:.0f}, {y:.0f}, in no region; drag that end into one")
                return []
        return [index for index in under if index is not None]

    def _add_routes(self, kinds: dict[Pair, str]) -> None:
        for route in shaped(self.reading, self.tiled, "route", Shape.POLYLINE, Shape.POLYGON):
            stops = self._stops(route)
            if len(set(stops)) == 1:
                self.reading.error(route.where, f"{route} never leaves {self.items[stops[0]]}; drag an end to another")
            line = tuple(self.ids[index] for index in dict.fromkeys(stops))
            for index in dict.fromkeys(stops):
                self.lines[index].append(line)
            for a, b in pairwise(stops + stops[:1] if route.shape is Shape.POLYGON else stops):
                if a != b:
                    kinds.setdefault((min(a, b), max(a, b)), "route")
                    self._name(self.routes, a, b, route.name or "route")

    def _name(self, names: list[dict[str, str]], a: int, b: int, name: str) -> None:
        names[a][self.ids[b]] = names[b][self.ids[a]] = name

    def _cut_barriers(self, kinds: dict[Pair, str]) -> None:
        linked = set(kinds)
        for barrier in shaped(self.reading, self.tiled, "barrier", Shape.POLYLINE):
            if not (stops := self._stops(barrier)):
                continue
            a, b = sorted((stops[0], stops[-1]))
            if a == b:
                message = f"{barrier} has both ends in {self.items[a]}; draw it across the border, not along it"
                self.reading.error(barrier.where, message)
            elif (a, b) not in linked:
                names = f'"{self.items[a].name}" and "{self.items[b].name}"'
                self.reading.warn(barrier.where, f"{barrier} cuts nothing, as {names} are not neighbours; delete it")
            else:
                self._name(self.barriers, a, b, barrier.name or "barrier")
            kinds.pop((a, b), None)

    def _anchors(self) -> dict[int, MapObject]:
        anchors: dict[int, MapObject] = {}
        for anchor in shaped(self.reading, self.tiled, "anchor", Shape.POINT):
            holders = self.polygons.holding(anchor.middle)
            if not holders:
                self.reading.error(anchor.where, f"{anchor} lies in no region; move it into one", harmless=True)
            elif anchors.setdefault(holders[0], anchor) is not anchor:
                message = f"{anchor} is a second anchor in {self.items[holders[0]]}; move or delete one"
                self.reading.error(anchor.where, message, harmless=True)
        return anchors
