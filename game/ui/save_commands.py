"""The commands that take a save: `play`, `replay` and `render`. Each returns the exit status."""

import os
import sys
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

from game.engine.match import Match
from game.engine.saves.loading import load
from game.files.problems import ScenarioError, Where, printable
from game.ui.launch import open_window
from game.ui.play.history.onlooker import picture_of
from game.ui.play.history.replay import ReplayScene
from game.ui.render import write_png
from game.ui.saving.opening import play_on, seating_of, with_history

PICTURE = (1920, 1080)


def _say_gap(path: Path, match: Match) -> None:
    if match.history_gap:
        print(printable(f"{path}: {match.history_gap}"), file=sys.stderr)


def play_save(path: Path, people: int | None) -> int:
    """With `people`, that many first seats are people's, whoever played them before."""
    match, header = load(path, watched=True)
    seating = seating_of(header)
    if people is not None:
        if not 0 <= people <= match.players:
            raise ScenarioError.at(Where(str(path)), f"--humans must be from 0 to {match.players}, not {people}")
        bots = tuple(None if seat < people else level or "normal" for seat, level in enumerate(seating.bots))
        seating = replace(seating, bots=bots)
    if (app := open_window()) is None:
        return 1
    play_on(app, match, header, seating=seating)
    _say_gap(path, match)
    app.run()
    return 0


def replay_save(path: Path) -> int:
    match, header = load(path)
    if (app := open_window()) is None:
        return 1

    def scene() -> ReplayScene:
        _say_gap(path, match)
        return ReplayScene(app, match, seating_of(header))

    with_history(app, match, scene)
    app.run()
    return 0


def render_save(path: Path, out: Path) -> int:
    """Draws the public view. It needs no display."""
    if out.suffix.lower() != ".png":
        raise ScenarioError.at(Where(str(out)), 'the picture is a PNG, so end its name in ".png"')
    match, header = load(path)
    if out.exists() and out.samefile(path):
        raise ScenarioError.at(Where(str(out)), "this is the save itself; choose another name")
    if not pygame.display.get_init():
        os.environ["SDL_VIDEODRIVER"] = "dummy"
        pygame.display.set_mode((1, 1))
    pygame.font.init()
    write_png(picture_of(match, PICTURE, seating_of(header)), out)
    _say_gap(path, match)
    return 0
