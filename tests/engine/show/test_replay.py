"""Replays, and carrying a history over to other rules."""

import shutil

import pytest

from game import Match, ScenarioError, load_scenario
from game.engine import show
from game.engine.replaying.carrying import carry_over, installed
from game.engine.saves.report import report_of, reproduce
from game.engine.saves.writing import write
from game.engine.show.replay import Replay
from game.studio.conformance.checks import position


def test_scrubbing_and_stepping_give_the_positions_that_were_played(tavern):
    match = tavern.match(options={"rounds": 50})
    played = [position(match)] + [position(tavern.wander(match, 1, seed)) for seed in range(128)]
    replay = Replay(match)
    for at in (128, 0, 64, 63, 65, 100, 127, 1):
        replay.seek(at)
        assert position(replay.match) == played[at]
        replay.step()
        assert position(replay.match) == played[min(at + 1, 128)]
    assert position(match) == played[-1]


def test_the_log_of_a_loaded_match_is_rebuilt(tavern, tmp_path):
    match = tavern.wander(tavern.match(watched=True), 1000)
    match.save(tmp_path / "a")
    story = Replay(Match.load(tmp_path / "a")).story()
    assert [beat.event(1) for beat in story] == [beat.event(1) for beat in show.beats(match)]


def test_secrets_are_kept_until_the_game_is_over(tavern):
    match = tavern.wander(tavern.match(), 5)
    assert Replay(match).table(0) == show.table(tavern.match(), None) != show.table(tavern.match(), 0)
    assert Replay(tavern.wander(match, 1000)).table(0) == show.table(tavern.match(), 0)


def test_a_fault_keeps_the_position_is_reported_and_can_be_corrected(tavern, tmp_path):
    match = tavern.play(tavern.match(tavern.action("do: [{set: {me.gold: 1 // seat_2.gold}}]")), "gamble", "work")
    before, move = position(match), tavern.move(match, "trial")
    with pytest.raises(ScenarioError, match="divides by zero") as caught:
        match.play(move)
    assert position(match) == before
    write(report_of(match, move, caught.value), tmp_path / "report")
    assert str(reproduce(tmp_path / "report")) == str(caught.value)
    carried = carry_over(match, tavern.scenario(tavern.action("do: [{set: {me.gold: 50}}]")))
    assert (carried.fitted, carried.total, carried.why) == (2, 2, "")
    assert tavern.gold(carried.match) == tavern.gold(match)
    assert tavern.gold(tavern.play(carried.match, "trial")) == 50


@pytest.mark.parametrize(
    ("edit", "fitted", "why"),
    [
        (("numbers(1, 3)", "numbers(2, 3)"), 1, 'Decision 2 of 3 does not fit these rules: "work" with 1 is not'),
        (("by: me, as", "dice: 2, by: me, as"), 2, "call for a roll"),
        (("roll: {by: me, as: total}", "let: {total: 1}"), 2, "no longer call for"),
        (("me.gold: total", "me.gold: total // 0"), 2, "divides by zero"),
    ],
)
def test_a_history_that_stops_fitting_says_where_and_why(tavern, edit, fitted, why):
    carried = carry_over(tavern.play(tavern.match(), "swear", "work", "gamble"), tavern.scenario(edit))
    assert (carried.fitted, tavern.gold(carried.match)) == (fitted, fitted)
    assert why in carried.why


def test_a_set_up_that_does_not_fit_says_so(tavern):
    carried = carry_over(tavern.match(), tavern.scenario(("count: 8", "count: 9")))
    assert carried.match is None
    assert "set-up" in carried.why


def test_the_installed_rules_are_found_for_a_loaded_match(tavern, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    root = shutil.copytree(tavern.folder, tmp_path / "games" / "mine")
    Match(load_scenario("tavern")).save(tmp_path / "a")
    (root / tavern.rules).write_bytes((root / tavern.rules).read_bytes().replace(b"name: Tavern", b"name: Inn"))
    saved = Match.load(tmp_path / "a").scenario
    assert (saved.about.name, installed(saved).about.name) == ("Tavern", "Inn")
    shutil.rmtree(root)
    with pytest.raises(ScenarioError, match="not installed"):
        installed(saved)
