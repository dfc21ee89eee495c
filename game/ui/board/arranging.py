"""Gives the pieces on a space their slots, as their looks ask: in layers, in stacks, and over several spaces."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from game.tiled.geometry import Box, Point, turned
from game.ui.board.slots import FOOT, Slot, rise
from game.views.table import Form, Look, PieceView

Pack = Callable[[Sequence[PieceView]], list[Slot]]
"""Shares the space out among pieces that stand side by side."""
Cover = Callable[[Look], tuple[list[Point], float]]
"""The middle of each space that a piece covers, and how wide it is across one."""

STACKED = 0.86
"""A stack's pieces are smaller, which leaves it room to rise."""


def arranged(pieces: Sequence[PieceView], space: str, pack: Pack, cover: Cover) -> list[Slot]:
    if all(piece.look.is_plainly_placed for piece in pieces):
        return pack(pieces)
    slots: list[Slot] = []
    for layer in sorted({piece.look.layer for piece in pieces}):
        level = [piece for piece in pieces if piece.look.layer == layer]
        slots += [_spread(piece, space, *cover(piece.look)) for piece in level if piece.look.covers]
        level = [piece for piece in level if not piece.look.covers]
        stack = [piece for piece in level if piece.look.stacks]
        for slot in pack([piece for piece in level if not piece.look.stacks or piece is stack[0]]):
            slots += _stacked(slot, stack if slot.piece.look.stacks else [slot.piece])
    return slots


def _stacked(base: Slot, pieces: Sequence[PieceView]) -> list[Slot]:
    """The first to arrive is at the bottom."""
    total, (x, y), below, slots = sum(piece.look.height for piece in pieces), base.centre, 0, []
    side, step = base.size * (STACKED if total > 1 else 1), rise(total)
    for piece in pieces:
        look = piece.look
        size = side * look.size
        grown = (size - side) * FOOT if look.form is Form.PAWN else 0  # a pawn keeps its footing
        centre = x, y + (base.size - side) / 2 - below * step * side - grown
        below += look.height
        shown = total if below == total else 1
        depth = base.centre[1] + base.size / 2
        slots.append(replace(base, piece=piece, centre=centre, size=size, step=step, total=shown, depth=depth))
    return slots


def _spread(piece: PieceView, space: str, middles: list[Point], width: float) -> Slot:
    look = piece.look
    degrees, size = look.rotation or 0, width * look.size
    upright = [turned((0, 0), point, -degrees) for point in middles]
    x, y = Box.around(upright).centre
    spread = tuple(sorted((round((a - x) / size, 2), round((b - y) / size, 2)) for a, b in upright))
    return Slot(piece, space, turned((0, 0), (x, y), degrees), size, spread, rise(look.height), look.height)
