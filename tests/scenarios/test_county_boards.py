"""The valley and the coast hold all that the county's rules ask of a map."""

from functools import cache

import pytest

from game import Match, load_scenario, make_bot
from game.engine import show

SEATS = {"valley": (2, 3), "coast": (2, 3, 4)}
loaded = cache(load_scenario)


@pytest.mark.parametrize(("board", "regions", "zones"), [("valley", 20, 5), ("coast", 30, 6)])
def test_each_zone_has_one_star_and_the_prison_has_the_first_tower(board, regions, zones):
    match = Match(loaded("outbreak"), 2, seed=1, options={"board": board})
    spaces, table = match.scenario.board.spaces, show.table(match, None)
    starred = [space.properties["zone"] for space in spaces if space.properties["strategic"]]
    assert len(spaces) == regions and len(starred) == zones
    assert set(starred) == {space.properties["zone"] for space in spaces}
    assert [piece.look.name for piece in table.spaces["prison"].pieces] == ["a tower"]


@pytest.mark.parametrize(("board", "players"), [(board, n) for board in SEATS for n in SEATS[board]])
def test_the_walkers_leave_each_player_as_many_regions_to_claim(board, players):
    match = Match(loaded("outbreak"), players, seed=1, options={"board": board})
    empty = [space for space in show.table(match, None).spaces.values() if not space.look.count]
    assert len(empty) % players == 0 and len(empty) >= 4 * players


@pytest.mark.parametrize("game", ["outbreak", "conquest"])
@pytest.mark.parametrize("board", SEATS)
def test_bots_finish_a_game_within_the_rules(game, board):
    match, bot = Match(loaded(game), 3, seed=2, options={"board": board}), make_bot("normal", 2)
    while match.result is None:
        match.play(bot.choose(match))
        assert not match.broken_invariants()
    assert match.result.winners
