"""What a shared screen shows, and to whom."""

from dataclasses import replace

import pygame
import pytest

from game.host.seating import Sharing
from game.views.events import Said
from game.views.table import Look, Page, PieceView


@pytest.fixture
def hidden(staged):
    """The first seat holds a Ruby that the others see face down."""

    def holding(card):
        table = staged.table()
        return replace(table, seats=(replace(table.seats[0], cards=(card,)), table.seats[1]))

    ruby = PieceView(staged.card("card_ruby", "Ruby"), private=True)
    staged.tables = {None: holding(PieceView(Look("", "Face down"))), 0: holding(ruby)}
    staged.readers = [(0,), (1,)]
    staged.ask(staged.offer("sell", ("card_ruby",), secret=True), staged.offer("end", (), ends_phase=True))
    return staged


def leaks(driver):
    said = [*driver.texts(), *(w.id + w.label + w.tip + w.reason for w in driver.ui.widgets)]
    return any("ruby" in text.lower() for text in said)


def test_one_person_sees_their_own_view_with_no_cover(driver, hidden):
    hidden.open(driver, people=1)
    assert driver.sees("Ruby")
    driver.click("card:card_ruby")
    assert len(hidden.played) == 1


def test_a_secret_offer_looks_the_same_whether_or_not_it_can_be_played(driver, hidden):
    hidden.open(driver, people=2)
    able = pygame.image.tobytes(driver.ui.surface, "RGB")
    hidden.ask(hidden.offer("sell", reason="You have no ruby.", secret=True), hidden.offer("end", (), ends_phase=True))
    hidden.open(driver, people=2)
    assert pygame.image.tobytes(driver.ui.surface, "RGB") == able
    assert not leaks(driver)


@pytest.mark.parametrize("sharing", Sharing)
def test_a_secret_offer_opens_behind_a_cover_and_shuts_after_the_move(driver, hidden, sharing):
    hidden.open(driver, people=2, sharing=sharing)
    driver.click("offer:sell")
    driver.step(1, frames=2)
    assert driver.sees("Name 0") and not leaks(driver)
    if sharing is Sharing.LAPTOP:
        driver.click("show")
    driver.settle()
    driver.click("card:card_ruby")
    assert len(hidden.played) == 1
    assert not leaks(driver)


def test_the_room_hears_nothing_while_one_person_has_the_screen(driver, hidden, monkeypatch):
    heard = []
    hidden.open(driver, people=2)
    monkeypatch.setattr(driver.app.sounds, "_effect", heard.append)
    driver.click("offer:sell")
    driver.click("show")
    assert "click" in heard
    heard.clear()
    hidden.on_play = lambda move: hidden.happen(Said("You pocket a ruby.", sound="gain", private=True), only=0)
    driver.settle()
    driver.click("card:card_ruby")
    driver.step(1, frames=3)
    assert len(hidden.played) == 1 and not set(heard) - {""}


def test_a_secret_offers_only_amount_waits_to_be_confirmed(driver, hidden):
    hidden.ask(hidden.offer("spend", (2,), secret=True), hidden.offer("end", (), ends_phase=True))
    hidden.open(driver, people=2)
    driver.click("offer:spend")
    driver.click("show")
    driver.settle()
    assert not hidden.played and driver.sees("spend (2,)")
    driver.click("confirm")
    assert len(hidden.played) == 1


def test_the_log_goes_back_to_the_public_one_with_the_screen(driver, hidden):
    hidden.happen(Said("You pocket a ruby.", private=True), only=0)
    hidden.open(driver, people=2)
    assert not leaks(driver)
    driver.click("offer:sell")
    driver.click("show")
    assert driver.sees("You pocket a ruby.")
    hidden.on_play = lambda move: hidden.ask(hidden.offer("roll", ()), seat=1)
    driver.click("card:card_ruby")
    assert not leaks(driver)


def test_a_peek_lasts_while_the_button_is_held(driver, hidden):
    hidden.open(driver, people=2)
    driver.click("peek:0")
    assert not leaks(driver)
    spot = driver.point("Hold to peek")
    driver.send(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=spot, button=1))
    assert driver.sees("Ruby")
    driver.send(pygame.Event(pygame.MOUSEBUTTONUP, pos=spot, button=1))
    assert not leaks(driver)


def test_a_click_on_ones_own_face_down_card_offers_a_peek(driver, hidden):
    hidden.open(driver, people=2)
    driver.click(next(widget.id for widget in driver.ui.widgets if widget.id.startswith("face down")))
    assert driver.sees("Only Name 0 should look") and driver.find("Hold to peek") and not leaks(driver)


def test_private_news_is_read_behind_a_cover_and_stays_out_of_the_log(driver, hidden):
    hidden.happen(Said("You find a ruby.", title="A find", private=True), only=0)
    hidden.open(driver, people=2)
    assert driver.sees("Only Name 0 should look") and not leaks(driver)
    driver.click("show")
    driver.settle()
    assert driver.sees("You find a ruby.")
    driver.click("Continue")
    driver.settle()
    assert driver.find("offer:end") and not leaks(driver)


def test_private_pages_open_only_behind_the_cover(driver, hidden):
    hidden.pages = {0: (Page("plot", "The plot", "Keep the ruby.", private=True),), None: (Page("a", "Aim", "Win."),)}
    hidden.open(driver, people=2)
    assert not leaks(driver)
    driver.click("show")
    assert driver.sees("Keep the ruby.")
    driver.key("escape")
    driver.key("b")
    assert driver.sees("Win.") and not leaks(driver)


def test_a_secret_question_waits_behind_its_cover(driver, hidden):
    hidden.ask(hidden.offer("name", ("ruby",), ("opal",)), secret=True)
    hidden.open(driver, people=2)
    driver.key("escape")
    assert not leaks(driver)
    driver.click("unveil")
    driver.click("show")
    assert driver.find("word:ruby")


@pytest.mark.parametrize("key", ["space", "return"])
def test_the_keys_that_skip_do_not_lift_a_cover(driver, hidden, key):
    hidden.ask(hidden.offer("name", ("ruby",), ("opal",)), secret=True)
    hidden.open(driver, people=2)
    driver.key(key)
    driver.key(key)
    assert not leaks(driver)
    driver.key("y")
    assert driver.find("word:ruby")


def test_a_side_reads_its_pages_together_and_each_side_in_turn(driver, staged):
    plot, aim = Page("plot", "Plot", "Keep the ruby.", private=True), Page("aim", "Aim", "Find it.", private=True)
    staged.tables, staged.pages = {None: staged.table(seats=3)}, {0: (aim,), 1: (plot,), 2: (aim,)}
    staged.readers = [(0, 2), (1,)]
    staged.ask(staged.offer("end", (), ends_phase=True))
    staged.open(driver, people=3)
    assert driver.sees("Only Name 0 and Name 2 should look") and driver.faults() == []
    driver.click("show")
    assert driver.sees("Find it.") and not leaks(driver)
    driver.click("Close")
    assert driver.sees("Only Name 1 should look")
    driver.click("show")
    assert driver.sees("Keep the ruby.")


def test_the_shared_book_leads_back_to_private_pages_through_the_cover(driver, hidden):
    hidden.pages = {0: (Page("plot", "The plot", "Keep the ruby.", private=True),), None: (Page("a", "Aim", "Win."),)}
    hidden.open(driver, people=2)
    driver.click("Read them later")
    driver.key("b")
    assert driver.faults() == []
    driver.click("sealed:0")
    assert not leaks(driver)
    driver.click("show")
    assert driver.sees("Keep the ruby.")
