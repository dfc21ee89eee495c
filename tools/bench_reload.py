"""Measures live reload on a copy of each shipped game: from saving a file to the first frame drawn with it.

python -m tools.bench_reload [SCENARIO ...]
"""

import os
import re
import tempfile
import time
from argparse import ArgumentParser
from pathlib import Path
from random import Random

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

from game import Match, load_scenario
from game.files.home import shipped_folder
from game.host.host import Host
from game.host.seating import Seating
from game.rules.library import scenario_folders
from game.studio.making import Identity, copy_game
from game.ui.play import PlayScene
from game.ui.window import IDLE_MILLISECONDS, Window

DECISIONS, POLLS = 120, 50


def _delay(app: Window, scene: PlayScene, path: Path, data: bytes) -> str:
    """The file is saved just after a poll, which is the worst moment."""
    old = scene.host.dealer.match
    path.write_bytes(data)
    wall, cpu, idle = time.monotonic(), time.process_time(), IDLE_MILLISECONDS / 1000
    time.sleep(idle)
    app.step(idle, [])
    while scene.designer.reloader.busy:
        time.sleep(1 / 60)
        app.step(1 / 60, [])
    if scene.host.dealer.match is old:
        raise SystemExit(f"{path.name} was not taken: {scene.designer.reloader.news}")
    return f"{time.monotonic() - wall:.2f} s ({time.process_time() - cpu:.2f} s of CPU)"


def measure(app: Window, id: str) -> None:
    folder = copy_game(id, Identity(f"my_{id}"))
    match, random = Match(load_scenario(folder), seed=1, watched=True), Random(1)
    for _ in range(DECISIONS):
        if match.result is None:
            match.play(random.choice(match.legal_moves()))
    scene = PlayScene(app, Host(match, Seating(match.names, (None,) * match.players)))
    scene.host.restart()
    app.push(scene)
    for _ in range(20):
        app.step(0.1, [])
    while app.scene is not scene:
        app.pop()
    started = time.process_time()
    for _ in range(POLLS):
        scene.designer.reloader.update(1)
    idle = (time.process_time() - started) / POLLS / (IDLE_MILLISECONDS / 1000)
    rules, board = folder / "scenario.yaml", folder.parent.parent / match.scenario.board.file
    edited = re.sub(rb"minutes: ", b"minutes: 1", rules.read_bytes()) + b"\n"
    print(f"{id}: rules {_delay(app, scene, rules, edited)}", end=", ")
    while app.scene is not scene:
        app.pop()
    nudged = re.sub(
        rb'( gid="\d+" x="\d+)"', rb'\1.5"', board.read_bytes(), count=1
    )  # its first picture moves a little
    print(f"map {_delay(app, scene, board, nudged)}, watching {idle:.2%} of a core")
    while app.scene is not scene:
        app.pop()


def main(ids: list[str]) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        app = Window((1920, 1080))
        for id in ids or [folder.name for folder in scenario_folders(shipped_folder())]:
            measure(app, id)
        app.close()


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO")
    main(parser.parse_args().scenarios)
