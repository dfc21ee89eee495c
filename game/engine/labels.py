"""Words for a move and for its refusal, as the Python interface gives them."""

from collections.abc import Sequence

from game.engine.moves import Move
from game.engine.refusal import refusal
from game.engine.secrecy import Viewer
from game.engine.secrecy.handles import has_handle
from game.engine.wording import own_name, sentence
from game.rules.runtime.decisions import Act, Decision
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing, Value, things_in
from game.rules.scenario import Scenario


def label(
    scenario: Scenario, names: Sequence[str], state: State, act: Act, context: Sequence[Value], choices: Sequence[Value]
) -> str:
    state.fuel = STEPS
    try:
        return named(scenario, names, act.label(state, *context, *choices))
    except FAULTS as error:
        if not has_handle([context, choices]):
            raise scenario.fault(error) from error
    # The label needs the face of something that is face down.
    title = act.id.replace("_", " ").capitalize()
    return f"{title}: {named(scenario, names, [choices])}" if choices else title


def named(scenario: Scenario, names: Sequence[str], parts: Sequence[Value], viewer: Viewer | None = None) -> str:
    def name(thing: Thing) -> str:
        if viewer and not viewer.sees(thing):
            return scenario.presentation.back(thing)[0]
        return own_name(thing, names)

    return sentence(parts, name, scenario.terms)


def why_illegal(viewer: Viewer, names: Sequence[str], decision: Decision, move: Move) -> str:
    """The scenario's own reason, unless that could tell of something that the deciding seat cannot see."""
    scenario, state = viewer.scenario, viewer.state
    if (
        move.act in decision.point.acts
        and all(map(viewer.sees, things_in(move.choices)))
        and not has_handle(move.known)
    ):
        with scenario.guard(state):
            found = refusal(state, decision, move.act, move.choices)
        if found and found.parts:
            return named(scenario, names, found.parts, viewer)
    return f'"{move.label}" is not one of the moves that {names[decision.seat]} may make now'
