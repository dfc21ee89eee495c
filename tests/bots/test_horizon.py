"""How far hard looks where there is a score, but no hints."""

import pytest

from game import Match, make_bot
from tools.hintless import without_hints


@pytest.mark.slow
def test_it_does_not_spend_its_best_cards_on_the_least_prize_of_a_short_game():
    scenario = without_hints("goofspiel")
    matches = (Match(scenario, seed=seed) for seed in range(200))
    offered = scenario.world.things["on_offer"].f_pieces
    cheap = [match for match in matches if match.state.slots[offered][0].c_rank == 1][:4]
    bids = [make_bot("hard", seed).choose(match).last.c_rank for seed, match in enumerate(cheap)]
    assert len(bids) == 4 and max(bids) < 10
