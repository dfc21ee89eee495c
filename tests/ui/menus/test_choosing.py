import time
from datetime import date
from functools import cache

import pygame
import pytest

from game.files.home import shipped_folder
from game.rules.library import describe
from game.ui.setup.scene import SetupScene

TODAY = date(2030, 1, 2)


@cache
def shipped(name):
    return describe(shipped_folder() / "scenarios" / name, True)


def open_set_up(driver, found):
    return driver.show(SetupScene(driver.app, [found])).plan


def choose(driver, seat, *ids):
    for id in (f"choose:{seat}", *ids, "Done"):
        driver.click(id)


def test_a_seat_that_takes_anothers_choice_leaves_that_seat_to_chance(driver):
    plan = open_set_up(driver, shipped("conquest"))
    choose(driver, 0, "group:town", "colour:blue")
    driver.click("choose:1")
    assert driver.texts().count("Taken by Player 1") == 2
    driver.click("group:town")
    assert plan.seat_choices == {"colour_1": "blue", "group_2": "town"}
    assert plan.seat_choices.items() <= plan.match_options(TODAY).items()


def test_the_witch_is_chosen_among_the_seats_by_keyboard_and_a_preset_shows_there(driver):
    plan = open_set_up(driver, shipped("forest"))
    assert not driver.find("option:witch_seat")
    driver.click("A bot is the witch")
    assert driver.find("choose:4").label == "Witch"
    for id in ("choose:2", "part:witch"):
        driver.tab_to(id)
        driver.key(pygame.K_RETURN)
    driver.key(pygame.K_ESCAPE)
    assert (plan.options["witch_seat"], driver.find("choose:4").label) == (3, "Random")


def test_a_match_does_not_start_with_no_seat_left_for_a_part_that_must_be_played(driver):
    open_set_up(driver, shipped("yuletide"))
    driver.click("seats:3")
    for seat, name in enumerate(("nell", "pip", "hazel")):
        choose(driver, seat, f"explorer:{name}")
    assert "One seat must play Antisanta or the Elf" in driver.find("Start").reason
    choose(driver, 2, "explorer:elf")
    assert not driver.find("Start").reason


def test_the_choices_fit_every_window(sized_driver):
    open_set_up(sized_driver, shipped("yuletide"))
    choose(sized_driver, 0, "explorer:antisanta")
    assert sized_driver.faults() == []
    sized_driver.click("choose:1")
    assert sized_driver.faults() == []


@pytest.fixture
def boards(tmp_path):
    (folder := tmp_path / "scenarios/isles").mkdir(parents=True)
    (folder / "scenario.yaml").write_text("""language: 1
name: Isles
players: [2, 3, 4]
map: examples/glade.tmx
presets: {long: {label: Long, options: {}}}
boards:
  small: {map: examples/glade.tmx, title: The skerry, players: [2]}
  lost: {map: nowhere.tmx}
""")
    return describe(folder, False)


def test_the_seats_follow_the_board_and_set_up_says_so(driver, boards):
    plan = open_set_up(driver, boards)
    driver.click("board:small")
    assert len(plan.bots) == 2 and driver.sees("The skerry seats 2, so the table now has 2 seats, not 4.")
    driver.click("Long")
    assert plan.match_options(TODAY) == {"board": "small"} and not driver.find("option:board")
    driver.click("board:classic")
    assert len(plan.bots) == 4
    driver.click("people:3")
    driver.click("board:small")
    assert driver.find("Start").reason == "The skerry has seats for only 2 people."
    driver.click("board:classic")
    assert plan.people == 3 and not driver.find("Start").reason
    while driver.app.scene.animating:
        time.sleep(0.01)
        driver.step()
    assert driver.faults() == []
