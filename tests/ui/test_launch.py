import pygame
import pytest
from pygame import Rect

from game.cli import main
from game.studio.making import Identity, new_game
from game.studio.packs import installed_packs, pack_game
from game.ui import launch
from game.ui.devices.placing import first_place
from game.ui.menus.main import MenuScene
from game.ui.window import Window


def test_files_given_to_the_program_are_offered_in_turn(driver, monkeypatch, tmp_path):
    game = new_game("grid", Identity("mine"), tmp_path / "g")
    (game / "lessons/first_run.yaml").unlink()
    pack = pack_game(game, tmp_path / "my game.lfpack")
    driver.show(MenuScene(driver.app))
    monkeypatch.setattr(launch, "open_window", lambda: driver.app)
    monkeypatch.setattr(driver.app, "run", lambda: None)
    assert main([str(pack), str(tmp_path / "lost.lantern")]) == 0
    for answer in ("Install", "Play on", "OK"):
        for _ in range(2000):
            driver.step()
            if driver.find(answer):
                break
            pygame.time.wait(10)
        assert answer != "OK" or driver.sees("This save cannot be opened")
        driver.click(answer)
    assert list(installed_packs()) == ["mine"]


def test_the_screen_may_sleep(driver):
    assert pygame.display.get_allow_screensaver()


@pytest.mark.parametrize("screen", [(0, 0, 1280, 720), (0, 0, 1024, 560), (64, 28, 1302, 740), (0, 0, 3840, 2100)])
def test_the_first_window_fits_with_its_title_bar(screen):
    place = first_place([screen := Rect(screen)], "")
    assert screen.contains(place) and place.top - screen.top >= 32
    assert place.width >= min(1280, screen.width - 16) and place.height >= min(720, screen.height - 48)


def test_a_place_is_kept_unless_its_screen_has_gone_or_shrunk():
    main, left = Rect(0, 0, 1920, 1040), Rect(-1600, 0, 1600, 900)
    assert first_place([main, left], "1000x600-1500+100") == (-1500, 100, 1000, 600)
    assert first_place([main], "1000x600-1500+100") == first_place([main], "nonsense") == first_place([main], "")
    assert main.contains(first_place([main], "2500x1400+10+40"))


def test_the_window_opens_as_it_was_left():
    app = Window(None)
    app.window.size, app.window.position = (970, 550), (20, 70)
    app.close()
    app = Window(None)
    assert (app.window.size, app.window.position) == ((970, 550), (20, 70))
    app.close()
