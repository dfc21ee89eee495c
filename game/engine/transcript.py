"""A history as plain data, which outlives the compiled rules, and how a match is made to follow it."""

import reprlib
from collections.abc import Iterable, Mapping, Sequence
from time import thread_time
from typing import NamedTuple

from game.engine.history import CALLS, LAST_ROUND_CALL, TABLE, Entry, make_call
from game.engine.match import Match
from game.engine.moves import IllegalMove
from game.engine.position import Position
from game.engine.shortcuts import take_shortcut
from game.files.problems import ScenarioError
from game.rules.compiler.faults import FAULTS, fault
from game.rules.runtime.decisions import Act, Decision, resume
from game.rules.runtime.limits import STEPS
from game.rules.runtime.values import Route, Site, Thing, Value, plain
from game.rules.scenario import Scenario

MOST_SECONDS = 20
MOST_STEPS = 30_000_000
"""Steps of the rules, and moves looked through, in following a whole history."""


class Line(NamedTuple):
    seat: int
    action: str
    choices: list[Value]
    drawn: Sequence[int]


class Misfit(Exception):
    """The history does not fit the rules. `fitted` lines of it did."""

    fitted = 0


class TooLong(Misfit):
    """Following the history takes more steps than the limit."""


def line_of(entry: Entry) -> Line:
    return Line(entry.seat, entry.act.id, stable(entry.choices), entry.drawn)


def stable(value: Value) -> Value:
    """A choice as JSON-ready data that tells it from every other."""
    if type(value) is Route:
        return [value.c_start.id, *plain(value)]
    if type(value) is Site:
        return [value.c_room.id, plain(value)]
    return [stable(item) for item in value] if type(value) in (tuple, list) else plain(value)


class _Recorded:
    """Gives chance its recorded results, and checks that they suit what the rules ask."""

    def __init__(self, drawn: Sequence[int]) -> None:
        self.drawn, self.used = drawn, 0

    def __call__(self, kind: str, options: Sequence[Value], count: int) -> Sequence[int]:
        given = self.drawn[self.used : self.used + count]
        self.used += count
        if len(given) < count:
            raise Misfit(f"the rules now call for a {kind} that the history does not have")
        if given and (min(given) < 0 or max(given) >= len(options) or (kind != "roll" and len(set(given)) < count)):
            raise Misfit(f"the recorded {kind} is not one that the rules allow")
        return given

    def check_spent(self) -> None:
        if self.used < len(self.drawn):
            raise Misfit("the history has a roll, pick or shuffle that the rules no longer call for")


def begin(
    scenario: Scenario,
    players: int,
    seed: int,
    options: Mapping[str, object],
    names: Sequence[str],
    drawn: Sequence[int] | Position,
    watched: bool = False,
) -> Match:
    """A match whose set-up goes as recorded, or that begins at a position. Raises Misfit."""
    fate, position = (_Recorded(()), drawn) if isinstance(drawn, dict) else (_Recorded(drawn), None)
    try:
        match = Match(scenario, players, seed, options, names=names, watched=watched, fate=fate, position=position)
    except ScenarioError as error:
        raise Misfit(str(error)) from error
    fate.check_spent()
    match.state.fate = None
    return match


def follow(match: Match, lines: Iterable[Line]) -> None:
    """Raises Misfit. The history then ends at the last line that fitted, and `state` is of no use."""
    steps, deadline = 0, thread_time() + MOST_SECONDS
    for number, line in enumerate(lines):
        try:
            _follow(match, line)
            steps += STEPS - int(match.state.fuel) + (match.state.decision.size if match.state.decision else 0)
            if steps > MOST_STEPS or thread_time() > deadline:
                raise TooLong(
                    f"its history takes more than the limit of {MOST_STEPS:,} steps or {MOST_SECONDS} seconds"
                )
        except Misfit as misfit:
            misfit.fitted = number
            raise
    match.state.fate = None


def _follow(match: Match, line: Line) -> None:
    state, scenario = match.state, match.scenario
    if line.seat == TABLE and line.action in scenario.unit.shortcuts:
        state.fate = fate = _Recorded(line.drawn)
        try:
            take_shortcut(match, scenario.unit.shortcuts[line.action])
        except (IllegalMove, ScenarioError) as error:
            raise Misfit(f"the {line.action} cannot be taken there: {error}") from error
        fate.check_spent()
        return
    if line.seat == TABLE:
        act = CALLS.get(line.action)
        if act is None or (act is LAST_ROUND_CALL and not match.can_call_last_round):
            raise Misfit(f'the table cannot call "{line.action[:60]}" here')
        make_call(state, act)
        match.history = Entry(match.history, TABLE, act, (), ())
        return
    act, choices = move_of(match, line)
    state.fate = fate = _Recorded(line.drawn)
    try:
        resume(state, scenario.unit.namespace, (act, choices))
    except FAULTS as error:
        raise Misfit(str(fault(error, scenario.unit.lines, act.where))) from error
    if state.decision is None and state.result is None:
        raise Misfit('the steps under "play" ran out before any "end"')
    fate.check_spent()
    match.history = Entry(match.history, line.seat, act, choices, state.drawn)


def move_of(match: Match, line: Line) -> tuple[Act, tuple[Value, ...]]:
    """The legal move that a line means. Raises Misfit."""
    decision = match.state.decision
    if decision is None:
        raise Misfit("the game is already over")
    if decision.seat != line.seat:
        raise Misfit(f"it is {match.names[decision.seat]} who must decide there")
    if (found := _find(decision, line)) is None:
        chosen = f" with {reprlib.repr(line.choices)[1:-1]}" if line.choices else ""
        raise Misfit(f'"{line.action[:60]}"{chosen} is not a legal move for {match.names[decision.seat]} there')
    return found


def _find(decision: Decision, line: Line) -> tuple[Act, tuple[Value, ...]] | None:
    wanted = line.choices
    for act, first, last in decision.groups:
        if act.id != line.action or len(wanted) != len(act.choices):
            continue
        if last is None:
            return act, ()
        if all(map(_same, first, wanted)):
            for option in last:
                if _same(option, wanted[-1]):
                    return act, (*first, option)
    return None


def _same(option: Value, wanted: Value) -> bool:
    if isinstance(option, Thing):
        return bool(option.id == wanted)
    if type(option) is Route and not (type(wanted) is list and wanted and wanted[-1] == option.c_end.id):
        return False
    return bool(stable(option) == wanted) and (type(option) is bool) == (type(wanted) is bool)
