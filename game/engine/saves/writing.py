"""Writes a match as a save. Taking the snapshot costs next to nothing; the rest may be done on another thread."""

import os
from dataclasses import dataclass, field
from datetime import datetime

from game.engine.match import Match
from game.engine.outcome import outcome
from game.engine.replaying.transcript import Line
from game.engine.saves.bundle import bundle_of, own_pictures
from game.engine.saves.chapters import history_bytes, position_bytes
from game.engine.saves.container import Cause, Parts, SaveError, file_at, write_parts
from game.engine.saves.header import Extras, Header, header_bytes, header_of
from game.engine.saves.pictures import PictureStore
from game.rules.runtime.state import ROUND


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


def write(taken: Snapshot, path: str | os.PathLike[str], pictures: PictureStore | None = None) -> None:
    """With `pictures`, the game's own are kept there and not in the file. Raises SaveError, and then any old file is
    as it was."""
    with file_at(path, Cause.UNWRITABLE) as file:
        write_parts(file, parts_of(taken, pictures))


def parts_of(taken: Snapshot, pictures: PictureStore | None = None) -> Parts:
    match, scenario = taken.match, taken.match.scenario
    if not match.real:
        raise SaveError(Cause.UNWRITABLE, "an imagined match has no history to save")
    header = Header(
        scenario.about.name,
        scenario.folder,
        match.names,
        match.options,
        match.seed,
        taken.date,
        match.state.slots[ROUND],
        match.length,
        match.result is not None,
        match.calls,
        taken.extras,
        taken.fault,
        None if taken.faulty_move is None else list(taken.faulty_move),
        scenario.lesson_file,
        outcome(match) or "",
        match.result.winners if match.result else (),
    )
    parts = Parts(
        header_bytes(header),
        taken.extras.picture,
        bundle_of(scenario, with_pictures=pictures is None),
        history_bytes(match),
        position_bytes(match),
        b"" if pictures is None else pictures.keep(own_pictures(scenario)),
    )
    header_of(parts)  # What loading would refuse is refused now.
    return parts


def save(match: Match, path: str | os.PathLike[str], extras: Extras | None = None) -> None:
    write(snapshot(match, extras), path)
