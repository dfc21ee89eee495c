"""`bench`: a starter game among the user's own, open on the play screen, whose files a test may edit."""

import re
import time

import pytest

from game import Match, load_scenario
from game.host.host import Host
from game.host.seating import Seating
from game.studio.making import Identity, new_game
from game.ui.play import PlayScene


class Bench:
    def __init__(self, driver, starter="grid", moves=6):
        self.driver, self.folder = driver, new_game(starter, Identity("mine"))
        self.root, self.rules = self.folder.parent.parent, self.folder / "scenario.yaml"
        match = Match(load_scenario(self.folder), 2, seed=5, names=("Ada", "Bo"), watched=True)
        for _ in range(moves):
            match.play(match.legal_moves()[-1])
        self.scene = PlayScene(driver.app, Host(match, Seating(match.names, (None, None))))
        self.scene.host.restart()
        driver.app.change_settings(tips=False)
        driver.show(self.scene)
        driver.settle()

    @property
    def match(self):
        return self.scene.host.dealer.match

    def save(self, path, data):
        """Saves a file, and waits until the window has dealt with it."""
        path.write_bytes(data if isinstance(data, bytes) else data.encode())
        self.driver.step(0.2)
        assert self.scene.designer.reloader.busy
        while self.scene.designer.reloader.busy:
            time.sleep(0.005)
            self.driver.step()
        self.driver.step()

    def edit(self, old, new):
        text = self.rules.read_text(encoding="utf-8")
        assert old in text
        self.save(self.rules, text.replace(old, new))

    def wall_up(self, space):
        """Paints the hedge at d1 over a square in every layer."""
        (column, row), path = space.space.cells[0], self.root / "maps/garden.tmx"

        def paint(found):
            rows = [line.split(",") for line in found[2].split("\n")]
            rows[row][column] = rows[0][3]
            return found[1] + "\n".join(map(",".join, rows))

        self.save(path, re.sub(r'(encoding="csv">\n)([^<]*)', paint, path.read_text(encoding="utf-8")))

    def open_overlay(self, page):
        self.driver.key("f12")
        if self.driver.find("Open it"):
            self.driver.click("Open it")
        self.driver.click(page)


@pytest.fixture
def open_bench(driver):
    return lambda *arguments: Bench(driver, *arguments)


@pytest.fixture
def bench(open_bench):
    return open_bench()
