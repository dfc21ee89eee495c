"""Autosaves and named saves."""

import os
import re
import threading

import pytest

from game import Match
from game.engine.saves import container, store
from game.engine.saves.autosave import Autosaver
from game.engine.saves.header import Extras
from game.engine.saves.loading import finished
from game.engine.saves.writing import snapshot
from game.studio.conformance.checks import position


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))


def saved(saver, match):
    saver.save(match)
    saver.wait()
    return position(match)


def test_two_sittings_each_keep_their_last_copies(tavern):
    sittings = [(Autosaver(), tavern.match(), []) for _ in range(2)]
    for turn in range(7):
        for seed, (saver, match, positions) in enumerate(sittings):
            positions.append(saved(saver, tavern.wander(match, 1, seed + turn)))
    for saver, _, positions in sittings:
        assert [position(Match.load(path)) for path in saver.copies] == positions[-5:]
    assert len(list(store.autosaves_folder().iterdir())) == 10
    assert [len(listed.earlier) for listed in store.list_saves()] == [4, 4]


def test_continue_falls_back_on_an_earlier_copy_and_ends_with_the_game(tavern):
    assert store.to_continue() is None
    saver, match = Autosaver(), tavern.match()
    earlier = saved(saver, match)
    saved(saver, tavern.wander(match, 3))
    saver.copies[-1].write_bytes(saver.copies[-1].read_bytes()[:-9])
    opened, _, warning = finished(store.opening_listed(store.to_continue()))
    assert position(opened) == earlier
    assert "cut short" in warning
    saved(saver, tavern.wander(match, 1000))
    assert store.to_continue() is None


def test_play_goes_on_while_the_disk_is_busy(tavern, monkeypatch):
    free, write = threading.Event(), container.write_whole
    monkeypatch.setattr(container, "write_whole", lambda *given: free.wait(20) and write(*given))
    saver, match = Autosaver(), tavern.match()
    for seed in range(10):
        saver.save(tavern.wander(match, 1, seed))
    last = position(match)
    tavern.wander(match, 5)
    assert saver.copies == []
    free.set()
    saver.wait()
    assert len(saver.copies) <= 2
    assert position(Match.load(saver.copies[-1])) == last


def test_a_failure_is_told_once_and_saving_recovers(tavern):
    store.saves_folder().write_bytes(b"in the way")
    saver, match = Autosaver(), tavern.match()
    saved(saver, match)
    assert "cannot be written" in str(saver.problem())
    saved(saver, match)
    assert saver.problem() is None
    store.saves_folder().unlink()
    assert saved(saver, match) == position(Match.load(saver.copies[0]))


def test_only_the_oldest_sittings_are_tidied_away(tavern, monkeypatch):
    monkeypatch.setattr(store, "KEPT_SITTINGS", 2)
    named, savers = store.keep(snapshot(tavern.match())), [Autosaver() for _ in range(3)]
    for age, saver in enumerate(savers):
        saved(saver, tavern.match())
        os.utime(saver.copies[0], (10**9 + age, 10**9 + age))
    assert [listed.path for listed in store.list_saves()] == [named, savers[2].copies[0], savers[1].copies[0]]


def test_any_title_is_kept_as_text_and_makes_a_new_plain_file(tavern):
    titles = ["../../out", "CON", "a/b\\c:d*?", "", ".", "游戏", "x" * 999, "\0\n", "same", "same"]
    for title in titles:
        path = store.keep(snapshot(tavern.match(), Extras(title)))
        assert path.parent == store.saves_folder()
        assert re.fullmatch(r"[a-z0-9][a-z0-9-]{20,70}\.lantern", path.name)
    assert sorted(listed.header.extras.title for listed in store.list_saves()) == sorted(titles)
