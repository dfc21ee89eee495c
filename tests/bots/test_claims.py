"""With no hints, hard learns of every claim that a random game makes."""

from random import Random

import pytest

from game import Match, make_bot
from game.bots.budget import Budget
from game.bots.claims import is_a_game_of_claims
from game.bots.random_games import random_endings
from tests.bots.test_levels import TURNS

# The seats take 80 lots in turn, and whoever has lot 57 at the end wins.
LOTS = f"""{TURNS}
state: {{taken: list of number, holder: seat}}
phases:
  main: {{once: true}}
actions:
  take:
    during: main
    choose: {{lot: "numbers(1, 80) - taken"}}
    do:
      - set: {{taken: "taken + [lot]"}}
      - {{set: {{holder: me}}, if: lot == 57}}
      - {{end: {{ending: won, winners: holder}}, if: count(taken) == 80}}
"""


@pytest.mark.parametrize("seed", range(2))
def test_it_finds_the_one_lot_of_eighty_that_decides_the_game(tiny, seed):
    assert make_bot("hard", seed, effort=15).choose(Match(tiny(LOTS))).args["lot"] == 57


@pytest.mark.parametrize(("lots", "expected"), [("numbers(1, 80) - taken", True), ("numbers(1, 20)", False)])
def test_a_move_that_can_be_made_again_is_no_claim(tiny, lots, expected):
    match = Match(tiny(LOTS.replace("numbers(1, 80) - taken", lots)))
    assert is_a_game_of_claims(match, random_endings(match, Budget(100_000), Random(0).random)) == expected
