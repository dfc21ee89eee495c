import math

import pygame
import pytest

from game.tiled.board import Placement
from game.ui.board import Target, TargetKind
from game.ui.board.camera.steering import HOLD_SECONDS
from game.views.table import Look, SpaceView


def test_a_fitted_grid_fills_the_height_and_is_centred(bench):
    view = bench("grid").view
    # 400 pixels for 10 squares, in a view that is 600 wide from x = 100.
    assert view.locate("9_9") == (200 + 380, 50 + 380)
    assert view.locate("0_9") == (200 + 20, 50 + 380)


def test_the_point_under_the_pointer_stays_there_all_through_a_zoom(bench):
    table = bench("grid")
    pointer = table.view.locate("7_3")
    table.wheel(pointer, 3)
    for _ in range(60):
        table.view.update(1 / 60)
        assert math.dist(table.view.locate("7_3"), pointer) < 2
    assert table.view.locate("8_3")[0] - pointer[0] == pytest.approx(40 * 1.25**3, abs=2)


def test_the_wheel_does_nothing_outside_the_view(bench):
    table = bench("grid")
    table.wheel((20, 20), 3)
    assert not table.view.animating


def test_zooming_out_stops_at_the_whole_board(bench):
    table = bench("grid")
    before = table.view.locate("9_9")
    table.wheel((250, 100), 2)
    for _ in range(5):
        table.wheel((500, 300), -4)
    table.view.skip()
    assert table.view.locate("9_9") == before


def test_a_drag_carries_the_board_and_is_no_click(bench):
    table = bench("grid")
    x, y = table.view.locate("5_5")
    assert table.stroke((x, y), (x + 30, y - 20)) is None
    assert table.view.locate("5_5") == (x + 30, y - 20)


def test_a_drag_that_returns_to_its_start_is_no_click(bench):
    assert bench("grid").stroke((400, 250), (440, 250), (400, 250)) is None


def test_a_shaky_click_is_a_click(bench):
    table = bench("grid")
    x, y = table.view.locate("5_5")
    assert table.stroke((x, y), (x + 2, y + 2)).target.id == "5_5"


def test_a_press_that_began_elsewhere_is_no_click(bench):
    assert bench("grid").stroke((98, 250), (101, 250)) is None


def test_a_lost_release_does_not_leave_the_board_stuck_to_the_pointer(bench):
    table = bench("grid")
    before = table.view.locate("5_5")
    table.send(pygame.MOUSEBUTTONDOWN, pos=(400, 250), button=1)
    table.send(pygame.MOUSEMOTION, pos=(500, 300), buttons=(0, 0, 0))
    assert table.view.locate("5_5") == before


def test_the_board_cannot_be_dragged_out_of_sight(bench):
    table = bench("grid")
    table.stroke((400, 250), (9000, 9000))
    assert table.view.rect.collidepoint(table.view.locate("yard"))


def test_keys_zoom_pan_and_fit(bench):
    table = bench("grid")
    fitted = table.view.locate("9_9")
    table.key(pygame.K_PLUS)
    table.view.skip()
    zoomed = table.view.locate("9_9")
    assert zoomed[0] > fitted[0]
    table.key(pygame.K_RIGHT)
    assert not table.view.animating
    table.key(pygame.K_RIGHT, pygame.KMOD_LSHIFT)
    table.view.skip()
    assert table.view.locate("9_9")[0] < zoomed[0]
    table.key(pygame.K_f)
    table.view.skip()
    assert table.view.locate("9_9") == fitted


def test_a_zoomed_view_follows_a_walk(bench):
    table = bench("grid")
    (pawn,) = table.put("0_9", ["pawn"])
    table.wheel(table.view.locate("0_9"), 4)
    table.settle()
    assert not table.view.rect.collidepoint(table.view.locate("9_9"))
    table.view.update(HOLD_SECONDS)
    table.view.move(pawn, "0_9", "9_9", tuple(f"{x}_9" for x in range(10)))
    table.settle()
    assert table.view.rect.collidepoint(table.view.locate("9_9"))


def test_a_fitted_view_takes_in_a_new_room(bench):
    table = bench("rooms")
    table.set("porch", SpaceView(Look("porch", "Porch"), placement=Placement("lower", 0, -5)))
    table.settle()
    for room in ("porch", "hall", "study"):
        assert table.view.hit(table.view.locate(room)).id == room


def test_revealing_targets_leaves_the_view_alone_while_one_of_them_is_in_sight(bench):
    table = bench("grid")
    table.wheel(table.view.locate("5_5"), 4)
    table.settle()
    table.view.reveal(*(Target(TargetKind.SPACE, name) for name in ("9_0", "5_5", "0_9")))
    assert not table.view.animating
