"""The moves that challenge the hints' choice, and the evidence for each."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt

from game.bots.hinted import Chance
from game.engine.moves import Move

FEWEST_RUNNERS_UP = 3
_OTHER_ACTIONS, _EQUALS, _EQUALS_WITH_NO_HINT = 3, 3, 40
NOTHING = 1e-9


@dataclass
class Gains:
    """How much better a move did than the hints' choice, in each imagined match where both were played."""

    each: list[float] = field(default_factory=list)

    @property
    def mean(self) -> float:
        return fsum(self.each) / len(self.each)

    @property
    def error(self) -> float:
        """The standard error of the mean."""
        if (count := len(self.each)) < 2:
            return 1
        mean = self.mean
        return sqrt(fsum([(gain - mean) * (gain - mean) for gain in self.each]) / (count - 1) / count)

    def bound(self, errors: float) -> float:
        return self.mean + errors * self.error

    def prove(self, errors: float, samples: int) -> bool:
        """A few samples can agree by luck, and would then look like certainty."""
        return len(self.each) >= samples and self.bound(-errors) > NOTHING

    def rule_out(self, gain: float, samples: int) -> bool:
        return len(self.each) >= samples and self.bound(1) < gain


def shortlist(moves: Sequence[Move], scored: Sequence[float], usual: int, runners_up: int, chance: Chance) -> list[int]:
    """The indexes of the moves that tie with `usual`, the runners-up, other amounts, and the best of other actions."""
    ranked = [index for _, _, index in sorted((-score, chance(), index) for index, score in enumerate(scored))]
    ranked.remove(usual)
    most_equals = _EQUALS if moves[usual].act.hint else _EQUALS_WITH_NO_HINT
    equals = [index for index in ranked if scored[index] == scored[usual]][:most_equals]
    plans = [_plan(move) for move in moves]
    lesser = _first_of_each(plans, [usual, *[index for index in ranked if scored[index] < scored[usual]]])
    actions = _first_of_each([move.act for move in moves], [usual, *ranked])
    amounts = [index for index, other in enumerate(plans) if other == plans[usual]]
    spread = [amounts[(len(amounts) - 1) * part // 2] for part in range(3)]
    next_best = [index for index in ranked if plans[index] == plans[usual]][: 2 if len(lesser) == 1 else 0]
    found = [*equals, *lesser[1 : 1 + runners_up], *spread, *next_best, *actions[1 : 1 + _OTHER_ACTIONS]]
    return [index for index in dict.fromkeys(found) if index != usual]


def _plan(move: Move) -> Hashable:
    """The same for moves that differ only in an amount, which would otherwise fill the list."""
    return id(move.group) if type(move.last) is int else object()


def _first_of_each(kinds: Sequence[Hashable], indexes: Sequence[int]) -> list[int]:
    first: dict[Hashable, int] = {}
    for index in indexes:
        first.setdefault(kinds[index], index)
    return list(first.values())
