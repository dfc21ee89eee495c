from datetime import date

import pygame
import pytest

from game.host.seating import Sharing
from game.ui.menus.main import MenuScene
from game.ui.setup.plan import Plan


@pytest.fixture
def setup(driver, games):
    driver.show(MenuScene(driver.app, games))
    driver.click("New game")
    return driver.app.scene


def test_each_game_says_how_it_fits_the_people(driver, setup):
    driver.click("people:2")
    assert driver.sees("1 bot joins · 45 min") and driver.sees("No bots needed · 10 min")
    driver.click("people:3")
    assert driver.sees("No bots needed · 45 min") and driver.sees("Seats only 2")


def test_the_seats_stay_as_they_are_unless_the_people_need_more(driver, setup):
    seats = len(setup.plan.bots)
    driver.click("people:2")
    assert (len(setup.plan.bots), setup.plan.people) == (seats, 2) and seats > 3
    driver.click("seats:3")
    driver.click("people:4")
    assert setup.plan.bots == [None] * 4


def test_a_game_with_too_few_seats_says_why_it_cannot_start(driver, setup):
    driver.click("people:3")
    driver.click("game:duel")
    driver.click("Start")
    assert driver.app.scene is setup and driver.sees("Duel has seats for only 2 people.")
    driver.click("game:marsh")
    assert setup.plan.seating().people == (0, 1, 2) and not driver.find("Start").reason


@pytest.mark.parametrize("name", ["<b>Zoë</b>", "{x} %{y} &amp;", "Ελένη Жанна", "pygame-gui.OK", "\u0301x"])
def test_a_name_stays_as_typed_and_is_remembered(driver, setup, name):
    driver.click("name:0")
    driver.type(name)
    driver.click("Back")
    driver.click("New game")
    assert name in driver.texts()
    driver.click("name:0")
    driver.key(pygame.K_END)
    driver.type("!")
    assert driver.app.scene.plan.seating().names[0] == name + "!"


def test_the_screen_is_asked_about_only_with_secrets_and_two_people(driver, setup):
    assert not driver.find("Shared TV")
    driver.click("people:2")
    driver.click("Shared TV")
    assert setup.plan.seating().sharing is Sharing.TV
    driver.click("game:duel")
    assert not driver.find("Shared TV")


def test_options_and_presets_reach_the_match(driver, setup):
    driver.click("Foggy")
    driver.click("option:limit:less")
    assert driver.sees("Off")
    driver.click("option:story:more")
    assert not driver.find("option:date")
    expected = {"fog": True, "limit": 0, "tide": "slow", "story": "s1", "date": 1031}
    assert setup.plan.match_options(date(2030, 10, 31)) == expected


def test_people_against_bots_seats_people_first_and_leaves_a_seat_for_a_bot(driver, setup):
    driver.click("people:3")
    driver.click("Team")
    assert setup.plan.seating().bots == (None, None, None, "normal")
    assert setup.plan.options["tide"] == "fast"


def test_set_up_works_by_keyboard_alone(driver, setup):
    driver.tab_to("people:2")
    driver.key(pygame.K_RETURN)
    driver.tab_to("name:1")
    driver.type("Bo")
    driver.tab_to("option:fog")
    driver.key(pygame.K_SPACE)
    driver.tab_to("option:story")
    assert driver.find("option:story").visible == driver.find("option:story").rect
    driver.key(pygame.K_LEFT)
    assert setup.plan.seating().names[:2] == ("Player 1", "Bo")
    assert (setup.plan.options["fog"], setup.plan.options["story"]) == (True, "s5")


def test_no_two_seats_have_the_same_name(games):
    names = Plan.usual(games[0].about, 2, ("Tallow", " Tallow ")).seating().names
    assert len(set(names)) == 3
