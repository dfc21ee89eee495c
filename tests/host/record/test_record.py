import json
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.engine.history.entries import OVERLAY_USED
from game.engine.saves.header import read_header
from game.files.home import shipped_folder
from game.host.opening import new_match, open_file, rematch
from game.host.record import file
from game.host.record.file import add_match, open_record, peek, record_file
from game.host.record.players import GameRecord, Results
from game.host.record.unseen import UNSEEN, prospect
from game.host.seating import Seating
from game.host.story.tally import luck_of
from game.ui.saving.summary import progress
from game.views.events import Rolled

WIN = GameRecord("Inn", Results(1, 1))
TALES = """options:
  tale:
    label: Tale
    default: a
    choices: {a: Ale, b: Bread, c: Cheese}
    remembered: {title: Tales heard, unseen: A new tale}
"""


def finish(inn):
    """Of one round for two people: Ann earns 3 gold, and Bo none."""
    inn.play("work", "rest", "rest")
    return inn.host.record.update()


def test_a_game_counts_once_however_it_is_undone_loaded_or_finished_again(inn):
    inn.edit("score:", 'bots: {side: \'"Early" if me.number == 1 else "Late"\'}\nscore:')
    host = inn.start(people=2, rounds=1)
    early = host.autosave.save_in(None)
    assert finish(inn) == "" and "Added" in host.record.note
    late = host.autosave.save_in(None)
    host.rewind(0)
    host.record.update()
    finish(inn)
    inn.host = open_file(early).host
    inn.play("rest", "work", "rest")
    inn.host.record.update()
    open_file(late).host.record.update()
    ann, bo = peek().players
    assert (ann.name, ann.games["tavern"].sides) == ("Ann", {"Early": Results(1, 1)})
    assert (bo.results, "first ended" in inn.host.record.note) == (Results(1, 0), True)
    assert progress(read_header(late)) == "Won by Ann"
    inn.start(people=2, rounds=1)
    finish(inn)
    assert peek().player("ANN").results == Results(2, 2)


def test_a_winner_has_beaten_the_bots_that_lost(inn):
    inn.edit("[s for s in seats if not [t for t in seats if t.gold > s.gold]]", "first(seats, 2)")
    inn.start(players=3, rounds=1)
    inn.play("rest")
    inn.host.record.update()
    assert [(player.name, player.games["tavern"].bots) for player in peek().players] == [("Ann", {"normal": 1})]


def test_a_game_with_the_overlay_is_not_counted_even_from_its_save_nor_is_a_lesson(inn):
    host = inn.start(people=2, rounds=1)
    host.dealer.match.call(OVERLAY_USED)
    inn.host = open_file(host.autosave.save_in(None)).host
    finish(inn)
    assert inn.host.status.over and "not counted" in inn.host.record.note
    inn.host = new_match(
        replace(host.dealer.match.scenario, lesson=SimpleNamespace(file="first.yaml")), host.seating, {"rounds": 1}
    )
    finish(inn)
    assert "lesson" in inn.host.record.note and not record_file().exists()


def test_what_is_unseen_comes_first_and_then_what_is_least_seen(inn):
    inn.edit("options:\n", TALES)
    seating, heard = Seating.usual(2, 2, ("Ann", "Bo")), []
    inn.host = new_match(inn.rules.parent, seating, {"rounds": 1, "tale": UNSEEN})
    option = inn.host.game.about.options[0]
    for _ in range(6):
        heard.append(inn.host.dealer.match.options["tale"])
        finish(inn)
        if len(heard) == 2:
            assert prospect(peek(), "tavern", option, seating) == "1 of 3 is new to everyone here."
        inn.host = rematch(inn.host)
    assert sorted(heard[:3]) == sorted(heard[3:]) == ["a", "b", "c"]
    assert "seen all 3" in prospect(peek(), "tavern", option, seating)
    assert "fewest of you" in prospect(peek(), "tavern", option, Seating.usual(2, 2, ("Ann", "Cy")))


@pytest.mark.parametrize("data", [b"", b"{", b"[" * 9999, b'{"format": 1, "players": [7]}', b" " * 600_000], ids=len)
def test_a_damaged_record_is_set_aside_with_a_message(data):
    record_file().parent.mkdir()
    record_file().write_bytes(data)
    assert peek().players == () and record_file().exists()
    assert "record-old-1.json" in open_record().message
    assert record_file().with_name("record-old-1.json").read_bytes() == data
    assert add_match("1", "inn", {"Ann": WIN})[1] and open_record().message == ""


@pytest.mark.parametrize("padding", [0, 600_000])
def test_a_later_versions_record_is_left_untouched(padding):
    record_file().parent.mkdir()
    record_file().write_bytes(data := json.dumps({"format": 2, "new": "x" * padding}).encode())
    opened, added = add_match("1", "inn", {"Ann": WIN})
    assert not added and "later version" in opened.message and "later version" in open_record().message
    assert record_file().read_bytes() == data


def test_names_stay_text_and_the_longest_absent_make_room(monkeypatch):
    monkeypatch.setattr(file, "MOST_BYTES", 2000)
    names = [*(f"Guest {n}" for n in range(20)), "../x", '"},{', "<b>{0}</b>\ud800", "Жанна"]
    for name in names:
        add_match(str(names.index(name)), "inn", {name: WIN})
    kept = [player.name for player in peek().players]
    assert 4 < len(kept) < 20 and kept == names[::-1][: len(kept)] and record_file().stat().st_size <= 2000


def test_two_windows_at_once_lose_nothing():
    code = (
        "import sys; from game.host.record.file import add_match; from game.host.record.players import *\n"
        "print(flush=True); input()\n"
        "for n in range(15): add_match(sys.argv[1] + str(n), 'inn', {'Ann': GameRecord('Inn', Results(1))})"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "cwd": shipped_folder(), "bufsize": 0}
    windows = [subprocess.Popen([sys.executable, "-c", code, name], **pipes) for name in "ab"]
    for window in windows:
        window.stdout.readline()
    for window in windows:
        window.stdin.write(b"\n")
    for window in windows:
        window.communicate()
    assert peek().player("Ann").results.played == 30


def test_a_record_that_cannot_be_written_is_said_once_and_tried_again(inn):
    inn.start(people=2, rounds=1)
    record_file().mkdir()
    assert "cannot be kept" in finish(inn) and inn.host.record.update() == ""
    record_file().rmdir()
    assert inn.host.record.update(again=True) == "" and peek().player("Ann").results == Results(1, 1)


def test_luck_sets_the_dice_against_the_odds():
    coin = (0, 1)
    rolls = [Rolled("", 0, "", coin, (1,) * 60 + (0,) * 40), Rolled("", 1, "", coin, (1, 0), need=1, chance=0.75)]
    ann, bo = luck_of([*rolls, Rolled("", None, "", coin, (1,))]).values()
    assert (ann.total, ann.fair, round(ann.rank, 3)) == (60, 50, 0.977)  # two standard deviations of 5
    assert (bo.rank, bo.tests, bo.passed, bo.due) == (0.5, 1, 1, 0.75)
