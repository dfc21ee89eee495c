"""Builds tiny scenarios in memory, on a small grid."""

from textwrap import dedent

import pytest

from game import Match, ScenarioError
from game.engine import show
from game.files.content import Content
from game.files.home import shipped_folder
from game.rules.library import load_from

HEAD = """\
language: 1
name: Trial
players: [2, 3]
map: examples/glade.tmx
endings: {over: {title: Over}}
include: rules.yaml
"""


class Trial:
    def load(self, rules, head=HEAD, **files):
        texts = {"trial/scenario": head, "trial/rules": rules} | {k.replace("__", "/"): v for k, v in files.items()}
        held = {f"scenarios/{name}.yaml": dedent(text).lstrip("\n").encode() for name, text in texts.items()}
        return load_from(Content([shipped_folder()], held), "scenarios/trial")

    def match(self, rules, players=2, **settings):
        return Match(self.load(rules), players, watched=True, **settings)

    def problems(self, rules, **more):
        """(line, message) for each problem in loading the rules or starting a match."""
        with pytest.raises(ScenarioError) as caught:
            Match(self.load(rules, **more), 2)
        return [(problem.where.line, problem.message) for problem in caught.value.problems]

    def value(self, expression, rules=""):
        play = f"state: {{out: any}}\nplay:\n  - set:\n      out: >-\n        {expression}\n  - end: over\n"
        return self.match(dedent(rules) + "\n" + play).view(None)["state"]["out"]

    @staticmethod
    def log(match, seat=None):
        return [event.text for beat in show.beats(match) if (event := beat.event(seat)) and event.text]

    @staticmethod
    def play(match, action, **args):
        match.play(next(m for m in match.legal_moves() if m.action == action and args.items() <= m.args.items()))


@pytest.fixture
def trial():
    return Trial()
