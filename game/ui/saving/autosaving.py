"""Autosaves a match as it is played, says when that fails, and asks before moves are lost."""

import os
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.engine.saves.autosave import Autosaver
from game.engine.saves.container import SUFFIX
from game.engine.saves.header import Extras
from game.engine.saves.store import Listed, absorb, fresh_stem
from game.engine.saves.writing import save
from game.ui.app import App
from game.ui.dialog import Dialog
from game.ui.saving import thumbnail
from game.ui.saving.folders import FolderScene

if TYPE_CHECKING:
    from game.host.dealer import Dealer


class UnsavedDialog(Dialog):
    blurs = True


class Keeper:
    def __init__(self, app: App, dealer: "Dealer") -> None:
        self.app, self.dealer = app, dealer
        self.notes: tuple[str, ...] = ()
        """Kept with every save of this match."""
        self.wanted = bool(dealer.seating.people)
        """A match that people only ever watch does not take the place of one of their own under "Continue"."""
        self.continues: Listed | None = None
        """The save that the match was opened from. An autosave gives way once this sitting has one of its own."""
        self._saver = Autosaver()
        self._picture = b""
        self._encoding: Future[bytes] | None = None
        self._pictured: object = None
        self._saved = 0
        self._failed_after: list[Path] | None = None
        self._problem = ""
        self._copied: int | None = None
        """The revision of the match that was last saved by name."""
        self._giving_up = False
        self._opened = dealer.match.history

    def extras(self, title: str = "", picture: bytes = b"") -> Extras:
        seating = self.dealer.seating
        return Extras(title, seating.bots, seating.sharing.value, self.notes, picture or self._picture)

    def save(self) -> None:
        """Returns at once."""
        dealer = self.dealer
        self.wanted |= bool(dealer.seating.people)
        if self.wanted and dealer.match.real and self._saved != dealer.revision:
            self._saved = dealer.revision
            self._saver.save(dealer.match, self.extras())

    def finish(self) -> bool:
        """Saves, and waits for the disk. True if the match is on it."""
        if not self._on_disk():
            self._saved = 0
        self.save()
        return self._on_disk()

    def save_in(self, folder: Path, title: str = "", picture: bytes = b"") -> Path:
        """Writes a new file there. Raises SaveError."""
        match = self.dealer.match
        path = folder / (fresh_stem(title or match.scenario.id) + SUFFIX)
        save(match, path, self.extras(title, picture))
        self._copied = self.dealer.revision
        return path

    def ask_before_leaving(self, leave: Callable[[], object]) -> bool:
        """True if there are moves that cannot be saved. People are then asked, and `leave` is theirs to choose."""
        app = self.app
        if any(isinstance(scene, UnsavedDialog | FolderScene) for scene in app.scenes):
            return True
        if self._giving_up or self.finish() or not self._has_moves_to_lose():
            return False

        def give_up() -> None:
            self._giving_up = True
            leave()

        answers = (
            ("Save in another folder", lambda: app.push(FolderScene(app, self.save_in, leave))),
            ("Try again", partial(app.leave_match, leave)),
            ("Keep playing", None),
            ("Leave without saving", give_up),
        )
        text = f"{self._problem}.\n\nIf you leave now, the moves since the last save are lost."
        app.push(UnsavedDialog(app, "This match is not saved", text, answers))
        return True

    def _has_moves_to_lose(self) -> bool:
        match = self.dealer.match
        as_opened = match.history is self._opened and (self.continues is not None or match.history is None)
        return self.wanted and match.real and not as_opened and self._copied != self.dealer.revision

    def _on_disk(self) -> bool:
        self._saver.wait()
        self._take_over()
        self._report()
        last = self._saver.copies[-1:]
        return last != self._failed_after and any(map(os.path.exists, last))

    def update(self) -> None:
        """Saves whenever play waits for people."""
        self.app.ask_before_leaving, self._giving_up = self.ask_before_leaving, False
        if self._encoding is not None and self._encoding.done():
            self._picture, self._encoding, self._saved = self._encoding.result(), None, 0
        if not self.dealer.bot_due:
            self.save()
        self._take_over()
        self._report()

    def look(self, surface: pygame.Surface, board: Rect, round_: int) -> None:
        """Offers a frame that anyone at the screen may see. One is taken in each round."""
        if self._pictured != (moment := (round_, self.dealer.seating)):
            self._pictured, pool = moment, ThreadPoolExecutor(1, "picture")
            self._encoding = pool.submit(thumbnail.encoded, thumbnail.grab(surface, board))
            pool.shutdown(wait=False)

    def forget_picture(self) -> None:
        self._picture, self._encoding, self._pictured = b"", None, None

    def _take_over(self) -> None:
        if self.continues and (copies := self._saver.copies[-1:]):
            absorb(self.continues, copies[0])
            self.continues = None

    def _report(self) -> None:
        if problem := self._saver.problem():
            self._failed_after, self._problem = self._saver.copies[-1:], str(problem)
            self.app.notify(f"The game is not being saved, but play can go on. {problem}.")
