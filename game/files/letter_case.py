"""Finds file names that are written in the wrong letter case, which some disks would hide."""

from pathlib import Path

from game.files.content import Content
from game.files.names import composed


class NamesOnDisk:
    def __init__(self, content: Content) -> None:
        self.content = content
        self._listings: dict[Path, dict[str, str]] = {}

    def other_case(self, name: str) -> str | None:
        """The file's real name, if it differs from `name` in letter case."""
        if name in self.content.held:
            return None
        for folder in self.content.folders:
            path = folder
            for part in name.split("/"):
                listing = self._listing(path)
                if (entry := listing.get(composed(part)) or listing.get(composed(part).lower())) is None:
                    break
                path /= entry
            else:
                real = path.relative_to(folder).as_posix()
                return None if composed(real) == composed(name) else real
        return None

    def _listing(self, folder: Path) -> dict[str, str]:
        """Each entry by its own name and by its name in lower case."""
        if folder not in self._listings:
            try:
                entries = sorted(entry.name for entry in folder.iterdir())
            except (OSError, ValueError):
                entries = []
            self._listings[folder] = {composed(e).lower(): e for e in entries} | {composed(e): e for e in entries}
        return self._listings[folder]
