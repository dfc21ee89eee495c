"""The board's picture is renewed over several frames, and ends as if drawn at once."""

from dataclasses import replace

import pygame

from game import Match, load_scenario
from game.engine import show
from game.ui.board import BoardView
from game.ui.kit.theme import SEAT_COLOURS
from game.ui.pace import Pace


def test_a_conquest_drawn_in_steps_ends_as_the_same_picture(bench):
    match = Match(load_scenario("conquest"), 2, seed=1, options={"board": "valley"})
    before = show.table(match, None)
    prison = before.spaces["prison"]
    taken = replace(prison, look=replace(prison.look, colour="green", light="#ff8a4a"))
    after = replace(before, spaces={**before.spaces, "prison": taken})

    def picture(*tables):
        view, surface, pace = (
            BoardView(match.scenario.board, match.scenario.content),
            pygame.Surface((800, 440)),
            Pace(),
        )
        view.resize(surface.get_rect())
        for table in tables:
            view.show(table)
            for _ in range(5000):
                pace.begin(10**12)
                pace.begin_drawing(may_lag=True)
                view.draw(surface, pace)
                if not view.animating:
                    break
        return pygame.image.tobytes(surface, "RGB")

    assert picture(before, after) == picture(after)


def test_a_region_has_its_new_owners_edge_in_the_first_frame(bench):
    table = bench("regions")
    table.restyle("middle", colour="red", count=1)
    table.settle()
    left, middle = table.view.box_of("middle").midleft
    assert table.surface.get_at((left + 6, middle))[:3] == SEAT_COLOURS["red"]
    table.restyle("middle", colour="blue")
    table.view.draw(table.surface)
    assert table.surface.get_at((left + 6, middle))[:3] == SEAT_COLOURS["blue"]
