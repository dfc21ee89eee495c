"""No pointer, badge, tag or arrow is drawn over a piece."""

from dataclasses import replace

import pygame
import pytest

from game.ui.board import Marks, Target, TargetKind
from game.views.table import Badge, PieceView


def middle_of(table, piece):
    """The pixels in the middle of a token, all of which it paints."""
    table.settle()
    return pygame.image.tobytes(table.surface.subsurface(table.view.box_of(piece).scale_by(0.5)), "RGB")


@pytest.mark.parametrize(
    ("kind", "here", "near", "far"),
    [("grid", "5_5", "5_4", "5_1"), ("rooms", "hall", "hall", "study"), ("regions", "middle", "middle", "east")],
)
def test_no_marker_hides_a_piece(bench, kind, here, near, far):
    table = bench(kind)
    table.put(near, tokens=["trap"])
    pawn, *rest = table.put(here, ["pawn"], ["trap"] * (here == near))
    bare = middle_of(table, "trap")
    pawn = replace(pawn, count=12, badges=(Badge(None, "×4", ""),) * 3)
    table.set(here, replace(table.table.spaces[here], pieces=tuple(map(PieceView, (pawn, *rest)))))
    legal, labels = frozenset({Target(TargetKind.PIECE, "pawn")}), {"pawn": "Hint", here: "72%", near: "+3"}
    table.view.marks = Marks(legal=legal, acting="pawn", labels=labels, arrow=("pawn", far))
    assert middle_of(table, "trap") == bare


@pytest.mark.parametrize(("kind", "here"), [("grid", "5_5"), ("rooms", "hall"), ("regions", "middle")])
def test_a_count_shows_beside_the_piece_that_it_counts(bench, kind, here):
    table = bench(kind)
    (token,) = table.put(here, tokens=["coins"])
    before, box = table.settle(), table.view.box_of("coins").inflate(-2, -2)
    art = pygame.image.tobytes(table.surface.subsurface(box), "RGB")
    table.set(here, replace(table.table.spaces[here], pieces=(PieceView(replace(token, count=12)),)))
    assert table.settle() != before
    assert pygame.image.tobytes(table.surface.subsurface(box), "RGB") == art


def test_the_floor_tabs_lie_beside_the_rooms(bench):
    view = bench("rooms").view
    assert all(view.box_of(room).collidelist(list(view.tabs.values())) < 0 for room in ("hall", "study"))
    assert view.tabs["upper"].bottom <= view.tabs["lower"].top
