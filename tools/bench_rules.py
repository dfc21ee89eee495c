"""Measures the interpreter beside Catanatron 3.2.1, a game written by hand in Python, in CPU time within one run.

Run `python -m tools.bench_rules [SCENARIO ...]` with the `bench` extra. It exits with 1 if a target is missed.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from importlib.metadata import version
from itertools import count
from random import Random
from time import process_time
from typing import Any

from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

from game import Match, load_scenario, make_bot
from game.rules.library import find_scenarios
from game.rules.scenario import Scenario
from tools.bench_boards import report_growth

SLICE = 0.1
"""Seconds for which each contestant runs before the next, so that all meet the same load on the machine."""
BATCH = 50


@dataclass
class Contestant:
    work: Iterator[int]
    """Does BATCH units at each step, and gives how many games it has finished."""
    units: int = 0
    games: int = 0
    seconds: float = 0

    def run(self) -> None:
        start = process_time()
        while (spent := process_time() - start) < SLICE:
            self.games = next(self.work)
            self.units += BATCH
        self.seconds += spent

    @property
    def rate(self) -> float:
        return self.units / self.seconds

    def __str__(self) -> str:
        return f"{self.rate:9,.0f}/s"


def _batched(decisions: Iterator[int]) -> Iterator[int]:
    while True:
        for _ in range(BATCH):
            games = next(decisions)
        yield games


def _catan(seed: int) -> Any:
    return Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)


def _catan_play() -> Iterator[int]:
    chance = Random(0).random
    for seed in count():
        game = _catan(seed)
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            moves = game.state.playable_actions
            game.execute(moves[int(chance() * len(moves))])
            yield seed


def _random_play(scenario: Scenario, build: bool) -> Iterator[int]:
    chance = Random(0).random
    for seed in count():
        match = Match(scenario, seed=seed)
        while match.result is None:
            moves = list(match.legal_moves()) if build else match.legal_moves()
            match.play(moves[int(chance() * len(moves))])
            yield seed


def _normal_play(scenario: Scenario) -> Iterator[int]:
    for seed in count():
        match, bot = Match(scenario, seed=seed), make_bot("normal", seed)
        while match.result is None:
            match.play(bot.choose(match))
            yield seed


def _copies(copy: Callable[[], object]) -> Iterator[int]:
    while True:
        for _ in range(BATCH):
            copy()
        yield 0


def _catan_half_played() -> Any:
    whole = _catan(0)
    whole.play()
    game = _catan(0)
    while len(game.state.actions) < len(whole.state.actions) // 2 and game.winning_color() is None:
        game.play_tick()
    return game


def _half_played(scenario: Scenario) -> Match:
    match, bot, positions = Match(scenario, seed=0), make_bot("random", 0), []
    while match.result is None:
        positions.append(match.copy())
        match.play(bot.choose(match))
    return positions[len(positions) // 2]


def _report(name: str, seconds: float) -> bool:
    scenario = load_scenario(name)
    # Each loads its own scenario, so that none finds the searches of another remembered.
    plays = _catan_play(), _random_play(scenario, False), _random_play(load_scenario(name), True)
    catan, ours, built, normal = (Contestant(_batched(play)) for play in (*plays, _normal_play(load_scenario(name))))
    catan_copies, copies = (Contestant(_copies(game.copy)) for game in (_catan_half_played(), _half_played(scenario)))
    for _ in range(max(round(seconds / SLICE), 1)):
        for contestant in (catan, ours, built, normal, catan_copies, copies):
            contestant.run()
    print(f"{name}, {Match(scenario).players} players")
    print(f"  Catanatron      {catan}  {catan.games / catan.seconds:6.1f} games/s; copies {catan_copies}")
    met = True
    for label, measured, base, of, target in (
        ("random play", ours, catan, "Catanatron", 1),
        ("all moves built", built, catan, "Catanatron", 0),
        ("normal bots", normal, ours, "random play", 0.1),
        ("mid-game copies", copies, catan_copies, "Catanatron", 2),
    ):
        ratio = measured.rate / base.rate
        games = " " * 14 if measured is copies else f"{measured.games / measured.seconds:6.1f} games/s"
        verdict = f" (target {target}{', MISSED' * (ratio < target)})" if target else ""
        print(f"  {label:<16}{measured}  {games}  {ratio:5.2f} × {of}{verdict}", flush=True)
        met &= ratio >= target
    return met


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="the default is every shipped one, and then the large boards")
    parser.add_argument("--seconds", type=float, default=8, help="CPU time for each figure")
    given = parser.parse_args()
    print(f"Python {sys.version.split()[0]}, Catanatron {version('catanatron')}; decisions and copies a second")
    names = given.scenarios or [found.id for found in find_scenarios() if found.shipped]
    met = [_report(name, given.seconds) for name in names]
    if not given.scenarios:
        met.append(report_growth(given.seconds))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
