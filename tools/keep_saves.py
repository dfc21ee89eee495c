"""Writes a save of each shipped scenario into tests/engine/kept, for every later version to open.

    python -m tools.keep_saves [--again]

A kept save is never replaced, unless `--again` is given: that is for a format that has not been released.
"""

import json
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

from game import Match, load_scenario
from game.engine.saves.container import FORMAT, SUFFIX
from game.files.home import shipped_folder
from game.rules.library import scenario_folders

KEPT = Path(__file__).parent.parent / "tests/engine/kept"
_LASTING = ("round", "turn", "to_act", "result", "options", "state", "things", "rooms", "links")


def played_on(match: Match, decisions: int) -> Match:
    """By the moves' own names, so that it does not depend on their order. It stops short of the end."""
    random = Random(1)
    for _ in range(decisions):
        moves, after = sorted(match.legal_moves(), key=lambda move: move.key), match.copy()
        after.play(moves[int(random.random() * len(moves))])
        if after.result is not None:
            break
        match = after
    return match


def facts(match: Match) -> dict[str, Any]:
    """The position as the seat to act sees it, its moves, and where the dice lead from there."""
    now, later = (view.view(view.to_act) for view in (match, played_on(match, 20)))
    moves = sorted(move.key for move in match.legal_moves())
    return {"now": {key: now[key] for key in _LASTING}, "moves": moves, "later": {key: later[key] for key in _LASTING}}


def main(again: bool) -> None:
    KEPT.mkdir(exist_ok=True)
    for folder in scenario_folders(shipped_folder()):
        path = KEPT / f"{folder.name}-{FORMAT}{SUFFIX}"
        if again or not path.exists():
            match = played_on(Match(load_scenario(folder), seed=1), 250)
            match.save(path)
            path.with_suffix(".json").write_bytes(json.dumps(facts(match)).encode() + b"\n")
            print(f"Wrote {path.name}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--again", action="store_true", help="also replace those that are there")
    main(parser.parse_args().again)
