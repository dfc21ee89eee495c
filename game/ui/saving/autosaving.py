"""The window's side of autosaving: it takes the picture, says when saving fails, and asks before moves are lost."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import Rect

from game.host.autosave import Autosave
from game.ui.app import App
from game.ui.dialog import Dialog
from game.ui.saving import thumbnail
from game.ui.saving.folders import FolderScene


class UnsavedDialog(Dialog):
    blurs = True


class Autosaving:
    def __init__(self, app: App, autosave: Autosave) -> None:
        self.app, self._autosave, self._giving_up = app, autosave, False

    def update(self) -> None:
        self.app.ask_before_leaving, self._giving_up = self.ask_before_leaving, False
        if notice := self._autosave.update():
            self.app.notify(notice)

    def look(self, surface: pygame.Surface, board: Rect, round_: int) -> None:
        """Offers a frame that anyone at the screen may see."""
        self._autosave.offer_picture(round_, lambda: partial(thumbnail.encoded, thumbnail.grab(surface, board)))

    def look_aside(self, draw: Callable[[], pygame.Surface], round_: int) -> None:
        """Offers a picture that is drawn apart, where the frame has someone's secrets in it."""
        self._autosave.offer_picture(round_, lambda: partial(thumbnail.encoded, draw()))

    def ask_before_leaving(self, leave: Callable[[], object]) -> bool:
        """True if there are moves that cannot be saved. People are then asked, and `leave` is theirs to choose."""
        app = self.app
        if any(isinstance(scene, UnsavedDialog | FolderScene) for scene in app.scenes):
            return True
        if self._giving_up or not self._autosave.would_lose_moves():
            return False

        def give_up() -> None:
            self._giving_up = True
            leave()

        answers = (
            ("Save in another folder", lambda: app.push(FolderScene(app, self._autosave.save_in, leave))),
            ("Try again", partial(app.leave_match, leave)),
            ("Keep playing", None),
            ("Leave without saving", give_up),
        )
        text = f"{self._autosave.problem}.\n\nIf you leave now, the moves since the last save are lost."
        app.push(UnsavedDialog(app, "This match is not saved", text, answers))
        return True
