"""The worked examples of geometry check, keep their examples and lessons, and can be played out."""

import pytest

from game import Match, load_scenario, make_bot
from game.cli import main
from game.files.home import shipped_folder
from game.studio.check import check_path
from game.studio.conformance import conform
from tools.turn_counts import turn_counts

GAMES = {"draughts": 100, "hex": 40}
"""With the most lines that their rules may take."""


def folder(name):
    return shipped_folder() / "examples" / name / "scenarios" / name


@pytest.mark.parametrize("name", GAMES)
def test_it_is_short_and_clean_and_its_examples_and_lesson_hold(name):
    assert len((folder(name) / "scenario.yaml").read_text(encoding="utf-8").splitlines()) <= GAMES[name]
    assert check_path(str(folder(name))) == []
    assert main(["examples", str(folder(name))]) == 0


def test_draughts_has_the_known_numbers_of_ways_to_open():
    assert turn_counts(Match(load_scenario(folder("draughts")), 2), 5) == [7, 49, 302, 1469, 7361]


def test_placing_in_hex_has_the_cell_as_its_only_choice():
    cells = [{"cell": f"{column}{row}"} for row in range(1, 12) for column in "abcdefghijk"]
    assert [move.args for move in Match(load_scenario(folder("hex")), 2).legal_moves()] == cells


@pytest.mark.parametrize("name", GAMES)
def test_the_hints_beat_random_play(name):
    match, bots = Match(load_scenario(folder(name)), 2, 1), [make_bot("random", 1), make_bot("normal", 1)]
    while match.result is None:
        match.play(bots[match.to_act].choose(match))
    assert match.result.winners == (1,)


@pytest.mark.slow
@pytest.mark.parametrize("name", GAMES)
def test_it_conforms(name):
    assert not conform(load_scenario(folder(name)), 60, every=6).failures
