"""Brings a match under edited rules with its position unchanged, and says what the edit would change in set-up."""

from collections.abc import Mapping
from contextlib import suppress

from game.engine.history.entries import OVERLAY_USED, REWOUND
from game.engine.match import Match
from game.engine.position import Position, written
from game.engine.replaying.carrying import carry_over
from game.files.problems import Problem, ScenarioError
from game.rules.about import OptionValue
from game.rules.scenario import Scenario
from game.rules.seat_options import is_option

_SET_UP_DECISIONS = 300
_MOST_SECONDS = 20


def kept_in_place(old: Match, scenario: Scenario) -> Match:
    """The history is kept if it leads to the same position; otherwise the new match begins at that position.

    Raises ScenarioError, which says why the position cannot be kept. The old match is not changed.
    """
    position = written(old.scenario, old.state)
    carried = carry_over(old, scenario, noted=False, seconds=_MOST_SECONDS)
    match = carried.match
    if match is None or carried.why or not _same(position, written(scenario, match.state)):
        options = {name: value for name, value in old.options.items() if is_option(scenario.about, name)}
        match = Match(scenario, old.players, old.seed, options, names=old.names, position=position)
        for call in (REWOUND, OVERLAY_USED):
            if call.id in old.calls:
                match.call(call)
    broken = {problem.message for problem in old.broken_invariants()}
    if newly := [problem for problem in match.broken_invariants() if problem.message not in broken]:
        raise ScenarioError(Problem(problem.where, f"{problem.message} in this position") for problem in newly)
    match.state.events = []
    return match


def _same(old: Position, new: Position) -> bool:
    def waiting(position: Position) -> list[object]:
        frames = position.get("under_way", ())
        return [frame for frame in frames if "phase" in frame] + [frame.get("at") for frame in frames[-1:]]

    rest = ("current", "round", "used", "deciding", "ending", "winners", "links")
    known = {frame.get("rule"): frame.get("with", {}) for frame in new.get("under_way", ())}
    for frame in old.get("under_way", ()):
        now = known.get(frame.get("rule"), {})
        if any(now.get(name, value) != value for name, value in frame.get("with", {}).items()):
            return False
    return not _difference(old, new) and all(old.get(k) == new.get(k) for k in rest) and waiting(old) == waiting(new)


def _difference(old: Position, new: Position) -> str:
    """The first thing on the table that differs. A field that only one side has is no difference."""
    for key, what in (("holds", "what {} holds"), ("laid", "where {} lies")):
        if id := next((id for id in {**old[key], **new[key]} if old[key].get(id) != new[key].get(id)), None):
            return what.format(id)
    groups = [("", old["state"], new["state"])]
    groups += [(f"{id}.", fields, new["fields"].get(id, {})) for id, fields in old["fields"].items()]
    return next((id + name for id, was, now in groups for name in was if now.get(name, was[name]) != was[name]), "")


def chosen_options(old: Match, scenario: Scenario) -> dict[str, OptionValue]:
    """Those that were set to something other than their default, and still exist."""
    defaults, about = {option.id: option.default for option in old.scenario.about.options}, scenario.about
    return {
        name: value for name, value in old.options.items() if is_option(about, name) and value != defaults.get(name)
    }


def set_up_change(old: Match, scenario: Scenario) -> str:
    """Something that a restart on the same seed would now set up differently; or nothing."""
    defaults = {option.id: option.default for option in old.scenario.about.options}
    for option in scenario.about.options:
        if old.options.get(option.id) == defaults.get(option.id, ...) != option.default:
            return f"the option {option.id}"
    with suppress(ScenarioError):
        before = _set_up(old, old.scenario, old.options)
        try:
            return _difference(before, _set_up(old, scenario, chosen_options(old, scenario)))
        except ScenarioError as error:
            return f"it now fails: {error.problems[0]}"
    return ""


def _set_up(old: Match, scenario: Scenario, options: Mapping[str, object]) -> Position:
    """The position as the first round begins, with the first answer given to every question before it."""
    match = Match(scenario, old.players, old.seed, options, watched=True)
    for _ in range(_SET_UP_DECISIONS if scenario.has_rounds else 0):
        if begun := next((event for event in match.state.events or () if event.kind == "round"), None):
            return written(scenario, begun.after)
        if match.result is None:
            match.state.events = []
            match.play(match.legal_moves()[0])
    return written(scenario, match.origin)
