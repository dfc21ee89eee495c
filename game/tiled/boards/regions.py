"""A region board: spaces from outlines, neighbours from shared borders, routes and barriers."""

from collections import Counter
from dataclasses import replace
from itertools import pairwise

from game.tiled.board import Leg, Link, Space
from game.tiled.boards.borders import Borders, Pair
from game.tiled.boards.reader import BoardReader, Graph
from game.tiled.format.model import MapObject, Shape, plain_name
from game.tiled.geometry import Point, Polygon
from game.tiled.spatial import PATIENCE, CrowdedError, Polygons

DEFAULT_TOLERANCE = 4.0
MAX_TOLERANCE = 100


class RegionReader(BoardReader):
    def graph(self) -> Graph:
        self.check_classes(("region", "spot", "route", "barrier", "anchor"))
        for item in self.tiled.objects(""):
            if item.shape is Shape.POLYGON and item.name:
                self.warn(item.where, f'{item} is not part of the board; give it the class "region" if it should be')
        drawn = self.shaped("region", Shape.POLYGON, Shape.RECTANGLE, Shape.ELLIPSE, Shape.CAPSULE, Shape.TILE)
        drawn += self.shaped("spot", Shape.ELLIPSE, Shape.RECTANGLE, Shape.POLYGON, Shape.CAPSULE, Shape.TILE)
        regions = self.named([item for item in drawn if self._has_area(item)])
        if not regions:
            self.error(self.tiled.where, 'the map has no regions; draw polygons and give them the class "region"')
            return Graph()
        self.ids, self.items = list(regions), list(regions.values())
        try:
            graph = self._joined()
        except CrowdedError as error:
            item = self.items[error.index]
            message = f"more than the limit of {PATIENCE} outlines or points crowd around {item}"
            self.reading.stop(item.where, f"{message}; delete copies, or draw with fewer points")
        self.check_reach(graph, "region", "drag a border up to a neighbour's, draw a route")
        return graph

    def _joined(self) -> Graph:
        self.polygons = Polygons([item.points for item in self.items])
        self.borders = Borders(self.polygons, self._tolerance())
        self.lines: list[list[tuple[str, ...]]] = [[] for _ in self.ids]
        self.routes: list[dict[str, str]] = [{} for _ in self.ids]
        self.ways: list[dict[str, tuple[Point, ...]]] = [{} for _ in self.ids]
        self.barriers: list[dict[str, str]] = [{} for _ in self.ids]
        self.legs: list[tuple[MapObject, int, int, tuple[Point, ...]]] = []
        kinds = dict.fromkeys(self.borders.neighbours(), "border")
        self._add_routes(kinds)
        self._cut_barriers(kinds)
        for (first, second), (x, y) in self.borders.overlaps.items():
            self.error(
                self.items[second].where,
                f"{self.items[second]} overlaps {self.items[first]} near {x:.0f}, {y:.0f}; "
                'drag their borders together, or raise the map property "tolerance"',
                harmless=True,
            )
            kinds[first, second] = "border"
        for index, (x, y) in self.borders.tangles.items():
            message = f"the outline of {self.items[index]} crosses itself beside {x:.0f}, {y:.0f}; untangle it"
            self.warn(self.items[index].where, message)
        anchors = self._anchors()
        tags = self.tags_within(self.items, self.polygons)
        spaces, names = [], self.is_true("name_spots")
        for index, (name, item) in enumerate(zip(self.ids, self.items, strict=True)):
            centre = anchors[index].middle if index in anchors else self.polygons.all[index].middle()
            space = Space(name, item.name, tags[index], item.properties, item.points, centre, item.where)
            lines, routes, barriers = tuple(self.lines[index]), self.routes[index], self.barriers[index]
            space = replace(space, ways=self.ways[index], named=names and item.tag == "spot")
            spaces.append(replace(space, spot=item.tag == "spot", lines=lines, routes=routes, barriers=barriers))
        links = [Link(self.ids[a], self.ids[b], kind) for (a, b), kind in sorted(kinds.items())]
        space_of = {item.id: name for name, item in zip(self.ids, self.items, strict=True)}
        painted = self.is_true("painted_links")
        return Graph(spaces, links, space_of, legs=[replace(leg, painted=painted) for leg in self._named_legs(kinds)])

    def _named_legs(self, joined: dict[Pair, str]) -> list[Leg]:
        """A leg's id is its route's name if nothing else has that name, and else comes from its ends."""
        names = Counter([*self.ids, "", *(plain_name(route.name) for route, *_ in self.legs)])
        taken, repeats, legs = set(names), Counter[str](), []
        for route, a, b, points in self.legs:
            if (min(a, b), max(a, b)) not in joined:
                continue
            if names[id := plain_name(route.name)] > 1:
                stem = "_".join(sorted((self.ids[a], self.ids[b])))
                while id in taken:
                    repeats[stem] += 1
                    id = stem if repeats[stem] == 1 else f"{stem}_{repeats[stem]}"
                taken.add(id)
            name = route.name or f"{self.items[a].name} – {self.items[b].name}"
            legs.append(Leg(id, name, self.ids[a], self.ids[b], points, route.properties, route.where, str(route)))
        return legs

    def _under(self, point: Point) -> int | None:
        return next(iter(self.polygons.holding(point) or self.borders.near(point)), None)

    def _stops(self, line: MapObject) -> list[int]:
        """The regions under a line's points. It may bend over empty ground, but not end there."""
        under = [self._under(point) for point in line.points]
        for end in (0, -1):
            if under[end] is None:
                x, y = line.points[end]
                self.error(line.where, f"{line} ends at {x:.0f}, {y:.0f}, in no region; drag that end into one")
                return []
        return [index for index in under if index is not None]

    def _add_routes(self, kinds: dict[Pair, str]) -> None:
        for route in self.shaped("route", Shape.POLYLINE, Shape.POLYGON):
            stops = self._stops(route)
            if len(set(stops)) == 1:
                self.error(route.where, f"{route} never leaves {self.items[stops[0]]}; drag an end to another")
            line = tuple(self.ids[index] for index in dict.fromkeys(stops))
            for index in dict.fromkeys(stops):
                self.lines[index].append(line)
            for a, b in pairwise(stops + stops[:1] if route.shape is Shape.POLYGON else stops):
                if a != b:
                    kinds.setdefault((min(a, b), max(a, b)), "route")
                    self._name(self.routes, a, b, route.name or "route")
            if stops:
                self._add_ways(route, (*route.points, *route.points[: route.shape is Shape.POLYGON]))

    def _add_ways(self, route: MapObject, points: tuple[Point, ...]) -> None:
        places = [(n, index) for n, point in enumerate(points) if (index := self._under(point)) is not None]
        for (start, a), (end, b) in pairwise(places):
            if a != b:
                self.ways[a][self.ids[b]] = points[start : end + 1]
                self.legs.append((route, a, b, points[start : end + 1]))

    def _name(self, names: list[dict[str, str]], a: int, b: int, name: str) -> None:
        names[a][self.ids[b]] = names[b][self.ids[a]] = name

    def _cut_barriers(self, kinds: dict[Pair, str]) -> None:
        linked = set(kinds)
        for barrier in self.shaped("barrier", Shape.POLYLINE):
            if not (stops := self._stops(barrier)):
                continue
            a, b = sorted((stops[0], stops[-1]))
            if a == b:
                message = f"{barrier} has both ends in {self.items[a]}; draw it across the border, not along it"
                self.error(barrier.where, message)
            elif (a, b) not in linked:
                names = f'"{self.items[a].name}" and "{self.items[b].name}"'
                self.warn(barrier.where, f"{barrier} cuts nothing, as {names} are not neighbours; delete it")
            else:
                self._name(self.barriers, a, b, barrier.name or "barrier")
            kinds.pop((a, b), None)

    def _anchors(self) -> dict[int, MapObject]:
        anchors: dict[int, MapObject] = {}
        for anchor in self.shaped("anchor", Shape.POINT):
            holders = self.polygons.holding(anchor.middle)
            if not holders:
                self.error(anchor.where, f"{anchor} lies in no region; move it into one", harmless=True)
            elif anchors.setdefault(holders[0], anchor) is not anchor:
                message = f"{anchor} is a second anchor in {self.items[holders[0]]}; move or delete one"
                self.error(anchor.where, message, harmless=True)
        return anchors

    def _has_area(self, item: MapObject) -> bool:
        if Polygon(item.points).area >= 1:
            return True
        self.error(item.where, f"{item} encloses nothing, or its outline crosses itself; draw it again")
        return False

    def _tolerance(self) -> float:
        value = self.tiled.properties.get("tolerance", DEFAULT_TOLERANCE)
        try:
            if 0 <= (tolerance := float(str(value))) <= MAX_TOLERANCE:
                return tolerance
        except ValueError:
            pass
        message = f'the map property "tolerance" is "{value}"; make it a number of pixels from 0 to {MAX_TOLERANCE}'
        self.error(self.tiled.place_of("tolerance"), message)
        return DEFAULT_TOLERANCE
