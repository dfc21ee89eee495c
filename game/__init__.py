"""Lanternfall: a table for board games that are written as data. Only the names in `__all__` are public."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from game.bots import make_bot
    from game.engine.moves import IllegalMove
    from game.engine.public import Match
    from game.engine.saves.container import SaveError
    from game.files.problems import ScenarioError
    from game.rules.library import load_scenario

__version__ = "0.2.0"
__all__ = ["IllegalMove", "Match", "SaveError", "ScenarioError", "load_scenario", "make_bot"]

# Imported on first use, so that the menu opens without waiting for the compiler.
_HOMES = {
    "IllegalMove": "game.engine.moves",
    "Match": "game.engine.public",
    "SaveError": "game.engine.saves.container",
    "ScenarioError": "game.files.problems",
    "load_scenario": "game.rules.library",
    "make_bot": "game.bots",
}


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'game' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
