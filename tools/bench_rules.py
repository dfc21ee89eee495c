"""Measures the interpreter beside Catanatron 3.2.1, a game written by hand in Python, and at Morris beside OpenSpiel's
C++ game called from Python, in CPU time within one run. Each ratio has its 95% interval over eight parts of the run.

Run `python -m tools.bench_rules [SCENARIO ...]` with the `bench` extra. It exits with 1 if a target is missed.
"""

import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from importlib.metadata import version
from itertools import count
from random import Random
from statistics import stdev
from time import process_time
from typing import Any

import pyspiel
from catanatron import Color, Game, RandomPlayer
from catanatron.game import TURNS_LIMIT

from game import Match, load_scenario, make_bot
from game.rules.library import find_scenarios
from game.rules.scenario import Scenario
from tools.bench_boards import report_growth

SLICE = 0.1
"""Seconds for which each contestant runs before the next, so that all meet the same load on the machine."""
BATCH = 50
FIRST_SEED = 8_000_000
"""Nothing was tuned on the games from here on."""
PARTS, STUDENT_T = 8, 2.365


@dataclass
class Contestant:
    work: Iterator[int]
    """Does BATCH units at each step, and gives how many games it has finished."""
    games: int = 0
    slices: list[tuple[int, float]] = field(default_factory=list)
    """The units and the seconds of each."""

    def run(self) -> None:
        start, units = process_time(), 0
        while (spent := process_time() - start) < SLICE:
            self.games = next(self.work)
            units += BATCH
        self.slices.append((units, spent))

    @property
    def seconds(self) -> float:
        return sum(seconds for _, seconds in self.slices)

    def rate(self, part: int | None = None) -> float:
        size = len(self.slices) // PARTS
        slices = self.slices if part is None else self.slices[part * size : (part + 1) * size]
        return sum(units for units, _ in slices) / sum(seconds for _, seconds in slices)

    def __str__(self) -> str:
        return f"{self.rate():9,.0f}/s"


def _batched(decisions: Iterator[int]) -> Iterator[int]:
    while True:
        for _ in range(BATCH):
            games = next(decisions)
        yield games


def _catan(seed: int) -> Any:
    return Game([RandomPlayer(colour) for colour in Color], seed=FIRST_SEED + seed)


def _catan_play() -> Iterator[int]:
    chance = Random(0).random
    for seed in count():
        game = _catan(seed)
        while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
            moves = game.state.playable_actions
            game.execute(moves[int(chance() * len(moves))])
            yield seed


def _openspiel_play() -> Iterator[int]:
    chance, game = Random(0).random, pyspiel.load_game("nine_mens_morris")
    for played in count():
        state = game.new_initial_state()
        while not state.is_terminal():
            moves = state.legal_actions()
            state.apply_action(moves[int(chance() * len(moves))])
            yield played


def _random_play(scenario: Scenario, build: bool) -> Iterator[int]:
    chance = Random(0).random
    for seed in count():
        match = Match(scenario, seed=FIRST_SEED + seed)
        while match.result is None:
            moves = list(match.legal_moves()) if build else match.legal_moves()
            match.play(moves[int(chance() * len(moves))])
            yield seed


def _normal_play(scenario: Scenario) -> Iterator[int]:
    for seed in count():
        match, bot = Match(scenario, seed=FIRST_SEED + seed), make_bot("normal", seed)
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


def _race(seconds: float, *contestants: Contestant) -> None:
    for _ in range(max(round(seconds / SLICE / PARTS), 1) * PARTS):
        for contestant in contestants:
            contestant.run()


def _row(label: str, measured: Contestant, base: Contestant, of: str, target: float = 0) -> bool:
    ratio = measured.rate() / base.rate()
    margin = STUDENT_T * stdev(measured.rate(part) / base.rate(part) for part in range(PARTS)) / PARTS**0.5
    games = f"{measured.games / measured.seconds:6.1f} games/s" if measured.games else " " * 14
    verdict = f" (target {target}{', MISSED' * (ratio < target)})" if target else ""
    print(f"  {label:<16}{measured}  {games}  {ratio:6.3f} ± {margin:.3f} × {of}{verdict}", flush=True)
    return ratio >= target


def _report(name: str, seconds: float) -> bool:
    scenario = load_scenario(name)
    # Each loads its own scenario, so that none finds the searches of another remembered, or its rules tuned.
    plays = _catan_play(), _random_play(scenario, False), _random_play(load_scenario(name), True)
    catan, ours, built, normal = (Contestant(_batched(play)) for play in (*plays, _normal_play(load_scenario(name))))
    catan_copies, copies = (Contestant(_copies(game.copy)) for game in (_catan_half_played(), _half_played(scenario)))
    _race(seconds, catan, ours, built, normal, catan_copies, copies)
    print(f"{name}, {Match(scenario).players} players")
    print(f"  Catanatron      {catan}  {catan.games / catan.seconds:6.1f} games/s; copies {catan_copies}")
    rows = (
        _row("random play", ours, catan, "Catanatron", 2),
        _row("all moves built", built, catan, "Catanatron"),
        _row("normal bots", normal, ours, "random play", 0.4),
        _row("mid-game copies", copies, catan_copies, "Catanatron", 2),
    )
    return all(rows)


def _report_morris(seconds: float) -> bool:
    plays = _openspiel_play(), _random_play(load_scenario("morris"), False)
    theirs, ours = (Contestant(_batched(play)) for play in plays)
    _race(seconds, theirs, ours)
    print(f"morris\n  OpenSpiel       {theirs}  {theirs.games / theirs.seconds:6.1f} games/s")
    return _row("random play", ours, theirs, "OpenSpiel", 0.05)


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="the default is every shipped one, morris, and the large boards")
    parser.add_argument("--seconds", type=float, default=8, help="CPU time for each figure")
    given = parser.parse_args()
    rivals = f"Catanatron {version('catanatron')}, OpenSpiel {version('open_spiel')}"
    print(f"Python {sys.version.split()[0]}, {rivals}; decisions and copies a second")
    names = given.scenarios or [*(found.id for found in find_scenarios() if found.shipped), "morris"]
    met = [_report_morris(given.seconds) if name == "morris" else _report(name, given.seconds) for name in names]
    if not given.scenarios:
        met.append(report_growth(given.seconds))
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
