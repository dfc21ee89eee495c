"""The pointer hides nothing, and what a lesson does behind the scenes leaves no traces."""

from dataclasses import replace

import pytest
from pygame import Rect

from game.files.home import shipped_folder
from game.host.lessons.opening import new_lesson
from game.ui.play import PlayScene
from game.ui.play.lesson.pointer import arrow_for, beside

RING, SCREEN = Rect(200, 200, 50, 50), Rect(0, 0, 450, 450)
ABOVE, BELOW, LEFT = Rect(0, 0, 450, 198), Rect(0, 252, 450, 198), Rect(0, 0, 198, 450)


def test_an_arrow_takes_the_free_side_shrinks_in_a_narrow_one_and_else_stays_away():
    def arrow(*taken):
        return arrow_for(RING, SCREEN, [RING, *taken], (40, 26), 3)

    assert beside(RING, *arrow(), 3).midbottom == (RING.centerx, RING.top - 3)
    assert beside(RING, *arrow(ABOVE, BELOW, LEFT), 3).midleft == (RING.right + 3, RING.centery)
    assert arrow(ABOVE, BELOW, LEFT, Rect(280, 0, 170, 450))[1] == 26
    assert arrow(ABOVE, BELOW, LEFT, Rect(252, 0, 198, 450)) is None


def test_in_a_low_window_the_coach_takes_none_of_the_boards_height(clicker, screens):
    clicker.open(new_lesson(shipped_folder() / "starters/grid/scenarios/starter", "first_run"))
    driver, scene = clicker.driver, clicker.scene
    assert driver.find("lesson").rect.bottom <= scene.board.rect.top
    driver.resize(*screens[-1])
    assert driver.find("lesson").rect.topright == scene.board.rect.topleft and driver.faults() == []
    scene.coach.step = scene.host.step = replace(scene.host.step, text="A step that runs on and on. " * 30)
    driver.resize(*screens[-1])
    assert driver.find("lesson:words") and driver.find("lesson:back") and driver.faults() == []


def test_a_lesson_on_a_coarse_grid_shows_all_of_it_in_the_smallest_window(clicker, screens):
    clicker.open(new_lesson(shipped_folder() / "examples/hex/scenarios/hex"))
    clicker.driver.resize(*screens[-1])
    clicker.catch_up()
    board = clicker.scene.board
    assert all(board.rect.contains(board.box_of(corner)) for corner in ("a1", "k1", "a11", "k11"))


def lesson_at(game, lesson, words):
    tutor = new_lesson(shipped_folder() / "scenarios" / game, lesson)
    while not tutor.step.text.startswith(words):
        tutor.answer(tutor.dealer.revision, tutor.step.moves[0]) if tutor.step.moves else tutor.read_on()
    return new_lesson(shipped_folder() / "scenarios" / game, lesson, trail=tutor.step.trail)


def test_a_change_of_scene_is_no_move_in_the_log_and_ends_the_old_trails():
    before, after = (lesson_at("forest", "witch", words) for words in ("Tallow has lit", "Let us skip"))
    assert before.feed.since(4).trails and not after.feed.since(4).trails
    assert [deed.text for deed in after.feed.deeds()] == [deed.text for deed in before.feed.deeds()]


@pytest.mark.slow
def test_the_log_names_both_snowmen():
    lines = [deed.text for deed in lesson_at("yuletide", "haunt", "The heroes set up").feed.deeds()]
    assert "A snowman appears in the Hallway. A snowman appears in the Ballroom." in lines


@pytest.mark.slow
def test_a_book_that_opens_by_itself_goes_at_enter(clicker):
    clicker.open(new_lesson(shipped_folder() / "scenarios/yuletide", "haunt"))
    driver, tutor = clicker.driver, clicker.scene.host
    while tutor.step.number == 1:
        tutor.answer(tutor.dealer.revision, tutor.step.moves[0])
    for _ in range(200):
        if driver.find("Search"):
            break
        clicker.hands.skip() if isinstance(driver.app.scene, PlayScene) else clicker.hands.dismiss()
        driver.step(1)
    assert driver.find("Continue") and driver.sees("The heroes' book") and not driver.faults()
    driver.key("return")
    assert not driver.find("Search")
