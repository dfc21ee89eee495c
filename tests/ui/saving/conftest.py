"""`evening`: the tavern, installed among the user's games and played through the real scenes."""

import shutil
from pathlib import Path

import pytest

from game import Match, load_scenario
from game.files.home import home_folder
from game.host.host import Host
from game.host.seating import Seating
from game.ui.menus.main import MenuScene
from game.ui.play import PlayScene


class Evening:
    def __init__(self, driver):
        self.driver, self.app, self.home = driver, driver.app, home_folder()
        folder = shutil.copytree(Path(__file__).parents[2] / "engine/tavern", self.home / "games/tavern")
        self.rules = folder / "scenarios/tavern/scenario.yaml"
        self.app.change_settings(speed=4.0, reduced_motion=True)
        self.menu = driver.show(MenuScene(self.app, []))

    def edit(self, old, new):
        text = self.rules.read_text(encoding="utf-8")
        assert old in text
        self.rules.write_text(text.replace(old, new, 1), encoding="utf-8")

    def start(self, people=1, players=2, rounds=6):
        seating = Seating.usual(players, people, ("Ann", "<b>Bo</b>"))
        match = Match(
            load_scenario(self.rules.parent), players, 1, {"rounds": rounds}, names=seating.names, watched=True
        )
        self.app.home(PlayScene(self.app, Host(match, seating)))
        self.driver.settle(dt=2)

    @property
    def flow(self):
        return next(scene.flow for scene in self.app.scenes if isinstance(scene, PlayScene))

    @property
    def match(self):
        return self.flow.host.dealer.match

    def press(self, *names):
        for name in names:
            self.driver.click(name)
            self.driver.settle(dt=2)

    def keys(self, *keys):
        for key in keys:
            self.driver.key(key)
            self.driver.settle(dt=2)

    def work(self):
        """Earns 3 gold: the stepper starts at its largest."""
        self.press("offer:work", "confirm")

    def gold(self, seat=0, match=None):
        return (match or self.match).view(None)["things"][f"seat_{seat + 1}"]["gold"]

    def log(self):
        return [line.text for line in self.flow.playback.log()]

    def leave(self):
        self.press("tool:menu", "Main menu", "Leave")


@pytest.fixture
def evening(driver):
    return Evening(driver)
