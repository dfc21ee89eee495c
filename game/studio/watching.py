"""Notices when the files of a scenario are saved."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from game.files.names import spellings

Stamp = tuple[int, int, int] | None


class Watch:
    """Polls, which needs no thread and works on every disk."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = [f"{folder}{os.sep}" for folder in folders]
        self._stamps: dict[str, Stamp] = {}

    def add(self, names: Iterable[str]) -> None:
        """Files, or folders in which a missing file may appear."""
        self._stamps |= {name: self._stamp(name) for name in names if name not in self._stamps}

    def changed(self) -> set[str]:
        """The names saved, made or deleted since the last call."""
        now = {name: stamp for name, old in self._stamps.items() if (stamp := self._stamp(name)) != old}
        self._stamps |= now
        return set(now)

    def folders_around(self, scenario: str) -> list[str]:
        """Those of the designer's own content folder that a scenario may read from."""
        root = Path(self._folders[0])
        found = (folder for part in (scenario, "maps", "sprites", "sounds") for folder, _, _ in os.walk(root / part))
        return [Path(folder).relative_to(root).as_posix() for folder in found]

    def _stamp(self, name: str) -> Stamp:
        paths = [folder + name for folder in self._folders]
        if not name.isascii():
            paths = [str(path) for folder in self._folders for path in spellings(Path(folder), name)]
        for path in paths:
            try:
                found = os.stat(path)  # noqa: PTH116  (a Path costs several times as much)
            except (OSError, ValueError):
                continue
            return found.st_mtime_ns, found.st_size, found.st_ino
        return None
