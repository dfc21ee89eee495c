"""Compares saves of a match and of one ten times as long, and times frames with and without autosave.

python -m tools.bench_saves [SCENARIO] [DECISIONS]
"""

import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from game import Match, load_scenario
from game.engine.saves.autosave import Autosaver
from game.engine.saves.bundle import scenario_of

FRAME = 1 / 60


def lasting(match: Match, decisions: int) -> Match:
    """Random play that steps back from the end of the game, further each time that it meets it."""
    random, line, ends = Random(1), [match], 0
    while len(line) <= decisions:
        match = line[-1].copy()
        match.play(random.choice(match.legal_moves()))
        line.append(match)
        if match.result is not None:
            ends += 1
            del line[max(len(line) - 20 * ends, 1) :]
            if ends > 200:
                sys.exit(f"no game of {decisions:,} decisions was found")
    return line[-1]


def _load_afresh(path: Path) -> None:
    scenario_of.cache_clear()
    Match.load(path)


def _best(work: Callable[[], object], tries: int = 7) -> float:
    times = []
    for _ in range(tries):
        start = time.process_time()
        work()
        times.append(time.process_time() - start)
    return min(times)


def _frames(match: Match, saver: Autosaver | None) -> list[float]:
    """Each frame does a little work that lets go of the interpreter, as drawing does. Every sixth one saves."""
    times = []
    for number in range(240):
        start = time.perf_counter()
        if saver and number % 6 == 0:
            saver.save(match)
        for _ in range(20):
            sum(range(3000))
            time.sleep(0)
        times.append(time.perf_counter() - start)
        time.sleep(max(FRAME - times[-1], 0))
    return sorted(times)


def main(name: str, usual: int) -> int:
    scenario, figures = load_scenario(name), []
    options = {option.id: option.most for option in scenario.about.options if option.id == "round_limit"}
    with TemporaryDirectory() as scratch:
        path = Path(scratch, "bench.lantern")
        for decisions in (usual, 10 * usual):
            match = lasting(Match(scenario, seed=1, options=options), decisions)
            first = _best(partial(match.save, path), 1)
            fresh, compiled = _best(partial(_load_afresh, path)), _best(partial(Match.load, path))
            figures.append((path.stat().st_size, fresh, compiled))
            print(
                f"{match.length:,} decisions: {path.stat().st_size:,} bytes, first save {first * 1e3:.0f} ms,"
                f" load {fresh * 1e3:.0f} ms, or {compiled * 1e3:.1f} ms with its rules already compiled"
            )
        saver = Autosaver(Path(scratch))
        for label, times in (("without", _frames(match, None)), ("with", _frames(match, saver))):
            print(f"{label} autosave: median frame {times[120] / FRAME:.2f}, worst {times[-1] / FRAME:.2f} of 1/60 s")
        saver.wait()
    size_growth, load_growth, rest_growth = (long / short for short, long in zip(*figures, strict=True))
    print(f"ten times as long: size × {size_growth:.1f}, load × {load_growth:.2f}, less compiling × {rest_growth:.2f}")
    return int(size_growth > 10 or load_growth > 1.5)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="forest", metavar="SCENARIO")
    parser.add_argument("decisions", nargs="?", type=int, default=700, metavar="DECISIONS")
    given = parser.parse_args()
    sys.exit(main(given.scenario, given.decisions))
