"""The bar above the board, the hand-over card, and Redo."""

from dataclasses import replace

import pytest

from game.host.opening import new_match
from game.host.seating import Seating
from game.rules.library import load_scenario
from game.ui.play import PlayScene
from game.ui.play.secrets.hand_over import HandOverScene
from game.views.events import TurnBegan
from game.views.table import Agenda, TurnPart

pytestmark = pytest.mark.usefixtures("unpainted_board")
LONG = "Choose one of your regions, then one of its neighbours, and think it over well. " * 4


def test_a_long_question_out_of_turn_is_whole_and_says_whose_turn_it_is(driver, staged, screens):
    parts = tuple(TurnPart(f"p{n}", f"Part {n}", now=n == 7, why="They attack you.") for n in range(9))
    staged.tables[None] = replace(staged.table(), turn=1, agenda=Agenda("Night 3", parts))
    staged.ask(staged.offer("defend", ()), staged.offer("flee", ()))
    staged.question = replace(staged.question, prompt=LONG)
    staged.open(driver)
    for size, scale in screens[:3]:
        driver.resize(size, scale)
        driver.step()
        assert {"Night 3", "Part 7", "Not your turn", "It is Name 1’s turn. They attack you.", LONG} <= {
            *driver.texts()
        }
        assert driver.sees("Your goal: Light all four stones") and not driver.faults()


def test_a_card_hands_the_screen_over_only_when_the_turn_is_another_persons(driver, staged, person):
    driver.app.change_settings(hand_over=True)
    staged.tables[None] = staged.table(seats=3)
    staged.ask(staged.offer("rest", ()), staged.offer("wait", ()))
    scene = staged.open(driver, people=2)
    player = person(driver, scene)
    for turns, shown in (((2, 0), False), ((2, 1), True)):
        staged.on_play = lambda move, turns=turns: [staged.happen(TurnBegan("", seat), turn=seat) for seat in turns]
        player.press("offer:rest")
        driver.settle()
        assert isinstance(driver.app.scene, HandOverScene) == shown
    assert driver.sees("Name 1, it is your turn") and driver.sees("Light all four stones") and not driver.faults()
    player.press("Continue")
    driver.settle()
    assert driver.app.scene is scene and scene.flow.answer


def test_redo_makes_the_undone_decision_again(driver, person):
    host = new_match(load_scenario("outbreak"), Seating.usual(2, 2), {}, 1)
    player, match = person(driver, driver.show(PlayScene(driver.app, host))), host.dealer.match
    host.restart()
    host.answer(host.asking.question().id, host.asking.question().offers[0].moves[0][1])
    player.wait()
    after = match.view(None)
    assert driver.find("tool:redo").reason
    player.press("tool:undo")
    player.wait()
    assert match.length == 0
    player.press("tool:redo")
    assert match.view(None) == after
