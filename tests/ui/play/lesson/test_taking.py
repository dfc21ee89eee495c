"""The way into a lesson, and out of it."""

import shutil

import pytest

from game.files.home import home_folder, shipped_folder
from game.host.lessons.opening import new_lesson
from game.host.opening import open_file
from game.rules.library import describe
from game.ui.board import Target, TargetKind
from game.ui.common.briefing import BriefingScene
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene

SECOND = """
name: The other side
players: 2
seed: 1
steps:
  - say: First you are one squirrel.
  - play: run
  - seat: seat_2
  - {say: Now you are the other., wait: run}
"""
BRIEFING = "briefing: {goal: Store acorns., turn: Roll and run., beware: Acorns are heavy.}\n"


@pytest.fixture
def game():
    """The grid starter among the user's games, with a second lesson and a briefing."""
    folder = shutil.copytree(shipped_folder() / "starters/grid", home_folder() / "games/dash") / "scenarios/starter"
    (folder / "lessons/other_side.yaml").write_text(SECOND, encoding="utf-8")
    with (folder / "scenario.yaml").open("a", encoding="utf-8") as file:
        file.write(BRIEFING)
    return folder


def menu(learner, game):
    learner.driver.show(MenuScene(learner.app, [describe(game, shipped=False)]))


def press(learner, *names):
    for name in names:
        learner._person(learner.driver, None).press(name)
        learner.driver.step(frames=3)


def learning_comes_first(driver):
    return driver.find("learn:starter").rect.y < driver.find("quick:starter").rect.y


@pytest.mark.slow
def test_a_lesson_is_left_taken_up_again_and_followed_by_the_next(learner, game):
    driver = learner.driver
    menu(learner, game)
    assert learning_comes_first(driver)
    press(learner, "learn:starter", "lesson:first_run")
    learner.catch_up()
    learner.go_on()
    learner.go_on()
    driver.key("escape")
    press(learner, "Main menu")
    assert learning_comes_first(driver) and not driver.find("Continue")
    press(learner, "learn:starter")
    assert driver.find("lesson:first_run").label == "Go on from step 3"
    press(learner, "lesson:first_run")
    learner.catch_up()
    assert driver.sees("Step 3 of 3")
    learner.finish()
    press(learner, "lesson:more")
    learner.catch_up()
    assert learner.scene.host.seating.people == (0,)
    learner.finish()
    assert learner.scene.host.seating.people == (1,) and not driver.find("lesson:more")
    press(learner, "lesson:leave")
    assert not learning_comes_first(driver)


def test_a_legal_move_that_the_step_does_not_want_is_explained_and_not_played(clicker, game):
    clicker.open(host := new_lesson(game))
    clicker.hands.point(Target(TargetKind.SPACE, "c6"))
    assert clicker.driver.sees("press Next")
    clicker.go_on()
    clicker.hands.point(Target(TargetKind.SPACE, "f5"))
    assert clicker.driver.sees("this step is about another move")
    clicker.hands.point(Target(TargetKind.SPACE, "a9"))
    assert clicker.driver.sees("out of reach")
    assert (host.step.number, host.dealer.match.length) == (2, 0)


def test_the_match_that_is_played_on_has_bots_and_saves_as_any_other(clicker, game, tmp_path):
    clicker.open(host := new_lesson(game))
    clicker.finish()
    clicker.driver.click("lesson:play")
    clicker.driver.step()
    clicker.hands.wait()
    assert clicker.scene.coach is None and host.status.to_act == 0 and host.table(0).round == 3
    loaded = open_file(host.autosave.save_in(tmp_path)).host
    assert not loaded.status.lesson and loaded.table(0) == host.table(0)
    assert loaded.dealer.match.read_history() == "" and loaded.dealer.match.start == 0


def test_a_group_that_skips_the_lessons_gets_one_page_first(learner, game):
    menu(learner, game)
    press(learner, "quick:starter")
    assert isinstance(learner.app.scene, BriefingScene) and learner.driver.sees("Acorns are heavy.")
    press(learner, "Begin")
    assert isinstance(learner.app.scene, PlayScene)
    learner.app.change_settings(lessons_done=("starter/first_run",))
    learner.app.home()
    learner.driver.step()
    press(learner, "quick:starter")
    assert isinstance(learner.app.scene, PlayScene)


@pytest.mark.parametrize("screen", [((1280, 720), 100), pytest.param(((3840, 2160), 200), marks=pytest.mark.slow)])
def test_nothing_overlaps_or_is_cut_off(clicker, game, screen):
    driver = clicker.driver
    driver.app.window.size = screen[0]
    driver.app.change_settings(scale=screen[1])
    menu(clicker, game)
    for name in ("quick:starter", "Begin", "tool:menu", "Main menu", "Leave", "learn:starter", "lesson:first_run"):
        assert driver.faults() == [], name
        press(clicker, name)
    clicker.catch_up()
    while not clicker.step.done:
        assert driver.faults() == []
        clicker.go_on()
    assert driver.faults() == []


def test_the_pointer_leads_to_all_where_every_figure_is_wanted(clicker):
    clicker.open(new_lesson(shipped_folder() / "scenarios/conquest"))
    clicker.go_on()
    clicker.go_on()
    assert clicker.scene.coach.spots == ["each:more"]  # 4 of 15
    clicker.go_on()
    assert clicker.scene.coach.spots == ["all"]  # the other 11
