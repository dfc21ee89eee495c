"""The reason that goes with a hint."""

from game.bots.hinted import ATTEMPTS, imagined_alike
from game.engine.match import Match
from game.engine.moves import Move
from game.engine.show.reasons import NO_WORDS, reason


def fair_reason(match: Match, move: Move) -> str:
    """Where a game has secrets, it is worded from imagined ones, so it tells the deciding seat nothing new."""
    index = list(match.legal_moves()).index(move)
    if not match.scenario.has_secrets:
        return reason(match, index)
    imagined = next(filter(None, (imagined_alike(match, seed) for seed in range(ATTEMPTS))), None)
    return reason(imagined, index) if imagined else NO_WORDS
