"""Says why a move is not legal, from the same conditions that list the legal ones."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.files.problems import Where
from game.rules.runtime.decisions import Act, Decision, Need
from game.rules.runtime.state import State
from game.rules.runtime.values import Door, Route, Thing, Value


@dataclass(frozen=True)
class Refusal:
    parts: tuple[Value, ...] | None
    """The scenario's reason; empty if it gives none, and None where the action is out of sight."""
    where: Where
    progress: int = 0
    """How many choices were made before it was refused."""
    need: Need | None = None
    """The condition that failed; none where a choice did not offer what was wanted."""


def stands_for(option: Value, target: Value) -> bool:
    """Whether a click on the target means this option."""
    if isinstance(target, Thing) and isinstance(option, Route):
        return option.c_end is target
    if isinstance(target, Thing) and isinstance(option, Door):
        return option.c_room is target
    return bool(option == target)


def refusal(state: State, decision: Decision, act: Act, wanted: Sequence[Value] = ()) -> Refusal | None:
    """Why no legal move of the act begins with the wanted choices; None if one does."""
    if hiding := _hidden_by(state, decision.context, act):
        return Refusal(None, hiding.where, need=hiding)
    return _refusal(state, decision.context, act, wanted, ())


def _hidden_by(state: State, context: tuple[Value, ...], act: Act) -> Need | None:
    """A piece's action is hidden when its `if` holds for no piece, whichever of its `needs` would fail sooner."""
    hiding = [need for need in act.needs if need.reason is None]
    if failed := next((need for need in hiding if need.level == 0 and not need.holds(state, *context)), None):
        return failed
    of_piece = [need for need in hiding if need.level == 1 and act.choices[0].name == "it"]
    in_sight = not of_piece or any(
        all(need.holds(state, *context, it) for need in of_piece) for it in act.choices[0].options(state, *context)
    )
    return None if in_sight else of_piece[0]


def _refusal(
    state: State, context: tuple[Value, ...], act: Act, wanted: Sequence[Value], made: tuple[Value, ...]
) -> Refusal | None:
    level, given = len(made), (*context, *made)
    for need in act.needs:
        if need.level == level and not need.holds(state, *given):
            return Refusal(need.reason and need.reason(state, *given), need.where, level, need)
    if level == len(act.choices):
        return None
    choice = act.choices[level]
    options = choice.options(state, *given)
    if level < len(wanted):
        options = [option for option in options if stands_for(option, wanted[level])]
        if not options:
            target = wanted[level].c_end if isinstance(wanted[level], Route) else wanted[level]
            reason = choice.why_not(state, *given, target) if choice.why_not and isinstance(target, Thing) else None
            return Refusal(reason or (), act.where, level)
    if not options:
        return Refusal(choice.if_none(state, *given) if choice.if_none else (), act.where, level)
    refusals = []
    for option in options:
        if (found := _refusal(state, context, act, wanted, (*made, option))) is None:
            return None
        refusals.append(found)
    return max(refusals, key=lambda found: (found.parts is not None, bool(found.parts), found.progress))
