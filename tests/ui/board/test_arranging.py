"""Pieces that are turned, scaled, layered, stacked or spread: where they are drawn, clicked and animated."""

import math
from dataclasses import replace

import pygame
import pytest

from game.ui.board.animation.motion import journey
from game.ui.board.layout import Layout, Plan
from game.ui.board.marks import Marks, Target, TargetKind
from game.views.table import Look, PieceView


def put(table, space, *looks):
    table.set(space, replace(table.table.spaces[space], pieces=tuple(map(PieceView, looks))))
    return Layout(Plan(table.board), table.table)


def piece(id, **keys):
    return Look(id, id, colour="red", **keys)


@pytest.mark.parametrize(
    ("kind", "spaces"), [("grid", ("5_5", "6_5", "6_6")), ("regions", ("west", "east")), ("rooms", ("hall", "study"))]
)
def test_a_piece_is_drawn_and_clicked_on_every_space_that_it_covers(bench, kind, spaces):
    table = bench(kind)
    table.settle()
    bare = table.surface.copy()
    layout = put(table, spaces[0], piece("wall", covers=(*spaces, "loft", "porch"), rotation=90))
    table.settle()
    middles = layout.slots[0].pose("").middles
    assert sorted(next(s for s in layout.sites if layout.sites[s].holds(at)) for at in middles) == sorted(spaces)
    for middle in middles:
        x, y = table.view._camera.lens.pixel(middle)
        at = x + table.view.rect.x, y + table.view.rect.y
        assert table.view.hit(at).id == "wall" and table.surface.get_at(at) != bare.get_at(at)


def test_the_gap_in_a_shape_is_not_part_of_it_and_a_legal_space_shows_through(bench):
    table = bench("grid")
    put(table, "5_5", piece("wall", covers=("6_5", "6_6")))
    assert table.view.hit(table.view.box_of("5_6").center).id == "5_6"
    table.view.marks = Marks(legal=frozenset([Target(TargetKind.SPACE, "6_6")]))
    assert table.view.hit(table.view.box_of("6_6").center).id == "6_6"


def test_a_long_piece_keeps_its_shape_on_the_way(bench):
    table = bench("grid")
    layout = put(table, "4_5", piece("cart", covers=("4_6",)))
    trip = journey(layout, piece("cart", covers=("6_6",)), "4_5", "6_5", ("4_5", "5_5", "6_5"))
    trip.elapsed = trip.seconds / 2
    assert [(round(x), round(y)) for x, y in trip.pose.middles] == [(176, 176), (176, 208)]


def test_a_stack_rises_and_each_of_it_can_be_picked(bench):
    table = bench("grid")
    slots = put(table, "5_5", *(piece(id, stacks=True, height=h) for id, h in zip("abc", (1, 2, 1), strict=True))).slots
    assert [(slot.piece.look.id, slot.total, slot.centre[0]) for slot in slots] == [
        ("a", 1, 176), ("b", 1, 176), ("c", 4, 176)
    ]  # fmt: skip
    assert slots[0].centre[1] > slots[1].centre[1] > slots[2].centre[1]
    table.view.marks = Marks(legal=frozenset(Target(TargetKind.PIECE, id) for id in "abc"))
    assert [table.view.hit(table.view.locate(id)).id for id in "abc"] == list("abc")


def test_layers_lie_over_one_another_at_their_own_sizes(bench):
    table = bench("grid")
    rug, coin = put(table, "5_5", piece("coin", size=0.5), piece("rug", layer=-1)).slots
    assert (rug.piece.look.id, rug.centre, rug.size) == ("rug", coin.centre, 2 * coin.size)
    assert table.view.hit(table.view.box_of("5_5").center).id == "coin"


def test_a_piece_turns_the_shorter_way(bench):
    table = bench("grid")
    layout = put(table, "5_5", piece("gun", rotation=315))
    before = table.settle()
    layout = put(table, "5_5", piece("gun", rotation=45))
    table.view.update(0.08)
    assert math.isclose(table.view._effects.standing(layout, "")[0][1].rotation % 360, 0, abs_tol=1e-6)
    assert table.settle() != before


def test_a_huge_piece_is_not_drawn_whole(bench):
    table = bench("grid")
    put(table, "3_3", piece("sea", covers=("9_9", "9_0"), rotation=30, size=4))
    for _ in range(12):
        table.wheel(table.view.rect.center, 1)
    table.settle()
    kept = table.view._compositor.figures.sprites._kept.values()
    assert max(max(pygame.Surface.get_size(sprite)) for sprite in kept) < 1300
