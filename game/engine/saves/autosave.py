"""Autosaves one sitting on another thread, so that the window never waits for the disk."""

from contextlib import suppress
from pathlib import Path
from threading import Lock, Thread

from game.engine.match import Match
from game.engine.saves.container import SUFFIX, SaveError
from game.engine.saves.header import Extras
from game.engine.saves.pictures import PictureStore
from game.engine.saves.store import KEPT_COPIES, autosaves_folder, fresh_stem, made, tidy
from game.engine.saves.writing import Snapshot, snapshot, write


class Autosaver:
    """Its files have a name of their own, so two running copies of Lanternfall never meet."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or autosaves_folder()
        self.copies: list[Path] = []
        """Those on disk, oldest first."""
        self._pictures, self._lock = PictureStore(self.folder), Lock()
        self._stem, self._count = "", 0
        self._waiting: Snapshot | None = None
        self._thread: Thread | None = None
        self._problem: SaveError | None = None
        self._failing = False

    def save(self, match: Match, extras: Extras | None = None) -> None:
        """Returns at once. If the disk is slower than play, only the newest position is written."""
        taken = snapshot(match, extras)
        with self._lock:
            self._waiting = taken
            if self._thread is None:
                # Not a daemon: Python finishes the write before it exits.
                self._thread = Thread(target=self._work, name="autosave", daemon=False)
                self._thread.start()

    def problem(self) -> SaveError | None:
        """Why saving has begun to fail, given once. Every later `save` tries again."""
        with self._lock:
            problem, self._problem = self._problem, None
        return problem

    def wait(self) -> None:
        """Until all is written, or has failed."""
        if thread := self._thread:
            thread.join()

    def _work(self) -> None:
        while True:
            with self._lock:
                taken, self._waiting = self._waiting, None
                if taken is None:
                    self._thread = None
                    return
            try:
                self._write(taken)
                self._failing = False
            except SaveError as error:
                with self._lock:
                    self._problem = self._problem if self._failing else error
                self._failing = True

    def _write(self, taken: Snapshot) -> None:
        self._stem = self._stem or fresh_stem(taken.match.scenario.id)
        path = made(self.folder) / f"{self._stem}-{self._count + 1}{SUFFIX}"
        write(taken, path, self._pictures)
        self._count += 1
        self.copies.append(path)
        if self._count == 1:
            tidy(self.folder)
        while len(self.copies) > KEPT_COPIES:
            with suppress(OSError):
                self.copies.pop(0).unlink()
