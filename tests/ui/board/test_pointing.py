from dataclasses import replace

import pygame
import pytest

from game.tiled.board import Placement
from game.ui.board import Marks, Target, TargetKind
from game.views.table import Look, PieceView

SPACE, PIECE, DOOR, PLACEMENT = TargetKind


@pytest.mark.parametrize("kind", ["grid", "regions", "rooms"])
def test_every_space_in_sight_is_hit_where_it_is_located(bench, kind):
    table = bench(kind)
    for name in table.table.spaces.keys() - {"loft"}:
        assert table.view.hit(table.view.locate(name)) == Target(SPACE, name)


@pytest.mark.parametrize(("kind", "space"), [("grid", "5_5"), ("grid", "yard"), ("regions", "west"), ("rooms", "hall")])
@pytest.mark.parametrize(("pawns", "tokens"), [(1, 0), (0, 1), (2, 1), (5, 0), (0, 6), (6, 4), (14, 3)])
def test_each_piece_of_a_crowd_can_be_clicked(bench, kind, space, pawns, tokens):
    table = bench(kind)
    for look in table.put(space, [f"pawn{n}" for n in range(pawns)], [f"token{n}" for n in range(tokens)]):
        hit = table.view.hit(table.view.locate(look.id))
        assert (hit, hit.space, hit.look) == (Target(PIECE, look.id), space, look)


def test_a_legal_space_is_hit_through_a_piece_that_is_not_legal(bench):
    table = bench("grid")
    table.put("5_5", ["pawn"])
    table.view.marks = Marks(legal=frozenset({Target(SPACE, "5_5")}))
    hit = table.view.hit(table.view.locate("5_5"))
    assert (hit, hit.look.id) == (Target(SPACE, "5_5"), "pawn")


def test_a_piece_and_its_space_can_each_be_picked_when_both_are_legal(bench):
    table = bench("grid")
    table.put("5_5", ["pawn"])
    table.view.marks = Marks(legal=frozenset({Target(SPACE, "5_5"), Target(SPACE, "5_4"), Target(PIECE, "pawn")}))
    for target in table.view.marks.legal:
        assert table.view.hit(table.view.locate(target)) == target


def test_a_carried_piece_is_located_at_its_carrier(bench):
    table = bench("grid")
    (pawn,) = table.put("5_5", ["pawn"])
    table.set("5_5", replace(table.table.spaces["5_5"], pieces=(PieceView(pawn, (PieceView(Look("key", "Key")),)),)))
    assert table.view.locate("key") == table.view.locate("pawn")


def test_nothing_is_hit_off_the_board_or_outside_the_view(bench):
    view = bench("grid").view
    assert view.hit((120, 250)) is None
    assert view.hit((400, 10)) is None
    assert view.locate("nowhere") is None


def test_a_north_door_is_above_its_room(bench):
    view, door = bench("rooms").view, Target(DOOR, "hall", 0)
    view.marks = Marks(legal=frozenset({door, Target(SPACE, "hall")}))
    (x, y), (room_x, room_y) = view.locate(door), view.locate("hall")
    assert (x, y < room_y, view.hit((x, y))) == (room_x, True, door)


def test_a_placement_is_hit_as_its_ghost_is_turned(bench):
    view = bench("rooms").view
    turned = [Target(PLACEMENT, "porch", placement=Placement("lower", 0, -1, turns)) for turns in range(4)]
    view.marks = Marks(legal=frozenset(turned), ghost=turned[2])
    view.skip()
    assert view.hit(view.locate(turned[2])) == turned[2]


def test_another_floor_is_reached_by_tab_key_or_reveal(bench):
    table = bench("rooms")
    assert table.view.locate("loft") is None
    assert table.stroke(table.view.tabs["upper"].center) is None
    assert table.view.hit(table.view.locate("loft")).id == "loft"
    table.key(pygame.K_PAGEDOWN)
    table.key(pygame.K_PAGEDOWN)
    assert table.view.floor == "lower"
    table.view.reveal("loft")
    assert table.view.floor == "upper"
