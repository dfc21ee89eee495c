"""A save opens at its position, and its history is trusted only as far as it replays."""

import json
import zlib
from pathlib import Path
from random import Random

import pytest

from game import IllegalMove, Match, SaveError, ScenarioError, load_scenario
from game.engine.history.entries import OVERLAY_USED, entries
from game.engine.replaying.carrying import carry_over
from game.engine.replaying.transcript import line_of
from game.engine.replaying.undo import rewind, undo_for, why_no_undo
from game.engine.saves import container, format_1
from game.engine.saves.chapters import decoded, encoded, framed, last_chapter
from game.engine.saves.container import Cause, packed, read_parts
from game.engine.saves.header import read_header
from game.engine.show.replay import Replay
from game.rules.compiler.body import Body
from game.rules.compiler.sections import procedures
from game.studio.conformance.checks import position

CASES = Path(__file__).parents[2] / "cases"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "a.lantern"


@pytest.fixture
def played(tavern, path):
    """A saved match of 200 decisions, and each of its positions."""
    match = tavern.match(options={"rounds": 999})
    positions = [position(match)] + [position(tavern.wander(match, 1, seed)) for seed in range(200)]
    match.save(path)
    return match, positions


def reopened(match, path):
    match.save(path)
    return Match.load(path)


def chapters(path):
    found, rest = [], memoryview(read_parts(path).history)
    while rest:
        rest, last = last_chapter(rest)
        found.insert(0, decoded(last))
    return found


def rewrite(path, **parts):
    path.write_bytes(packed(read_parts(path)._replace(**parts)))


def spoil(path, after):
    """Changes the hours of one `work` in a chapter. Every move is still legal, and the gold comes out otherwise."""
    found = chapters(path)
    chapter = next(each for each in found if each.get("after") == after)
    line = next(line for line in chapter["decisions"] if line[1] == "work")
    line[2] = [line[2][0] % 3 + 1]
    rewrite(path, history=b"".join(map(framed, found)))


@pytest.mark.slow
def test_the_long_match_that_0_1_0_saved_and_refused_opens_and_is_written_as_format_2(path):
    match = Match.load(CASES / "long_save/from-0.1.0.lantern")
    assert (match.length, match.view(0)["state"]["danger"]) == (800, 24 * 898)
    loaded = reopened(match, path)
    assert path.read_bytes().startswith(b"Lanternfall save 2\n")
    assert position(loaded) == position(match)
    for each in (match, loaded):
        each.undo()
    assert position(loaded) == position(match)


def test_a_match_of_very_wide_decisions_opens_from_either_format(path):
    match = Match(load_scenario(CASES / "long_ledger"), seed=1)
    for _ in range(200):
        match.play(match.legal_moves()[0])
    assert [match.view(0)["things"][seat]["paid"] for seat in ("seat_1", "seat_2")] == [100, 100]
    for loaded in (reopened(match, path), Match.load(CASES / "long_ledger/from-0.1.0.lantern")):
        assert (loaded.view(0), len(loaded.legal_moves()), loaded.state.luck) == (
            match.view(0),
            180_000,
            match.state.luck,
        )
    rewind(match, 192)
    assert (
        match.legal_moves()[-1].args == {"coins": 9, "line": 20_000} and match.view(0)["things"]["seat_1"]["paid"] == 96
    )


def test_a_save_of_format_1_that_would_take_very_long_says_how_to_wait_for_it(monkeypatch):
    monkeypatch.setattr(format_1, "_TRIAL_SECONDS", -1)
    monkeypatch.setattr(format_1, "MOST_MINUTES", -1)
    path = CASES.parent / "released/0.1.0/saves/morris.lantern"
    with pytest.raises(SaveError, match="patient=True"):
        Match.load(path)
    assert Match.load(path, patient=True).length == read_header(path).entries


def test_opening_reads_none_of_the_history_and_undo_reads_only_its_end(played, tavern, path):
    match, _ = played
    loaded = reopened(tavern.play(match, "rest", "work"), path)
    assert (loaded.history, loaded.start, loaded.length) == (None, 202, 202)
    loaded.undo()
    match.undo()
    assert (position(loaded), loaded.start, loaded.length) == (position(match), 192, 201)


def test_a_seat_takes_back_its_decision_across_saves(tavern, path):
    match = tavern.match()
    before = position(match)
    for action in ("rest", "work", "work"):
        match = reopened(tavern.play(match, action), path)
    assert why_no_undo(match.copy(), 0, (0, 1)) == "Player 2 has decided something since."
    undo_for(match, 0, (0,))
    assert position(match) == before


def test_a_match_saved_and_opened_again_and_again_keeps_its_whole_history(played, tavern, path):
    match, positions = played
    loaded = tavern.match(options={"rounds": 999})
    for seed in range(200):
        tavern.wander(loaded, 1, seed)
        loaded = reopened(loaded, path) if seed % 23 == 0 else loaded
    loaded = reopened(loaded, path)
    carried = carry_over(loaded, tavern.scenario(("name: Tavern", "name: Inn")), noted=False)
    assert (carried.fitted, carried.why, position(carried.match)) == (200, "", positions[200])
    replay = Replay(loaded.copy())
    assert loaded.read_history() == ""
    assert list(map(line_of, entries(loaded.history))) == list(map(line_of, entries(match.history)))
    for at in (0, 130, 64, 199):
        replay.seek(at)
        assert position(replay.match) == positions[at]
    rewind(loaded := Match.load(path), 5)
    assert position(loaded) == positions[5]


def test_a_fault_in_a_loaded_match_leaves_it_where_it_was(tavern, path):
    match = reopened(tavern.play(tavern.match(tavern.action("do: [{set: {me.gold: 1 // 0}}]")), "gamble"), path)
    before = position(match)
    with pytest.raises(ScenarioError, match="divides by zero"):
        match.play(tavern.move(match, "trial"))
    assert position(match) == before


def test_a_history_that_leads_elsewhere_is_cut_there_and_the_match_says_so(played, tavern, path):
    _, positions = played
    spoil(path, 64)
    match = Match.load(path)
    assert (position(match), match.history_gap) == (positions[200], "")
    replay = Replay(match)
    assert "unavailable before decision 129" in replay.gap == match.history_gap == match.read_history()
    assert (replay.start, replay.length, position(replay.match)) == (128, 72, positions[128])
    with pytest.raises(IllegalMove, match="before decision 129"):
        rewind(match, 127)
    assert position(carry_over(match, match.scenario).match) == positions[200]
    rewind(match, 128)
    again = reopened(tavern.play(match, "rest"), path)
    assert (again.read_history(), again.length) == (replay.gap, 130)
    assert len(chapters(path)) == 4  # A later version may be able to replay what this cannot.


def test_undo_says_why_it_stops_at_a_history_that_does_not_replay(tavern, path):
    tavern.play(tavern.match(), "work").save(path)
    spoil(path, 0)
    match = Match.load(path)
    assert not match.can_undo and tavern.gold(match) == 1
    tavern.play(match, "work").undo()
    with pytest.raises(IllegalMove, match="unavailable before decision 2"):
        match.undo()


def test_a_history_that_does_not_lead_to_the_position_is_not_trusted(played, path):
    stored = decoded(read_parts(path).position)
    stored["fields"]["seat_1"]["gold"] = 5000
    rewrite(path, position=encoded(stored))
    assert "before decision 201" in Match.load(path).read_history()


def test_a_history_too_large_for_a_save_loses_its_oldest_part_and_the_match_saves(played, path, monkeypatch):
    (match, positions), unread = played, Match.load(path)
    monkeypatch.setitem(container.LARGEST, "history", len(read_parts(path).history) * 2 // 3)
    for each in (unread, match):
        loaded = reopened(each, path)
        assert position(loaded) == positions[200]
        assert "unavailable before" in loaded.read_history() and 0 < loaded.start < 200


def test_chance_is_recorded_as_what_was_drawn(tavern, path):
    match = tavern.play(tavern.match(), "gamble")
    match.save(path)
    set_up, chapter = chapters(path)
    assert "ace" in set_up["set_up"] and chapter["decisions"] == [[0, "gamble", [], [tavern.gold(match)]]]
    turned = tavern.scenario(
        ('from: "[cups, coins]"', 'from: "[coins, cups]"'), ("state:", "dice: {d: [6, 5, 4, 3, 2, 1]}\nstate:")
    )
    assert position(carry_over(match, turned).match) == position(match)


def test_the_table_s_calls_are_known_without_reading_the_history(tavern, path):
    match = tavern.match()
    match.call(OVERLAY_USED)
    reopened(tavern.play(match, "work"), path).save(path)
    assert Match.load(path).calls == read_header(path).calls == ("overlay",)


def test_a_position_does_not_hang_on_the_compiler_s_numbers(tavern, path, monkeypatch):
    match = tavern.play(tavern.match(("name: Tavern", "name: Renumbered")), "draw")
    match.save(path)
    label = Body.label
    monkeypatch.setattr(Body, "label", lambda body: label(body) and label(body))
    loaded = Match.load(path)
    assert [frame[1] for frame in loaded.state.stack] != [frame[1] for frame in match.state.stack]
    assert loaded.read_history() == ""
    assert position(tavern.wander(loaded, 50)) == position(tavern.wander(match, 50))


@pytest.mark.parametrize(
    "steps",
    [
        "{set: {me.gold: 0.0}}",
        "{set: {me.gold: 'anything(false)'}}",
        "{set: {ace.owner: 'anything(3)'}}",
        "{for: a, in: '[0.1, 1]', do: [{repeat: 2, do: [{choose: {who: me, as: c, from: '[a, 2]'}}]}]}",
        "{for: n, in: 'numbers(2, 120)', do: [{move: {piece: 'boxes[n]', to: 'boxes[n - 1]'}}]}",
    ],
)
def test_whatever_the_rules_can_reach_is_saved_exactly(tavern, path, steps):
    more = "queries: {anything: {takes: {given: any}, is: given}}\npieces:\n  box: {count: 120, plural: boxes}\n"
    match = tavern.play(tavern.match(tavern.action(f"do: [{steps}]"), ("pieces:\n", more)), "trial")
    loaded = reopened(match, path)
    assert repr(loaded.state.slots) == repr(match.state.slots)
    assert repr(loaded.state.decision.context) == repr(match.state.decision.context)


def test_the_open_moves_are_the_same_after_a_last_round_is_called(tavern, path):
    match = tavern.match(tavern.action("if: last_round_agreed, do: [{add: {me.gold: 1}}]"))
    match.call_last_round()
    assert position(reopened(match, path)) == position(match)
    assert tavern.move(reopened(tavern.play(match, "work"), path), "trial")


def test_a_save_waits_in_the_same_trigger_if_triggers_are_tried_in_another_order(tavern, path, monkeypatch):
    trigger = "  - {before: toast, do: [{choose: {who: seat_1, as: cup, from: '[1, 2]'}}, {add: {seat_1.gold: %d}}]}\n"
    rules = f"procedures: {{toast: [{{say: Cheers}}]}}\ntriggers:\n{trigger % 10}{trigger % 300}state:\n"
    tavern.play(tavern.match(tavern.action("do: [toast]"), ("state:\n", rules)), "trial").save(path)
    in_order = procedures.attached
    monkeypatch.setattr(procedures, "attached", lambda *given: in_order(*given)[::-1])
    assert tavern.gold(tavern.play(Match.load(path), "cup")) == 10


def test_rooms_keep_the_order_of_their_neighbours(path):
    scenario, random = load_scenario("yuletide"), Random(1)
    match = Match(scenario, seed=1)
    while len(match.state.graph.placed) < 15:
        match.play(random.choice(match.legal_moves()))
    graph = match.state.graph
    graph = match.state.graph = graph.laying(room := graph.spaces[1], graph.placed[room])
    assert repr(reopened(match, path).state.graph.near) == repr(graph.near)


@pytest.mark.parametrize(
    "change",
    [
        {"holds": {"ace": ["king_1"], "king_1": ["ace"]}},
        {"holds": {"deck": ["ace"], "table": ["ace"]}},
        {"holds": {"deck": ["seat_1"]}},
        {"state": {"marked": "nothing"}},
        {"state": {"nothing": 1}},
        {"fields": {"ace": {"worth": 9}}},
        {"round": "seat_1"},
        {"deciding": "seat_3"},
        {"under_way": []},
        {"under_way": [{"rule": "play", "at": "the phase main", "line": 1, "nth": 1, "with": {}, "loops": []}]},
        {"ending": "closing", "winners": [2]},
        {"luck": 7},
    ],
    ids=json.dumps,
)
def test_a_false_position_is_refused_as_damaged(tavern, path, change):
    tavern.match().save(path)
    rewrite(path, position=zlib.compress(json.dumps(decoded(read_parts(path).position) | change).encode()))
    with pytest.raises(SaveError) as caught:
        Match.load(path)
    assert caught.value.cause is Cause.DAMAGED
