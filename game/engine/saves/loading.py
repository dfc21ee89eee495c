"""Opens a save, by compiling the rules in it and replaying its history."""

import os
from collections.abc import Iterator
from io import BytesIO
from typing import Any

from game.engine.match import Match
from game.engine.saves.bundle import scenario_of
from game.engine.saves.container import Cause, Parts, SaveError, expanded, path_of, read_parts
from game.engine.saves.header import Header, header_of, parsed
from game.engine.saves.writing import LONGEST_LINE, check_history
from game.engine.transcript import Line, Misfit, TooLong, begin, follow


def load(path: str | os.PathLike[str], *, watched: bool = False) -> tuple[Match, Header]:
    """Raises SaveError. A watched match tells only what happens from now on; `Replay.story` tells the rest."""
    file = path_of(path, Cause.UNREADABLE)
    try:
        parts = read_parts(file)
        header = header_of(parts)
        match = _replayed(header, parts)
    except SaveError as error:
        raise error.of(file) from error
    match.state.events = [] if watched else None
    return match, header


def _replayed(header: Header, parts: Parts) -> Match:
    history = expanded("history", parts.history)
    count = history.count(b"\n") - 1
    check_history(count, 0)
    if count != header.entries or count < 0 or not history.endswith(b"\n"):
        raise SaveError(Cause.DAMAGED, "its history is not as long as its header says")
    scenario, lines = scenario_of(parts.files, header.folder), _lines(history)
    if type(drawn := next(lines)) is not dict and not _is_chance(drawn):
        raise SaveError(Cause.DAMAGED, "its set-up cannot be read")
    try:
        match = begin(scenario, len(header.names), header.seed, header.options, header.names, drawn)
    except Misfit as misfit:
        raise SaveError(Cause.DAMAGED, f"its set-up does not fit its rules: {misfit}") from misfit
    try:
        follow(match, map(checked_line, lines))
    except TooLong as misfit:
        raise SaveError(Cause.TOO_LARGE, str(misfit)) from misfit
    except Misfit as misfit:
        raise SaveError(Cause.DAMAGED, f"decision {misfit.fitted + 1} does not fit its rules: {misfit}") from misfit
    return match


def _lines(history: bytes) -> Iterator[Any]:
    stream = BytesIO(history)
    while line := stream.readline(LONGEST_LINE + 1):
        check_history(0, len(line))
        yield parsed(line, "a line of its history")


def _is_chance(drawn: Any) -> bool:
    return type(drawn) is list and all(type(index) is int for index in drawn)


def checked_line(data: Any) -> Line:
    if type(data) is not list or list(map(type, data)) != [int, str, list, list] or not _is_chance(data[3]):
        raise SaveError(Cause.DAMAGED, "a line of its history is not a decision")
    return Line(*data)
