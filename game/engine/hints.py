"""Scores the legal moves by the scenario's hints."""

from game.engine.match import Match
from game.engine.moves import IllegalMove, Moves
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS


def scores(match: Match, *, explaining: bool = False) -> list[float]:
    """One for each legal move, in order. In a hint, `knows` asks what the deciding seat knows."""
    state = match.state
    if not isinstance(moves := match.legal_moves(), Moves):
        raise IllegalMove("the game is over")
    decision = moves.decision
    scored: list[float] = []
    state.readers, state.explaining = (state.slots[SEATS][decision.seat],), explaining
    try:
        for act, first, last in moves.groups:
            options = (None,) if last is None else last
            state.fuel = STEPS
            scored += act.hint(state, *decision.context, *first, options) if act.hint else [0] * len(options)
    except FAULTS as error:
        raise match.scenario.fault(error, decision.point.where) from error
    finally:
        state.readers, state.explaining = None, False
    return scored
