"""One save: what it holds, and what is said of one that cannot be read or written."""

import errno
import os
import shutil
from pathlib import Path

import pytest

from game import Match, SaveError, load_scenario
from game.engine.history.entries import entries
from game.engine.replaying.transcript import line_of
from game.engine.replaying.undo import rewind
from game.engine.saves.container import Cause
from game.engine.saves.header import Extras, read_header
from game.engine.saves.writing import save
from game.files.problems import Where
from game.studio.conformance.checks import position


def test_a_save_outlives_its_rules_maps_and_pictures(tavern, tmp_path):
    root, path = shutil.copytree(tavern.folder, tmp_path / "game"), tmp_path / "é 游戏.lantern"
    (root / "sprites").mkdir()
    (root / "sprites/sign.svg").write_bytes(b"<svg/>")
    (root / tavern.rules).write_bytes((root / tavern.rules).read_bytes() + b"picture: sign.svg\n")
    names = ["<b>Zoë\n", "\ud800{x}"]
    match = tavern.wander(Match(load_scenario(root), 2, -(10**30), {"rounds": 9}, names=names), 30)
    shutil.rmtree(root / "scenarios")
    match.save(path)
    shutil.rmtree(root)
    loaded = Match.load(path)
    assert (loaded.names, loaded.options) == (tuple(names), {"rounds": 9})
    assert loaded.scenario.content.read("sprites/sign.svg", Where("")) == b"<svg/>"
    assert position(tavern.wander(loaded, 1000)) == position(tavern.wander(match, 1000))


def test_the_header_has_the_window_s_extras(tavern, tmp_path):
    match, picture = tavern.wander(tavern.match(), 9), b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\1\0\0\0\1\0"
    rewind(match, 4)
    extras = Extras("Friday", (None, "hard"), "tv", ("overlay",), picture)
    save(match, tmp_path / "a", extras)
    header = read_header(tmp_path / "a")
    assert (header.game, header.entries, header.over, header.calls) == ("Tavern", 5, False, ("rewound",))
    assert header.extras == extras
    save(match, tmp_path / "a", Extras(picture=picture[:16] + b"\x7f" * 8))
    assert read_header(tmp_path / "a").extras.picture == b""


def test_saves_follow_a_history_that_turns_back(tavern, tmp_path):
    match = tavern.match(options={"rounds": 999})
    for kept in (130, 64, 3, 0):
        tavern.wander(match, 140).save(tmp_path / "a")
        rewind(match, kept)
        tavern.wander(match, 70, seed=1).save(tmp_path / "a")
        loaded = Match.load(tmp_path / "a")
        assert loaded.read_history() == ""
        assert list(map(line_of, entries(loaded.history))) == list(map(line_of, entries(match.history)))


def cause(path, data=None):
    if data is not None:
        path.write_bytes(data)
    with pytest.raises(SaveError) as caught:
        Match.load(path)
    assert path.name in str(caught.value)
    return caught.value.cause


def test_a_bad_file_says_what_is_wrong_with_it(tavern, tmp_path):
    path = tmp_path / "a.lantern"
    assert cause(path) is Cause.UNREADABLE
    tavern.wander(tavern.match(), 10).save(path)
    good = path.read_bytes()
    assert {cause(path, good[:n]) for n in [*range(60), *range(60, len(good), 37)]} == {Cause.CUT}
    flipped = [good[:n] + bytes([good[n] ^ 4]) + good[n + 1 :] for n in [*range(18, 60), *range(60, len(good), 37)]]
    assert {cause(path, data) for data in [*flipped, good + b"\n", good.replace(b"\n", b"\r\n")]} == {Cause.DAMAGED}
    assert {cause(path, data) for data in (b"PK\3\4", b'{"format": 1}', b"\x80\4N.")} == {Cause.FOREIGN}
    assert cause(tmp_path) is Cause.FOREIGN
    assert cause(path, b"Lanternfall save 3\nanything") is Cause.NEWER


@pytest.mark.parametrize(("failing", "code"), [((os, "fsync"), errno.ENOSPC), ((Path, "open"), errno.EROFS)])
def test_a_full_or_read_only_disk_keeps_the_old_save(tavern, tmp_path, monkeypatch, failing, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    match, path = tavern.match(), tmp_path / "a"
    match.save(path)
    old = path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(*failing, fail)
        with pytest.raises(SaveError, match=f"(?i)cannot be written: {os.strerror(code)}"):
            tavern.wander(match, 5).save(path)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], old)
    tavern.wander(match, 5).save(path)
    assert position(Match.load(path)) == position(match)


def test_a_path_that_cannot_be_a_file_is_a_save_error(tavern, tmp_path):
    for path in (tmp_path, tmp_path / "no" / "a", tmp_path / ("x" * 999), "a\0b", None):
        with pytest.raises(SaveError):
            tavern.match().save(path)
        with pytest.raises(SaveError):
            Match.load(path)
