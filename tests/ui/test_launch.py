import pygame

from game.cli import main
from game.studio.making import Identity, new_game
from game.studio.packs import installed_packs, pack_game
from game.ui import launch
from game.ui.menus.main import MenuScene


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
