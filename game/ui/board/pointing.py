"""Finds what is under a point, and a point that is over a target."""

import math
from collections.abc import Iterator
from dataclasses import replace

from game.tiled.board import BoardKind
from game.tiled.geometry import Box, Point, distance_to, turned
from game.ui.board.camera import Lens
from game.ui.board.layout import Layout
from game.ui.board.marks import Marks, Target, TargetKind
from game.ui.board.slots import PAWN_WIDTH, Slot, bars
from game.views.table import Form

_TRIES = sorted(((x / 10, y / 10) for x in range(1, 10) for y in range(1, 10)), key=lambda p: math.dist(p, (0.5, 0.5)))
_TRIES.append((0.5, 0.97))  # the rim of a piece low in a stack


def target_at(layout: Layout, floor: str, marks: Marks, point: Point) -> Target | None:
    """The front thing that is legal, or else the front thing."""
    found = list(_under(layout, floor, marks, point))
    if found and found[0].look and found[0].look.form is Form.PAWN and layout.plan.board.kind is BoardKind.ROOMS:
        # A room is much larger than a figure, which can be pointed at for its own sake.
        found = [target for target in found if target.kind is not TargetKind.SPACE]
    chosen = next((t for t in found if t in marks.legal or t == marks.ghost), found[0] if found else None)
    if chosen and chosen.kind is TargetKind.SPACE and found[0].space == chosen.space:
        return replace(chosen, look=found[0].look)
    return chosen


def aim(layout: Layout, floor: str, marks: Marks, target: Target, box: Box, lens: Lens) -> tuple[int, int]:
    """The pixel nearest the middle of a target's box that hits it, or the middle if none does."""
    if target.kind is TargetKind.PIECE and layout.pieces[target.id].piece.look.id != target.id:
        return lens.pixel(box.centre)
    pixels = (lens.pixel(box.at(*fractions)) for fractions in (_TRIES[:1] if target.placement else _TRIES))
    return next((p for p in pixels if target_at(layout, floor, marks, lens.back(p)) == target), lens.pixel(box.centre))


def _under(layout: Layout, floor: str, marks: Marks, point: Point) -> Iterator[Target]:
    for slot in reversed(layout.slots_on(floor)):
        if _covers(slot, point):
            yield Target(TargetKind.PIECE, slot.piece.look.id, space=slot.space, look=slot.piece.look)
    doors = [t for t in marks.legal if t.kind is TargetKind.DOOR and t.id in layout.sites]
    placements = [t for t in marks.legal if t.placement]
    placements.sort(key=lambda t: (t.id, t.placement.turns if t.placement else 0))
    ghost = [marks.ghost] if marks.ghost else []
    for target in [*sorted(doors, key=lambda t: (t.id, t.side)), *ghost, *placements]:
        place = layout.find(target)
        if place and place[0] == floor and place[1].holds(point):
            yield replace(target, space=target.id if target.kind is TargetKind.DOOR else None)
    for site, view in layout.fixtures():
        if site.holds(point):
            yield Target(TargetKind.SPACE, site.id, space=site.id, look=view.look)
    near = layout.near(floor, point)
    for site, view in near:
        if site.holds(point):
            yield Target(TargetKind.SPACE, site.id, space=site.id, look=view.look)
    for site, view in near:
        for side in view.open_doors:
            if layout.door(site.id, side).holds(point):
                yield Target(TargetKind.DOOR, site.id, side, space=site.id)


def _covers(slot: Slot, point: Point) -> bool:
    look, (x, y) = slot.piece.look, slot.centre
    if slot.spread:
        step = (point[0] - x) / slot.size, (point[1] - y) / slot.size
        across, down = turned((0, 0), step, -(look.rotation or 0))
        on_a_space = any(max(abs(across - a), abs(down - b)) <= 0.5 for a, b in slot.spread)
        return on_a_space or any(distance_to((across, down), bar) <= 0.5 for bar in bars(slot.spread))
    point = point[0], point[1] + min(max(y - point[1], 0), (look.height - 1) * slot.step * slot.size)
    width = PAWN_WIDTH if slot.piece.look.form is Form.PAWN else 1.0
    return math.hypot((point[0] - slot.centre[0]) / width, point[1] - slot.centre[1]) <= slot.size / 2
