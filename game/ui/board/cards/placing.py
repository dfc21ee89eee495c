"""Where each card lies within its pile's part of the table."""

import math
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import pygame
from pygame import Rect

from game.ui.board.cards.faces import shape_of
from game.ui.board.cards.zones import APART, COVER, Zone, shape_in
from game.views.table import Form, Lie, Look

LIT = 1.25
"""How much larger a piece with a `light` is than the rest of its grid."""


class Pose(NamedTuple):
    x: float
    y: float
    height: float
    angle: float = 0.0
    """Degrees clockwise."""

    def towards(self, other: "Pose", share: float) -> "Pose":
        return Pose(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))


@dataclass(frozen=True)
class Placed:
    key: Hashable
    """The same from one table to the next: its id, or for one that is face down, its place in its pile."""
    pick: str
    """The id that a click on it gives."""
    pile: str
    look: Look
    pose: Pose

    @property
    def is_cover(self) -> bool:
        return self.key == (self.pile, "cover")

    @property
    def rect(self) -> Rect:
        size = round(self.pose.height * shape_of(self.look)), round(self.pose.height)
        return Rect((0, 0), size).move_to(center=(round(self.pose.x), round(self.pose.y)))

    def holds(self, point: tuple[float, float]) -> bool:
        x, y = (pygame.Vector2(point) - self.pose[:2]).rotate(-self.pose.angle)
        return abs(y) <= self.pose.height / 2 and abs(x) <= self.pose.height * shape_of(self.look) / 2


def place(zone: Zone) -> list[Placed]:
    """From the bottom up."""
    pile, name, picks = zone.pile, zone.pile.look.id, zone.pile.in_sight
    placed = []
    if pile.open or not pile.look.picture:
        for at, (card, pose) in enumerate(zip(pile.cards, poses(zone, len(pile.cards)), strict=True)):
            key = card.look.id or (name, pile.count - at if pile.lie is Lie.STACK else at)
            pose = pose._replace(height=pose.height * LIT) if card.look.light and pile.lie is Lie.GRID else pose
            placed.append(Placed(key, picks[at] if at < len(picks) else name, name, card.look, pose))
    if pile.lie is Lie.STACK:
        placed.reverse()
    elif pile.lie is Lie.GRID:
        placed.sort(key=lambda card: bool(card.look.light))
    if pile.look.picture:
        side, look = zone.height * COVER, Look(name, pile.look.name, picture=pile.look.picture, form=Form.PLAIN)
        aside = Pose(zone.rect.x + side / 2, zone.rect.centery, side * 0.92, -14)
        placed.append(Placed((name, "cover"), name, name, look, aside if pile.open else Pose(*zone.rect.center, side)))
    return placed


def poses(zone: Zone, count: int) -> list[Pose]:
    pile, rect, height = zone.pile, zone.rect.copy(), zone.height
    if pile.look.picture:
        rect = Rect(rect.x + height * (COVER + 0.1), rect.y, rect.width - height * (COVER + 0.1), rect.height)
    if pile.lie is Lie.STACK:
        return [Pose(*rect.center, height)] * count
    if pile.lie is Lie.GRID:
        return list(_grid(zone, rect, count))
    width, fan = height * shape_in(pile), pile.lie is Lie.FAN
    places = max(count, 1 if fan else pile.places)
    step = min(width * APART, max(0.0, rect.width - width * (1.15 if fan else 1)) / max(1, places - 1))
    if fan:
        step = min(step, width * (1.0 if pile.open else 0.3))
    reach = step * (places - 1) / 2
    lean, sag = min(7.0, 1.6 * (count - 1)), min(height * 0.06, reach * 0.06)
    found = []
    for at in range(count):
        offset = at * step - reach
        out = offset / reach if fan and reach else 0.0
        y = rect.y + height * 0.51 + sag * out * out if fan else rect.centery
        found.append(Pose(rect.centerx + offset, y, height, lean * out))
    return found


def _grid(zone: Zone, rect: Rect, count: int) -> Iterator[Pose]:
    """With as many in a row as makes them largest. A small gap follows each run of `places`."""
    run, shape = zone.pile.places or 1, shape_in(zone.pile)
    gap = 0.3 * (run > 1)

    def span(across: int) -> float:
        return across * shape * APART + (across // run - 1) * gap

    def height(across: int) -> float:
        return min(zone.height / shape, rect.width / span(across), rect.height / (math.ceil(count / across) * APART))

    if count:
        across = max(range(run, count + run, run), key=lambda each: (round(height(each)), each))
        tall, rows = max(4.0, height(across)), math.ceil(count / across)
        for at in range(count):
            row, column = divmod(at, across)
            x = ((column + 0.5) * shape * APART + column // run * gap - span(across) / 2) * tall
            yield Pose(rect.centerx + x, rect.centery + (row - (rows - 1) / 2) * tall * APART, tall)
