from copy import deepcopy

import pytest

from game import Match, ScenarioError


def test_moves_are_the_same_by_index_and_in_turn(tavern):
    moves = tavern.match().legal_moves()
    listed = [(move.action, move.args) for move in moves]
    assert listed[:4] == [*(("work", {"hours": hours}) for hours in (1, 2, 3)), ("gamble", {})]
    assert [(moves[at].action, moves[at].args) for at in range(-len(moves), len(moves))] == listed * 2
    with pytest.raises(IndexError):
        moves[len(moves)]


def test_a_deep_copy_of_a_move_plays(tavern):
    match = tavern.match()
    match.play(deepcopy(tavern.move(match, "work", hours=2)))
    assert tavern.gold(match) == 2


def test_a_match_needs_a_loaded_scenario():
    with pytest.raises(ScenarioError, match="load_scenario"):
        Match("forest")
