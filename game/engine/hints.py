"""Scores the legal moves by the scenario's hints."""

from collections.abc import Sequence
from itertools import groupby
from operator import itemgetter
from typing import cast

from game.engine.match import Match
from game.engine.moves import IllegalMove, Moves
from game.engine.secrecy.guarded import GuardedSlots, SecretRead
from game.engine.secrecy.planned import plain_slots
from game.rules.runtime.decisions import Decision, Group
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Value

_ACT = itemgetter(0)


def scores(match: Match, *, explaining: bool = False) -> list[float]:
    """One for each legal move, in order. In a hint, `knows` asks what the deciding seat knows."""
    if (decision := match.state.decision) is None:
        raise IllegalMove("the game is over")
    state, groups = State(match.state.slots, match.state.graph, 0), decision.groups
    if decision.point in match.scenario.secrets.handling:
        groups = cast("Moves", match.legal_moves()).groups
    state.explaining = explaining
    try:
        return _scored(state, decision, groups)
    except FAULTS as error:
        raise match.scenario.fault(error, decision.point.where) from error


def scores_in_sight(match: Match) -> list[float] | None:
    """The same, if the hints read nothing that the deciding seat cannot see, and meet no fault.

    What the unfinished rules hand to a hint is not checked: see `Secrets.prying`.
    """
    scenario, real, decision = match.scenario, match.state, match.state.decision
    assert decision is not None
    try:
        if decision.point in scenario.secrets.handling:
            offered = [group for group in decision.groups if group[0] in scenario.secrets.blind]
            GuardedSlots(scenario, real, decision.seat).check((*decision.context, *offered))
        try:
            if (slots := plain_slots(scenario, real, decision)) is not None:
                return _scored(State(slots, real.graph, 0), decision, decision.groups)
        except (SecretRead, *FAULTS):
            pass  # The seat may be looking into its own hand, or the hints may never come to that secret.
        slots = cast("list[Value]", GuardedSlots(scenario, real, decision.seat))
        return _scored(State(slots, real.graph, 0), decision, decision.groups)
    except (SecretRead, *FAULTS):
        return None


def _scored(state: State, decision: Decision, groups: Sequence[Group]) -> list[float]:
    scored: list[float] = []
    state.readers, state.answers = (state.slots[SEATS][decision.seat],), {}
    for act, its_groups in groupby(groups, _ACT):
        if act.hint:
            state.fuel = STEPS
            scored += act.hint(state, *decision.context, its_groups)
        else:
            for _, _, options in its_groups:
                scored += [0] * (1 if options is None else len(options))
    return scored
