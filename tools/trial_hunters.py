"""Plays hunters of each level against a normal hidden runner, and counts the catches."""

import argparse
import time
from math import sqrt

from game import Match, load_scenario, make_bot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="tests/cases/bluff/scenarios/chase")
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--levels", nargs="+", default=["normal", "hard"])
    parser.add_argument("--effort", type=int, default=100, help="the percentage of its usual work that hard does")
    parser.add_argument("--runner", type=int, default=0, help="the runner's seat, from 0")
    args = parser.parse_args()
    scenario = load_scenario(args.scenario)
    for level in args.levels:
        caught, start = 0, time.process_time()
        for seed in range(args.games):
            match = Match(scenario, seed=seed)
            runner, hunters = make_bot("normal", seed), make_bot(level, seed, effort=args.effort)
            while match.result is None:
                match.play((runner if match.to_act == args.runner else hunters).choose(match))
            caught += args.runner not in match.result.winners
        share = caught / args.games
        error, seconds = sqrt(share * (1 - share) / args.games), time.process_time() - start
        print(f"{level}: {caught} of {args.games} ({share:.0%}, standard error {error:.1%}) in {seconds:.0f} s")


if __name__ == "__main__":
    main()
