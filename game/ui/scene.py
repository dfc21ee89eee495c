"""One screen, or one overlay, on the window's stack."""

from typing import TYPE_CHECKING

import pygame

from game.ui.kit.frame import Ui
from game.ui.kit.intents import KeyHelp

if TYPE_CHECKING:
    from game.ui.app import App


class Scene:
    """Only the top scene is updated and gets input. It lays itself out afresh in every `draw`."""

    overlay = False
    """The scene below shows through, dimmed and still."""
    blurs = False
    """As an overlay, it also blurs the scene below."""
    heavy = False
    """It holds so many pictures that they are freed as soon as it has gone."""
    keys: tuple[KeyHelp, ...] = ()
    """Its own keys and what they do, for the list of keys."""

    def __init__(self, app: "App") -> None:
        self.app = app

    @property
    def animating(self) -> bool:
        """While true, the scene is drawn in every frame. Otherwise only after input or `app.redraw()`."""
        return False

    def enter(self) -> None:
        """It was put on the stack."""

    def pause(self) -> None:
        """Another scene covers it."""

    def resume(self) -> None:
        """It is on top again."""

    def leave(self) -> None:
        """It was taken off the stack, or the window is closing."""

    def update(self, dt: float) -> None:
        """`dt` seconds have passed. Called a few times a second even when nothing moves."""

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def intercept(self, event: pygame.Event) -> bool:
        """Sees input before the widgets do. True keeps it from them."""
        return False

    def handle(self, event: pygame.Event) -> bool:
        """Gets the input that no widget took, and all pointer motion. True says that it was used."""
        return False
