from threading import Thread

import pytest

from game import cli
from game.files import crashes


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path / "дом"))
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    return tmp_path / "дом"


def fail(*_):
    raise KeyError("a fault")


def fail_in_a_thread(_):
    thread = Thread(target=fail)
    thread.start()
    thread.join()
    return 0


@pytest.mark.parametrize("command", [fail, fail_in_a_thread])
def test_an_unexpected_error_is_logged_and_told_plainly(command, home, monkeypatch, capsys):
    monkeypatch.setattr("game.cli.commands.list_scenarios", command)
    monkeypatch.setattr("game.ui.crash.show_crash", lambda _: None)
    assert cli.main(["list"]) == 70
    said, log = capsys.readouterr().err, home / "logs" / "errors.log"
    assert str(log) in said
    assert str(home / "saves") in said
    assert "Traceback" not in said
    assert "KeyError: 'a fault'" in log.read_text(encoding="utf-8")


def test_logs_stay_within_two_files_of_bounded_size(home):
    for number in range(60):
        crashes.report(ValueError("\udc80" * 100_000 + f" number {number}"), "1")
    logs = list((home / "logs").iterdir())
    assert len(logs) == 2
    assert all(log.stat().st_size <= crashes.LARGEST_LOG for log in logs)
    assert b"number 59" in (home / "logs" / "errors.log").read_bytes()


def test_the_error_is_named_when_the_log_cannot_be_written(home):
    home.write_bytes(b"a file, not a folder")
    message = crashes.report(KeyError("a fault"), "1")
    assert "cannot be written" in message
    assert "KeyError('a fault')" in message
