"""Autosaves and named saves."""

import os
import re
import shutil
import threading

import pytest

from game import Match, load_scenario
from game.engine.saves import container, store
from game.engine.saves.autosave import Autosaver
from game.engine.saves.header import Extras
from game.engine.saves.loading import finished
from game.engine.saves.writing import snapshot
from game.files.problems import Where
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


@pytest.fixture
def illustrated(tavern, tmp_path):
    """A match with a large picture of its own, autosaved three times. The game's folder is then deleted."""
    root, picture, saver = shutil.copytree(tavern.folder, tmp_path / "game"), os.urandom(200_000), Autosaver()
    (root / "sprites").mkdir()
    (root / "sprites/sign.png").write_bytes(picture)
    (root / tavern.rules).write_bytes((root / tavern.rules).read_bytes() + b"picture: sign.png\n")
    match = Match(load_scenario(root))
    for _ in range(3):
        saved(saver, tavern.wander(match, 1))
    shutil.rmtree(root)
    return match, saver, picture


def sign(path):
    return Match.load(path).scenario.content.read("sprites/sign.png", Where(""))


def test_autosaves_share_a_game_s_pictures_and_a_named_save_holds_its_own(illustrated):
    _, saver, picture = illustrated
    saved(Autosaver(), Match.load(saver.copies[-1]))
    assert sum(path.stat().st_size for path in saver.folder.rglob("*") if path.is_file()) < 1.2 * len(picture)
    assert sign(saver.copies[0]) == picture
    named = store.keep(snapshot(Match.load(saver.copies[-1])))
    shutil.rmtree(saver.folder)
    assert sign(named) == picture


def test_an_autosave_opens_without_its_pictures_and_the_next_one_puts_them_back(illustrated):
    match, saver, picture = illustrated
    shutil.rmtree(saver.folder / "pictures")
    opened, _, warning = finished(store.opening_listed(store.to_continue()))
    assert position(opened) == position(match) and "lost 1 picture" in warning
    saved(saver, match)
    assert sign(saver.copies[0]) == picture


def test_a_shared_picture_goes_once_no_autosave_names_it(illustrated):
    _, saver, _ = illustrated
    [shared] = (saver.folder / "pictures").iterdir()
    os.utime(shared, (10**9, 10**9))
    for path in saver.copies:
        store.tidy(saver.folder)
        assert shared.exists()
        path.unlink()
    store.tidy(saver.folder)
    assert not shared.exists()


def test_any_title_is_kept_as_text_and_makes_a_new_plain_file(tavern):
    titles = ["../../out", "CON", "a/b\\c:d*?", "", ".", "游戏", "x" * 999, "\0\n", "same", "same"]
    for title in titles:
        path = store.keep(snapshot(tavern.match(), Extras(title)))
        assert path.parent == store.saves_folder()
        assert re.fullmatch(r"[a-z0-9][a-z0-9-]{20,70}\.lantern", path.name)
    assert sorted(listed.header.extras.title for listed in store.list_saves()) == sorted(titles)
