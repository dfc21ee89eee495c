"""Plays hunters of each level against a normal hidden runner on the same seeds, and compares their wins."""

import argparse
import time
from itertools import pairwise
from math import sqrt

from game import Match, load_scenario, make_bot
from game.studio.simulate.intervals import sign_test


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="fugitive", help="a game in which the runner decides first")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--levels", nargs="+", default=["normal", "hard"])
    parser.add_argument("--effort", type=int, default=100, help="the percentage of its usual work that hard does")
    parser.add_argument("--runner", type=int, help="the runner's seat, from 0, if it does not decide first")
    args = parser.parse_args()
    scenario, wins = load_scenario(args.scenario), dict[str, list[bool]]()
    for level in args.levels:
        wins[level], start = [], time.process_time()
        for seed in range(args.games):
            match = Match(scenario, seed=seed)
            seat = match.to_act if args.runner is None else args.runner
            runner, hunters = make_bot("normal", seed), make_bot(level, seed, effort=args.effort)
            while match.result is None:
                match.play((runner if match.to_act == seat else hunters).choose(match))
            wins[level].append(seat not in match.result.winners)
        won, seconds = sum(wins[level]), time.process_time() - start
        share = won / args.games
        error = sqrt(share * (1 - share) / args.games)
        print(
            f"{level}: {won} of {args.games} ({share:.0%}, standard error {error:.1%}) in {seconds:.0f} s", flush=True
        )
    for one, other in pairwise(wins):
        pairs = list(zip(wins[one], wins[other], strict=True))
        up, down = pairs.count((False, True)), pairs.count((True, False))
        print(f"Only {other} won {up} seeds, and only {one} {down}: p = {sign_test(up, down):.2g} by the sign test")


if __name__ == "__main__":
    main()
