"""The installed games, the saves and the levels of bot: all that a menu lists. None of it needs the compiler."""

from game.bots import LEVELS
from game.engine.saves.container import SaveError, is_save, reason
from game.engine.saves.header import Header
from game.engine.saves.store import Listed, list_saves, to_continue
from game.rules.about import About, Found, Option, OptionValue, Preset
from game.rules.library import content_of, describe, find_scenarios

__all__ = [
    "LEVELS", "About", "Found", "Header", "Listed", "Option", "OptionValue", "Preset", "SaveError", "content_of",
    "describe", "find_scenarios", "is_save", "list_saves", "reason", "to_continue",
]  # fmt: skip
