"""The worked example in examples/morris checks, keeps its examples and can be played out."""

import shutil

import pytest

from game import Match, make_bot
from game.cli import main
from game.files.home import shipped_folder
from game.rules.library import content_of, load_from
from game.studio.check import check_path
from game.studio.examples import load_suite

HOME = shipped_folder() / "examples" / "morris"
FOLDER = HOME / "scenarios" / "morris"


def failures(tmp_path, examples):
    folder = shutil.copytree(HOME, tmp_path / "morris") / "scenarios" / "morris"
    (folder / "examples" / "more.yaml").write_text(examples, encoding="utf-8")
    suite = load_suite(*content_of(folder))
    return [str(problem) for example in suite.examples if example.name == "More" for problem in suite.run(example)]


def test_it_has_no_problems():
    assert check_path(str(HOME)) == []


def test_its_examples_hold():
    suite = load_suite(*content_of(FOLDER))
    assert len(suite.examples) >= 12
    assert [str(problem) for example in suite.examples for problem in suite.run(example)] == []


@pytest.mark.parametrize("seed", range(2))
def test_bots_play_it_to_an_end(seed):
    match, bot = Match(load_from(*content_of(FOLDER)), 2, seed), make_bot("normal", seed)
    assert len(match.legal_moves()) == 24
    for _ in range(1500):
        if match.result is None:
            match.play(bot.choose(match))
    assert len(match.result.winners) == (match.result.ending in ("ground_down", "blocked"))


def test_the_map_gives_sixteen_lines_of_three(tmp_path):
    examples = """
examples:
  - name: More
    then:
      - expect: lines_through(d6) == [[b6, d6, f6], [d7, d6, d5]]
      - expect: all([count(line) for line in lines_through(p)] == [3, 3] for p in points) and count(points) == 24
"""
    assert failures(tmp_path, examples) == []


def test_an_example_may_name_a_piece_by_its_space(tmp_path):
    examples = """
examples:
  - name: More
    given:
      - stand: {who: seat_1, where: [a7, d7, g7]}
      - choose: {who: seat_1, as: one, from: a7.pieces + d7.pieces, why_not: Not that one.}
      - remove: one
    then:
      - {refuse: {one: g7}, because: Not that one}
      - play: {one: d7}
      - expect: places(men) == [a7, g7]
"""
    assert failures(tmp_path, examples) == []


def test_simulate_counts_the_draws(tmp_path, capsys):
    home = shutil.copytree(HOME, tmp_path / "morris")
    rules = home / "scenarios" / "morris" / "scenario.yaml"
    drawn = rules.read_text(encoding="utf-8").replace("\nplay:\n", "\nplay:\n  - end: stalemate\n")
    rules.write_text(drawn, encoding="utf-8")
    assert main(["simulate", str(home), "--games", "2", "--workers", "1"]) == 0
    assert "Won by no seat: 2 of 2" in capsys.readouterr().out
