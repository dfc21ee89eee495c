"""Works out the log and the table again from a match's history, even where a rule of presentation is at fault."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from game.engine import show
from game.engine.match import Match
from game.engine.saves.earlier import read_for, reading
from game.engine.show.replay import Replay
from game.files.problems import ScenarioError
from game.host.story.log import Log, remark
from game.views.index import seat_id
from game.views.table import Look, SeatView, Table

AT_ONCE = 0.3
"""Seconds that may go on reading a saved history before the table is shown."""
RECENT, RECENT_CHECKPOINTS = 200, 4
"""The entries that are told at once: so many, or fewer where they are slow and so have more checkpoints."""


def retold(match: Match, people: Iterable[int]) -> Log:
    """Of a long match it tells the end, and leaves the rest to the log's `catch_up`."""
    people = tuple(people)
    read_for(match, AT_ONCE, RECENT - (match.length - match.start))
    replay, since = Replay(match, whole=False), _recent(match)
    replay.seek(since - replay.start)
    log = _starting_at(replay, people)
    log.tell(replay.story(replay.at))
    if since or match.earlier is not None:
        log.pending = _telling_earlier(log, match, people)
    return log


def _recent(match: Match) -> int:
    entry, checkpoints = match.history, 0
    while entry is not None:
        checkpoints += entry.kept is not None
        if entry.kept and (checkpoints > RECENT_CHECKPOINTS or entry.number <= match.length - RECENT):
            return entry.number
        entry = entry.before
    return match.start


def _starting_at(replay: Replay, people: Sequence[int]) -> Log:
    if not (since := replay.start + replay.at):
        return Log(people)
    return Log(people, since, drawable(replay.match.copy(), None).round)


def _telling_earlier(log: Log, match: Match, people: Sequence[int]) -> Iterator[str]:
    known = match.history_gap
    for _ in reading(match):
        yield ""
    replay = Replay(match, whole=False)
    older = _starting_at(replay, people)
    older.begin_with(remark(replay.gap))
    older.tell(replay.opening())
    while replay.at < min(log.since - replay.start, replay.length):
        older.tell(replay.step())
        yield ""
    log.prepend(older)
    yield "" if known else replay.gap


def drawable(match: Match, viewer: int | None) -> Table:
    """The table; or, if a rule fails to draw it, an earlier one, and at worst the bare seats."""
    with suppress(ScenarioError):
        return show.table(match, viewer)
    match.read_history(1 if match.history is None else 0)
    replay, back = Replay(match, whole=False), 1
    while back < 2 * replay.length:
        replay.seek(replay.length - back)
        with suppress(ScenarioError):
            return show.table(replay.match, viewer)
        back *= 2
    seats = tuple(SeatView(seat, Look(seat_id(seat), name)) for seat, name in enumerate(match.names))
    return Table(0, None, {}, seats, ())
