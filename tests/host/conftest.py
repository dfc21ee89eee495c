"""`inn`: the tavern, installed among the user's games and played through a host, with no window."""

import shutil
from pathlib import Path

import pytest

from game.files.home import home_folder
from game.host.opening import new_match
from game.host.seating import Seating


class Inn:
    def __init__(self):
        folder = shutil.copytree(Path(__file__).parents[1] / "engine/tavern", home_folder() / "games/tavern")
        self.rules, self.host = folder / "scenarios/tavern/scenario.yaml", None

    def edit(self, old, new):
        text = self.rules.read_text(encoding="utf-8")
        assert old in text
        self.rules.write_text(text.replace(old, new, 1), encoding="utf-8")

    def start(self, people=1, players=2, rounds=6):
        self.host = new_match(self.rules.parent, Seating.usual(players, people, ("Ann", "Bo")), {"rounds": rounds}, 1)
        self.run_on()
        return self.host

    def run_on(self):
        """Takes every event, and lets the bots move, until play waits."""
        while self.host.feed.pending or self.host.status.bot_due:
            self.host.feed.next() if self.host.feed.pending else self.host.play_bot(60)

    def offer(self, action):
        return next(offer for offer in self.host.asking.question().offers if offer.action == action)

    def play(self, *actions):
        """Each in its last way, so that `work` earns 3 gold."""
        for action in actions:
            assert self.host.answer(self.host.asking.question().id, self.offer(action).moves[-1][1]) == ""
            self.run_on()

    def gold(self, seat=0):
        return dict(self.host.table(None).seats[seat].score)["Gold"]

    def log(self):
        return [line.text for line in self.host.feed.lines()]


@pytest.fixture
def inn():
    inn = Inn()
    yield inn
    if inn.host:
        inn.host.autosave.finish()
