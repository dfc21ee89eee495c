"""Opens a save, by compiling the rules in it and taking its position. Its history is read when it is wanted."""

import os
from collections.abc import Generator
from typing import TypeVar

from game.engine.history.entries import Earlier
from game.engine.match import Match
from game.engine.saves.bundle import scenario_of
from game.engine.saves.chapters import decoded
from game.engine.saves.container import Cause, Parts, SaveError, file_at, read_parts
from game.engine.saves.earlier import reading
from game.engine.saves.format_1 import replaying
from game.engine.saves.header import Header, header_of
from game.engine.saves.pictures import shared_pictures
from game.files.problems import ScenarioError
from game.rules.scenario import Scenario

_Result = TypeVar("_Result")


def load(path: str | os.PathLike[str], *, watched: bool = False, patient: bool = False) -> tuple[Match, Header]:
    """Raises SaveError. A watched match tells only what happens from now on; `Replay.story` tells the rest."""
    return finished(loading(path, watched=watched, patient=patient))


def finished(work: Generator[float, None, _Result]) -> _Result:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: _Result = stop.value
            return result


def loading(
    path: str | os.PathLike[str], *, watched: bool = False, patient: bool = False
) -> Generator[float, None, tuple[Match, Header]]:
    """As `load`. A save of format 1 can take long, so it gives the share that is done as it goes."""
    with file_at(path, Cause.UNREADABLE) as file:
        parts = read_parts(file)
        header = header_of(parts)
        shared = shared_pictures(file, parts.shared)
        scenario = scenario_of(parts.files, header.folder, shared, header.options.get("board"), header.lesson)
        if parts.format == 1:
            match = yield from replaying(scenario, header, parts.history, patient)
        else:
            match = _at_its_position(scenario, header, parts)
    match.state.events = [] if watched else None
    return match, header


def _at_its_position(scenario: Scenario, header: Header, parts: Parts) -> Match:
    position, names = {**decoded(parts.position), "exact": True}, header.names
    try:
        match = Match(scenario, len(names), header.seed, header.options, names=names, position=position)
    except ScenarioError as error:
        raise SaveError(Cause.DAMAGED, f"its position does not fit its rules: {error.problems[0].message}") from error
    match.earlier = Earlier(memoryview(parts.history), header.entries, header.calls)
    match.reader = reading
    return match
