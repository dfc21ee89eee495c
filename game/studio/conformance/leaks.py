"""Compares all that a seat is shown across matches that differ only in what it may not know, and finds the line."""

import sys
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise, product
from random import Random
from types import FrameType
from typing import Any

from game.engine import show
from game.engine.hints import scores
from game.engine.match import Match
from game.engine.secrecy.guessing import guess
from game.engine.secrecy.sight import masked, same_sight, witnessed
from game.engine.secrecy.viewer import Viewer
from game.engine.show.guides import guides_as_written
from game.engine.show.reasons import reason
from game.files.problems import Problem, ScenarioError, Where
from game.rules.program.secrets import Guess
from game.rules.runtime.decisions import Act
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing, Value, Verbatim, plain

_CLICKS, _MOVES, _BRANCHES = 4, 4, 30
_ODDS_SECONDS = 0.02
Showing = Callable[[Match, int], object]


def _moves(match: Match, seat: int) -> object:
    return [(move.action, move.args) for move in match.legal_moves()]


def _labels(match: Match, seat: int) -> object:
    return [move.label for move in match.legal_moves()]


def _reason(match: Match, seat: int) -> object:
    scored = scores(match)
    return reason(match, scored.index(max(scored)))


def _odds(match: Match, seat: int) -> object:
    move = next((move for move in match.legal_moves() if move.act.odds), None)
    reckoning = move and show.odds(match, move)
    return reckoning and (reckoning.work(_ODDS_SECONDS), reckoning.done)


def _refusals(targets: Sequence[Thing]) -> Showing:
    def refusals(match: Match, seat: int) -> object:
        acts = match.state.decision.point.acts if match.state.decision else ()
        return [show.why_not(match, act.id, (), target.id) for act in acts if act.choices for target in targets]

    return refusals


_TO_ALL: dict[str, Showing] = {"the table": show.table, "the rule book": show.pages, "a guide": guides_as_written}
_TO_ACT: dict[str, Showing] = {
    "which moves are legal": _moves,
    "a move's label": _labels,
    "the question": lambda match, _: show.question(match),
    "a tip": lambda match, _: show.tips(match),
    "a hint": lambda match, _: scores(match),
    "a hint's reason": _reason,
}


def check_shown(match: Match, other: Match, seat: int, random: Random) -> None:
    """Raises ScenarioError, at the line that leaks."""
    showings = dict(_TO_ALL)
    if seat == match.to_act:
        viewer, state = match.viewer(seat), match.state
        things = [t for t in match.scenario.world.things.values() if state.space_of(t) in state.graph.near]
        things = [thing for thing in things if thing.role != "pile" and viewer.sees(thing)]
        showings = {**_TO_ACT, "a refusal": _refusals(random.sample(things, min(len(things), _CLICKS))), **showings}
    for what, showing in showings.items():
        # Text, since two picks that are equal may still differ in their notes.
        if repr(showing(match.copy(), seat)) != repr(showing(other.copy(), seat)):
            where = _first_difference(match, other, seat, _conditions if showing is _moves else showing)
            raise _leak(where or match.scenario.where, f"{what} depends on a secret from seat {seat + 1} here")
    if seat == match.to_act and match.state.decision:
        one, two = _odds(match, seat), _odds(other, seat)
        if one != two and all(isinstance(odds, tuple) and odds[1] for odds in (one, two)):
            raise _leak(match.state.decision.point.where, f"the odds depend on a secret from seat {seat + 1} here")


def _leak(where: Where, message: str) -> ScenarioError:
    return ScenarioError([Problem(where, message)])


def _conditions(match: Match, seat: int) -> None:
    """Runs one by one the rules that list the moves together."""
    state, decision = match.state, match.state.decision

    def through(act: Act, made: tuple[Value, ...]) -> None:
        assert decision is not None
        state.fuel, given = STEPS, (*decision.context, *made)
        if all(need.holds(state, *given) for need in act.needs if need.level == len(made)) and act.choices[len(made) :]:
            for option in act.choices[len(made)].options(state, *given)[:_BRANCHES]:
                through(act, (*made, option))

    with match.scenario.guard():
        for act in decision.point.acts if decision else ():
            through(act, ())
        if decision:
            decision.point.lister(state, *decision.context)


def _first_difference(match: Match, other: Match, seat: int, showing: Showing) -> Where | None:
    """The rule that gives something else in the other match: one that gives text, if there is one."""
    one, two = (_results(each.copy(), seat, showing) for each in (match, other))
    differing = [(not text, where) for key, (value, text, where) in one.items() if key in two and two[key][0] != value]
    return min(differing, key=lambda found: found[0])[1] if differing else None


def _results(match: Match, seat: int, showing: Showing) -> dict[object, tuple[Value, bool, Where]]:
    """For each call of a compiled rule from outside the rules, what it gave as the seat sees it, and its line."""
    lines, calls, inside = match.scenario.functions.lines, list[tuple[str, int, Value]](), list[FrameType]()

    def note(frame: FrameType, event: str, value: Any) -> None:
        if frame.f_code.co_filename in lines and frame.f_code.co_name != "<module>":
            if event == "call":
                inside.append(frame)
            elif event == "return" and inside.pop() and not inside:
                calls.append((frame.f_code.co_filename, frame.f_lineno, value))

    earlier = sys.getprofile()
    sys.setprofile(note)
    try:
        showing(match, seat)
    finally:
        sys.setprofile(earlier)
    viewer, counts, results = match.viewer(seat), dict[str, int](), dict[object, tuple[Value, bool, Where]]()
    for file, line, value in calls:
        counts[file] = counts.get(file, 0) + 1
        text = type(value) is tuple and any(type(part) is Verbatim for part in value)
        results[file, counts[file]] = repr(masked(viewer, value)), text, lines[file][line - 1]
    return results


class _Listening(State):
    """Notes the line of each `say`."""

    said: list[tuple[str, int]]

    def tell(self, kind: str, *details: Value) -> None:
        super().tell(kind, *details)
        if kind == "said":
            caller = sys._getframe(1)
            self.said.append((caller.f_code.co_filename, caller.f_lineno))


def check_log(match: Match, other: Match, seat: int, random: Random) -> None:
    """A `say` with no `seen_by` may not quote what is still a secret after the move. Raises ScenarioError."""
    scenario, moves = match.scenario, list(match.legal_moves())
    if not scenario.secrets.quoting or len(moves) != len(others := other.legal_moves()):
        return
    for index in random.sample(range(len(moves)), min(len(moves), _MOVES)):
        if moves[index].act is not others[index].act:
            continue
        one, two = (_played(each, index, match.state.luck) for each in (match, other))
        shown = scenario.presentation
        moving = {*shown.trails.values(), *(piece.f_place for piece in shown.hidden_places)}
        hidden = Viewer(scenario, match.state, seat).hidden_slots() - moving
        kept = all(
            one.slots[slot] == match.state.slots[slot] and two.slots[slot] == other.state.slots[slot] for slot in hidden
        )
        if one.result is not None or not kept or not same_sight(scenario, seat, one, two):
            continue
        _compare_quotes(match, seat, one, two)


def _compare_quotes(match: Match, seat: int, one: _Listening, two: _Listening) -> None:
    deeds = [[event for event in witnessed(match.scenario, seat, state) if event[0] != "said"] for state in (one, two)]
    pairs = zip(_quotes(match, seat, one), _quotes(match, seat, two), strict=False)
    for (where, words), (there, theirs) in pairs if deeds[0] == deeds[1] else ():
        if where == there and words != theirs:
            advice = 'give it a "seen_by", which is "everyone" if that is meant'
            raise _leak(where, f"this line of the log quotes a secret from seat {seat + 1}; {advice}")


def check_unseen_moves(match: Match, random: Random) -> None:
    """Of two moves that put a piece where a seat cannot see it, nothing may tell which. Raises ScenarioError."""
    scenario, decision, moves = match.scenario, match.state.decision, list(match.legal_moves())
    if not scenario.presentation.hidden_places or decision is None:
        return
    tried = sorted(random.sample(range(len(moves)), min(len(moves), _MOVES)))
    played = [(moves[index].act, _played(match, index, match.state.luck)) for index in tried]
    for seat, ((act, one), (_, two)) in product(range(match.players), pairwise(played)):
        missing = Viewer(scenario, one, seat).missing()
        apart = any(one.slots[piece.f_place] is not two.slots[piece.f_place] for piece in missing)
        if seat != decision.seat and apart and not one.result and same_sight(scenario, seat, one, two):
            _compare_quotes(match, seat, one, two)
            if not (decision.hides(act) or one.drawn or two.drawn):
                message = f'this choice would show seat {seat + 1} where a hidden piece goes; give it "secret: true"'
                raise _leak(act.where, message)


def check_guesses(match: Match, seat: int | None) -> None:
    """What a secret could be must include what it is. Raises ScenarioError."""
    real = match.state.slots

    def truth(options: Sequence[Value], rules: Guess | None, slot: int, index: int | None) -> Value:
        value = real[slot] if index is None else real[slot][index]
        if rules and value not in options:
            who = "an onlooker" if seat is None else f"seat {seat + 1}"
            raise _leak(rules.where, f"for {who} this leaves out {plain(value)}, which is what the secret really is")
        return value

    with match.scenario.guard():
        guess(match.scenario, match.state.copy(), seat, match.viewer(seat).hidden_slots(), truth)


def _played(match: Match, index: int, luck: int) -> _Listening:
    twin = match.copy()
    twin.state = state = _Listening(twin.state.slots, twin.state.graph, luck)
    state.stack, state.decision, state.events, state.said = match.state.stack[:], match.state.decision, [], []
    twin.play(twin.legal_moves()[index])
    return state


def _quotes(match: Match, seat: int, state: _Listening) -> Iterator[tuple[Where, Value]]:
    scenario, events = match.scenario, [event for event in state.events or () if event.kind == "said"]
    for (file, line), event in zip(state.said, events, strict=True):
        if (
            file in scenario.functions.lines
            and (where := scenario.functions.lines[file][line - 1]) in scenario.secrets.quoting
        ):
            yield where, masked(Viewer(scenario, event.after, seat), (*event.details[:2], *event.details[3:-1]))
