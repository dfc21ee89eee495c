import pygame
import pytest

from game.ui.kit import paint


@pytest.mark.parametrize("flags", [0, pygame.SRCALPHA])
@pytest.mark.parametrize("rect", [(3, 5, 64, 70), (3, 5, 65, 32), (3, 5, 4, 70), (-9, 50, 80, 200), (0, 0, 100, 100)])
def test_a_plain_fill_covers_its_rectangle_and_no_more(rect, flags):
    surface = pygame.Surface((100, 100), flags)
    paint.fill(surface, pygame.Rect(rect), (200, 100, 50))
    filled = {(x, y) for x in range(100) for y in range(100) if surface.get_at((x, y)) == (200, 100, 50, 255)}
    assert filled == {(x, y) for x in range(100) for y in range(100) if pygame.Rect(rect).collidepoint(x, y)}
