"""Positions as plain data, and shortcuts."""

import copy
import json
from functools import cache
from random import Random

import pytest

from game import Match, ScenarioError, load_scenario
from game.engine.history.entries import OVERLAY_USED, REWOUND, entries
from game.engine.position import written
from game.engine.replaying.undo import rewind
from game.engine.shortcuts import take_shortcut, why_no_shortcut

loaded = cache(load_scenario)


@pytest.mark.parametrize("id", ["forest", "outbreak", "yuletide"])
def test_a_match_begun_at_a_written_position_goes_on_as_the_original(id):
    scenario, random = loaded(id), Random(1)
    match = Match(scenario, seed=3)
    for number in range(200):
        move = random.choice(match.legal_moves())
        if number % 9 == 0:
            twin = Match(scenario, position=json.loads(json.dumps(written(scenario, match.state))))
            assert {m.key for m in twin.legal_moves()} == {m.key for m in match.legal_moves()}
            twin.play(move)
        match.play(move)
        assert number % 9 or written(scenario, twin.state) == written(scenario, match.state)
        if match.result:
            break


def test_a_damaged_position_is_refused_or_works():
    scenario, random = loaded("forest"), Random(2)
    whole, refused = written(scenario, Match(scenario, seed=3).state), 0
    for _ in range(300):
        part = position = copy.deepcopy(whole)
        while True:
            key = random.choice(list(part) if isinstance(part, dict) else range(len(part)))
            if not (part[key] and isinstance(part[key], dict | list) and random.random() < 0.7):
                break
            part = part[key]
        part[key] = random.choice([None, 7, "seat_1", "nothing", [], {}, [[1]], {"route": [1]}])
        try:
            Match(scenario, position=position)
        except ScenarioError:
            refused += 1
    assert refused > 100


def test_rewinding_does_not_hide_that_the_overlay_was_used():
    match = Match(loaded("forest"))
    match.play(match.legal_moves()[0])
    match.call(OVERLAY_USED)
    rewind(match, 0)
    assert [entry.act for entry in entries(match.history)] == [OVERLAY_USED, REWOUND]


def test_a_piece_cannot_hold_itself():
    scenario = loaded("forest")
    position = written(scenario, Match(scenario).state)
    piece = position["out"].pop()
    position["holds"][piece] = [piece]
    with pytest.raises(ScenarioError, match="inside itself"):
        Match(scenario, position=position)


@pytest.mark.parametrize("haunt", ["bells", "krampus", "naughty", "toys", "tree"])
def test_each_haunt_has_a_shortcut(haunt):
    scenario = loaded("yuletide")
    match, act = Match(scenario, 4, seed=1), scenario.shortcuts[f"shortcut {haunt}"]
    while why_no_shortcut(match, act):
        match.play(match.legal_moves()[0])
    take_shortcut(match, act)
    assert written(scenario, match.state)["state"]["haunt"] == haunt
    assert why_no_shortcut(match, act)
    assert match.broken_invariants() == []
    assert match.position_after(match.history).slots == match.state.slots
