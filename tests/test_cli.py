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
