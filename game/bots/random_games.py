"""Games played on at random, from which hard learns about a game that has no hints."""

from collections.abc import Iterator
from contextlib import suppress

from game.bots.budget import WORK_PER_DECISION, Budget, OutOfWork
from game.bots.hinted import Chance
from game.bots.rollout import LONGEST
from game.engine.match import Match
from game.files.problems import ScenarioError

_FEW = 4


def random_games(start: Match, budget: Budget, chance: Chance) -> Iterator[Match]:
    """Each at its end, or at its first die or shuffle. They go on until the budget is spent, or one meets a fault."""
    with suppress(OutOfWork, ScenarioError):
        while True:
            match = start.copy()
            for _ in range(LONGEST):
                moves = match.legal_moves()
                count = len(moves)
                budget.spend(WORK_PER_DECISION + count // 8)
                match.play(moves[int(chance() * count)])
                if match.result or match.state.drawn:
                    break
            yield match


def random_endings(start: Match, budget: Budget, chance: Chance) -> list[Match] | None:
    """A few, for at most a third of the budget. None if one meets a die or a shuffle."""
    ends: list[Match] = []
    with budget.share(1, 3):
        for end in random_games(start, budget, chance):
            if end.state.drawn:
                return None
            ends.append(end)
            # A game that is cut off teaches nothing, so none starts once a third of that share has gone.
            if len(ends) == _FEW or budget.spent * 3 >= budget.limit:
                break
    return ends
