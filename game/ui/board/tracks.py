"""Where the links of a map are drawn: clear of the spaces that they join, and of one another."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.tiled.board import Board, Leg, Space
from game.tiled.geometry import Point, between, clockwise, inside, mitres, shifted

SAMPLES = 48
APART = 1.25
"""From the middle of one track to that of its twin, in widths."""


@dataclass(frozen=True)
class Track:
    points: tuple[Point, ...]
    width: float

    @property
    def length(self) -> float:
        return sum(math.dist(a, b) for a, b in pairwise(self.points))

    def at(self, part: float) -> Point:
        """The point so far along it, from 0 to 1."""
        ahead = part * self.length
        for a, b in pairwise(self.points):
            if ahead <= (step := math.dist(a, b)) and step:
                return between(a, b, ahead / step)
            ahead -= step
        return self.points[-1]

    def stretch(self, start: float, end: float) -> "Track":
        whole, gone, corners = self.length, 0.0, []
        for a, b in pairwise(self.points):
            gone += math.dist(a, b)
            corners += [b] if start * whole + 0.01 < gone < end * whole - 0.01 else []
        return Track((self.at(start), *corners, self.at(end)), self.width)

    def aside(self, by: float) -> "Track":
        return Track(tuple(shifted(self.points, mitres(self.points, closed=False), by)), self.width)

    def outline(self, widths: float = 1.0) -> tuple[Point, ...]:
        half = self.width * widths / 2
        return clockwise([*self.aside(half).points, *self.aside(-half).points[::-1]])


def tracks_of(board: Board, unit: float) -> dict[str, Track]:
    spaces = {space.id: space for space in board.spaces}
    clear = {leg.id: _clear(leg, spaces[leg.a], spaces[leg.b]) for leg in board.legs}
    segment = statistics.median([clear[leg.id].length / _segments(leg) for leg in board.legs] or [unit])
    width = max(min(0.4 * unit, 0.42 * segment, max(board.drawing.width, board.drawing.height) / 48), 1)
    twins: dict[frozenset[str], dict[str, Track]] = {}
    for leg in board.legs:
        points = clear[leg.id].points[:: 1 if leg.a < leg.b else -1]
        twins.setdefault(frozenset((leg.a, leg.b)), {})[leg.id] = Track(points, width)
    return {id: track for own in twins.values() for id, track in zip(own, _parted([*own.values()]), strict=True)}


def _segments(leg: Leg) -> float:
    length = str(leg.properties.get("length", 1))
    return max(int(length), 1) if length.isdecimal() and len(length) < 4 else 1


def _clear(leg: Leg, a: Space, b: Space) -> Track:
    """The stretch between the two outlines; or all of it, where they leave too little."""
    whole = Track(tuple(p for p, before in zip(leg.points, (None, *leg.points), strict=False) if p != before), 0)
    parts = [n / SAMPLES for n in range(SAMPLES + 1)]
    free = [part for part in parts if not any(inside(whole.at(part), space.outline) for space in (a, b))]
    return whole.stretch(free[0], free[-1]) if len(free) > SAMPLES / 4 else whole


def _parted(twins: Sequence[Track]) -> Sequence[Track]:
    """Those that the map has drawn on one another are laid side by side."""
    middles, gap = [track.at(0.5) for track in twins], APART * twins[0].width
    if all(math.dist(a, b) >= gap for n, a in enumerate(middles) for b in middles[:n]):
        return twins
    return [twins[0].aside((n - (len(twins) - 1) / 2) * gap) for n in range(len(twins))]
