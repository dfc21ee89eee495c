"""A zone's name on a crowded map of regions."""

import pygame
import pytest

from game import Match, load_scenario, make_bot
from game.engine import show
from game.ui.board import BoardView
from game.ui.board.drawing.markers import Markers
from game.ui.board.kinds import region_signs


def noting(monkeypatch, owner, name):
    """Gives a list that gets the arguments and the result of each call."""
    calls, method = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *given: calls.append((given, method(*given))) or calls[-1][1])
    return calls


@pytest.mark.slow
def test_it_hides_no_number_on_a_small_screen_with_larger_text(bench, monkeypatch):
    scenario, bot = load_scenario("outbreak"), make_bot("normal", 1)
    match = Match(scenario, 4, 1)
    while not match.view(None)["round"]:
        match.play(bot.choose(match))
    signs, placed = noting(monkeypatch, region_signs, "_parts"), noting(monkeypatch, Markers, "put")
    view, screen = BoardView(scenario.board, scenario.content), pygame.Surface((890, 408))
    view.resize(screen.get_rect(), 1.25)
    view.show(show.table(match, None))
    view.sharpen()
    view.draw(screen)
    numbers = {
        site.id: parts[1][1].scale_by(0.6).move(stage.lens.pixel(site.centre)) for (stage, site, *_), parts in signs
    }
    assert len(numbers) == 32 and len(placed) >= 6
    assert not [id for id, number in numbers.items() if number.collidelist([place for _, place in placed]) >= 0]
