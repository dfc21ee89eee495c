"""The bots that do not search. Their only chance is `Random.random`, which is the same under every Python."""

from collections.abc import Callable, Sequence
from random import Random

from game.engine.hints import scores, scores_in_sight
from game.engine.match import Match
from game.engine.moves import IllegalMove, Move
from game.engine.secrecy.openness import may_hold_a_secret_choice
from game.rules.runtime.held import Cause

Chance = Callable[[], float]
LAPSES = 0.25
"""The share of decisions at which an easy bot is careless."""
ATTEMPTS = 20


def highest(scored: Sequence[float], chance: Chance) -> int:
    """The index of a top score."""
    top = max(scored)
    index = scored.index(top)
    if (ties := scored.count(top)) > 1:
        for _ in range(int(chance() * ties)):
            index = scored.index(top, index + 1)
    return index


def new_seed(chance: Chance) -> int:
    return int(chance() * 2**53)


def imagined_alike(match: Match, seed: int, held: bool = True) -> Match | None:
    """An imagined match whose legal moves stand, index by index, for the real ones; if this seed gives one."""
    imagined = match.imagine(match.to_act, seed, held=held)
    real, other = match.state.decision, imagined.state.decision
    return imagined if real and other and (real.point, real.size) == (other.point, other.size) else None


def fair_scores(match: Match, chance: Chance) -> list[float]:
    """The hints' score for each legal move, with the random amount that its hint asks for.

    A hint that reads a secret is given an imagined one.
    """
    decision, scenario = match.state.decision, match.scenario
    assert decision is not None
    for group in decision.groups:
        if group[0].hint:
            break
    else:
        return [0] * decision.size
    if (held := is_handed_a_secret(match)) or scenario.presentation.hides:
        drawn = chance()  # It is drawn either way, so the way taken changes no later choice.
        scored = (not held and scores_in_sight(match)) or _imagined_scores(match, chance, drawn, held)
    else:
        scored = scores(match)
    if decision.point.varies and any(act.hint and act.advice.vary for act, _, _ in decision.groups):
        moves = zip(scored, match.legal_moves(), strict=True)
        return [score + move.act.advice.vary * chance() for score, move in moves]
    return scored


def is_handed_a_secret(match: Match) -> bool:
    """Whether a hint of the open decision uses a variable that may have been worked out from one."""
    state, secrets = match.state, match.scenario.secrets
    if state.decision is None or not secrets.prying or state.stack[-1][:2] not in secrets.held:
        return False
    causes = {secrets.prying.get(act.hint) for act, _, _ in state.decision.groups if act.hint} - {None}
    return bool(causes) and (causes != {Cause.CHOSEN} or may_hold_a_secret_choice(match.history))


def _imagined_scores(match: Match, chance: Chance, drawn: float, held: bool) -> list[float]:
    """`drawn` is the chance for the first attempt."""
    for attempt in range(ATTEMPTS):
        if imagined := imagined_alike(match, new_seed(chance if attempt else lambda: drawn), held):
            return scores(imagined)
    return [0] * len(match.legal_moves())


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._chance = Random(seed).random

    def choose(self, match: Match) -> Move:
        moves = match.legal_moves()
        count = len(moves)
        if not count:
            raise IllegalMove("the game is over")
        return moves[self._index(match, count) if count > 1 else 0]

    def _index(self, match: Match, count: int) -> int:
        return int(self._chance() * count)


class NormalBot(RandomBot):
    """Plays a move that the scenario's hints score highest."""

    def _index(self, match: Match, count: int) -> int:
        return highest(fair_scores(match, self._chance), self._chance)


class EasyBot(RandomBot):
    """Plays as a normal bot, but now and then takes the first move that comes to hand."""

    def _index(self, match: Match, count: int) -> int:
        scored = fair_scores(match, self._chance)
        best = highest(scored, self._chance)
        if self._chance() >= LAPSES:
            return best
        # Even then it keeps to the best action, or to what the hints favour, so it neither dithers nor gives up.
        moves = list(match.legal_moves())
        plausible = [index for index, move in enumerate(moves) if move.act is moves[best].act or scored[index] > 0]
        return plausible[int(self._chance() * len(plausible))]
