import subprocess
import sys
from pathlib import Path

import pytest

from game.cli import main


@pytest.mark.parametrize("line", ["--vers", "simulate forest --gam 1"])
def test_a_flag_is_never_known_by_its_beginning(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert "unrecognized arguments" in capsys.readouterr().err


def test_list_names_a_missing_file_once(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    rules = tmp_path / "scenarios/torn/scenario.yaml"
    rules.parent.mkdir(parents=True)
    rules.write_text("language: 1\nname: Torn\nplayers: 2\ninclude: [lost.yaml]\n", encoding="utf-8")
    assert main(["list"]) == 0
    assert sum("lost.yaml" in line for line in capsys.readouterr().out.splitlines()) == 1


@pytest.mark.parametrize("command", ["examples", "check"])
def test_a_command_works_in_a_process_that_has_loaded_nothing_else(command):
    root = Path(__file__).parent.parent
    done = subprocess.run([sys.executable, "-m", "game", command, "examples/morris"], cwd=root, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
