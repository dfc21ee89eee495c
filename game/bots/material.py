"""A measure for a game that gives none: the lead in pieces, if random games show that it goes with winning."""

from collections.abc import Sequence

from game.bots.minimax import Lead
from game.engine.match import Match
from game.rules.runtime.state import SEATS

_CLEAR_LEAD = 2
"""Whoever moves last may be one piece ahead, whatever the game is about."""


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
