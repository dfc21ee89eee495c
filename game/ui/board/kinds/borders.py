"""Works out what lies beyond each stretch of a region's border, and where a group's name can go."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby, pairwise

from game.tiled.geometry import Box, Point, between, edges, rightward
from game.ui.board.layout import Plan, Site

PROBE = 0.06
"""How far past a border to look for the neighbour, as a share of a typical region's side."""


@dataclass(frozen=True)
class Stretch:
    points: tuple[Point, ...]
    inward: tuple[Point, ...]

    @staticmethod
    def around(site: Site) -> "Stretch":
        return Stretch((*site.outline, site.outline[0]), (*site.inward, site.inward[0]))

    def within(self, box: Box) -> list["Stretch"]:
        """The runs of it that may cross a box."""
        runs: list[list[int]] = []
        for n, edge in enumerate(self._boxes):
            if edge.meets(box):
                if not runs or runs[-1][1] != n + 1:
                    runs.append([n, n])
                runs[-1][1] = n + 2
        return [Stretch(self.points[start:end], self.inward[start:end]) for start, end in runs]

    @cached_property
    def _boxes(self) -> list[Box]:
        return [Box.around(edge) for edge in pairwise(self.points)]

    @property
    def length(self) -> float:
        return sum(map(math.dist, self.points, self.points[1:]))


@dataclass(frozen=True)
class Group:
    name: str
    label_at: Point
    outline: Mapping[str, tuple[Stretch, ...]]
    """For each of its regions, the stretches of border that face a region outside the group."""


class Borders:
    def __init__(self, plan: Plan) -> None:
        self._plan = plan
        self._beyond = {
            name: [self._across(site, *edge) for edge in edges(site.outline)] for name, site in plan.sites.items()
        }
        self._links = {pair for link in plan.board.links for pair in ((link.a, link.b), (link.b, link.a))}
        self._grouped: tuple[dict[str, str], tuple[Group, ...]] = {}, ()
        self._touching = {name: frozenset(filter(None, beyond)) for name, beyond in self._beyond.items()}
        self._fronts: dict[str, tuple[frozenset[str], list[Stretch]]] = {}

    def barriers(self, name: str) -> list[Stretch]:
        """Where a region touches one that it is not linked to. Each is given for one of its two regions."""
        stretches = self._stretches(name, lambda other: name < (other or "") and (name, other) not in self._links)
        return [stretch for stretch in stretches if stretch.length > 0.25 * self._plan.unit]

    def allies(self, name: str, colours: Mapping[str, str | None]) -> frozenset[str]:
        """The regions that touch one and have its colour."""
        return frozenset(other for other in self._touching[name] if colours.get(other) == colours[name])

    def front(self, name: str, allies: frozenset[str]) -> list[Stretch]:
        """The stretches of a region's border that have none of its allies beyond them."""
        if name not in self._fronts or self._fronts[name][0] != allies:
            self._fronts[name] = allies, self._stretches(name, lambda other: other not in allies)
        return self._fronts[name][1]

    def groups(self, members: dict[str, str]) -> tuple[Group, ...]:
        """`members` gives each region's group."""
        if members != self._grouped[0]:
            names = dict.fromkeys(name for name in members.values() if name)
            self._grouped = members, tuple(self._group(name, members) for name in names)
        return self._grouped[1]

    def _group(self, name: str, members: Mapping[str, str]) -> Group:
        regions = [region for region, group in members.items() if group == name]
        foreign = self._plan.sites.keys() - regions
        outline = {region: tuple(self._stretches(region, foreign.__contains__)) for region in regions}
        return Group(name, self._label_point(regions, members), outline)

    def _label_point(self, regions: list[str], members: Mapping[str, str]) -> Point:
        """The point on the group's own borders, inner ones if it has any, that leaves most room for a wide label."""
        inner, outer = list[Point](), list[Point]()
        for region in regions:
            for edge, other in zip(edges(self._plan.sites[region].outline), self._beyond[region], strict=True):
                (inner if other in regions else outer).append(between(*edge, 0.5))
        anchors = [self._plan.sites[region].centre for region in members]
        foreign = [site.centre for name, site in self._plan.sites.items() if name not in regions]

        def room(point: Point) -> float:
            clear = min(math.hypot((point[0] - x) / 1.5, point[1] - y - 0.04 * self._plan.unit) for x, y in anchors)
            within = min((math.dist(point, centre) for centre in foreign), default=0.0)
            return clear + 0.25 * min(within, 1.1 * self._plan.unit)

        return max(inner or outer, key=room)

    def _across(self, site: Site, a: Point, b: Point) -> str | None:
        (x, y), (across, down), reach = between(a, b, 0.5), rightward(a, b), PROBE * self._plan.unit
        probe = x - across * reach, y - down * reach
        return next((other.id for other in self._plan.sites.values() if other is not site and other.holds(probe)), None)

    def _stretches(self, name: str, wanted: Callable[[str | None], bool]) -> list[Stretch]:
        site, flags = self._plan.sites[name], [wanted(other) for other in self._beyond[name]]
        count = len(flags)
        first = flags.index(False) if False in flags else 0
        stretches = []
        for flag, run in groupby(range(first, first + count), key=lambda n: flags[n % count]):
            if flag:
                starts = list(run)
                corners = [n % count for n in (*starts, starts[-1] + 1)]
                points, inward = [site.outline[n] for n in corners], [site.inward[n] for n in corners]
                if len(starts) < count:
                    inward[0] = _flush(points[0], site.outline[corners[0] - 1], rightward(*points[:2]))
                    inward[-1] = _flush(points[-1], site.outline[(corners[-1] + 1) % count], rightward(*points[-2:]))
                stretches.append(Stretch(tuple(points), tuple(inward)))
        return stretches


def _flush(end: Point, onward: Point, normal: Point) -> Point:
    """The step that cuts a rim off along the next border, so that it meets the neighbour's rim with no notch."""
    length = math.dist(end, onward) or 1
    x, y = (onward[0] - end[0]) / length, (onward[1] - end[1]) / length
    rise = x * normal[0] + y * normal[1]
    return (x / rise, y / rise) if rise > 0.45 else normal
