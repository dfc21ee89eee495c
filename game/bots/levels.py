"""The levels of bot."""

from random import Random
from typing import TYPE_CHECKING, Protocol

from game.files.problems import ScenarioError, Where

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.engine.moves import Move


class Bot(Protocol):
    def choose(self, match: "Match") -> "Move": ...


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, match: "Match") -> "Move":
        moves = match.legal_moves()
        return moves[int(self._random.random() * len(moves))]


class NormalBot(RandomBot):
    """Plays a move that the scenario's hints score highest."""

    def choose(self, match: "Match") -> "Move":
        from game.engine.hints import scores

        scored = scores(match)
        top = max(scored)
        best = [index for index, score in enumerate(scored) if score == top]
        return match.legal_moves()[best[int(self._random.random() * len(best))]]


_BOTS = {"random": RandomBot, "normal": NormalBot}
LEVELS = tuple(_BOTS)


def make_bot(level: str, seed: int = 0) -> Bot:
    if level not in LEVELS:
        raise ScenarioError.at(Where("bots"), f'there is no bot "{level}"; there are {", ".join(LEVELS)}')
    return _BOTS[level](seed)
