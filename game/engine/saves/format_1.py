"""Opens a save of format 1. It holds no position, so its whole history is replayed."""

from collections.abc import Generator, Iterator
from io import BytesIO
from time import thread_time
from typing import Any

from game.engine.history.drawn import Misfit, RecordedByPlace
from game.engine.match import Match
from game.engine.replaying.transcript import begin, checked_line, following
from game.engine.saves.container import MB, Cause, SaveError, expanded
from game.engine.saves.header import Header, parsed
from game.rules.scenario import Scenario

MOST_ENTRIES, LONGEST_LINE = 200_000, MB
"""No version wrote more."""
MOST_MINUTES = 20
"""A stranger's history can be made to take days. One that would take longer than this needs consent."""
_TRIAL_SECONDS = 3


def replaying(scenario: Scenario, header: Header, data: bytes, patient: bool) -> Generator[float, None, Match]:
    """Gives the share that is done after each decision. Raises SaveError."""
    history = expanded("history", data)
    count = history.count(b"\n") - 1
    _check_size(count, 0)
    if count != header.entries or not history.endswith(b"\n"):
        raise SaveError(Cause.DAMAGED, "its history is not as long as its header says")
    lines, names = _lines(history), header.names
    if type(drawn := next(lines)) not in (dict, list):
        raise SaveError(Cause.DAMAGED, "its set-up cannot be read")
    try:
        match = begin(scenario, len(names), header.seed, header.options, names, drawn, chance=RecordedByPlace)
    except Misfit as misfit:
        raise SaveError(Cause.DAMAGED, f"its set-up does not fit its rules: {misfit}") from misfit
    started = thread_time()
    try:
        for done in following(match, map(checked_line, lines), RecordedByPlace):
            if not patient:
                _check_pace(thread_time() - started, done / count)
            yield done / count
    except Misfit as misfit:
        raise SaveError(Cause.DAMAGED, f"decision {match.length + 1} does not fit its rules: {misfit}") from misfit
    return match


def _check_pace(seconds: float, share: float) -> None:
    if seconds > _TRIAL_SECONDS and (minutes := seconds / share / 60) > MOST_MINUTES:
        raise SaveError(
            Cause.TOO_LARGE,
            f"it has format 1, and replaying it would take about {minutes:,.0f} minutes; to wait for that, put it among"
            " your saves and use Load in the window, or use Match.load(path, patient=True)",
        )


def _check_size(entries: int, longest_line: int) -> None:
    if entries > MOST_ENTRIES or longest_line > LONGEST_LINE:
        raise SaveError(
            Cause.TOO_LARGE, f"its history is past the limit of {MOST_ENTRIES:,} decisions, or 1 MB for one"
        )


def _lines(history: bytes) -> Iterator[Any]:
    stream = BytesIO(history)
    while line := stream.readline(LONGEST_LINE + 1):
        _check_size(0, len(line))
        yield parsed(line, "a line of its history")
