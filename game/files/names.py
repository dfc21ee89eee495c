"""File names as other computers leave them: with side files, and with accents written apart from their letters."""

import re
import unicodedata
from pathlib import Path

_SIDE_FILE = re.compile(r"(^|/)(\._[^/]*|\.DS_Store|__MACOSX|Icon\r|Thumbs\.db|desktop\.ini)(/|$)", re.IGNORECASE)
_DEVICE = re.compile(r"(con|prn|aux|nul|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)


def is_side_file(name: str) -> bool:
    """It was put there by Finder or Explorer, or lies in a folder that was."""
    return bool(_SIDE_FILE.search(name))


def is_device(name: str) -> bool:
    """Windows lets no file or folder have this name."""
    return bool(_DEVICE.match(name))


def composed(name: str) -> str:
    """One spelling for names that look the same. A Mac may store "é" as "e" and an accent."""
    return unicodedata.normalize("NFC", name)


def entries(folder: Path) -> list[Path]:
    """In order, without side files. A folder that cannot be read has none."""
    try:
        return sorted(path for path in folder.iterdir() if not is_side_file(path.name))
    except (OSError, ValueError):
        return []


def spellings(folder: Path, name: str) -> list[Path]:
    """The paths that `name` may mean in a folder: as it is written, and then with accents as the disk has them."""
    found = [] if name.isascii() else [folder]
    for part in composed(name).split("/"):
        if part.isascii():
            found = [path / part for path in found]
        else:
            found = [entry for path in found for entry in entries(path) if composed(entry.name) == part]
    return list(dict.fromkeys([folder / name, *found]))
