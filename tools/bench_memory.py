"""Measures the window's memory at 1920×1080: its peak in each game, and its growth over 20 matches in a row.

Run `python -m tools.bench_memory` on Linux; it needs no display. It exits with 1 if a target is missed.
"""

import os
import re
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

import pygame

from game.rules.about import Found
from game.rules.library import find_scenarios
from game.ui.ending.scene import ResultsScene
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene
from game.ui.setup import opening
from game.ui.setup.plan import Plan
from game.ui.window import Window
from tools.bench_frames import SIZE, busy_scene

MATCHES, MOST_MEGABYTES = 20, 300
MOST_GROWTH = 1.05
"""Of the last round of games over the third, by when the caches that all matches share are full."""


def megabytes(field: str) -> int:
    found = re.search(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text(encoding="ascii"))
    assert found
    return int(found[1]) >> 10


def look_round(app: Window, scene: PlayScene) -> None:
    """Zooms all the way in and out on every floor, letting each view become sharp."""
    for floor in list(scene.board.tabs) or [""]:
        scene.board.show_floor(floor)
        for key in [pygame.K_PLUS] * 8 + [pygame.K_MINUS] * 8:
            scene.board.handle(pygame.Event(pygame.KEYDOWN, key=key, mod=0, unicode=chr(key)))
            scene.board.skip()
            scene.board.sharpen()
            app.redraw()
            app.step(0, [])


def play_out(app: Window, scene: PlayScene) -> None:
    look_round(app, scene)
    scene.flow.finish_by_bots()
    while not isinstance(app.scene, ResultsScene):
        if scene.host.dealer.fault:
            raise scene.host.dealer.fault
        app.step(0.25, [])


def start(app: Window, found: Found) -> PlayScene:
    assert found.about
    opening.start_match(app, found.folder, Plan.usual(found.about, 0))
    while not isinstance(scene := app.scene, PlayScene):
        app.step(0, [])
    return scene


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        app, games, kept = Window(SIZE), find_scenarios(), []
        app.push(MenuScene(app))
        for number in range(MATCHES):
            found = games[number % len(games)]
            if number < len(games):
                app.push(scene := busy_scene(app, found.id))
            else:
                scene = start(app, found)
            play_out(app, scene)
            del scene
            app.home()
            app.step(0, [])
            kept.append(megabytes("VmRSS"))
            print(
                f"{number + 1:2} {found.id:10} {kept[-1]} MB after it; peak so far {megabytes('VmHWM')} MB", flush=True
            )
        app.close()
    peak, each = megabytes("VmHWM"), len(games)
    growth = max(kept[-each:]) / max(kept[2 * each : 3 * each])
    print(f"Peak {peak} MB (limit {MOST_MEGABYTES}); last round {growth:.2f} times the third (limit {MOST_GROWTH})")
    return int(peak > MOST_MEGABYTES or growth > MOST_GROWTH)


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    sys.exit(main())
