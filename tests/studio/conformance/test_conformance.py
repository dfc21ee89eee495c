"""Every scenario found conforms, and the suite catches one that does not."""

import shutil

import pytest

from game import load_scenario
from game.cli import main
from game.rules.library import find_scenarios
from game.studio.conformance import conform
from tools.fuzz import TAVERN


@pytest.mark.parametrize("folder", [*(found.folder for found in find_scenarios()), TAVERN], ids=lambda path: path.name)
def test_the_scenario_conforms(folder):
    outcome = conform(load_scenario(folder), 120, every=60, most_moves=20)
    assert [str(failure) for failure in outcome.failures] == []
    assert outcome.decisions == 120
    assert outcome.examined >= 2


def edited(tmp_path, old, new):
    rules = shutil.copytree(TAVERN, tmp_path / "game") / "scenarios/tavern/scenario.yaml"
    assert old.encode() in rules.read_bytes()
    rules.write_bytes(rules.read_bytes().replace(old.encode(), new.encode()))
    return rules.parent


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("move: {piece: paid, to: table}", "remove: paid", '"No card is lost" must always hold'),
        ("hours: numbers(1, 3)", "hours: '[1, 1]'", "listed twice"),
        ("- add: {me.gold: total}", "- say: '{1 // (total - 6)}'", "divides by zero"),
    ],
)
def test_a_flaw_is_caught(tmp_path, old, new, said):
    outcome = conform(load_scenario(edited(tmp_path, old, new)), 40)
    assert any(said in failure.message for failure in outcome.failures)


def test_the_command_writes_a_report_that_reproduces(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("LANTERNFALL_HOME", str(tmp_path))
    assert main(["conform", str(edited(tmp_path, "me.gold: total", "me.gold: total // 0")), "--decisions", "50"]) == 1
    [report] = (tmp_path / "reports").iterdir()
    assert str(report) in capsys.readouterr().out
    assert main(["reproduce", str(report)]) == 1
    assert "divides by zero" in capsys.readouterr().out.partition("It comes again")[2]
    assert main(["reproduce", str(TAVERN / "maps/tavern.tmx")]) == 1
    assert "is not a Lanternfall save" in capsys.readouterr().err
