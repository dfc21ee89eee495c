"""Plays a million random decisions of every scenario under the conformance suite. Exits with 1 on any failure.

python -m tools.soak [SCENARIO ...] [--decisions N] [--every N] [--seed N] [--hinted]
"""

import sys
import time
from argparse import ArgumentParser

from game import load_scenario
from game.rules.library import installed_folders, worked_folders
from game.studio.conformance import conform
from game.studio.conformance.command import print_outcome


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="the default is all that are found")
    parser.add_argument("--decisions", type=int, default=1_000_000)
    parser.add_argument("--every", type=int, default=2000, help="one decision in so many has every check")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--hinted", action="store_true", help="every other game leans on the bots' hints")
    given, failed = parser.parse_args(), False
    for name in given.scenarios or [*installed_folders(), *worked_folders()]:
        scenario, start = load_scenario(name), time.process_time()
        outcome = conform(scenario, given.decisions, given.seed, every=max(given.every, 1), hinted=given.hinted)
        print_outcome(scenario.id, outcome)
        print(f"  {time.process_time() - start:.0f} s of processor time")
        failed |= bool(outcome.failures)
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
