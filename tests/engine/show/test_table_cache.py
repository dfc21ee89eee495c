"""A table that reuses parts of the last one is the table that would be worked out afresh."""

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from tests.shipped import EVERY_GAME


@pytest.mark.parametrize("game", EVERY_GAME)
def test_reused_parts_are_never_stale(game):
    scenario = load_scenario(game)
    match, bot = Match(scenario, max(scenario.about.players), seed=2), make_bot("normal", 2)
    for decision in range(300):
        if match.result is not None:
            break
        match.play(bot.choose(match))
        if decision % 20 == 0 or match.result is not None:
            for viewer in (None, 1):
                assert show.table(match, viewer) == show.table(match.copy(), viewer)


def test_what_has_not_changed_is_the_same_object():
    match = Match(load_scenario("forest"), 5, seed=1)
    before = show.table(match, None)
    match.play(match.legal_moves()[0])
    after = show.table(match, None)
    assert sum(after.spaces[name] is not view for name, view in before.spaces.items()) < 10
