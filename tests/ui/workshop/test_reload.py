"""Saved files reach the open match."""

import pytest

from game import Match
from game.engine.history.entries import entries
from game.engine.position import written
from game.engine.saves.loading import load
from game.engine.saves.writing import save
from game.engine.show.replay import Replay
from game.host.host import Host
from game.ui.designer.banner import RESTART
from game.ui.play import PlayScene


def position(match):
    return written(match.scenario, match.state)


def walked_and_empty(match):
    routes = [entry.choices[0] for entry in entries(match.history)]
    squares = [square for route in routes for square in route.c_spaces]
    return next(s for s in squares if not match.state.slots[s.f_pieces] and s.id != "stump" and "leaves" not in s.kinds)


def log(bench):
    return [line.text for line in bench.scene.flow.playback.log()]


def test_a_wall_on_a_square_walked_earlier_keeps_the_position_and_the_match_still_saves(bench, tmp_path):
    before, square, lines = position(bench.match), walked_and_empty(bench.match), log(bench)
    bench.wall_up(square)
    match = bench.match
    assert square.id not in match.scenario.world.things
    assert {**position(match), "out": 0} == {**before, "out": 0}
    assert log(bench) == [*lines, "From here the game goes on under changed rules."]
    assert bench.scene.flow.answer is not None
    for _ in range(5):
        match.play(match.legal_moves()[0])
    save(match, tmp_path / "a.lantern")
    loaded = Match.load(tmp_path / "a.lantern")
    assert position(loaded) == position(match)
    replay = Replay(loaded)
    assert list(replay.story())
    assert position(replay.match) == position(match)


def test_a_number_that_applied_earlier_counts_only_from_now_on(bench):
    before = position(bench.match)
    bench.edit("bonus: dash - load(me)", "bonus: 20")
    match = bench.match
    assert position(match) == before
    match.play(match.legal_moves()[0])
    assert position(match)["fields"][match.state.decision.actor.id]["steps"] > 20


def test_the_notice_of_one_reload_does_not_cover_the_errors_of_the_next(bench):
    bench.edit("Run up to", "Scamper up to")
    assert bench.driver.sees("Reloaded scenario.yaml")
    bench.edit("minutes: 10", "minutes: ten")
    assert bench.driver.sees("The saved files have errors") and not bench.driver.sees("Reloaded scenario.yaml")


def test_a_harmless_edit_keeps_the_history(bench):
    bench.edit("Run up to", "Scamper up to")
    assert len(entries(bench.match.history)) == 7
    assert bench.driver.sees("Scamper up to")


def test_a_pawn_in_a_wall_says_why_and_offers_the_same_seed(bench):
    old = bench.match
    move = next(move for move in old.legal_moves() if move.choices[0].c_end.id in ("c2", "g2", "c8", "g8", "d5", "f5"))
    square = move.choices[0].c_end  # one whose loss cuts nothing off
    bench.scene.host.dealer.play(move)
    bench.wall_up(square)
    assert bench.match is old
    assert bench.driver.sees(f"stands on {square.id}, which is now a wall")
    assert bench.driver.faults() == []
    bench.driver.click(RESTART)
    new = bench.driver.app.scene.host.dealer.match
    assert (new.seed, new.history, square.id in new.scenario.world.things) == (5, None, False)


def test_a_change_to_set_up_is_named(bench):
    before = position(bench.match)
    bench.edit("repeat: players + 5", "repeat: players + 1")
    assert position(bench.match) == before
    assert bench.driver.sees("set-up has changed")
    assert bench.driver.find(RESTART)


def test_a_rule_under_way_whose_shape_changed_says_so(bench):
    old = bench.match
    offer = "      - offer: {phase: running, to: me}\n"
    bench.edit("      - roll: {by: me", offer + "      - roll: {by: me")
    assert bench.match is old
    assert bench.driver.sees("the procedure take_turn is under way")


def test_a_half_written_file_shows_its_errors_and_loses_nothing(bench):
    old, whole = bench.match, bench.rules.read_bytes()
    before = position(old)
    bench.save(bench.rules, whole[: whole.index(b"label: to run")])
    assert bench.match is old
    assert bench.driver.sees("scenario.yaml, line")
    assert bench.driver.faults() == []
    bench.save(bench.rules, whole)
    assert not bench.driver.sees("have errors")
    assert position(bench.match) == before
    assert bench.match is old


def test_a_picture_is_redrawn_and_a_broken_one_is_reported(bench):
    path = bench.root / "sprites/garden/acorn.svg"
    bench.save(path, b"")
    assert bench.driver.sees("acorn.svg")
    head = '<svg xmlns="http://www.w3.org/2000/svg" width="8" height="8" viewBox="0 0 8 8">'
    bench.save(path, head + '<rect width="8" height="8" fill="#ff00ff"/></svg>')
    bench.driver.settle()
    assert bench.scene.pictures.get("sprites/garden/acorn.svg", 8).get_at((4, 4))[:3] == (255, 0, 255)
    assert bench.scene.designer.reloader.news is None


def test_a_match_from_a_save_keeps_its_rules_until_it_is_told(bench, tmp_path):
    save(bench.match, tmp_path / "a.lantern")
    saved, driver = load(tmp_path / "a.lantern", watched=True)[0], bench.driver
    scene = driver.show(PlayScene(driver.app, Host(saved, bench.scene.host.dealer.seating)))
    bench.rules.write_text(bench.rules.read_text("utf-8").replace("Run up to", "Scamper up to"), "utf-8")
    driver.step(0.2, 2)
    assert scene.host.dealer.match is saved
    driver.click("Follow the edited files")
    while scene.designer.reloader.busy:
        driver.step()
    driver.settle()
    assert driver.sees("Scamper up to")


@pytest.mark.parametrize("starter", ["regions", "rooms"])
def test_the_other_boards_reload(open_bench, starter):
    bench = open_bench(starter)
    old = bench.match
    bench.edit("minutes: ", "minutes: 1")
    assert bench.match.scenario is not old.scenario
    assert position(bench.match) == position(old)


def test_saving_a_spreadsheet_reloads_the_match(bench):
    sheet = bench.folder / "nuts.csv"
    sheet.write_text("id,name\nconker,Conker\n")
    bench.edit("\npieces:\n", "\npieces:\n  from: {file: nuts.csv, is: piece}\n")
    board = bench.match.scenario.board
    bench.save(sheet, "ID;Name\nconker;Chestnut\n")
    assert bench.match.scenario.world.things["conker"].c_name == "Chestnut"
    assert bench.match.scenario.board is board and bench.driver.sees("Reloaded nuts.csv")
