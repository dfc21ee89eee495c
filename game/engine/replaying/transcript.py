"""A history as plain data, which outlives the compiled rules, and how a match is made to follow it."""

import reprlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from game.engine.history.drawn import Misfit, Recorded
from game.engine.history.entries import CALLS, LAST_ROUND_CALL, TABLE, Entry
from game.engine.match import Match
from game.engine.moves import IllegalMove
from game.engine.position import Position, written
from game.engine.position.values import packed
from game.engine.position.writing import neighbours
from game.engine.shortcuts import take_shortcut
from game.files.problems import ScenarioError
from game.rules.runtime.decisions import Act, Decision
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.running import resume
from game.rules.runtime.values import Route, Site, Thing, Value, plain
from game.rules.scenario import Scenario


class Line(NamedTuple):
    seat: int
    action: str
    choices: list[Value]
    drawn: Sequence[Any]


Beginning = Sequence[Any] | Position
"""The chance of set-up, or a position that takes its place."""


def beginning_of(match: Match) -> Beginning:
    """What makes the match's `origin` again, under its own rules or edited ones."""
    if match.earlier is not None:
        return {**written(match.scenario, match.origin), "neighbours": neighbours(match.origin)}
    drawn: list[Any] = packed(match.origin.drawn)
    return drawn if match.written_origin is None else match.written_origin


def line_of(entry: Entry) -> Line:
    return Line(entry.seat, entry.act.id, stable(entry.choices), packed(entry.drawn))


def checked_line(data: Any) -> Line:
    """Raises Misfit."""
    if type(data) is not list or list(map(type, data)) != [int, str, list, list]:
        raise Misfit("a line of the history is not a decision")
    return Line(*data)


def stable(value: Value) -> Value:
    """A choice as JSON-ready data that tells it from every other."""
    if type(value) is Route:
        return [value.c_start.id, *plain(value)]
    if type(value) is Site:
        return [value.c_room.id, plain(value)]
    return [stable(item) for item in value] if type(value) in (tuple, list) else plain(value)


def begin(
    scenario: Scenario,
    players: int,
    seed: int,
    options: Mapping[str, object],
    names: Sequence[str],
    drawn: Beginning,
    watched: bool = False,
    chance: type[Recorded] = Recorded,
) -> Match:
    """A match whose set-up goes as recorded, or that begins at a position. Raises Misfit."""
    fate, position = (chance(()), drawn) if isinstance(drawn, dict) else (chance(drawn), None)
    try:
        match = Match(scenario, players, seed, options, names=names, watched=watched, fate=fate, position=position)
    except ScenarioError as error:
        raise Misfit(str(error)) from error
    fate.check_spent()
    match.state.fate = None
    return match


def following(match: Match, lines: Iterable[Line], chance: type[Recorded] = Recorded) -> Iterator[int]:
    """Plays each line, and gives how many are done.

    Raises Misfit. The history then ends at the last line that fitted, and `state` is of no use.
    """
    for done, line in enumerate(lines, 1):
        _follow(match, line, chance(line.drawn))
        match.state.fate = None
        yield done


def _follow(match: Match, line: Line, fate: Recorded) -> None:
    state, scenario = match.state, match.scenario
    if line.seat == TABLE and line.action in scenario.shortcuts:
        state.fate = fate
        try:
            take_shortcut(match, scenario.shortcuts[line.action])
        except (IllegalMove, ScenarioError) as error:
            raise Misfit(f"the {line.action} cannot be taken there: {error}") from error
        fate.check_spent()
        return
    if line.seat == TABLE:
        act = CALLS.get(line.action)
        if act is None or (act is LAST_ROUND_CALL and not match.can_call_last_round):
            raise Misfit(f'the table cannot call "{line.action[:60]}" here')
        match.call(act)
        return
    act, choices = move_of(match, line)
    state.fate = fate
    try:
        resume(state, scenario.functions.named, (act, choices))
    except FAULTS as error:
        raise Misfit(str(scenario.fault(error, act.where))) from error
    if state.decision is None and state.result is None:
        raise Misfit('the steps under "play" ran out before any "end"')
    fate.check_spent()
    match.record(line.seat, act, choices, state.drawn)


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
