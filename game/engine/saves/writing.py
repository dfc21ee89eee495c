"""Writes a match as a save. Taking the snapshot costs next to nothing; the rest may be done on another thread."""

import json
import os
import time
from dataclasses import dataclass, field
from datetime import datetime

from game.engine.history import TABLE, Entry
from game.engine.match import Match
from game.engine.saves.bundle import bundle_of
from game.engine.saves.container import MB, Cause, Parts, SaveError, path_of, squeezed, write_parts
from game.engine.saves.header import Extras, Header, header_bytes
from game.engine.transcript import Line, line_of
from game.rules.runtime.state import ROUND

MOST_ENTRIES = 200_000
LONGEST_LINE = MB


@dataclass(frozen=True)
class Snapshot:
    match: Match
    """A copy that nobody plays."""
    extras: Extras = field(default_factory=Extras)
    date: datetime = field(default_factory=lambda: datetime.now().astimezone())
    fault: str = ""
    faulty_move: Line | None = None


def snapshot(match: Match, extras: Extras | None = None) -> Snapshot:
    return Snapshot(match.copy(), extras or Extras())


def check_history(entries: int, longest_line: int) -> None:
    if entries > MOST_ENTRIES or longest_line > LONGEST_LINE:
        raise SaveError(
            Cause.TOO_LARGE, f"its history is past the limit of {MOST_ENTRIES:,} decisions, or 1 MB for one"
        )


class Scribe:
    """Remembers the history that it last wrote, so that it need only put the new entries into words."""

    def __init__(self) -> None:
        self._entries: list[Entry] = []
        self._numbers: dict[int, int] = {}
        self._lines: list[bytes] = []
        self._calls: list[tuple[int, str]] = []

    def write(self, taken: Snapshot, path: str | os.PathLike[str]) -> None:
        """Raises SaveError, and then any old file is as it was."""
        file = path_of(path, Cause.UNWRITABLE)
        try:
            write_parts(file, self.parts(taken))
        except SaveError as error:
            raise error.of(file) from error

    def parts(self, taken: Snapshot) -> Parts:
        match = taken.match
        if not match.real:
            raise SaveError(Cause.UNWRITABLE, "an imagined match has no history to save")
        self._catch_up(match.history)
        header = Header(
            match.scenario.about.name,
            match.scenario.folder,
            match.names,
            match.options,
            match.seed,
            taken.date,
            match.state.d[ROUND],
            len(self._lines),
            match.result is not None,
            tuple(dict.fromkeys(call for _, call in self._calls)),
            taken.extras,
            taken.fault,
            None if taken.faulty_move is None else list(taken.faulty_move),
        )
        history = squeezed("history", b"".join([_line(match.beginning), *self._lines]))
        return Parts(header_bytes(header), taken.extras.picture, bundle_of(match.scenario), history)

    def _catch_up(self, last: Entry | None) -> None:
        new = []
        while last is not None and id(last) not in self._numbers:
            new.append(last)
            last = last.before
        kept = 0 if last is None else self._numbers[id(last)] + 1
        check_history(kept + len(new), 0)
        for undone in self._entries[kept:]:
            del self._numbers[id(undone)]
        del self._entries[kept:], self._lines[kept:]
        self._calls = [call for call in self._calls if call[0] < kept]
        for number, entry in enumerate(reversed(new), kept):
            self._lines.append(_line(line_of(entry)))
            self._entries.append(entry)
            self._numbers[id(entry)] = number
            if entry.seat == TABLE:
                self._calls.append((number, entry.act.id))
            if number % 32 == 31:
                time.sleep(0)  # Hands Python back to the thread that draws.


def _line(data: object) -> bytes:
    line = json.dumps(data, separators=(",", ":")).encode() + b"\n"
    check_history(0, len(line))
    return line


def save(match: Match, path: str | os.PathLike[str], extras: Extras | None = None) -> None:
    Scribe().write(snapshot(match, extras), path)
