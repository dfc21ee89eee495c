"""Divides the window among the parts of the play screen."""

from dataclasses import dataclass

from pygame import Rect

from game.tiled.board import Board, BoardKind
from game.ui import kit

SIDE, LEFT, HEADLINE, DOCK = 284, 232, 46, 98


@dataclass(frozen=True)
class Layout:
    board: Rect
    headline: Rect
    dock: Rect
    right: Rect
    left: Rect | None
    """A second column, where the board's shape would leave that width empty."""


def shape_of(board: Board) -> float:
    """The board's width over its height. One that is laid out in play takes all the width that it can get."""
    points = [point for space in board.spaces for point in space.outline]
    if board.kind is BoardKind.ROOMS or not points:
        return 4.0
    across, down = (max(axis) - min(axis) for axis in zip(*points, strict=True))
    return float(across / max(1, down))


def lay_out(ui: kit.Ui, shape: float) -> Layout:
    room = ui.rect.copy()
    right = ui.inset(kit.cut_right(room, ui.px(SIDE + 12)), 6)
    headline, dock = kit.cut_top(room, ui.px(HEADLINE)), kit.cut_bottom(room, ui.px(DOCK))
    spare = room.width - room.height * shape >= ui.px(LEFT + 12)
    left = ui.inset(kit.cut_left(room, ui.px(LEFT + 12)), 6) if spare else None
    return Layout(room, headline, dock, right, left)
