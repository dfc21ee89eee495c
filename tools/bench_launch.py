"""Times the launch to the main menu against a bare pygame window, and measures what waiting for a person costs.

Run `python -m tools.bench_launch` on a display. It exits with 1 if a target is missed.
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser

from game.rules.library import find_scenarios

RUNS = 7
MOST_WINDOWS = 5
MOST_OF_A_CORE = 0.1

BARE = "import pygame; pygame.display.init(); pygame.display.set_mode((1280, 720)); pygame.display.flip()"
MENU = "import game.cli; from game.ui.launch import open_window; app = open_window(); app.step(0)"
PLAY = f"""{MENU}
from game import Match, load_scenario
from game.ui.play import PlayScene
from game.host.host import Host
from game.host.seating import Seating
scenario = load_scenario({{name!r}})
seating = Seating.usual(max(scenario.about.players), max(scenario.about.players))
app.push(PlayScene(app, Host(Match(scenario, len(seating.names), names=seating.names, watched=True), seating)))
app.step(0)
while app.scene.animating:
    app.step(0.25)
"""
WAIT = """
import pygame, time
pygame.time.set_timer(pygame.QUIT, 5000)
wall, work = time.monotonic(), time.process_time()
app.run()
print((time.process_time() - work) / (time.monotonic() - wall))
"""


def run(code: str, home: str) -> tuple[float, str]:
    """The seconds that a fresh interpreter takes over the code, and what it prints."""
    settings = os.environ | {"LANTERNFALL_HOME": home, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    settings.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")  # or the bare window would pay for starting OpenGL
    settings["PYTHONPYCACHEPREFIX"] = home  # an installed copy has its byte code compiled
    settings.pop("PYTHONDONTWRITEBYTECODE", None)
    start = time.perf_counter()
    done = subprocess.run([sys.executable, "-c", code], env=settings, check=True, stdout=subprocess.PIPE, text=True)
    return time.perf_counter() - start, done.stdout


def main() -> int:
    with tempfile.TemporaryDirectory() as home:
        waiting = {"the menu": float(run(MENU + WAIT, home)[1])}
        pairs = [(run(BARE, home)[0], run(MENU, home)[0]) for _ in range(RUNS)]
        for found in find_scenarios():
            waiting[found.id] = float(run(PLAY.format(name=found.id) + WAIT, home)[1])
    bare, menu = (statistics.median(times) for times in zip(*pairs, strict=True))
    print(f"Bare window {bare:.2f} s, main menu {menu:.2f} s: {menu / bare:.1f} times (target {MOST_WINDOWS})")
    for place, share in waiting.items():
        print(f"Waiting in {place}: {share:.1%} of a core (target {MOST_OF_A_CORE:.0%})")
    return int(menu / bare > MOST_WINDOWS or max(waiting.values()) > MOST_OF_A_CORE)


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    sys.exit(main())
