"""Which side each seat is on. A side may be secret, so this is for reports and imagined matches."""

from game.engine.match import Match
from game.engine.wording import words
from game.rules.runtime.state import SEATS


def sides(match: Match) -> list[str]:
    """The name of each seat's side, which is empty where it has none."""
    scenario, state = match.scenario, match.state
    if scenario.side is None:
        return [""] * match.players
    with scenario.guard(state):
        found = [scenario.side(state, seat) for seat in state.slots[SEATS]]
    terms = scenario.terms
    return [words(side, lambda thing: thing.c_name, terms) if side else "" for side in found]
