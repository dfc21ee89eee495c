"""Reads files from content folders, and from nowhere else."""

import os
import posixpath
from collections.abc import Mapping, Sequence
from contextlib import suppress
from copy import copy
from pathlib import Path

from game.files.home import working_folder
from game.files.names import composed, entries, spellings
from game.files.problems import ScenarioError, Where, suggestion

MAX_FILE_BYTES = 32 * 1024 * 1024


class Content:
    """Files by a name such as `maps/forest.tmx`: first among `held`, then in each folder in turn.

    `held` is for files that are not on disk, such as those inside a save. `used` keeps every file that was read.
    A name finds its file however the accents of either are stored.
    """

    def __init__(self, folders: Sequence[Path], held: Mapping[str, bytes] | None = None) -> None:
        self.folders = tuple(folder.resolve() for folder in folders)
        self.held = dict(held or {})
        self.used: dict[str, bytes] = {}

    def aside(self) -> "Content":
        """The same files, for reading that `used` should not keep."""
        other = copy(self)
        other.used = {}
        return other

    def join(self, folder: str, reference: str, where: Where) -> str:
        """The name of the file that `reference` means when it is written in a file of `folder`."""
        typed = reference.replace("\\", "/")
        name = posixpath.normpath(posixpath.join(folder, typed))
        if name.split("/")[0] in ("", "..") or ":" in name or "\0" in name:
            raise ScenarioError.at(where, f'"{reference}" is outside the content folder; move the file inside it')
        return name

    def path(self, name: str) -> Path | None:
        """The file on disk, if there is one inside a folder."""
        for folder in self.folders:
            for spelling in spellings(folder, name):
                with suppress(OSError, ValueError, RuntimeError):
                    if (path := spelling.resolve()).is_relative_to(folder) and path.is_file():
                        return path
        return None

    def _held_as(self, name: str) -> str | None:
        if name in self.held:
            return name
        return None if name.isascii() else next((own for own in self.held if composed(own) == composed(name)), None)

    def exists(self, name: str) -> bool:
        return self._held_as(name) is not None or self.path(name) is not None

    def names_in(self, folder: str) -> list[str]:
        """The files directly inside `folder`, in order, without side files."""
        names = [name for name in self.held if composed(posixpath.dirname(name)) == composed(folder)]
        for place in (place for root in self.folders for place in spellings(root, folder)):
            names += [posixpath.join(folder, path.name) for path in entries(place) if os.path.isfile(path)]  # noqa: PTH113
        return sorted({composed(name): name for name in reversed(names)}.values(), key=composed)

    def shown(self, name: str) -> str:
        """The file's name as a message should give it: a path that opens from the working folder."""
        path = None if self._held_as(name) else self.path(name)
        if path is None:
            return name
        here = working_folder()
        return str(path.relative_to(here) if here and path.is_relative_to(here) else path)

    def missing(self, name: str) -> str:
        """Says that a file is not there, and which one may be meant."""
        if any(os.path.exists(folder / name) and not os.path.isdir(folder / name) for folder in self.folders):  # noqa: PTH110, PTH112
            return f'"{name}" is a link that leads outside the content folder; put the file itself there'
        beside = [posixpath.basename(other) for other in self.names_in(posixpath.dirname(name))]
        from_the_top = [folder / name for folder in self.folders[:1] if folder == folder.parent]
        return f'there is no file "{from_the_top[0] if from_the_top else name}"' + suggestion(
            posixpath.basename(name), beside
        )

    def read(self, name: str, where: Where) -> bytes:
        """The file's bytes. `where` is the place that asked for it, which an error names."""
        data = self.held[own] if (own := self._held_as(name)) else self._from_disk(name, where)
        self.used[name] = data
        return data

    def _from_disk(self, name: str, where: Where) -> bytes:
        path = self.path(name)
        if path is None:
            raise ScenarioError.at(where, self.missing(name))
        try:
            if path.stat().st_size > MAX_FILE_BYTES:
                raise ScenarioError.at(where, f'"{name}" is larger than the limit of {MAX_FILE_BYTES >> 20} MB')
            return path.read_bytes()
        except OSError as error:
            raise ScenarioError.at(where, f'"{name}" cannot be read: {error.strerror}') from error
