import threading
import time

import pygame
import pytest

from game import Match
from game.cli import main
from game.engine.saves import store, writing
from game.engine.saves.header import Extras
from game.ui import save_commands as commands
from game.ui.ending.scene import ResultsScene
from game.ui.play.history.replay import ReplayScene
from game.ui.saving import thumbnail
from game.ui.saving.recap import RecapScene
from game.ui.window import Window


def eventually(driver, holds):
    for _ in range(3000):
        if holds():
            return True
        time.sleep(0.005)
        driver.step()
    return False


def test_each_decision_is_on_disk_without_leaving_and_gets_a_picture(evening, driver):
    evening.start()
    for decisions in (1, 2):
        evening.work()
        assert eventually(driver, lambda n=decisions: (s := store.to_continue()) and s.header and s.header.entries == n)
    assert eventually(driver, lambda: store.to_continue().header.extras.picture)
    assert thumbnail.decoded(store.to_continue().header.extras.picture, (16, 9))


def test_play_does_not_wait_for_the_disk(evening, monkeypatch):
    free = threading.Event()
    monkeypatch.setattr(writing, "write_parts", lambda *_: free.wait(60))
    try:
        evening.start()
        evening.work()
        assert evening.gold() == 3 and any(thread.name == "autosave" for thread in threading.enumerate())
    finally:
        free.set()


def test_continue_gives_the_public_view_a_recap_the_log_and_the_dice(evening, driver):
    assert not driver.find("Continue")
    evening.start(people=2, players=3)
    evening.press("offer:gamble", "offer:rest")
    log, view, seating = evening.log(), evening.match.view(1), evening.flow.host.seating
    evening.leave()
    evening.keys("return")
    assert isinstance(driver.app.scene, RecapScene)
    assert driver.sees("Ann rolls") and driver.sees("It is <b>Bo</b>’s turn.")
    evening.keys("return")
    assert (evening.log(), evening.match.view(1), evening.flow.host.seating) == (log, view, seating)
    assert evening.flow.host.audience.viewer is None
    evening.keys("d")
    assert driver.sees("1 rolled")


def test_a_folder_that_cannot_be_written_gives_a_notice_and_play_goes_on(evening, driver):
    (evening.home / "saves").write_text("in the way")
    evening.start()
    assert eventually(driver, lambda: driver.sees("The game is not being saved"))
    evening.work()
    assert evening.gold() == 3
    evening.press("tool:menu", "Save", "Save")
    assert driver.sees("cannot be written")
    evening.press("Close", "tool:menu", "Main menu")
    assert driver.sees("is not saved")
    (evening.home / "saves").unlink()
    evening.press("Keep playing", "Main menu")
    assert driver.sees("It is saved")


def test_a_named_save_is_listed_loaded_and_deleted_by_keyboard(evening, driver):
    evening.start()
    evening.work()
    evening.keys("escape")
    driver.tab_to("Save")
    evening.keys("return")
    driver.type("../<i>Zoë")
    evening.keys("return")
    evening.work()
    evening.leave()
    driver.tab_to("Load")
    evening.keys("return")
    assert driver.sees("../<i>Zoë") and driver.sees("Ann and 1 bot") and driver.sees("Today")
    evening.keys("down", "return", "return")
    assert evening.gold() == 3
    evening.press("tool:menu", "Load", "kind:named")
    evening.keys("delete")
    driver.tab_to("Delete")
    evening.keys("return")
    assert driver.sees("Nothing is here yet")
    assert all(save.automatic for save in store.list_saves())


def test_a_damaged_save_says_why_and_an_earlier_copy_stands_in(evening, driver):
    evening.start()
    for _ in range(2):
        evening.work()
        evening.flow.host.autosave.finish()
    evening.leave()
    last = store.to_continue().path
    last.write_bytes(last.read_bytes()[:-9])
    (evening.home / "saves/letter.lantern").write_text("Dear Ann")
    evening.press("Load")
    assert driver.sees("is not a Lanternfall save") and driver.sees("its last 9 bytes are missing")
    evening.press("kind:named")
    assert driver.find("load").reason
    evening.press("Close", "Continue")
    assert driver.sees("An earlier copy was opened") and evening.gold() in (3, 6)


def test_a_finished_or_only_watched_match_is_not_offered_to_continue(evening, driver):
    evening.start(people=0, rounds=1)
    assert isinstance(driver.app.scene, ResultsScene) and store.list_saves() == []
    evening.start(people=2, rounds=1)
    evening.press("offer:rest", "offer:rest", "Main menu")
    assert not driver.find("Continue") and store.list_saves()[0].header.over


@pytest.mark.parametrize("name", ["evening.lantern", "no ending"])
def test_the_commands_play_replay_and_render_a_save(evening, driver, tmp_path, monkeypatch, capsys, name):
    evening.start()
    evening.work()
    save, out = str(tmp_path / name), str(tmp_path / "out.png")
    writing.save(evening.match, save, Extras(bots=("from the future", None), sharing="?"))
    monkeypatch.setattr(commands, "open_window", lambda: driver.app)
    monkeypatch.setattr(Window, "run", lambda app: driver.step())
    assert main(["play", save]) == 0
    assert evening.gold() == 3 and evening.flow.host.seating.bots == ("normal", None)
    assert main(["play", save, "--humans", "2"]) == 0 and evening.flow.host.seating.people == (0, 1)
    assert main(["replay", save]) == 0 and isinstance(driver.app.scene, ReplayScene)
    assert main(["render", save, "--out", out]) == 0 and pygame.image.load(out).size == (1920, 1080)
    assert main(["play", save, "--seed", "3"]) == main(["replay", out]) == main(["play", "gone.lantern"]) == 1
    errors = capsys.readouterr().err
    assert "its own seats" in errors and "is not a Lanternfall save" in errors and "cannot be read" in errors
    assert evening.gold(match=Match.load(save)) == 3


def test_a_continued_match_has_one_autosave_and_a_named_save_stays(evening, driver):
    evening.start()
    evening.work()
    evening.press("tool:menu", "Save", "Save")
    evening.leave()
    for entries in (2, 3):
        evening.press("Continue", "Play on", "offer:rest")
        evening.leave()
        assert sorted(listed.automatic for listed in store.list_saves()) == [False, True]
        assert store.to_continue().header.entries >= entries and store.to_continue().earlier
    named = next(listed for listed in store.list_saves() if not listed.automatic)
    store.absorb(named, store.to_continue().path)
    assert named.path.exists()
