"""Where moving things are at each moment. Nothing here draws."""

import math
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import pairwise

from game.tiled.board import BoardKind, Placement
from game.tiled.geometry import Point, between
from game.ui.board.figures.troops import Troop
from game.ui.board.layout import Layout
from game.ui.board.slots import Pose, Slot
from game.views.table import Look, PieceView

STEP_SECONDS = {BoardKind.GRID: 0.14, BoardKind.REGIONS: 0.36, BoardKind.ROOMS: 0.34}
LEAP_SECONDS = 0.5
FADE_SECONDS = 0.24


def eased(part: float) -> float:
    return part * part * (3 - 2 * part)


class Gait(Enum):
    STEP = auto()
    LEAP = auto()
    APPEAR = auto()
    VANISH = auto()


@dataclass(frozen=True)
class Leg:
    gait: Gait
    start: Pose
    end: Pose
    seconds: float

    def pose(self, part: float) -> Pose:
        if self.gait in (Gait.APPEAR, Gait.VANISH):
            there = eased(part if self.gait is Gait.APPEAR else 1 - part)
            return replace(self.end, lift=(1 - there) * self.end.size * 0.7, opacity=there)
        size = self.start.size + (self.end.size - self.start.size) * part
        leap = self.gait is Gait.LEAP
        height = math.dist(self.start.centre, self.end.centre) * 0.2 if leap else size * 0.12
        centre = between(self.start.centre, self.end.centre, eased(part) if leap else part)
        return replace(self.start.towards(self.end, part), centre=centre, lift=height * 4 * part * (1 - part))


@dataclass
class Motion:
    seconds: float
    elapsed: float = 0.0

    @property
    def part(self) -> float:
        return min(max(self.elapsed / self.seconds, 0.0), 1.0)

    @property
    def done(self) -> bool:
        return self.elapsed >= self.seconds

    def shorten(self, seconds: float) -> None:
        self.seconds = min(self.seconds, seconds)


@dataclass(kw_only=True)
class Journey(Motion):
    look: Look
    legs: tuple[Leg, ...]
    left: Slot | None
    """The slot that it no longer fills."""

    def shorten(self, seconds: float) -> None:
        share = min(seconds / self.seconds, 1.0)
        self.seconds *= share
        self.legs = tuple(replace(leg, seconds=leg.seconds * share) for leg in self.legs)

    @property
    def pose(self) -> Pose:
        time = self.elapsed
        for leg in self.legs:
            if time < leg.seconds:
                return leg.pose(time / leg.seconds)
            time -= leg.seconds
        return self.legs[-1].pose(1.0)


@dataclass(kw_only=True)
class March(Motion):
    floor: str
    start: Point
    end: Point
    picture: str | None
    colour: str | None
    troop: Troop | None = None
    """Those who march, if there is no `picture`."""


@dataclass(kw_only=True)
class Laying(Motion):
    room: str
    placement: Placement


@dataclass(kw_only=True)
class Rising(Motion):
    """Words that float up. It waits while `elapsed` is below nothing."""

    floor: str
    start: Point
    text: str
    colour: str | None
    picture: str | None


@dataclass(kw_only=True)
class Ripple(Motion):
    floor: str
    centre: Point
    size: float
    colour: str | None


@dataclass(kw_only=True)
class Shuffle(Motion):
    """Pieces make room for one another on a space."""

    starts: dict[str, Slot]

    def pose(self, slot: Slot, floor: str) -> Pose:
        start, part = self.starts.get(slot.piece.look.id), eased(self.part)
        if start is None:
            return slot.pose(floor)
        return replace(start.pose(floor).towards(slot.pose(floor), part), passing=True)


def journey(
    layout: Layout, look: Look, origin: str | None, target: str | None, path: tuple[str, ...]
) -> Journey | None:
    """None when neither end is on the board."""
    left = next((s for s in layout.slots if s.space == origin and _same(s.piece.look, look)), None)
    start = _standing(layout, left) if left else _arriving(layout, look, origin)
    end = _arriving(layout, look, target)
    legs: list[Leg] = []
    if start and end and len(path) > 1 and all(space in layout.sites for space in path):
        poses = [start, *(_passing(layout, look, space, path[-1]) for space in path[1:-1]), end]
        for (a, b), spaces in zip(pairwise(poses), pairwise(path), strict=True):
            step = Leg(Gait.STEP, a, b, STEP_SECONDS[layout.plan.kind])
            legs += [step] if layout.walkable(*spaces) else _blink(a, b)
    elif start and end and start.floor == end.floor:
        legs.append(Leg(Gait.LEAP, start, end, LEAP_SECONDS))
    else:
        legs += _blink(start, end)
    if not legs:
        return None
    return Journey(sum(leg.seconds for leg in legs), look=look, legs=tuple(legs), left=left)


def _same(a: Look, b: Look) -> bool:
    return a.id == b.id and (bool(a.id) or a.picture == b.picture)


def _blink(start: Pose | None, end: Pose | None) -> list[Leg]:
    return [Leg(gait, pose, pose, FADE_SECONDS) for gait, pose in ((Gait.VANISH, start), (Gait.APPEAR, end)) if pose]


def _standing(layout: Layout, slot: Slot) -> Pose:
    return slot.pose(layout.sites[slot.space].floor)


def _passing(layout: Layout, look: Look, space: str, target: str) -> Pose:
    if look.covers:  # those at the end of its way, so it is carried along in that shape
        end, here, there = layout.share(target, [PieceView(look)])[0], layout.sites[space], layout.sites[target]
        centre = end.centre[0] + here.centre[0] - there.centre[0], end.centre[1] + here.centre[1] - there.centre[1]
        return replace(end.pose(here.floor), centre=centre)
    return _standing(layout, layout.share(space, [PieceView(look)])[0])


def _arriving(layout: Layout, look: Look, place: str | None) -> Pose | None:
    """Where a piece would stand if it joined those on a space."""
    if place is None or place not in layout.sites:
        return None
    piece = PieceView(look)
    others = [other for other in layout.table.spaces[place].pieces if not look.id or other.look.id != look.id]
    return _standing(layout, next(slot for slot in layout.share(place, [*others, piece]) if slot.piece is piece))
