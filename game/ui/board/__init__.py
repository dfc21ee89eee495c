"""The view of any board: grid, regions, rooms or tiles."""

from game.ui.board.marks import Click, Marks, Target, TargetKind
from game.ui.board.view import BoardView

__all__ = ["BoardView", "Click", "Marks", "Target", "TargetKind"]
