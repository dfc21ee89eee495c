"""Scores the legal moves by the scenario's hints."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import cast

from game.engine.match import Match
from game.engine.moves import IllegalMove, Moves
from game.engine.secrecy.guarded import GuardedSlots, SecretRead
from game.rules.runtime.decisions import Decision, Group
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Value

_ACT = itemgetter(0)


def scores(match: Match, *, explaining: bool = False) -> list[float]:
    """One for each legal move, in order. In a hint, `knows` asks what the deciding seat knows."""
    if not isinstance(moves := match.legal_moves(), Moves):
        raise IllegalMove("the game is over")
    state = State(match.state.slots, match.state.graph, 0)
    state.explaining = explaining
    try:
        return _scored(state, moves.decision, moves.groups)
    except FAULTS as error:
        raise match.scenario.fault(error, moves.decision.point.where) from error


def scores_in_sight(match: Match) -> list[float] | None:
    """The same, if the hints read nothing that the deciding seat cannot see, and meet no fault.

    What the unfinished rules hand to a hint is not checked: see `Secrets.prying`.
    """
    scenario, real, decision = match.scenario, match.state, match.state.decision
    assert decision is not None
    try:
        slots = GuardedSlots(scenario, real, decision.seat)
        if decision.point in scenario.secrets.handling:
            slots.check(decision.context)
            slots.check(decision.groups)
        return _scored(State(cast("list[Value]", slots), real.graph, 0), decision, decision.groups)
    except (SecretRead, *FAULTS):
        return None


def _scored(state: State, decision: Decision, groups: Sequence[Group]) -> list[float]:
    scored: list[float] = []
    state.readers = (state.slots[SEATS][decision.seat],)
    for act, its_groups in groupby(groups, _ACT):
        if act.hint:
            state.fuel = STEPS
            scored += act.hint(state, *decision.context, its_groups)
        else:
            for _, _, options in its_groups:
                scored += [0] * (1 if options is None else len(options))
    return scored
