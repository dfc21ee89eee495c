"""What Windows and macOS need, as far as it can be shown on any system."""

import errno
import io
import sys
from types import SimpleNamespace

import pytest

from game import ScenarioError
from game.cli import arguments, main, tiled
from game.files import writing
from game.studio.making import Identity, free_id, new_game


@pytest.mark.parametrize("id", ["con", "nul", "aux", "prn", "com1", "lpt9"])
def test_a_name_of_a_windows_device_is_no_id(id):
    assert free_id(id.upper()) == f"{id}_2"
    with pytest.raises(ScenarioError, match="Windows"):
        new_game("grid", Identity(id))


@pytest.mark.parametrize("command", ["new grid con", "copy hex mine --into a/NUL/b", "schema --out aux"])
def test_nor_is_it_a_folder_on_windows(monkeypatch, capsys, command):
    monkeypatch.setattr(arguments, "sys", SimpleNamespace(platform="win32"))
    with pytest.raises(SystemExit):
        arguments.parsed(command.split())
    assert "for a device; choose another" in capsys.readouterr().err


def test_tiled_gets_the_local_code_page_on_windows(monkeypatch, tmp_path):
    error = io.TextIOWrapper(io.BytesIO(), encoding="utf-8")
    monkeypatch.setattr(sys, "stderr", error)
    monkeypatch.setattr(tiled, "sys", SimpleNamespace(platform="win32", stdout=None, stderr=error))
    monkeypatch.setattr("locale.getencoding", lambda: "cp1251")
    assert main(["check", str(tmp_path / "лес森.tmx"), "--tiled"]) == 1
    assert b"\xeb\xe5\xf1\\u68ee.tmx" in error.buffer.getvalue()


@pytest.mark.parametrize("able", [True, False])
def test_macos_flushes_the_drive_where_it_can(monkeypatch, tmp_path, able):
    calls = []

    def control(_, request):
        calls.append(request)
        if not able:
            raise OSError(errno.ENOTSUP, "")

    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="darwin"))
    monkeypatch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=control, F_FULLFSYNC="full"))
    monkeypatch.setattr("os.fsync", lambda _: calls.append("plain"))
    writing.write_whole(tmp_path / "a", b"1")
    assert set(calls) == ({"full"} if able else {"full", "plain"}) and (tmp_path / "a").read_bytes() == b"1"


@pytest.mark.parametrize(
    ("words", "status", "said"), [(["chek"], 2, "chek"), (["install", "no.lfpack"], 1, "no.lfpack")]
)
def test_a_program_with_no_terminal_shows_its_failure(monkeypatch, words, status, said):
    shown = []
    monkeypatch.setattr("game.ui.crash.show_crash", shown.append)
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main(words) == status
    assert len(shown) == 1 and said in shown[0]


def test_on_windows_a_file_that_stays_open_elsewhere_is_kept_and_the_cause_is_named(monkeypatch, tmp_path):
    def refuse(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    (path := tmp_path / "a.lfpack").write_bytes(b"old")
    monkeypatch.setattr(writing, "_PAUSES", (0,))
    monkeypatch.setattr(type(path), "replace", refuse)
    with pytest.raises(ScenarioError, match="another program may have it open"), writing.writing_to(path):
        writing.write_whole(path, b"new")
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [b"old"]


@pytest.mark.parametrize(("cause", "goes_on"), [(errno.EACCES, False), (0, False), (errno.EINVAL, True)])
def test_on_windows_only_a_drive_with_no_locks_is_written_without_one(monkeypatch, cause, goes_on):
    def locking(*_):
        raise OSError(cause, "")

    monkeypatch.setattr(writing, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setitem(sys.modules, "msvcrt", SimpleNamespace(locking=locking, LK_NBLCK=2))
    assert writing._took_lock(0) == goes_on
