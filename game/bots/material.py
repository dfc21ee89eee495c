"""A measure for a game that gives none: the lead in pieces, if random games show that it goes with winning."""

from collections.abc import Sequence
from contextlib import suppress

from game.bots.budget import WORK_PER_DECISION, Budget, OutOfWork
from game.bots.hinted import Chance
from game.bots.minimax import Lead
from game.bots.rollout import LONGEST
from game.engine.match import Match
from game.files.problems import ScenarioError
from game.rules.runtime.state import SEATS

_GAMES = 4
_CLEAR_LEAD = 2
"""Whoever moves last may be one piece ahead, whatever the game is about."""


def random_endings(start: Match, budget: Budget, chance: Chance) -> list[Match] | None:
    """A few games played on at random, for at most a third of the budget. None if one meets a die or a shuffle."""
    ends: list[Match] = []
    with suppress(OutOfWork, ScenarioError), budget.share(1, 3):
        # A game that is cut off teaches nothing, so none starts once a third of that share has gone.
        while len(ends) < _GAMES and budget.spent * 3 < budget.limit:
            match = start.copy()
            for _ in range(LONGEST):
                if not (moves := match.legal_moves()):
                    break
                budget.spend(WORK_PER_DECISION + len(moves) // 8)
                match.play(moves[int(chance() * len(moves))])
                if match.state.drawn:
                    return None
            ends.append(match)
    return ends


def material_lead(match: Match, ends: Sequence[Match]) -> Lead | None:
    """For two seats. Where the winner is the one with fewer pieces in play, so is the lead."""
    pieces = [(thing.f_place, thing.f_owner) for thing in match.scenario.world.things.values() if thing.role == "piece"]

    def ahead(position: Match, seat: int) -> int:
        slots = position.state.slots
        owners = [slots[owner] for place, owner in pieces if slots[place] is not None]
        return owners.count(slots[SEATS][seat]) - owners.count(slots[SEATS][1 - seat])

    leads = [ahead(end, end.result.winners[0]) for end in ends if end.result and len(end.result.winners) == 1]
    if max(map(abs, leads), default=0) < _CLEAR_LEAD or min(leads) * max(leads) < 0:
        return None
    each = (1 if sum(leads) > 0 else -1) / len(pieces)
    return lambda position, seat: each * ahead(position, seat)
