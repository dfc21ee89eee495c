"""Seats can be told apart while explorers are being picked."""

from game import Match, load_scenario
from game.engine import show


def test_a_seat_that_has_yet_to_pick_never_has_the_colour_of_another():
    match, picked = Match(load_scenario("yuletide"), 6, seed=1), 0
    while picks := [move for move in match.legal_moves() if move.action == "explorer"]:
        match.play(picks[-1])
        picked += 1
        assert len({seat.look.colour for seat in show.table(match, None).seats}) == 6
    assert picked >= 5
