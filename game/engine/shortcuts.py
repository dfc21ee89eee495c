"""Takes one of a scenario's shortcuts. It goes into the history, so the match still saves and replays."""

from game.engine.history.entries import TABLE, redo_shortcut
from game.engine.match import Match
from game.engine.moves import IllegalMove
from game.files.problems import ScenarioError
from game.rules.runtime.decisions import Act


def why_no_shortcut(match: Match, act: Act) -> str:
    """Nothing if it can be taken."""
    state = match.state
    if state.decision is None:
        return "The game is over."
    if state.stack[-1][0] != "run_phase":
        return "Answer the open question first."
    with match.scenario.guard(state):
        return next((f"Its condition does not hold ({need.where})." for need in act.needs if not need.holds(state)), "")


def take_shortcut(match: Match, act: Act) -> None:
    """Raises IllegalMove, or ScenarioError for a fault in a rule. Either way the match is as it was."""
    if reason := why_no_shortcut(match, act):
        raise IllegalMove(reason)
    state = match.state.copy()
    state.fate, state.events = match.state.fate, None if match.state.events is None else match.state.events[:]
    with match.scenario.guard():
        redo_shortcut(state, match.scenario.functions.named, act)
    if state.decision is None and state.result is None:
        raise ScenarioError.at(act.where, 'the steps under "play" ran out before any "end"')
    match.state = state
    match.record(TABLE, act, (), state.drawn)
