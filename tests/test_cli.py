import pytest

from game.cli import main


@pytest.mark.parametrize("line", ["--vers", "simulate forest --gam 1"])
def test_a_flag_is_never_known_by_its_beginning(line, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert "unrecognized arguments" in capsys.readouterr().err
