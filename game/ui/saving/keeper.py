"""Autosaves a match as it is played, and says when that fails."""

import os
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from game.engine.saves.autosave import Autosaver
from game.engine.saves.header import Extras
from game.engine.saves.store import Listed, absorb
from game.ui.app import App
from game.ui.saving import thumbnail

if TYPE_CHECKING:
    from game.ui.play.dealer import Dealer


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

    def _on_disk(self) -> bool:
        self._saver.wait()
        self._take_over()
        self._report()
        last = self._saver.copies[-1:]
        return last != self._failed_after and any(map(os.path.exists, last))

    def update(self) -> None:
        """Saves whenever play waits for people."""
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
            self._failed_after = self._saver.copies[-1:]
            self.app.notify(f"The game is not being saved, but play can go on. {problem}.")
