"""The hard bot. It races the most promising moves over imagined matches, and overrules the hints only on evidence."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt

from game.bots.hinted import Chance, RandomBot, fair_scores, highest, imagined_alike, new_seed
from game.bots.rollout import WORK_PER_DECISION, foresight, roll_out
from game.engine.match import Match
from game.engine.moves import Move

BUDGET = 240_000
"""The work for one decision, counted in moves scored."""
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


class HardBot(RandomBot):
    def __init__(self, seed: int, effort: int) -> None:
        super().__init__(seed)
        self._budget = BUDGET * effort // 100

    def _index(self, match: Match, count: int) -> int:
        chance, seat, turns = self._chance, match.to_act, foresight(match)
        assert seat is not None
        scored = fair_scores(match, chance)
        usual = highest(scored, chance)
        rivals = _rivals(list(match.legal_moves()), scored, usual, chance)
        # Successive halving: each stage has an equal share of the work, and the worse half then leaves.
        stages, stage, work = len(rivals).bit_length(), 1, 0
        seeds = (new_seed(chance) for _ in range(_MOST_SAMPLES))
        worlds = ((seed, imagined) for seed in seeds if (imagined := imagined_alike(match, seed)))
        for samples, (seed, imagined) in enumerate(worlds, 1):
            to_beat, cost = roll_out(imagined, usual, seat, turns, seed)
            work += cost + _WORK_TO_IMAGINE
            for rival in rivals:
                worth, cost = roll_out(imagined, rival.index, seat, turns, seed)
                rival.gains.append(worth - to_beat)
                work += cost
            rivals = [rival for rival in rivals if not rival.hopeless]
            if not rivals:
                return usual
            if work >= self._budget:
                break
            rivals.sort(key=lambda rival: -rival.bound(0))
            if samples >= 12 and rivals[0].bound(-_CERTAIN) > max([0, *(rival.bound(1) for rival in rivals[1:])]):
                break
            if samples >= 3 and work * stages >= self._budget * stage:
                rivals, stage = rivals[: (len(rivals) + 1) // 2], stage + 1
        # A few samples can agree by luck, and would then look like certainty.
        proven = [rival for rival in rivals if len(rival.gains) >= (1 if rival.equal else 4) and rival.merit > _NOTHING]
        return max(proven, key=lambda rival: rival.merit).index if proven else usual
