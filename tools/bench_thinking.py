"""Times frames by the clock while hard bots think on their own thread, against the same frames with normal bots.

Run `python -m tools.bench_thinking [SCENARIO...]` with a core to spare; it needs no display. Unlike `bench_frames`, it
counts the time for which the drawing thread waits for Python. It exits with 1 if over 5% of frames are late.
"""

import os
import statistics
import sys
import tempfile
import time
from argparse import ArgumentParser

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"

from game import load_scenario
from game.host.host import Host
from game.host.seating import Seating
from game.rules.library import find_scenarios
from game.ui.play import PlayScene
from game.ui.window import Window
from tools.bench_frames import SIZE, roaming
from tools.busy import busy_match

FRAME, MOST_LATE = 1 / 60, 0.05


def frame_times(name: str, level: str) -> list[float]:
    app, scenario = Window(SIZE), load_scenario(name)
    seating = Seating.usual(max(scenario.about.players), 0, level=level)
    app.push(scene := PlayScene(app, Host(busy_match(scenario, seating.names), seating)))
    app.step(0, [])
    times, due = [], time.perf_counter()
    for events in roaming(scene.board.rect):
        app.step(FRAME, events)
        times.append(time.perf_counter() - due)
        due = max(due + FRAME, time.perf_counter())
        time.sleep(max(0, due - time.perf_counter()))
    app.close()
    return times


def main(names: list[str]) -> int:
    worst = 0.0
    with tempfile.TemporaryDirectory() as home:
        os.environ["LANTERNFALL_HOME"] = home
        for name in names or [each.id for each in find_scenarios()]:
            normal, hard = frame_times(name, "normal"), frame_times(name, "hard")
            usual, slow = (statistics.quantiles(times, n=20)[-1] for times in (normal, hard))
            late = sum(seconds > FRAME for seconds in hard) / len(hard)
            print(f"{name}: 95% within {slow * 1000:.1f} ms, {slow / usual:.1f} times normal's; {late:.1%} late")
            worst = max(worst, late)
    return int(worst > MOST_LATE)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", metavar="SCENARIO")
    sys.exit(main(parser.parse_args().scenarios))
