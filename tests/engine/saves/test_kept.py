"""The first saves that were written in each format. They are never edited or made again."""

import json
from pathlib import Path
from random import Random

import pytest

from game import Match
from game.engine.saves.container import SUFFIX
from game.engine.saves.header import read_header

KEPT = Path(__file__).parents[1] / "kept"
LASTING = ("round", "turn", "to_act", "result", "options", "state", "things", "rooms", "links")


def played_on(match, decisions):
    """By the moves' own names, so that it does not depend on their order. It stops short of the end."""
    random = Random(1)
    for _ in range(decisions):
        moves, after = sorted(match.legal_moves(), key=lambda move: move.key), match.copy()
        after.play(moves[int(random.random() * len(moves))])
        if after.result is not None:
            break
        match = after
    return match


def facts(match):
    """The position as the seat to act sees it, its moves, and where the dice lead from there."""
    now, later = (view.view(view.to_act) for view in (match, played_on(match, 20)))
    moves = sorted(move.key for move in match.legal_moves())
    return {"now": {key: now[key] for key in LASTING}, "moves": moves, "later": {key: later[key] for key in LASTING}}


@pytest.mark.parametrize("path", sorted(KEPT.glob(f"*{SUFFIX}")), ids=lambda path: path.stem)
def test_a_kept_save_opens_where_it_was_left(path):
    match = Match.load(path)
    assert facts(match) == json.loads(path.with_suffix(".json").read_bytes())
    assert (match.read_history(), match.start) == ("", 0)


def test_every_shipped_scenario_has_a_kept_save():
    shipped = {folder.name for folder in (KEPT.parents[2] / "scenarios").iterdir()}
    assert shipped <= {read_header(path).scenario for path in KEPT.glob(f"*{SUFFIX}")}
