"""The position and the history of format 2 as bytes. See docs/saves.md.

The history is a row of chapters, each followed by its length, so that it can be read from the end.
"""

import json
import time
from collections.abc import Iterator
from typing import Any

from game.engine.history.entries import Entry, entries
from game.engine.match import Match
from game.engine.opening import first_state
from game.engine.position import Position, digest, exactly, restore
from game.engine.replaying.transcript import beginning_of, line_of
from game.engine.saves.container import LARGEST, Cause, SaveError, expanded, squeezed
from game.engine.saves.header import parsed
from game.files.problems import ScenarioError
from game.rules.runtime.state import State

MOST_LISTS = 1_000_000
"""Lists and mappings in a position or a chapter. Each takes 30 times as much memory as its brackets do."""
_LENGTH = 4


def encoded(data: object) -> bytes:
    """Raises SaveError for whatever `decoded` would refuse."""
    try:
        text = json.dumps(data, separators=(",", ":")).encode()
    except (ValueError, RecursionError):
        raise SaveError(Cause.TOO_LARGE, "its position has a number or a list that is past all limits") from None
    _check_lists(text)
    return squeezed("position", text)


def decoded(data: bytes | memoryview) -> dict[str, Any]:
    text = expanded("position", data)
    _check_lists(text)
    if type(found := parsed(text, "its position")) is not dict:
        raise SaveError(Cause.DAMAGED, "its position cannot be read")
    return found


def _check_lists(text: bytes) -> None:
    if text.count(b"[") + text.count(b"{") > MOST_LISTS:
        raise SaveError(Cause.TOO_LARGE, f"its position is past the limit of {MOST_LISTS:,} lists")


def position_bytes(match: Match) -> bytes:
    """The position is read back as loading would, so that a save is refused now or never."""
    scenario, data = match.scenario, encoded(_exactly(match, match.state))
    state = first_state(scenario, match.players, match.seed, match.options)
    try:
        restore(scenario, state, decoded(data), scenario.where, listing=False)
    except ScenarioError as error:
        raise SaveError(Cause.TOO_LARGE, f"its position is past a limit: {error.problems[0].message}") from error
    return data


def _exactly(match: Match, state: State) -> Position:
    try:
        return exactly(match.scenario, state)
    except RecursionError:
        raise SaveError(Cause.TOO_LARGE, "its position has a value that is nested too deeply") from None


def history_bytes(match: Match) -> bytes:
    """A match always saves: what is past a limit is left out, with all that came before it."""
    kept, room = [], LARGEST["history"]
    try:
        for chapter in _newest_first(match, room):
            if (room := room - len(chapter)) < 0:
                break
            kept.append(chapter)
    except SaveError:
        pass
    return b"".join(reversed(kept))


def last_chapter(chapters: memoryview) -> tuple[memoryview, memoryview]:
    """All that comes before it, and its own bytes less their length. Raises SaveError."""
    start = len(chapters) - _LENGTH - int.from_bytes(chapters[-_LENGTH:])
    if start < 0:
        raise SaveError(Cause.DAMAGED, "its history has no chapter there")
    return chapters[:start], chapters[start:-_LENGTH]


def framed(data: object) -> bytes:
    chapter = encoded(data)
    return chapter + len(chapter).to_bytes(_LENGTH)


def _newest_first(match: Match, room: int) -> Iterator[bytes | memoryview]:
    past = entries(match.history)
    ends = [at for at, entry in enumerate(past, 1) if entry.kept or at == len(past)]
    following: Position | None = None
    for start, end in reversed(list(zip([0, *ends], ends, strict=False))):
        last, first = past[end - 1].kept, match.start + start
        if last and last.chapter and last.chapter[0] == first:
            chapter, following = last.chapter[1], None
        else:
            after = following or _exactly(match, last.state if last else match.state)
            following = _exactly(match, _before(match, past[start]))
            lines = list(map(line_of, past[start:end]))
            chapter = framed({"after": first, "position": following, "decisions": lines, "digest": digest(after)})
            if last:
                last.chapter = first, chapter
            time.sleep(0)  # Hands Python back to the thread that draws.
        room -= len(chapter)
        yield chapter
    if match.earlier is None:
        yield framed({"set_up": beginning_of(match), "digest": digest(following or _exactly(match, match.origin))})
    elif len(rest := match.earlier.chapters) <= room:
        yield rest
    else:
        while rest:
            before = last_chapter(rest)[0]
            yield rest[len(before) :]
            rest = before


def _before(match: Match, entry: Entry) -> State:
    return entry.before.kept.state if entry.before and entry.before.kept else match.origin
