"""Tells of an unexpected error on the screen, since a window's user may have no terminal."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

import pygame

from game.files.crashes import watching_threads

TITLE = "Something went wrong"
THREAD_FAILED = pygame.event.custom_type()


@contextmanager
def closing_on_thread_errors() -> Iterator[None]:
    """Play must not go on as if all were well once, say, the thread that autosaves has died."""
    with watching_threads(lambda: pygame.event.post(pygame.Event(THREAD_FAILED))):
        yield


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
    from game.ui.app import SMALLEST_WINDOW, App
    from game.ui.dialog import Dialog

    pygame.event.clear()
    app = App(SMALLEST_WINDOW)
    app.window.title = f"Lanternfall: {TITLE.lower()}"
    app.push(Dialog(app, TITLE, message, [("Close", None)]))
    app.run()
