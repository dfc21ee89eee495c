"""How well a position has turned out for one seat."""

from game.engine.match import Match
from game.engine.sides import sides
from game.rules.runtime.state import SEATS

_ALLY = 0.95
"""What an ally's win is worth. At much less, rivals on one side leave each other the risks, and lose together."""


def can_judge(match: Match) -> bool:
    """Whether the scenario says how a seat is doing before the end."""
    return match.scenario.standing is not None or bool(match.scenario.presentation.score)


def worth(start: Match, match: Match, seat: int) -> float:
    """From 0 to 1, with what its allies have gained."""
    if (result := match.result) is None:
        own = standing(match, seat)
        return own or _ALLY * max((standing(match, ally) for ally in _allies(start, match, seat)), default=0)
    if seat in result.winners:
        return 1
    return _ALLY if any(ally in result.winners for ally in _allies(start, match, seat)) else 0


def _allies(start: Match, match: Match, seat: int) -> list[int]:
    """The rest of its side, whom a seat helps even at its own cost; but nobody, if it was out of the game already."""
    side = sides(match)
    others = [each for each in range(match.players) if each != seat and side[seat] and side[each] == side[seat]]
    return others if others and standing(start, seat) > 0 else []


def standing(match: Match, seat: int) -> float:
    """From 0 to 1: the scenario's own measure, or else the lead in score of the seat's side."""
    scenario, state = match.scenario, match.state
    seats = state.slots[SEATS]
    with scenario.guard(state):
        if scenario.standing is not None:
            return min(max(float(scenario.standing(state, seats[seat]) or 0), 0), 1)
        points = [float(scenario.score(state, each)) for each in seats]
    side = sides(match)
    ours = [each for each in range(match.players) if each == seat or (side[seat] and side[each] == side[seat])]
    own = max(points[each] for each in ours)
    rival = max((points[each] for each in range(match.players) if each not in ours), default=0)
    return 0.5 + 0.5 * (own - rival) / (abs(own) + abs(rival) + 5)
