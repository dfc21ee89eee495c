"""Leaving a match whose moves could not be saved."""

import sys

import pygame
import pytest

from game import Match
from game.ui.window import THREAD_FAILED

ASKED = "This match is not saved"


def close(driver):
    """One click on the window's cross sends both."""
    driver.send(pygame.Event(pygame.WINDOWCLOSE), pygame.Event(pygame.QUIT))


@pytest.fixture
def unsaved(evening):
    (evening.home / "saves").write_text("in the way")
    evening.start()
    evening.work()
    return evening


def test_a_saved_match_closes_at_once(evening, driver):
    evening.start()
    evening.work()
    close(driver)
    assert not driver.app.running


def test_so_does_one_in_which_nothing_has_been_played(evening, driver):
    (evening.home / "saves").write_text("in the way")
    evening.start()
    close(driver)
    assert not driver.app.running


def test_closing_asks_once_and_each_time(unsaved, driver):
    close(driver)
    assert driver.app.running and driver.sees(ASKED) and driver.sees("cannot be written") and not driver.faults()
    unsaved.press("Keep playing")
    assert not driver.sees(ASKED) and unsaved.gold() == 3
    close(driver)
    driver.click("Leave without saving")
    assert not driver.app.running


def test_trying_again_leaves_only_when_it_works(unsaved, driver):
    close(driver)
    unsaved.press("Try again")
    assert driver.app.running and driver.sees(ASKED)
    (unsaved.home / "saves").unlink()
    driver.click("Try again")
    assert not driver.app.running
    assert unsaved.gold(match=Match.load(max((unsaved.home / "saves/auto").iterdir()))) == 3


def test_the_match_goes_into_another_folder_and_opens_from_there(unsaved, driver, tmp_path, monkeypatch):
    name = "&amp;{b}Stick" if sys.platform == "win32" else "<b>Stick"  # no name has < there
    (stick := tmp_path / "own" / name).mkdir(parents=True)
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(stick.parent))
    unsaved.press("tool:menu", "Main menu", "Save in another folder", "folder")
    driver.type("nowhere")
    unsaved.keys("return")
    assert driver.sees("There is no such folder") and not driver.faults(may_shorten=["nowhere"])
    unsaved.press("Close", "Main menu", "Save in another folder", name, "Save here")
    (file,) = stick.iterdir()
    assert driver.sees("The game is saved")
    unsaved.press("OK")
    assert driver.app.scenes == (unsaved.menu,)
    driver.send(pygame.Event(pygame.DROPFILE, file=str(file)))
    unsaved.press("Play on", "Play on")
    assert unsaved.gold() == 3


def test_a_named_save_elsewhere_spares_the_question_until_the_next_move(unsaved, driver, tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    unsaved.press("tool:menu", "Save", "Save", "Save in another folder", "Save here", "OK")
    left = []
    driver.app.leave_match(lambda: left.append("saved"))
    unsaved.work()
    driver.app.leave_match(lambda: left.append("moved on"))
    assert left == ["saved"]


@pytest.mark.parametrize("way", ["Main menu", "Start again", "another save", "any other way"])
def test_every_way_out_asks_first(unsaved, driver, tmp_path, way):
    match = unsaved.match
    match.save(tmp_path / "other.lantern")

    def try_to_leave():
        if way == "another save":
            driver.send(pygame.Event(pygame.DROPFILE, file=str(tmp_path / "other.lantern")))
            unsaved.press("Play on")
        elif way == "any other way":
            driver.app.home()
            driver.step()
        else:
            unsaved.press(*["tool:menu"] * (not driver.sees("Paused")), way)
        assert driver.sees(ASKED)

    try_to_leave()
    unsaved.press("Keep playing")
    assert unsaved.match is match
    try_to_leave()
    unsaved.press("Leave without saving")
    assert not driver.sees(ASKED)
    assert driver.app.scenes == (unsaved.menu,) or unsaved.match is not match


def test_a_failed_thread_stops_the_window_without_a_question(unsaved, driver):
    driver.send(pygame.Event(THREAD_FAILED))
    assert not driver.app.running
