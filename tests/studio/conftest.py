"""A home and working folder of the test's own, a starter game, and ways to edit and play it."""

import pytest

from game import Match, make_bot
from game.cli import main
from game.studio.making import Identity, new_game


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "home"


@pytest.fixture
def mine(tmp_path):
    """The scenario folder of a new grid game, without the lesson that a change of its rules would break."""
    folder = new_game("grid", Identity("mine"), tmp_path / "my game Игра")
    (folder / "lessons/first_run.yaml").unlink()
    return folder


@pytest.fixture
def edit():
    def replace(path, old, new):
        """Gives the number of the line that changed."""
        text = path.read_text(encoding="utf-8")
        path.write_text(text.replace(old, new, 1), encoding="utf-8")
        return text[: text.index(old)].count("\n") + 1

    return replace


@pytest.fixture
def run(capsys):
    def command(*arguments):
        status = main([str(argument) for argument in arguments])
        printed = capsys.readouterr()
        return status, printed.out + printed.err

    return command


@pytest.fixture
def story():
    def played(scenario, players=None, level="normal", seed=1, most=2000, options=None):
        match, bot, moves = Match(scenario, players, seed, options or {}), make_bot(level, seed), []
        while match.result is None and len(moves) < most:
            moves.append(bot.choose(match))
            match.play(moves[-1])
        return [(move.action, move.label) for move in moves], match.result

    return played
