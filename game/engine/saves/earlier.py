"""Reads the history that came with a save, newest chapter first. Each must replay to its digest."""

from collections.abc import Generator, Iterator
from time import thread_time
from typing import Any

from game.engine.history.drawn import Misfit
from game.engine.history.entries import MOST_SPACING, Earlier, Entry, Replayed, entries
from game.engine.match import Match
from game.engine.position import digest, exactly
from game.engine.replaying.transcript import begin, checked_line, following
from game.engine.saves.chapters import decoded, last_chapter
from game.engine.saves.container import SaveError
from game.rules.runtime.state import State

MOST_SECONDS = 30
"""Of processor time, for one chapter."""


def unread(match: Match) -> bool:
    return match.earlier is not None and not match.earlier.broken


def reading(match: Match, wanted: int | None = None) -> Generator[float, None, None]:
    """Reads so many more entries, or all, giving the share that is done. The match may be played on meanwhile.

    The match takes them at the end.
    """
    earlier, end, start = match.earlier, match.origin, match.start
    wanted = start if wanted is None else min(wanted, start)
    while earlier and not earlier.broken and (start - earlier.length < wanted or not earlier.length):
        try:
            if earlier.replayed is None:
                for done in _replaying(match, earlier, end):
                    yield (start - earlier.length + done) / start
        except (Misfit, SaveError, RecursionError):
            earlier.broken = True
        if earlier.replayed is not None:
            end, earlier = earlier.replayed.origin, earlier.replayed.earlier
    _take(match)


def read_for(match: Match, seconds: float, wanted: int | None = None) -> None:
    """As much as can be read in about that much processor time."""
    deadline = thread_time() + seconds
    for _ in reading(match, wanted):
        if thread_time() > deadline:
            _take(match)
            return


def _replaying(match: Match, earlier: Earlier, end: State) -> Iterator[int]:
    """Fills in `earlier.replayed`. `end` is the position that it must lead to."""
    rest, data = last_chapter(earlier.chapters)
    chapter = decoded(data)
    if not earlier.length:
        if type(beginning := chapter.get("set_up")) not in (list, dict):
            raise Misfit("its set-up cannot be read")
        twin = _begun(match, beginning)
        replayed = Replayed(twin.origin, [], None, twin.written_origin)
    else:
        position, lines = chapter.get("position"), chapter.get("decisions")
        if type(position) is not dict or type(lines) is not list or not 0 < len(lines) <= MOST_SPACING:
            raise Misfit("a chapter cannot be read")
        if chapter.get("after") != earlier.length - len(lines) or len(lines) > earlier.length:
            raise Misfit("a chapter is out of its place")
        twin, spent = _begun(match, {**position, "exact": True}), 0.0
        twin.earlier, since = Earlier(rest, earlier.length - len(lines), earlier.calls), thread_time()
        for done in following(twin, map(checked_line, lines)):
            if (spent := spent + thread_time() - since) > MOST_SECONDS:
                raise Misfit("a chapter takes too long")
            yield done
            since = thread_time()
        replayed = Replayed(twin.origin, entries(twin.history), twin.earlier)
    reached, expected = (digest(exactly(match.scenario, state)) for state in (twin.state, end))
    if not reached == expected == chapter.get("digest"):
        raise Misfit("a chapter leads elsewhere")
    earlier.replayed = earlier.replayed or replayed


def _begun(match: Match, beginning: Any) -> Match:
    return begin(match.scenario, match.players, match.seed, match.options, match.names, beginning)


def _take(match: Match) -> None:
    """Puts every chapter that has been replayed before the match's own entries."""
    chapters, earlier = [], match.earlier
    while earlier and earlier.replayed:
        chapters.append(earlier.replayed)
        earlier = earlier.replayed.earlier
    if not chapters:
        return
    last = None
    for entry in [*(entry for chapter in reversed(chapters) for entry in chapter.entries), *entries(match.history)]:
        last = tuple.__new__(Entry, (last, *entry[1:]))
    match.written_origin = chapters[-1].written_origin if earlier is None else match.written_origin
    match.begin_earlier(chapters[-1].origin, earlier, last)
