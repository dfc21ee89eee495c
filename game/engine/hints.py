"""Scores the legal moves by the scenario's hints."""

from game.engine.match import Match
from game.engine.moves import IllegalMove, Moves
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.limits import STEPS


def scores(match: Match) -> list[float]:
    """One for each legal move, in order."""
    state = match.state
    if not isinstance(moves := match.legal_moves(), Moves):
        raise IllegalMove("the game is over")
    decision = moves.decision
    scored: list[float] = []
    try:
        for act, first, last in moves.groups:
            options = (None,) if last is None else last
            state.fuel = STEPS
            scored += act.hint(state, *decision.context, *first, options) if act.hint else [0] * len(options)
    except FAULTS as error:
        raise match.scenario.fault(error, decision.point.where) from error
    return scored
