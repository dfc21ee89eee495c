"""The hard bot. It starts from the hints' choice, and picks the search that suits the game."""

from collections.abc import Sequence
from itertools import chain
from math import inf, isclose

from game.bots.budget import Budget
from game.bots.claims import best_claim, is_a_game_of_claims
from game.bots.hinted import RandomBot, fair_scores, highest, new_seed
from game.bots.material import material_lead
from game.bots.minimax import Lead, Minimax
from game.bots.race import Race
from game.bots.random_games import random_endings, random_games
from game.bots.rollout import has_hints
from game.bots.worth import can_judge, standing
from game.engine.match import Match
from game.engine.sides import sides
from game.files.problems import ScenarioError

BUDGET = 240_000
"""The work for one decision, counted in moves scored."""
_TIMES_FOR_CLAIMS = 3
"""A game of claims has so many more budgets for its random games, of which it needs hundreds."""
_CHECKS = 500


def _is_open_duel(match: Match) -> bool:
    """Two rivals with no secrets, and a `standing` that is cheap enough to read at every position."""
    if match.players != 2 or match.scenario.has_secrets or match.scenario.standing_recurses:
        return False
    one, other = sides(match.copy())
    return not one or one != other


class _LeadInStanding:
    """Where the two standings have kept adding up to 1, it goes on to read only one, which halves the cost."""

    def __init__(self) -> None:
        self._checks_left: float = _CHECKS

    def __call__(self, match: Match, seat: int) -> float:
        own = standing(match, seat)
        if not self._checks_left:
            return 2 * own - 1
        other = standing(match, 1 - seat)
        self._checks_left = self._checks_left - 1 if isclose(own + other, 1) else inf
        return own - other


class HardBot(RandomBot):
    def __init__(self, seed: int, effort: int) -> None:
        super().__init__(seed)
        self._limit = BUDGET * effort // 100

    def _index(self, match: Match, count: int) -> int:
        chance, budget = self._chance, Budget(self._limit * match.scenario.effort // 100)
        scored = fair_scores(match, chance)
        usual = highest(scored, chance)

        def race() -> int:
            return Race(match, scored, usual, budget, chance).best()

        if not _is_open_duel(match):
            return race()
        imagined = match.imagine(match.to_act, new_seed(chance))
        lead: Lead | None = _LeadInStanding()
        if not can_judge(match):
            if (ends := random_endings(imagined, budget, chance)) is None:
                return race()
            lead = material_lead(imagined, ends)
        if lead:
            found = self._minimax(imagined, lead, scored, usual, budget)
            return race() if found is None else found
        # With no measure, roll-outs choose, and the rest of the work looks for a forced win or loss.
        if not has_hints(match) and ends and is_a_game_of_claims(imagined, ends):
            games = random_games(imagined, Budget(budget.limit * _TIMES_FOR_CLAIMS), chance)
            usual = best_claim(imagined, chain(ends, games))
        else:
            with budget.share(2, 3):
                usual = race()
        found = self._minimax(imagined, None, scored, usual, budget)
        return usual if found is None else found

    def _minimax(
        self, match: Match, lead: Lead | None, scored: Sequence[float], usual: int, budget: Budget
    ) -> int | None:
        ranks = [(index != usual, -score, self._chance()) for index, score in enumerate(scored)]
        try:
            return Minimax(match, lead, budget).best(sorted(range(len(ranks)), key=ranks.__getitem__))
        except ScenarioError:
            # A fault in a hint for a position that is only imagined must not stop the real game.
            return None
