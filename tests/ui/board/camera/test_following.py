"""The view goes where the action is, at a size that can be read, unless a person is steering it."""

import pygame

from game.tiled.board import Placement
from game.tiled.geometry import Box
from game.ui.board import Marks
from game.ui.board.camera import Camera
from game.ui.board.camera.steering import HOLD_SECONDS
from game.views.table import Look, SpaceView


def tower():
    """Twelve rooms of 100, one above another, in a view 480 high."""
    camera = Camera(100)
    camera.readable = 1.0
    camera.frame(Box(0, 0, 100, 1200))
    return camera


def revealing(camera, box):
    camera.reveal(box, box)
    camera.arrive()
    return camera.lens.rect(box)


def test_one_room_is_shown_at_a_readable_size():
    camera = tower()
    room = revealing(camera, Box(0, 1100, 100, 1200))
    assert room.height == 100
    assert camera.rect.contains(room)


def test_the_view_widens_to_hold_all_that_is_revealed():
    camera = tower()
    assert revealing(camera, Box(0, 0, 100, 800)).height == camera.rect.height


def test_whoever_asks_for_the_whole_board_keeps_it():
    camera = tower()
    camera.fit()
    assert revealing(camera, Box(0, 0, 100, 100)).height == 40


def test_the_action_is_not_followed_until_a_person_has_stopped_steering(bench):
    table = bench("rooms")
    table.stroke(table.view.tabs["upper"].center)
    table.view.update(HOLD_SECONDS - 1)
    table.view.follow("hall")
    assert table.view.floor == "upper"
    table.view.update(1)
    table.view.follow("hall")
    assert table.view.floor == "lower"


def test_a_question_takes_the_view_as_soon_as_a_drag_ends(bench):
    table = bench("rooms")
    table.send(pygame.MOUSEBUTTONDOWN, pos=(400, 200), button=1)
    table.send(pygame.MOUSEMOTION, pos=(450, 200), buttons=(1, 0, 0))
    table.view.reveal("loft")
    table.view.update(0.1)
    assert table.view.floor == "lower"
    table.send(pygame.MOUSEBUTTONUP, pos=(450, 200), button=1)
    table.view.update(0.1)
    assert table.view.floor == "upper"


def test_what_comes_of_an_answer_is_followed_though_the_person_has_just_steered(bench):
    table = bench("rooms")
    table.view.marks = Marks(acting="hall")
    table.stroke(table.view.tabs["upper"].center)
    table.view.marks = Marks()
    table.view.follow("hall")
    assert table.view.floor == "lower"


def test_the_view_closes_in_on_a_figure_that_must_decide_in_a_crowd(bench):
    table = bench("rooms")
    table.set("porch", SpaceView(Look("porch", "Porch"), placement=Placement("lower", 0, 4)))
    table.put("study", "abcdefgh")
    table.view.follow("c")
    table.view.skip()
    assert table.view.box_of("c").height < 30
    table.view.reveal("c", at_once=True)
    assert table.view.box_of("c").height >= 36
    assert table.view.hit(table.view.locate("c")).id == "c"
