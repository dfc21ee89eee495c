"""Whether a decision let a secret out, even for a moment, or had an outcome that hangs on one."""

from itertools import pairwise
from typing import TYPE_CHECKING

from game.engine.history import Entry, redo
from game.engine.imagining import imagined, secrets
from game.engine.moves import Moves
from game.engine.secrecy import Viewer
from game.engine.view import HIDDEN, view
from game.rules.compiler.faults import FAULTS
from game.rules.runtime.decisions import resume
from game.rules.runtime.state import Happening, State
from game.rules.runtime.values import Site, Thing, Value, plain
from game.rules.scenario import Scenario

if TYPE_CHECKING:
    from game.engine.match import Match

_OTHER_DEALS = 8


def reveals(match: "Match", entry: Entry) -> bool:
    scenario = match.scenario
    if not scenario.presentation.secret_piles and not scenario.presentation.secret_fields:
        return False
    before = match.position_after(entry.before)
    after = before.copy()
    after.events = []
    try:
        redo(after, scenario.unit.namespace, entry)
        return any(_uncovered(scenario, seat, before, after) for seat in range(match.players)) or _hung_on_a_secret(
            scenario, entry, before, after
        )
    except FAULTS:
        return True


def _hidden(viewer: Viewer) -> set[Thing | int]:
    closed, slots = secrets(viewer)
    return {*slots, *(piece for pile in closed for piece in viewer.state.d[pile.f_pieces])}


def _uncovered(scenario: Scenario, seat: int, before: State, after: State) -> bool:
    events = after.events or ()
    positions = [before, *(event.after for event in events if event.kind != "decided"), after]
    hidden = [_hidden(Viewer(scenario, state, seat)) for state in positions]
    if any(earlier - later for earlier, later in pairwise(hidden)) or (after.result is not None and hidden[-1]):
        return True
    shown = {event.details[0] for event in events if event.kind == "shown"}
    for _, _, options in after.decision.groups if after.decision else ():
        shown.update(option.c_room for option in options or () if type(option) is Site)
    return not shown.isdisjoint(hidden[0])


def _hung_on_a_secret(scenario: Scenario, entry: Entry, before: State, after: State) -> bool:
    """Tries the move with the secrets dealt otherwise. If the seat would have seen something else, it has learnt."""
    viewer = Viewer(scenario, before, entry.seat)
    if before.decision is None or not _hidden(viewer):
        return False
    real = [(move.act, move.choices) for move in Moves(before.decision, lambda *_: "")]
    index, seen = real.index((entry.act, entry.choices)), _seen(scenario, entry.seat, after)
    for seed in range(_OTHER_DEALS):
        other = imagined(viewer, seed)
        if other.decision is None or other.decision.size != len(real):
            continue
        move = Moves(other.decision, lambda *_: "")[index]
        other.events = []
        resume(other, scenario.unit.namespace, (move.act, move.choices))
        if _seen(scenario, entry.seat, other) != seen:
            return True
    return False


def _seen(scenario: Scenario, seat: int, state: State) -> Value:
    def heard(event: Happening) -> Value:
        viewer = Viewer(scenario, event.after, seat)
        if not viewer.among(event.details[-1]):
            return None
        return plain(event.details[:2], lambda thing: thing.id if viewer.sees(thing) else HIDDEN)

    return view(Viewer(scenario, state, seat)), [heard(event) for event in state.events or () if event.kind == "said"]
