"""Races the most promising moves over imagined matches, and overrules the hints only on evidence."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from math import fsum, sqrt

from game.bots.budget import WORK_PER_DECISION, Budget, OutOfWork
from game.bots.hinted import Chance, imagined_alike, new_seed
from game.bots.rollout import RollOuts
from game.engine.match import Match
from game.engine.moves import Move

_WORK_TO_IMAGINE = 3 * WORK_PER_DECISION
_MOST_SAMPLES = 300
_RUNNERS_UP, _OTHER_ACTIONS, _EQUALS = 3, 3, 40
_EVIDENCE = 1.6
"""By how many standard errors a move must beat the hints' choice."""
_CERTAIN = 4
_NOTHING = 1e-9


@dataclass
class _Rival:
    """A move that challenges the hints' choice."""

    index: int
    equal: bool
    """The hints like it just as well, so any lead will do."""
    gains: list[float] = field(default_factory=list)
    """How much better it did than the hints' choice, in each imagined match."""

    def bound(self, errors: float) -> float:
        """The mean gain, plus so many standard errors."""
        count = len(self.gains)
        mean = fsum(self.gains) / count
        if count == 1:
            return mean + errors
        spread = fsum([(gain - mean) * (gain - mean) for gain in self.gains]) / (count - 1)
        return mean + errors * sqrt(spread / count)

    @property
    def merit(self) -> float:
        return self.bound(0 if self.equal else -_EVIDENCE)

    @property
    def hopeless(self) -> bool:
        return len(self.gains) >= (24 if self.equal else 8) and self.bound(1) < _NOTHING


def _rivals(moves: Sequence[Move], scored: Sequence[float], usual: int, chance: Chance) -> list[_Rival]:
    """The runners-up, the best move of some other actions, and the moves that the hints cannot tell from the best."""
    ranked = [index for _, _, index in sorted((-score, chance(), index) for index, score in enumerate(scored))]
    ranked.remove(usual)
    unhinted = moves[usual].act.hint is None
    equals = [index for index in ranked if scored[index] == scored[usual]][: _EQUALS if unhinted else _RUNNERS_UP]
    acts = [move.act for move in moves]
    best_of_act = {acts[usual]: usual}
    for index in ranked:
        best_of_act.setdefault(acts[index], index)
    lesser = [index for index in ranked if scored[index] < scored[usual]][:_RUNNERS_UP]
    chosen = dict.fromkeys([*equals, *lesser, *list(best_of_act.values())[1 : 1 + _OTHER_ACTIONS]])
    return [_Rival(index, scored[index] == scored[usual]) for index in chosen]


def race(match: Match, scored: Sequence[float], usual: int, budget: Budget, chance: Chance) -> int:
    """The index of the move to play. `usual` is that of the hints' choice."""
    rivals = _rivals(list(match.legal_moves()), scored, usual, chance)
    roll_outs = RollOuts(match, budget)
    # Successive halving: each stage has an equal share of the work, and the worse half then leaves.
    stages, stage, begun = len(rivals).bit_length(), 1, budget.spent
    with suppress(OutOfWork):
        samples = 0
        for _ in range(_MOST_SAMPLES):
            budget.spend(_WORK_TO_IMAGINE)
            if (imagined := imagined_alike(match, seed := new_seed(chance))) is None:
                continue
            samples += 1
            to_beat = roll_outs.worth_of(imagined, usual, seed)
            for rival in rivals:
                rival.gains.append(roll_outs.worth_of(imagined, rival.index, seed) - to_beat)
            rivals = sorted((rival for rival in rivals if not rival.hopeless), key=lambda rival: -rival.bound(0))
            if not rivals:
                break
            if samples >= 12 and rivals[0].bound(-_CERTAIN) > max([0, *(rival.bound(1) for rival in rivals[1:])]):
                break
            if samples >= 3 and (budget.spent - begun) * stages >= (budget.limit - begun) * stage:
                rivals, stage = rivals[: (len(rivals) + 1) // 2], stage + 1
    # A few samples can agree by luck, and would then look like certainty.
    proven = [rival for rival in rivals if len(rival.gains) >= (1 if rival.equal else 4) and rival.merit > _NOTHING]
    return max(proven, key=lambda rival: rival.merit).index if proven else usual
