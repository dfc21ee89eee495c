"""Lessons are checked, and go wherever their game goes."""

import pytest

from game.engine.saves.loading import load
from game.engine.saves.writing import save
from game.engine.scripts.walkthrough import Walkthrough
from game.files.problems import ScenarioError
from game.host.lessons.opening import new_lesson
from game.host.opening import rematch
from game.rules.library import content_of, load_from, load_scenario
from game.studio.check import check_path
from game.studio.making import Identity, new_game

OPENING = "name: Trial\nplayers: 2\npicks: [c6, d3, g4, f7, e1, a5, i5]\ndice: [1]\nseed: 1\nsteps:\n"
OWN_RULES = """
name: With a nut of gold
players: 2
seed: 1
rules:
  include: [shared/gold.yaml]
  values: {dash: 9}
steps:
  - {say: "You dash {dash}.", wait: run}
  - change: [{move: {piece: gold, to: e4}}]
  - {say: Look., point: gold}
  - do:
      - while: true
        do: [{turn: seat_1, do: [{take_turn: seat_1.pawn}]}]
  - {say: Again., wait: [run, run]}
"""


def write(folder, name, text):
    (folder / "lessons" / name).parent.mkdir(exist_ok=True)
    (folder / "lessons" / name).write_text(text, encoding="utf-8")


@pytest.fixture
def golden(mine):
    write(mine, "shared/gold.yaml", "pieces: {gold: {picture: garden/acorn.svg}}")
    write(mine, "2-gold.yaml", OWN_RULES)
    return mine


@pytest.mark.parametrize("command", ["check", "examples"])
def test_a_change_of_rule_that_breaks_a_lesson_is_told_with_its_file_and_line(tmp_path, run, edit, command):
    folder = new_game("grid", Identity("mine"), tmp_path / "mine")
    edit(folder / "scenario.yaml", "dash: 2", "dash: 1")
    status, printed = run(command, folder)
    assert status == 1 and "first_run.yaml:11:5: this move is not legal: That is out of reach" in printed


@pytest.mark.parametrize(
    ("steps", "line", "words"),
    [
        ("{say: A., wait: [run, run]}", 7, "this waits for the learner, who is seat_1, but seat_2 may play"),
        (
            "{say: A., wait: {one_of: [{run: c6}, {run: d5}]}}\n- expect: load(seat_1.pawn)",
            8,
            "if the learner plays run[['d5']] at line 7",
        ),
        ("{say: A., play: run}", 7, '"play" cannot be part of a step that talks'),
        ("{wait: run}", 7, 'needs a "say"'),
        ("{say: A., point: acorn_12}", 7, "acorn_12 is nowhere on the table"),
        ("{say: A., point: {button: hop}}", 7, 'no button "hop"'),
        ("{say: A., point: {panel: logg}}", 7, 'did you mean "log"?'),
        ("say: A.\n- do: [{take_turn: seat_1.pawn}]", 1, "the steps have run out"),
        ("say: A.\n- change: [{take_turn: seat_1.pawn}]", 8, "cannot ask anything"),
        ("say: A.\n- seat: stump", 8, "stump is not a seat"),
        ("{say: A., dice: [4]}", 1, "the lesson ends with [4] not rolled"),
    ],
)
def test_a_slip_in_a_lesson_is_named(mine, steps, line, words):
    write(mine, "trial.yaml", f"{OPENING}- {steps}\n")
    problem = check_path(mine)[0]
    assert words in problem.message and (problem.where.file[-10:], problem.where.line) == ("trial.yaml", line)


def test_a_lessons_own_rules_hold_in_it_and_in_its_saves_and_nowhere_else(golden, tmp_path):
    assert check_path(golden) == []
    game = load_scenario(golden)
    assert "gold" not in game.world.things and not any("lessons" in name for name in game.files)
    walk = Walkthrough(load_from(*content_of(golden), lesson="scenarios/mine/lessons/2-gold.yaml"))
    assert walk.text == "You dash 9."
    walk.follow([0] * 4)
    save(walk.match, tmp_path / "on.lantern")
    loaded = load(tmp_path / "on.lantern")[0]
    assert loaded.view(0) == walk.match.view(0) and (loaded.read_history(), loaded.start) == ("", 0)
    host = new_lesson(golden, "gold")
    host.play_on()
    assert "gold" not in rematch(host).dealer.match.scenario.world.things


def test_lessons_go_into_copies_and_packs(golden, run, tmp_path):
    assert run("copy", golden, "other", "--into", tmp_path / "other")[0] == 0
    pack = tmp_path / "other.lfpack"
    assert run("pack", tmp_path / "other", "--out", pack)[0] == run("install", pack)[0] == 0
    assert run("examples", "other", "--only", "gold") == (0, "1 passed, 0 failed\n")


def test_an_unknown_lesson_is_refused_with_those_that_there_are(golden):
    with pytest.raises(ScenarioError, match='there is no lesson "silver"; there are gold'):
        new_lesson(golden, "silver")
