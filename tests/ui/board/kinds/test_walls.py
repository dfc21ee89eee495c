"""Rooms that are carried over a reload look as they would if painted afresh."""

from dataclasses import replace

import pygame
import pytest

from game import load_scenario
from game.ui.board.kinds.walls import Side, Walls
from game.ui.board.layout import Plan


@pytest.fixture(scope="module")
def house():
    return load_scenario("yuletide")


def painted(walls, room):
    surface = pygame.Surface((300, 300))
    walls.paint(surface, surface.get_rect(), room, 0, (Side.WALL,) * 4)
    return pygame.image.tobytes(surface, "RGB")


def test_only_an_edited_room_is_painted_again(driver, house):
    drawing, old = house.board.drawing, Walls(plan := Plan(house.board), house.content)
    before = {room: painted(old, room) for room in ("hallway", "chapel")}
    gone = next(
        s for s in reversed(drawing.stamps) if plan.sites["chapel"].box.holds((s.x + 9, s.y + 9)) and s.width < 200
    )
    stamps = tuple(stamp for stamp in drawing.stamps if stamp is not gone)
    edited = Plan(replace(house.board, drawing=replace(drawing, stamps=stamps)))
    new = Walls(edited, house.content)
    new.inherit(old)
    assert painted(new, "hallway") == before["hallway"] and new._painter is None
    assert painted(new, "chapel") == painted(Walls(edited, house.content), "chapel") != before["chapel"]
