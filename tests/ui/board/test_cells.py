"""Hexagons and diamonds are clicked and lit true to shape, and the arrow keys reach them all."""

import pygame
import pytest

from game.tiled.geometry import between
from game.ui.board import Marks, Target, TargetKind
from game.ui.play.answering.pointing import Pointing
from tests.tiled.sketch import board, layer, tmx

SHAPES = {
    "pointed": '"hexagonal" hexsidelength="8" staggeraxis="y"',
    "flat": '"hexagonal" hexsidelength="8" staggeraxis="x" staggerindex="even"',
    "staggered": '"staggered" staggeraxis="y"',
    "isometric": '"isometric"',
}


def cells(shape, side=4):
    return board(tmx("grid", [layer(*["." * side] * side)], size=(side, side)).replace('"orthogonal"', SHAPES[shape]))


def space(name):
    return Target(TargetKind.SPACE, name)


def pixel(table, name, point):
    middle = next(each.centre for each in table.board.spaces if each.id == name)
    first, last = table.board.spaces[0], table.board.spaces[-1]
    zoom = (table.view.box_of(last.id).centery - table.view.box_of(first.id).centery) / (
        last.centre[1] - first.centre[1]
    )
    return tuple(
        round(at + (to - own) * zoom) for at, to, own in zip(table.view.box_of(name).center, point, middle, strict=True)
    )


@pytest.mark.parametrize("shape", SHAPES)
def test_a_cell_is_hit_and_lit_up_to_its_corners_and_no_further(bench, shape):
    table = bench(cells(shape))
    [cell] = [each for each in table.board.spaces if each.id == "b2"]
    table.settle()
    plain = table.surface.copy()
    table.view.marks = Marks(legal=frozenset([space("b2")]))
    table.settle()
    for corner in cell.outline:
        within, beyond = (pixel(table, "b2", between(cell.centre, corner, part)) for part in (0.85, 1.2))
        assert table.view.hit(within) == space("b2") != table.view.hit(beyond)
        assert table.surface.get_at(within) != plain.get_at(within)
        assert table.surface.get_at(beyond) == plain.get_at(beyond)


@pytest.mark.parametrize("shape", SHAPES)
def test_the_arrow_keys_follow_columns_and_rows(bench, shape):
    table = bench(cells(shape))
    pointing, stops = Pointing(table.view), [space(each.id) for each in table.board.spaces]
    ways = pygame.Vector2(0, -1), pygame.Vector2(1, 0), pygame.Vector2(0, 1), pygame.Vector2(-1, 0)
    assert [pointing._toward(space("b2"), stops, way).id for way in ways] == ["b1", "c2", "b3", "a2"]
    assert [pointing._toward(space("c3"), stops, way).id for way in ways] == ["c2", "d3", "c4", "b3"]


def test_where_any_free_cell_will_do_none_is_outlined(bench):
    table = bench(cells("pointed", 8))
    table.settle()
    plain, everywhere = table.surface.copy(), [space(each.id) for each in table.board.spaces]
    cell = table.board.spaces[20]
    middle, rim = (pixel(table, cell.id, between(cell.centre, cell.outline[0], part)) for part in (0, 0.85))
    for legal, outlined in ((everywhere, False), (everywhere[1:], True)):
        table.view.marks = Marks(legal=frozenset(legal))
        table.settle()
        assert table.surface.get_at(middle) != plain.get_at(middle)
        assert (table.surface.get_at(rim) != plain.get_at(rim)) == outlined
