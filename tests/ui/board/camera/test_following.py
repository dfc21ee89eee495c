"""A house too large to read whole is shown where the action is."""

from game.tiled.geometry import Box
from game.ui.board.camera import Camera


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
