"""A spot holds a piece at full size, and leaves the map's own picture of it alone."""

from dataclasses import replace

import pygame
import pytest

from game import Match
from game.engine import show
from game.files.home import shipped_folder
from game.files.problems import Where
from game.rules.library import content_of, load_from
from game.tiled import load_board
from game.ui.board import BoardView
from game.ui.board.layout import Layout, Plan

FOLDER = shipped_folder() / "examples/morris/scenarios/morris"


@pytest.fixture
def placed(bench):
    content, name = content_of(FOLDER)
    match = Match(load_from(content, name), 2, 0, watched=True)
    match.play(next(move for move in match.legal_moves() if move.args == {"point": "a7"}))
    return content, load_board(content, "maps/morris.tmx", Where("test")), show.table(match, None)


def pixels(content, board, table, side=300):
    view, surface = BoardView(board, content), pygame.Surface((side, side))
    view.resize(surface.get_rect())
    view.show(table)
    view.sharpen()
    view.draw(surface)
    return pygame.image.tobytes(surface, "RGB")


def test_a_piece_fills_its_spot(placed):
    _, board, table = placed
    (slot,) = Layout(Plan(board), table).slots
    assert slot.centre == pytest.approx((140, 140), abs=2)
    assert 0.85 * 96 < slot.size <= 96


def test_names_and_routes_are_drawn_only_if_the_map_has_no_picture(placed):
    content, board, table = placed
    spaces = {name: replace(view, look=replace(view.look, name="Other")) for name, view in table.spaces.items()}
    bare = replace(board, drawing=replace(board.drawing, stamps=()))
    for other in (replace(table, links=()), replace(table, spaces=spaces)):
        assert pixels(content, board, table) == pixels(content, board, other)
        assert pixels(content, bare, table) != pixels(content, bare, other)


def test_a_plain_piece_is_drawn_with_nothing_of_its_seat(placed):
    content, board, table = placed
    space = table.spaces["a7"]

    def drawn(**look):
        piece = replace(space.pieces[0], look=replace(space.pieces[0].look, **look))
        return pixels(content, board, replace(table, spaces={**table.spaces, "a7": replace(space, pieces=(piece,))}))

    assert drawn(colour="red") == drawn(colour="blue") != drawn(colour="blue", picture="sprites/morris/moon.svg")


@pytest.fixture
def town(bench):
    content, name = content_of(shipped_folder() / "examples/fugitive/scenarios/fugitive")
    table = show.table(Match(load_from(content, name), 2, 0, watched=True), None)
    return content, load_board(content, "maps/saltmarket.tmx", Where("test")), table


@pytest.mark.slow
def test_a_map_may_have_its_spots_named(town):
    content, board, table = town
    mint = table.spaces["mint"]
    renamed = replace(table, spaces={**table.spaces, "mint": replace(mint, look=replace(mint.look, name="Other"))})
    assert pixels(content, board, table, 600) != pixels(content, board, renamed, 600)


@pytest.mark.slow
def test_a_painted_link_is_drawn_only_once_it_is_owned(town):
    content, board, table = town
    link = table.spaces["harbour_mint"]

    def drawn(link):
        return pixels(content, board, replace(table, spaces={**table.spaces, "harbour_mint": link}))

    plain = drawn(link)
    assert plain == drawn(replace(link, look=replace(link.look, colour="green"))) != drawn(replace(link, owner="red"))
