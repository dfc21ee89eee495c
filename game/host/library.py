"""The installed games, the saves and the levels of bot: all that a menu lists. None of it needs the compiler."""

from typing import TYPE_CHECKING

from game.bots import LEVELS
from game.engine.saves.container import SaveError, is_save, reason
from game.engine.saves.header import Header
from game.engine.saves.store import Listed, list_saves, to_continue
from game.files.content import Content
from game.files.problems import Where
from game.rules.about import COLOUR, About, BoardChoice, Found, LessonTitle, Option, OptionValue, Preset, SeatOption
from game.rules.library import content_of, describe, find_scenarios, find_worked_games, lesson_files, lesson_titles
from game.rules.seat_options import seat_colours, with_seat_choices

if TYPE_CHECKING:
    from game.tiled.drawing import Drawing

__all__ = [
    "COLOUR", "LEVELS", "About", "BoardChoice", "Found", "Header", "LessonTitle", "Listed", "Option", "OptionValue",
    "Preset", "SaveError", "SeatOption", "board_drawing", "content_of", "describe", "find_scenarios",
    "find_worked_games", "is_save", "lesson_files", "lesson_titles", "list_saves", "reason", "seat_colours",
    "to_continue", "with_seat_choices",
]  # fmt: skip


def board_drawing(game: Found, board: BoardChoice) -> "tuple[Content, Drawing]":
    """All that `ui/mapdraw` needs to paint one of `game.about.boards`. Raises ScenarioError."""
    from game.tiled import load_drawing

    content, folder = content_of(game.folder)
    where = Where(content.shown(f"{folder}/scenario.yaml"))
    return content, load_drawing(content, content.join("maps", board.map, where), where)
