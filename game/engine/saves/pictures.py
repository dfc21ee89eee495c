"""The pictures that autosaves share: each is one file, named by its SHA-256, in a folder beside them."""

import json
import os
import re
import time
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from game.engine.saves.container import MB, Cause, SaveError, read_parts, reason
from game.engine.saves.header import parsed
from game.files.audio import SOUND_TYPES
from game.files.fonts.own import FONT_TYPES
from game.files.home import home_folder
from game.files.phrases import quantity
from game.files.pictures.header import PICTURE_TYPES
from game.files.writing import write_whole

ROOM = 16 * MB
"""For the pictures, sounds and fonts that Lanternfall does not ship. Play goes on without any beyond it."""
MOST_PICTURES = 2500
TYPES = (*PICTURE_TYPES, *SOUND_TYPES, *FONT_TYPES)
FOLDER = "pictures"
_SUM = re.compile("[0-9a-f]{64}")
_DAY = 86_400


class PictureStore:
    def __init__(self, autosaves: Path) -> None:
        self.folder = autosaves / FOLDER
        self._sums: dict[str, tuple[bytes, str]] = {}

    def keep(self, pictures: Mapping[str, bytes]) -> bytes:
        """Writes those that are missing, and gives the save's part that names them all. Raises SaveError."""
        sums = {}
        try:
            for name, data in pictures.items():
                known = self._sums.get(name)
                known = known if known and known[0] is data else None
                sums[name] = data, known[1] if known else sha256(data).hexdigest()
                path = self.folder / sums[name][1]
                if not (path.is_file() and path.stat().st_size == len(data) and (known or path.read_bytes() == data)):
                    self.folder.mkdir(exist_ok=True)
                    write_whole(path, data)
                elif not known:
                    os.utime(path)  # Another running copy may be tidying, and spares what is new.
        except OSError as error:
            raise SaveError(Cause.UNWRITABLE, reason(error)) from error
        self._sums = sums
        return json.dumps({name: sum for name, (_, sum) in sums.items()}).encode() if sums else b""


def _listing(part: bytes) -> dict[str, str]:
    listing = parsed(part, "its list of pictures") if part else {}
    usable = type(listing) is dict and len(listing) <= MOST_PICTURES
    if not usable or not all(
        type(s) is str and _SUM.fullmatch(s) and n.lower().endswith(TYPES) for n, s in listing.items()
    ):
        raise SaveError(Cause.DAMAGED, "its list of pictures cannot be read")
    return dict(listing)


def shared_pictures(save: Path, part: bytes) -> tuple[tuple[str, bytes], ...]:
    """Those that are beside the save, or among the user's autosaves. The match opens without the rest."""
    found, room = [], ROOM
    for name, sum in _listing(part).items():
        for folder in (save.parent, home_folder() / "saves" / "auto"):
            with suppress(OSError):
                path = folder / FOLDER / sum
                if path.is_file() and path.stat().st_size <= room:
                    data = path.read_bytes()
                    room -= len(data)
                    if sha256(data).hexdigest() == sum:
                        found.append((name, data))
                        break
    return tuple(found)


def lost_pictures(save: Path, held: Collection[str]) -> str:
    """Says so if a save that has just been opened names pictures that were not found."""
    with suppress(SaveError):
        if lost := [name for name in _listing(read_parts(save, ("shared",)).shared) if name not in held]:
            return f'This autosave has lost {quantity(len(lost), "picture")} from the folder "{FOLDER}" beside it.'
    return ""


def tidy_pictures(autosaves: Path, saves: Iterable[Path]) -> None:
    """Deletes the pictures that none of the saves names, once they are a day old."""
    with suppress(OSError):
        stale = {path.name for path in (autosaves / FOLDER).iterdir() if path.stat().st_mtime < time.time() - _DAY}
        for save in saves if stale else ():
            try:
                stale -= set(_listing(read_parts(save, ("shared",)).shared).values())
            except SaveError as error:
                if error.cause in (Cause.NEWER, Cause.UNREADABLE):
                    return
        for name in stale:
            (autosaves / FOLDER / name).unlink()
