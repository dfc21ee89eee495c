import os
import subprocess
import sys

import pygame
import pytest

from game.files.home import shipped_folder
from game.ui import kit
from game.ui.app import Scene
from game.ui.dialog import Dialog
from game.ui.settings import Settings
from game.ui.sounds import AMBIENCES, EFFECTS, Sounds


class Noting(Scene):
    def __init__(self, app, name, notes):
        super().__init__(app)
        self.name, self.notes = name, notes
        for hook in ("enter", "pause", "resume", "leave"):
            setattr(self, hook, lambda hook=hook: notes.append(f"{name} {hook}"))

    def draw(self, ui):
        kit.button(ui, pygame.Rect(10, 10, 100, 40), "Go", lambda: self.notes.append(f"{self.name} pressed"))


def test_scenes_are_told_when_they_are_covered_and_uncovered(driver):
    app, notes = driver.app, []
    app.push(Noting(app, "a", notes))
    app.push(Noting(app, "b", notes))
    app.replace(Noting(app, "c", notes))
    app.pop()
    assert notes == ["a enter", "a pause", "b enter", "b leave", "c enter", "c leave", "a resume"]


def test_nothing_is_drawn_while_nothing_changes(driver):
    driver.show(Noting(driver.app, "a", []))
    drawn = driver.app.frames_drawn
    driver.step(0.2, frames=20)
    driver.hover((600, 600))
    assert driver.app.frames_drawn == drawn


def test_a_dialog_keeps_input_from_the_scene_below(driver):
    notes = []
    below = driver.show(Noting(driver.app, "a", notes))
    driver.show(Dialog(driver.app, "Sure?", "", [("Yes", lambda: notes.append("yes")), ("No", None)]))
    driver.click((20, 20))
    driver.key("return")
    assert notes == ["a enter", "a pause", "a resume", "yes"] and driver.app.scene is below


def test_every_sound_has_a_file_that_loads():
    pygame.mixer.init()
    for name in EFFECTS + AMBIENCES:
        assert pygame.Sound(shipped_folder() / "sprites/ui/sounds" / f"{name}.wav").get_length() > 0.03


def test_no_audio_device_is_no_error(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "absent")
    sounds = Sounds(Settings())
    sounds.play("dice")
    sounds.ambience("wind")
    sounds.follow(Settings(mute=True))
    assert pygame.mixer.get_init() is None


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gets_a_plain_message(tmp_path):
    bare = {"PATH": os.environ["PATH"], "LANTERNFALL_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path)}
    code = "from game.ui.launch import open_menu; raise SystemExit(open_menu())"
    run = subprocess.run(
        [sys.executable, "-c", code], env=bare, cwd=shipped_folder(), capture_output=True, text=True, timeout=60
    )
    assert (run.returncode, run.stdout) == (1, "")
    assert "cannot open its window" in run.stderr and "Traceback" not in run.stderr


def test_the_main_menu_opens_without_the_interpreter(tmp_path):
    code = "import sys; from game.ui.launch import open_window; open_window().step(0); print(*sys.modules)"
    settings = os.environ | {"LANTERNFALL_HOME": str(tmp_path)}
    modules = subprocess.check_output([sys.executable, "-c", code], env=settings, cwd=shipped_folder(), text=True)
    assert not {"game.engine.match", "pytmx"} & set(modules.split())
