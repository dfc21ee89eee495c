"""Saves a match as it is played, and knows whether leaving it now would lose moves."""

import os
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from game.engine.saves.autosave import Autosaver
from game.engine.saves.container import SUFFIX
from game.engine.saves.header import Extras
from game.engine.saves.report import report_of
from game.engine.saves.store import Listed, absorb, fresh_stem, keep, made, saves_folder
from game.engine.saves.writing import save
from game.files.background import in_background
from game.host.dealer import Dealer
from game.host.record.entering import RecordEntry


class Autosave:
    def __init__(self, dealer: Dealer, record: RecordEntry) -> None:
        self._dealer, self._record = dealer, record
        self.notes: tuple[str, ...] = ()
        """Kept with every save of this match."""
        self.wanted = bool(dealer.seating.people)
        """A match that people only ever watch does not take the place of one of their own under "Continue"."""
        self.continues: Listed | None = None
        """The save that the match was opened from. An autosave gives way once this sitting has one of its own."""
        self.problem = ""
        """Why saving last began to fail."""
        self._saver, self._saved, self._opened = Autosaver(), 0, dealer.match.history
        self._failed_after: list[Path] | None = None
        self._untold = False
        self._copied: int | None = None
        """The revision of the match that was last saved by name."""
        self.forget_picture()

    def forget_picture(self) -> None:
        self._picture = b""
        self._encoding: Future[bytes] | None = None
        self._pictured: int | None = None

    def offer_picture(self, round_: int, grab: Callable[[], Callable[[], bytes]]) -> None:
        """One is taken in each round. What `grab` gives makes a PNG of the public view, on another thread."""
        if self._pictured != round_:
            self._pictured, self._encoding = round_, in_background(grab(), daemon=False)

    def save(self) -> None:
        """Returns at once. A lesson keeps its own place, and does not take a real match's under "Continue"."""
        dealer = self._dealer
        self.wanted |= bool(dealer.seating.people)
        if self.wanted and dealer.trail is None and dealer.match.real and self._saved != dealer.revision:
            self._saved = dealer.revision
            self._saver.save(dealer.match, self._extras())

    def update(self) -> str:
        """Saves whenever play waits for people. Gives, once, the news that saving has begun to fail."""
        if self._encoding is not None and self._encoding.done():
            self._picture, self._encoding, self._saved = self._encoding.result(), None, 0
        if not self._dealer.bot_due:
            self.save()
        self._follow_disk()
        untold, self._untold = self._untold, False
        return f"The game is not being saved, but play can go on. {self.problem}." if untold else ""

    def finish(self) -> bool:
        """Saves, and waits for the disk. True if the match is on it."""
        if not self._on_disk():
            self._saved = 0
        self.save()
        return self._on_disk()

    def would_lose_moves(self) -> bool:
        """Tries once more to save them first."""
        match = self._dealer.match
        if self.finish() or not (self.wanted and match.real and self._dealer.trail is None):
            return False
        as_opened = match.history is self._opened and (self.continues is not None or match.history is None)
        return not as_opened and self._copied != self._dealer.revision

    def save_in(self, folder: Path | None, title: str = "", picture: bytes = b"") -> Path:
        """Writes a new file there, or else among the usual saves. Raises SaveError."""
        match = self._dealer.match
        path = (folder or made(saves_folder())) / (fresh_stem(title or match.scenario.id) + SUFFIX)
        save(match, path, self._extras(title, picture))
        self._copied = self._dealer.revision
        return path

    def write_report(self) -> Path:
        """Of the fault that has stopped play. Raises SaveError."""
        return keep(report_of(self._dealer.match, self._dealer.faulty_move, self._dealer.fault, self._extras()))

    def _extras(self, title: str = "", picture: bytes = b"") -> Extras:
        seating, habits = self._dealer.seating, tuple(sorted(self._dealer.habits))
        extras = Extras(title, seating.bots, seating.sharing.value, self.notes, picture or self._picture, habits)
        return replace(extras, match=self._record.id, unseen=self._record.unseen, trail=self._dealer.trail)

    def _on_disk(self) -> bool:
        self._saver.wait()
        self._follow_disk()
        last = self._saver.copies[-1:]
        return last != self._failed_after and any(map(os.path.exists, last))

    def _follow_disk(self) -> None:
        last = self._saver.copies[-1:]
        if self.continues and last:
            absorb(self.continues, last[0])
            self.continues = None
        if problem := self._saver.problem():
            self._failed_after, self.problem, self._untold = self._saver.copies[-1:], str(problem), True
