"""The levels of bot, by name."""

from typing import TYPE_CHECKING, Protocol

from game.files.problems import ScenarioError, Where, suggestion

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.engine.moves import Move

LEVELS = ("random", "easy", "normal", "hard")


class Bot(Protocol):
    def choose(self, match: "Match") -> "Move":
        """One of the match's legal moves. The match is only read."""


def make_bot(level: str, seed: int = 0, *, effort: int = 100) -> Bot:
    """`effort` is the percentage of its usual work that a hard bot does."""
    # Imported here, so that the menu can list the levels without the interpreter.
    from game.bots.hinted import EasyBot, NormalBot, RandomBot
    from game.bots.search import HardBot

    where = Where("bots")
    if level not in LEVELS:
        valid = f"there are {', '.join(LEVELS)}{suggestion(str(level), LEVELS)}"
        raise ScenarioError.at(where, f'there is no bot "{level}"; {valid}')
    if not isinstance(seed, int):
        raise ScenarioError.at(where, f"a seed is a whole number, not {seed!r}")
    if not isinstance(effort, int) or not 1 <= effort <= 10_000:
        raise ScenarioError.at(where, f"effort is a percentage from 1 to 10,000, not {effort!r}")
    if level == "hard":
        return HardBot(seed, effort)
    return {"random": RandomBot, "easy": EasyBot, "normal": NormalBot}[level](seed)
