"""Commands on a full disk, with their output lost, and in a deleted folder."""

import errno
import io
import os
import subprocess
import sys
import tempfile

import pytest

from game import load_scenario
from game.cli import main
from game.files.home import shipped_folder

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="a working folder cannot be deleted there")
MAP = "mine/maps/*.tmx"


def no_room(*_):
    raise OSError(errno.ENOSPC, "No space left on device")


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("game.ui.crash.show_crash", lambda _: None)
    assert main(["new", "grid", "mine"]) == 0
    return lambda line: main([str(next(tmp_path.glob(MAP))) if word == MAP else word for word in line.split()])


@pytest.mark.parametrize(
    "lines",
    [
        ["new rooms other"],
        ["copy mine twin"],
        [f"render {MAP} --out map.png"] * 2,
        ["schema --out schemas"] * 2,
        ["pack mine"] * 2,
        ["pack mine", "install mine.lfpack"],
        ["pack mine", "install mine.lfpack", "install mine.lfpack --update"],
        ["simulate mine --games 1 --workers 1 --report report.html"] * 2,
    ],
    ids=lambda lines: lines[-1],
)
def test_on_a_full_disk_a_command_says_so_and_changes_no_file(run, lines, tmp_path, monkeypatch, capsys):
    assert not any(map(run, lines[:-1]))
    before = files_in(tmp_path)
    monkeypatch.setattr(os, "fsync", no_room)
    assert run(lines[-1]) == 1
    assert "cannot be written: No space left on device" in capsys.readouterr().err
    assert files_in(tmp_path) == before


@pytest.mark.parametrize("failing", ["write", "flush"])
@pytest.mark.parametrize("line", ["--help", "check mine", "simulate mine --games 1 --workers 1 --report r.html"])
def test_lost_output_is_told_and_the_files_asked_for_are_still_written(run, line, failing, tmp_path, capsys):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(sys, "stdout", type("Full", (io.StringIO,), {failing: no_room})())
        assert run(line) == 1
    assert capsys.readouterr().err == "The output cannot be written: No space left on device\n"
    assert (tmp_path / "r.html").exists() == ("--report" in line)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="there is no such device")  # noqa: PTH110
@pytest.mark.parametrize("argument", ["--version", "schema"])
def test_python_adds_no_complaint_of_its_own_about_a_full_device(argument):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        command = [sys.executable, "-m", "game", argument]
        done = subprocess.run(command, cwd=shipped_folder(), stdout=full, stderr=subprocess.PIPE, text=True)
    assert (done.returncode, done.stderr) == (1, "The output cannot be written: No space left on device\n")


@pytest.mark.parametrize("line", ["simulate mine", "conform mine"])
def test_a_command_that_needs_a_temporary_folder_says_when_there_is_none(run, line, monkeypatch, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(tempfile, "gettempdir", no_room)
        assert run(line) == 1
    assert "TMPDIR" in capsys.readouterr().err


@pytest.fixture
def doomed(tmp_path, monkeypatch):
    (folder := tmp_path / "doomed").mkdir()
    monkeypatch.chdir(folder)
    return folder


@posix_only
@pytest.mark.parametrize("line", ["", "list", "check forest", "play forest", "new grid here", "pack forest", "schema"])
def test_a_deleted_working_folder_is_named(doomed, line, tmp_path, capsys):
    doomed.rmdir()
    assert main(line.split()) == 1
    assert "has been deleted" in capsys.readouterr().err and not (tmp_path / "home/logs").exists()


@posix_only
def test_the_folder_may_be_deleted_under_a_running_command(doomed, monkeypatch, capsys):
    def command(_):
        doomed.rmdir()
        assert load_scenario("forest").id == "forest"
        return doomed.cwd()

    monkeypatch.setattr("game.cli.commands.list_scenarios", command)
    monkeypatch.setattr("game.ui.crash.show_crash", lambda _: None)
    assert main(["list"]) == 1
    assert "has been deleted" in capsys.readouterr().err
