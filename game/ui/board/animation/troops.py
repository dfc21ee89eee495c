"""Figures that march from one space to another, and those that fall."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.tiled.geometry import Point, between
from game.ui.board.animation.motion import Motion
from game.ui.board.drawing.scenery import Stage
from game.ui.board.figures.sprites import faded
from game.ui.board.figures.troops import Troop, places
from game.ui.board.layout import Layout
from game.views.table import Look

MOST_MARCHING, MOST_FALLING = 3, 3
FALL_SECONDS, FALL_GAP = 1.1, 0.09
TOPPLING = 0.3
"""The part of a fall that a figure takes to reach the ground."""
FILE_GAP = 0.14
"""The part of the way between two who march."""


@dataclass(kw_only=True)
class Fall(Motion):
    """One figure of a group topples and fades."""

    floor: str
    centre: Point
    troop: Troop
    number: int


def falls(before: Layout, after: Layout) -> Iterator[Fall]:
    """A side's figures fall only as far as it has fewer in all, so those that have moved do not."""
    pieces = [name for name in before.pieces if name in after.pieces]  # one that leaves the board has not fallen
    old, new = _armies(before, pieces), _armies(after, pieces)
    lost = Counter[object]()
    for armies, sign in ((old, 1), (new, -1)):
        for look in armies.values():
            lost[_side(look)] += sign * (look.count or 0)
    left = {name: look.count or 0 for name, look in new.items() if name in old and _side(look) == _side(old[name])}
    for name in sorted(old, key=lambda name: name in left):  # a space that was lost has the first claim
        look = old[name]
        fallen = max(min((look.count or 0) - left.get(name, 0), lost[_side(look)]), 0)
        lost[_side(look)] -= fallen
        if fallen and (troop := Troop.of(look)) and (place := before.find(name)):
            feet = place[1].centre if name in before.sites else place[1].at(0.5, 0.9)
            for n in range(min(fallen, MOST_FALLING, troop.size)):
                yield Fall(FALL_SECONDS, -n * FALL_GAP, floor=place[0], centre=feet, troop=troop, number=n)


def draw_fall(stage: Stage, fall: Fall) -> None:
    height, (x, y) = stage.figure_height, stage.lens.point(fall.centre)
    if not stage.surface.get_rect().inflate(5 * height, 5 * height).collidepoint(x, y):
        return
    across = places(fall.troop.size)[fall.number][0]
    way = math.copysign(1, across or (-1) ** fall.number)
    down = min(fall.part / TOPPLING, 1)
    sprite = stage.figures.troops.tilted(fall.troop, fall.number, height, way * 90 * down**2)
    # It is thrown clear of the group, and of the number.
    x += (across + way * down * (0.95 + 0.15 * fall.number)) * height
    y -= (0.5 - 0.3 * down + 1.2 * down * (1 - down)) * height
    stage.put(faded(sprite, 4 * (1 - fall.part)), center=(x, y))


def draw_marchers(stage: Stage, troop: Troop, way: Sequence[Point], part: float) -> None:
    """A file of figures, whose leader is that part of the way along."""
    height, mirrored = stage.figure_height, way[-1][0] < way[0][0]
    for number in reversed(range(min(troop.size, MOST_MARCHING))):
        gone = max(part - number * FILE_GAP, 0)
        x, y = along(way, gone)
        hop = abs(math.sin(gone * 4 * math.pi)) * height * 0.16
        stage.put(stage.figures.troops.figure(troop, number, height, mirrored), midbottom=(x, y - hop))


def along(way: Sequence[Point], part: float) -> Point:
    step, rest = divmod(part * (len(way) - 1), 1)
    return between(way[int(step)], way[min(int(step) + 1, len(way) - 1)], rest)


def _armies(layout: Layout, pieces: Sequence[str]) -> dict[str, Look]:
    looks = [layout.table.spaces[name].look for name in layout.sites]
    looks += [layout.pieces[name].piece.look for name in pieces]
    return {look.id: look for look in looks if look.figures}


def _side(look: Look) -> object:
    return look.figures, look.colour
