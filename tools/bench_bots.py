"""Measures the bots, with 95% intervals.

With no scenario, it prints hard's table: against OpenSpiel's MCTSBot, against three normal bots at Outbreak, and with
no hints against normal and random bots; and how long it thinks.
That takes hours. Play a part with --rows or --minutes, and run it again to go on.

With a scenario, it measures each level against the one below. A game with sides is played side by side: each level
takes one side against normal bots, on the same seeds. In a game without, one bot of a level meets a table of a lower
level, with seats rotated.
"""

import sys
from argparse import ArgumentParser, Namespace
from itertools import pairwise
from math import inf
from pathlib import Path

from game import ScenarioError, load_scenario
from game.bots import LEVELS
from game.engine.opening import checked_players
from game.rules.library import locate
from game.studio.simulate.intervals import share, sign_test
from game.studio.simulate.plan import Request, plan_for, side_key
from game.studio.simulate.pool import cores
from game.studio.simulate.study import Study, run_study
from tools.bot_table import FIRST_SEED, print_table


def _study(given: Namespace, bots: str, games: int, rotate: bool = False) -> Study:
    folder = locate(given.scenario)
    scenario, options = load_scenario(folder), dict(option.partition("=")[::2] for option in given.option)
    request = Request(given.scenario, games, given.players, bots, rotate, given.seed, options, effort=given.effort)
    study = run_study(scenario, plan_for(request, scenario, folder), given.workers)
    if study.stopped:
        sys.exit(study.stopped)
    for fault in study.figures[0].failures:
        print(f"{fault.games} failed: {fault.cause}. {fault.advice}")
    return study


def _by_side(given: Namespace, side: str) -> None:
    below: dict[int, bool] = {}
    for level in given.levels:
        games = given.hard_games if level == "hard" else given.games
        outcomes = _study(given, f"{side_key(side)}={level}", games).tallies[0].outcomes
        won = {
            n: any(game.sides[seat] == side for seat in game.winners)
            for n, game in outcomes.items()
            if side in game.sides
        }
        pairs = [(below[n], won[n]) for n in won.keys() & below.keys()]
        up, down = pairs.count((False, True)), pairs.count((True, False))
        step = f"; {up} seeds gained, {down} lost, p = {sign_test(up, down):.2g}" if pairs else ""
        print(f"{side}, {level}: {share(level, sum(won.values()), len(won))} of {len(won)}{step}", flush=True)
        below = won


def _by_seat(given: Namespace) -> None:
    steps = list(pairwise(given.levels))
    if {"random", "normal"} <= set(given.levels) and ("random", "normal") not in steps:
        steps.insert(0, ("random", "normal"))
    for lower, upper in steps:
        games = given.hard_games if upper == "hard" else given.games
        study = _study(given, ",".join([upper] + [lower] * (given.players - 1)), games, rotate=True)
        for won in study.figures[0].bots:
            if won.name == upper:
                print(f"one {upper} among {lower}: {won} of {won.of}; {1 / given.players:.0%} is even", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?")
    parser.add_argument("--players", type=int)
    parser.add_argument("--option", action="append", default=[], metavar="K=V")
    parser.add_argument("--levels", nargs="+", choices=LEVELS, default=LEVELS)
    parser.add_argument("--side", action="append", help="just this side")
    parser.add_argument("--games", type=int, help="400 for each level, or each row's own number")
    parser.add_argument("--hard-games", type=int, default=100)
    parser.add_argument("--effort", type=int, default=100, help="the percentage of its usual work that hard does")
    parser.add_argument("--seed", type=int, help=f"the first: 0, or {FIRST_SEED} for the table")
    parser.add_argument("--workers", type=int, default=cores())
    table = parser.add_argument_group("hard's table")
    table.add_argument(
        "--rows", nargs="+", help="morris, outbreak, draughts, hex, thought-GAME, bare-GAME, bare-GAME-random"
    )
    table.add_argument("--minutes", type=float, default=inf, help="start no game after this long; 0 only prints")
    table.add_argument("--playouts", type=int, default=20_000, help="for each move of MCTSBot")
    table.add_argument("--results", type=Path, default=Path("build/bench_bots.jsonl"), help="where games are kept")
    given = parser.parse_args()
    if given.playouts < 2 or (given.games is not None and given.games < 1):
        parser.error("--playouts is at least 2, and --games at least 1")
    try:
        if given.scenario is None:
            print_table(given)
            return
        given.games, given.seed = given.games or 400, given.seed or 0
        given.players = checked_players(load_scenario(given.scenario), given.players)
        sides = [side.name for side in _study(given, "normal", 8).figures[0].sides]
        for side in sides:
            if not given.side or side_key(side) in map(side_key, given.side):
                _by_side(given, side)
        if not sides:
            _by_seat(given)
    except (ScenarioError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
