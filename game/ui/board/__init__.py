"""The view of any board: grid, regions, rooms, tiles or a card table."""

from game.ui.board.cards.view import CardTableView, view_of
from game.ui.board.marks import Click, Marks, Target, TargetKind
from game.ui.board.view import BoardView

__all__ = ["BoardView", "CardTableView", "Click", "Marks", "Target", "TargetKind", "view_of"]
