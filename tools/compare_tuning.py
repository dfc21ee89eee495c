"""Plays every game at random, with its rules tuned and as the compiler wrote them, and compares each decision.

The untuned match forgets its searches before each decision, and takes no short cut in listing moves, rolling dice
or noting what seats remember.
It also checks that hints which read only what is in sight score as they do on an imagined match.
Run `python -m tools.compare_tuning [SCENARIO ...]`, where a number stands for the game that `made_up_rules` makes of
it. It exits with 1 at the first difference.
"""

import sys
from argparse import ArgumentParser
from itertools import count
from random import Random
from unittest.mock import patch

from game import Match, load_scenario
from game.bots.hinted import imagined_alike, is_handed_a_secret
from game.engine.hints import scores, scores_in_sight
from game.rules.compiler.sections.actions import Listing
from game.rules.library import find_scenarios, find_worked_games
from game.rules.program import functions
from game.rules.program.memory import Memory
from game.rules.runtime.values import plain
from game.rules.scenario import Scenario
from tools.made_up_rules import made_up

TUNE_AFTER = 3
"""Calls. By then the queries that a function calls are known to be busy, and remembered where they can be."""
MADE_UP_DECISIONS = 48


class Differs(Exception):
    pass


def loaded(name: str, tune_after: int | None) -> Scenario:
    with patch.object(functions, "TUNE_AFTER", tune_after):
        return made_up(int(name)) if name.isdigit() else load_scenario(name)


def _unoptimised(name: str) -> Scenario:
    with patch.object(Listing, "shares_last_options", return_value=False):
        scenario = loaded(name, None)
    for method in scenario.functions.named.values():
        if isinstance(memory := getattr(method, "__self__", None), Memory):
            memory.closed = frozenset()
    return scenario


def _position(match: Match) -> dict[str, str]:
    """As text, since 1, 1.0 and true are equal in Python, and each scenario has things of its own."""
    state, decision = match.state, match.state.decision
    parts = {
        "slots": plain(state.slots),
        "dice": (state.luck, plain(state.drawn)),
        "memories": sorted([(it.id, seat, sorted(map(str, at or ()))) for (it, seat), at in state.known.items()]),
        "result": state.result,
        "question": decision and (decision.seat, decision.point.id, plain(decision.context)),
        "moves": decision and [(act.id, plain(first), plain(last)) for act, first, last in decision.groups],
        "scores": decision and scores(match),
    }
    return {name: repr(part) for name, part in parts.items()}


def _check_in_sight(match: Match, seed: int) -> None:
    if match.scenario.has_secrets and match.result is None and not is_handed_a_secret(match):
        scored, imagined = scores_in_sight(match), imagined_alike(match, seed)
        if scored is not None and imagined is not None and scored != scores(imagined):
            raise Differs(f"seed {match.seed}, decision {match.length}: the scores in sight are not the imagined ones")


def compare(name: str, decisions: int, every: int = 1) -> None:
    """Compares at `every` so many decisions, and at each game's end. Raises Differs."""
    scenarios, chance = (_unoptimised(name), loaded(name, TUNE_AFTER)), Random(0).random
    for seed in count():
        players = scenarios[0].players[seed % len(scenarios[0].players)]
        written, tuned = matches = [Match(scenario, players, seed) for scenario in scenarios]
        written.state.fate = lambda *_: None  # It overrules nothing, but has dice drawn as all other chance is.
        while True:
            if written.result or not decisions % every:
                ones, others = (_position(match) for match in matches)
                if differing := [part for part in ones if ones[part] != others[part]]:
                    raise Differs(f"seed {seed}, decision {written.length}: the {' and '.join(differing)} differ")
                _check_in_sight(tuned, decisions)
            if not decisions:
                return
            if written.result:
                break
            index, decisions = int(chance() * len(written.legal_moves())), decisions - 1
            written.state.graph.remembered, written.state.graph.walk_sets = {}, None
            for match in matches:
                match.play(match.legal_moves()[index])


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*", help="the default is every shipped and worked game")
    parser.add_argument("--decisions", type=int, default=20_000, help="for each game that is not made up")
    parser.add_argument("--every", type=int, default=1, help="compare at every so many decisions")
    parser.add_argument("--made-up", type=int, default=0, metavar="GAMES", help="play so many of those instead")
    given = parser.parse_args()
    games = [*(found for found in find_scenarios() if found.shipped), *find_worked_games()]
    for name in [*map(str, range(given.made_up))] or given.scenarios or dict.fromkeys(found.id for found in games):
        decisions = MADE_UP_DECISIONS if name.isdigit() else given.decisions
        try:
            compare(name, decisions, given.every)
        except Differs as difference:
            print(f"{name}: {difference}")
            return 1
        print(f"{name}: the same over {decisions:,} decisions", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
