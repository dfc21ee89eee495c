"""The position that a diagram in the rule book is drawn from."""

from dataclasses import dataclass

from game.tiled.board import Board
from game.views.questions import Pick
from game.views.table import Table


@dataclass(frozen=True)
class Illustration:
    """An example's position, with the move that it shows."""

    board: Board
    table: Table
    actor: str = ""
    legal: tuple[Pick, ...] = ()
    """Where the move may go."""
    played: tuple[Pick, ...] = ()
    """The picks on the board of the move that is made, if one is."""
