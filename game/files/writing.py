"""Replaces a file whole or not at all, so that it survives a crash or a power cut."""

import errno
import os
import time
from contextlib import suppress
from pathlib import Path

from game.files.problems import ScenarioError, Where

DRAFT = ".part"
_PAUSES = (0.01, 0.05, 0.2, 0.5) if os.name == "nt" else ()
"""Windows cannot replace a file while a virus scanner or an indexer has it open, which is seldom for long."""


def write_whole(path: Path, data: bytes) -> None:
    """Raises OSError, and then the old file is as it was."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    draft = path.with_name(f".{os.urandom(8).hex()}{DRAFT}")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    except BaseException:
        with suppress(OSError):
            draft.unlink()
        raise
    # The new name is durable once its folder is. Windows, and some network drives, cannot open a folder for this.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def cannot_write(path: Path, error: OSError) -> ScenarioError:
    return ScenarioError.at(Where(str(path)), f"this cannot be written: {error.strerror}")


def _replace(draft: Path, path: Path) -> None:
    for pause in _PAUSES:
        try:
            draft.replace(path)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    draft.replace(path)
