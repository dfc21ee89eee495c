"""Opens the window for the command line. Each function returns the exit status."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from game.ui.common.briefing import offer_briefing
from game.ui.common.scenery import art
from game.ui.menus.main import MenuScene
from game.ui.window import Window

if TYPE_CHECKING:
    from game.host.host import Host

NO_DISPLAY = (
    "Lanternfall cannot open its window: {cause}.\n"
    "Run it on a desktop. The commands list, check, examples and simulate need no display."
)


def open_menu(files: Sequence[Path] = ()) -> int:
    """Each of the `files` is offered as if it had been dropped on the window."""
    app = open_window()
    if app is None:
        return 1
    app.given += files
    app.run()
    return 0


def open_match(host: "Host") -> int:
    app = open_window()
    if app is None:
        return 1
    app.push(app.play_scene(host))
    offer_briefing(app, host)
    app.run()
    return 0


def open_window() -> Window | None:
    """A window with the main menu on its stack; or None, after saying why not."""
    try:
        pygame.display.init()
        # With no display, SDL falls back on drivers that show nothing.
        if pygame.display.get_driver() in ("offscreen", "dummy", "evdev") and not os.environ.get("SDL_VIDEODRIVER"):
            raise pygame.error("there is no display")
        if pygame.display.get_driver() == "x11":  # it takes pixels directly; going through OpenGL only costs memory
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        app = Window(None)
    except pygame.error as error:
        print(NO_DISPLAY.format(cause=error), file=sys.stderr)
        return None
    app.window.set_icon(art().get("sprites/ui/icon.svg", 128))
    app.push(MenuScene(app))
    return app
