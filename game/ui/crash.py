"""Tells of an unexpected error on the screen, since a window's user may have no terminal."""

from contextlib import suppress

import pygame

from game.ui.app import SMALLEST_WINDOW
from game.ui.dialog import Dialog
from game.ui.window import Window

TITLE = "Something went wrong"


def show_crash(message: str) -> None:
    """Waits until it is dismissed. The message gets a new window, as the old one's scenes cannot be trusted."""
    with suppress(pygame.error):
        pygame.mixer.quit()
        pygame.display.init()
        if pygame.display.get_driver() in ("offscreen", "dummy", "evdev"):
            return
        try:
            _in_our_style(message)
        except Exception:  # the fault may lie in drawing itself
            pygame.display.message_box(TITLE, message, "error")


def _in_our_style(message: str) -> None:
    pygame.event.clear()
    app = Window(SMALLEST_WINDOW)
    app.window.title = f"Lanternfall: {TITLE.lower()}"
    app.push(Dialog(app, TITLE, message, [("Close", None)]))
    app.run()
