"""The folder of saves: naming new files, listing them, and choosing the one to continue."""

import os
import re
import time
import unicodedata
from collections.abc import Generator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from game.engine.saves.container import SUFFIX, Cause, SaveError, reason
from game.engine.saves.header import Header, read_header
from game.engine.saves.pictures import lost_pictures, tidy_pictures
from game.files.home import home_folder
from game.files.names import entries
from game.files.writing import DRAFT

if TYPE_CHECKING:
    from game.engine.match import Match
    from game.engine.saves.writing import Snapshot

KEPT_COPIES = 5
KEPT_SITTINGS = 50
_COPY = re.compile(rf"(.+)-([0-9]+){re.escape(SUFFIX)}")


@dataclass(frozen=True)
class Listed:
    """Either `header` or `problem` is filled in."""

    path: Path
    header: Header | None
    problem: str = ""
    automatic: bool = False
    earlier: tuple[Path, ...] = ()
    """For an autosave, the earlier copies from the same sitting, newest first."""


def saves_folder() -> Path:
    return home_folder() / "saves"


def autosaves_folder() -> Path:
    return saves_folder() / "auto"


def fresh_stem(text: str) -> str:
    """A file name that no other save has, on any system, whatever the text. The text itself is kept in the header."""
    letters = unicodedata.normalize("NFKD", text[:200]).encode("ascii", "ignore").decode().lower()
    words = "-".join(re.findall("[a-z0-9]+", letters))[:40].strip("-")
    return f"{words or 'game'}-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}"


def made(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except (OSError, ValueError) as error:
        raise SaveError(Cause.UNWRITABLE, reason(error), folder) from error
    return folder


def keep(taken: "Snapshot") -> Path:
    """Writes a named save, or a report, as a new file. Raises SaveError."""
    from game.engine.saves.writing import write

    folder = made(home_folder() / "reports" if taken.fault else saves_folder())
    path = folder / (fresh_stem(taken.extras.title or taken.match.scenario.id) + SUFFIX)
    write(taken, path)
    return path


def list_saves() -> list[Listed]:
    """The named saves, and the last autosave of each sitting, newest first."""
    listed = [_listed(path, False, ()) for path in entries(saves_folder()) if path.suffix == SUFFIX]
    listed += [_listed(last, True, tuple(earlier)) for last, *earlier in sittings(autosaves_folder())]
    return sorted(listed, key=lambda save: _written(save.path), reverse=True)


def to_continue() -> Listed | None:
    """The last autosave, unless its game is over. Only one header is read."""
    for last, *earlier in sittings(autosaves_folder())[:1]:
        listed = _listed(last, True, tuple(earlier))
        if listed.header is None or not listed.header.over:
            return listed
    return None


def opening_listed(listed: Listed) -> Generator[float, None, tuple["Match", Header, str]]:
    """A watched match, by way of the share that is done. The text tells of an earlier copy or lost pictures.

    Raises SaveError.
    """
    from game.engine.saves.loading import loading

    try:
        match, header = yield from loading(listed.path, watched=True, patient=True)
    except SaveError as error:
        for path in listed.earlier:
            with suppress(SaveError):
                return *(yield from loading(path, watched=True, patient=True)), f"{error}. An earlier copy was opened."
        raise
    return match, header, lost_pictures(listed.path, match.scenario.content.held)


def sittings(folder: Path) -> list[list[Path]]:
    """The autosaves of each sitting. Both the sittings and their copies come newest first."""
    found: dict[str, list[tuple[int, Path]]] = {}
    for path in entries(folder):
        if parts := _COPY.fullmatch(path.name):
            found.setdefault(parts[1], []).append((int(parts[2]), path))
    each = [[path for _, path in sorted(copies, reverse=True)] for copies in found.values()]
    return sorted(each, key=lambda copies: _written(copies[0]), reverse=True)


def absorb(earlier: Listed, copy: Path) -> None:
    """The sitting that wrote `copy` takes the place of the autosave that it continues, keeping that as its oldest."""
    if earlier.automatic and (parts := _COPY.fullmatch(copy.name)):
        with suppress(OSError):
            earlier.path.rename(copy.with_name(f"{parts[1]}-0{SUFFIX}"))
            for path in earlier.earlier:
                path.unlink(missing_ok=True)


def tidy(folder: Path) -> None:
    """Deletes the autosaves of the oldest sittings, their pictures, and drafts that a crash left over a day ago."""
    stale = [path for path in entries(folder) if path.suffix == DRAFT and _written(path) < time.time() - 86_400]
    for path in stale + [path for copies in sittings(folder)[KEPT_SITTINGS:] for path in copies]:
        with suppress(OSError):
            path.unlink()
    tidy_pictures(folder, [path for path in entries(folder) if path.suffix == SUFFIX])


def _listed(path: Path, automatic: bool, earlier: tuple[Path, ...]) -> Listed:
    try:
        return Listed(path, read_header(path), "", automatic, earlier)
    except SaveError as error:
        return Listed(path, None, str(error), automatic, earlier)


def _written(path: Path) -> float:
    try:
        return path.stat().st_mtime
    except OSError:
        return 0
