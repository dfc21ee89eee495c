"""Cards can be read when a choice hangs on them, and news is told once."""

from dataclasses import replace

import pytest

from game import load_scenario
from game.host.opening import new_match
from game.host.seating import Seating
from game.ui.play import PlayScene
from game.ui.play.answering.guard import GRACE, TAPPING
from game.ui.play.playback.changes import changes
from game.views.events import Shown
from game.views.index import TableIndex
from game.views.table import Form, Look, Page, PieceView, Track


def test_cards_in_another_hand_are_laid_out_to_choose_from(driver, staged):
    staged.tables = {None: staged.table(cards=1)}
    staged.ask(staged.offer("take", ["card_0_0"], ["card_1_0"]))
    staged.open(driver)
    assert driver.sees("Name 1 has it")
    assert driver.sees("Removes all of your wounds.")
    driver.click("spread:1")
    assert [move.args for move in staged.played] == ["['card_1_0']"]


@pytest.mark.slow
def test_explorers_are_chosen_from_cards_with_their_traits(driver):
    host = new_match(load_scenario("yuletide"), Seating.usual(3, 1), {"stranger_seat": 3}, 1)
    driver.show(PlayScene(driver.app, host))
    driver.step(0.5, frames=4)
    cards = [driver.find(f"spread:{index}") for index in range(12)]
    assert all(card.visible == card.rect for card in cards) and driver.faults() == []
    nell = [box.text for box in driver.ui.texts if cards[0].rect.contains(box.rect)]
    assert nell[:1] + nell[-8:] == ["Nell", "Might", "3", "Speed", "5", "Knowledge", "4", "Sanity", "4"]
    driver.click("spread:1")
    assert host.table(None).seats[0].look.name == "Bram"


def test_a_card_stays_in_sight_until_it_is_put_away(driver, staged, mouse):
    card = staged.card("card_9", "Wager")
    staged.happen(Shown("", card))
    staged.ask(staged.offer("stake", ["all"], ["nothing"]))
    player = mouse(driver, staged.open(driver))
    player.wait()
    assert driver.sees("Wager")
    assert driver.faults() == []
    staged.on_play = lambda move: setattr(staged, "in_phase", True)
    driver.click("word:all")
    player.wait()
    assert not driver.sees("Wager")


def test_tapping_space_to_skip_never_plays_a_move(driver, staged):
    staged.happen(Shown("", staged.card("card_9")))
    staged.ask(staged.offer("roll", ()))
    staged.open(driver)
    for _ in range(6):
        driver.key("space")
        driver.step(GRACE + 0.1)
    assert staged.played == []
    driver.step(TAPPING)
    driver.key("space")
    assert len(staged.played) == 1


def test_space_presses_only_the_amber_button(driver, staged):
    spend, end = staged.offer("spend", ()), staged.offer("end", (), ends_phase=True)
    staged.ask(spend, end)
    staged.open(driver)
    driver.key("space")
    driver.key("space")
    assert staged.played == []
    staged.ask(spend, staged.offer("roll", (), wait=True))
    staged.open(driver)
    driver.key("space")
    assert [move.action for move in staged.played] == ["roll"]


def test_a_card_is_put_by_when_a_phase_opens(driver, staged, mouse):
    staged.happen(Shown("", staged.card("card_9", "Wager")))
    staged.ask(staged.offer("march", ()), staged.offer("rest", (), ends_phase=True))
    staged.in_phase = True
    player = mouse(driver, staged.open(driver))
    player.wait()
    staged.in_phase = False
    staged.on_play = lambda move: staged.ask(staged.offer("defend", ["one"], ["two"]))
    driver.click("offer:march")
    player.wait()
    assert driver.find("word:one") and not driver.sees("Wager")


def test_a_page_that_everyone_gains_opens_once(driver, staged, mouse):
    staged.ask(staged.offer("stake", ["all"], ["nothing"]))
    scene = staged.open(driver)
    staged.pages = dict.fromkeys((None, 0), (Page("twist", "A twist", "The floor is now lava."),))
    for opens in (True, False):
        driver.click("word:all")
        mouse(driver, scene).wait()
        assert driver.sees("The floor is now lava.") == opens
        if opens:
            driver.click("Close")


def test_a_seat_that_looks_like_its_pawn_does_not_repeat_its_news(staged):
    def at(box):
        table, tracks = staged.table(), (Track("Might", tuple("1234"), box),)
        pawn = PieceView(Look("hero", "Hero", colour="red", form=Form.PAWN, tracks=tracks))
        name, space = next(iter(table.spaces.items()))
        seat = replace(table.seats[0], look=replace(table.seats[0].look, tracks=tracks))
        return TableIndex(replace(table, spaces={name: replace(space, pieces=(pawn,))}, seats=(seat,)))

    assert [(change.id, change.text) for change in changes(at(3), at(1))] == [("hero", "−2 Might")]
