"""`play`, `replay` and `render` of a save, and `render` of a card table. Each returns the exit status."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

import pygame

from game.files.problems import ScenarioError, Where, printable
from game.host.host import Host
from game.host.opening import new_match, open_file
from game.host.seating import Seating
from game.ui.app import Scene
from game.ui.launch import open_window
from game.ui.play.history.onlooker import picture_of
from game.ui.render import check_png, write_png
from game.ui.saving.opening import play_on, with_history

PICTURE = (1920, 1080)


def _say_gap(path: Path, host: Host) -> None:
    if host.history_gap:
        print(printable(f"{path}: {host.history_gap}"), file=sys.stderr)


def play_save(path: Path, people: int | None) -> int:
    opened = open_file(path, people)
    if (app := open_window()) is None:
        return 1
    play_on(app, opened)
    _say_gap(path, opened.host)
    app.run()
    return 0


def replay_save(path: Path) -> int:
    host = open_file(path).host
    if (app := open_window()) is None:
        return 1

    def scene() -> Scene:
        _say_gap(path, host)
        return app.replay_scene(host)

    with_history(app, host, scene)
    app.run()
    return 0


def render_save(path: Path, out: Path) -> int:
    """Draws the public view. It needs no display."""
    check_png(out)
    host = open_file(path).host
    if out.exists() and out.samefile(path):
        raise ScenarioError.at(Where(str(out)), "this is the save itself; choose another name")
    _write_picture(host, out, with_sides=True)
    _say_gap(path, host)
    return 0


def render_table(folder: Path, options: Mapping[str, object], players: int, out: Path) -> int:
    """A game with no map has only its table to show, as everyone sees it at the first decision."""
    check_png(out)
    _write_picture(new_match(folder, Seating.usual(players, 0), options=options, seed=1), out, with_sides=False)
    return 0


def _write_picture(host: Host, out: Path, with_sides: bool) -> None:
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.set_mode((1, 1))
    pygame.font.init()
    host.restart()
    write_png(picture_of(host, PICTURE, with_sides), out)
