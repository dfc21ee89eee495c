"""Small two-seat games, each written in the test that needs it."""

from pathlib import Path
from textwrap import dedent

import pytest

from game import Match, load_scenario
from game.files.content import Content
from game.rules.library import load_from

CASES = Path(__file__).parents[2] / "cases"
HEAD = """
language: 1
name: Trial
players: [2]
map: table.tmx
endings:
  over: {title: Over}
terms:
  sign: [rock, paper, scissors]
kinds:
  seat:
    piles: {hand: {seen_by: it}}
  card: {form: card, plural: cards, back: {name: a card}, fields: {worth: 0}}
pieces:
  one: {is: card, name: the One, has: {worth: 1}}
  two: {is: card, name: the Two, has: {worth: 2}}
  three: {is: card, name: the Three, has: {worth: 3}}
  four: {is: card, name: the Four, has: {worth: 4}}
piles:
  deck: {seen_by: nobody}
  spread: {}
"""


@pytest.fixture
def rules():
    def load(text, edit=("", "")):
        files = {"scenarios/trial/scenario.yaml": (HEAD.replace(*edit) + dedent(text)).encode()}
        return load_from(Content([CASES / "secret_choice"], files), "scenarios/trial")

    return load


@pytest.fixture
def case():
    def start(name, seed=1):
        return Match(load_scenario(CASES / name), players=2, seed=seed, options={})

    return start
