"""Whether a decision let a secret out, even for a moment, or had an outcome that hangs on one."""

from itertools import pairwise

from game.engine.history.entries import Entry, redo
from game.engine.match import Match
from game.engine.secrecy.sight import hidden_things, same_sight, turned_up, witnessed
from game.engine.secrecy.trail import Step, secret_values
from game.engine.secrecy.viewer import Viewer
from game.files.problems import ScenarioError
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.held import holds_secret
from game.rules.runtime.state import State
from game.rules.runtime.values import Site, Thing
from game.rules.scenario import Scenario

_OTHER_DEALS = 8


def reveals(match: Match, entry: Entry) -> bool:
    scenario = match.scenario
    if not scenario.has_secrets and not scenario.secret_rules:
        return False
    before = match.copy()
    before.state, before.history = match.position_after(entry.before), entry.before
    after = before.state.copy()
    after.events = []
    try:
        redo(after, scenario.functions.named, entry)
        return (
            any(_uncovered(scenario, seat, before.state, after) for seat in range(match.players))
            or _used_up(before, after)
            or _hung_on_a_secret(before, entry, after)
        )
    except (*FAULTS, ScenarioError):
        return True


def _hidden(viewer: Viewer) -> set[Thing | int]:
    """The things, and the slots of the fields and secret rules, that the viewer does not know."""
    rules, state = viewer.scenario.secret_rules.values(), viewer.state
    unknown = [rule.slot for rule in rules if rule.in_force(state) and not viewer.among(rule.seen_by(state))]
    return {*viewer.hidden_slots(), *hidden_things(viewer), *unknown}


def _uncovered(scenario: Scenario, seat: int, before: State, after: State) -> bool:
    events = after.events or ()
    positions = [before, *(event.after for event in events if event.kind != "decided"), after]
    hidden = [_hidden(Viewer(scenario, state, seat)) for state in positions]
    if any(earlier - later for earlier, later in pairwise(hidden)) or (after.result is not None and hidden[-1]):
        return True
    if any(event.kind == "revealed" for event in events):
        return True
    shown = {thing for event in events for thing in turned_up(event)}
    for _, _, options in after.decision.groups if after.decision else ():
        shown.update(option.c_room for option in options or () if type(option) is Site)
    return not shown.isdisjoint(hidden[0])


def _used_up(before: Match, after: State) -> bool:
    """Whether the rules held a secret decision, and are now done with it."""

    def secret(step: Step) -> bool:
        return bool(step.answer and step.before.decision and step.before.decision.hides(step.answer[0]))

    held, kept = (secret_values(before.scenario, state.stack) for state in (before.state, after))
    done = len(kept) < len(held) or not holds_secret(after.stack, before.scenario.secrets.held)
    return done and any(map(secret, before.secret_steps()))


def _hung_on_a_secret(before: Match, entry: Entry, after: State) -> bool:
    """Tries the move with the secrets dealt otherwise. If the seat would have seen something else, it has learnt."""
    scenario, seat = before.scenario, entry.seat
    if not _hidden(before.viewer(seat)) and not before.secret_steps():
        return False
    real = [(move.act, move.choices) for move in before.legal_moves()]
    index, seen = real.index((entry.act, entry.choices)), witnessed(scenario, seat, after)
    for seed in range(_OTHER_DEALS):
        other = before.imagine(seat, seed)
        if len(moves := other.legal_moves()) == len(real):
            other.state.events = []
            other.play(moves[index])
            if not same_sight(scenario, seat, after, other.state) or witnessed(scenario, seat, other.state) != seen:
                return True
    return False
