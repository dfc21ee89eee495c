"""The tavern, a small game with every kind of secret, as written or with its rules edited."""

from functools import cache
from pathlib import Path
from random import Random

import pytest

from game import Match
from game.files.content import Content
from game.rules.library import load_from

FOLDER = Path(__file__).parent / "tavern"
RULES = "scenarios/tavern/scenario.yaml"


@cache
def _scenario(edits):
    text = (FOLDER / RULES).read_text(encoding="utf-8")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new, 1)
    return load_from(Content([FOLDER], {RULES: text.encode()}), "scenarios/tavern")


class Tavern:
    folder, rules = FOLDER, RULES

    def scenario(self, *edits):
        return _scenario(edits)

    def match(self, *edits, players=2, seed=1, **settings):
        return Match(_scenario(edits), players, seed, **settings)

    @staticmethod
    def action(text):
        """An edit that adds the action `trial`."""
        return "actions:\n", f"actions:\n  trial: {{during: main, {text}}}\n"

    @staticmethod
    def move(match, action, **args):
        return next(move for move in match.legal_moves() if move.action == action and args.items() <= move.args.items())

    def play(self, match, *actions):
        for action in actions:
            match.play(self.move(match, action))
        return match

    @staticmethod
    def wander(match, decisions, seed=0):
        random = Random(seed)
        for _ in range(decisions):
            if match.result is None:
                match.play(random.choice(match.legal_moves()))
        return match

    @staticmethod
    def gold(match, seat=0):
        return match.view(None)["things"][f"seat_{seat + 1}"]["gold"]


@pytest.fixture
def tavern():
    return Tavern()
