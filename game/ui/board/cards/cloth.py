"""Paints the table itself: its wooden rim, its cloth in the lantern's light, and a map if it has one."""

from random import Random

import pygame
from pygame import Rect, Surface

from game.files.content import Content
from game.tiled.board import Board
from game.ui.board.cards.zones import map_frame
from game.ui.kit import paint, theme
from game.ui.mapdraw.painter import MapPainter

GREEN = (30, 84, 72)
_WEAVE = 96


def cloth_of(board: Board) -> theme.Colour:
    return board.drawing.background[:3] if board.drawing.background else GREEN


def paint_table(board: Board, content: Content, size: tuple[int, int], scale: float) -> Surface:
    def px(units: float) -> int:
        return max(1, round(units * scale))

    surface, cloth = Surface(size), cloth_of(board)
    surface.fill(theme.GROUND)
    rim = surface.get_rect().inflate(-px(6), -px(6))
    felt = rim.inflate(-px(20), -px(20))
    paint.box(surface, rim, (112, 70, 40), px(30), theme.OUTLINE, px(1.5))
    paint.box(surface, rim.inflate(-px(5), -px(5)), None, px(28), (168, 114, 64), px(1.5))
    paint.box(surface, felt.inflate(px(5), px(5)), (70, 42, 26), px(23))
    paint.box(surface, felt, cloth, px(21), theme.OUTLINE, px(1.5))
    inlay = paint.mix(cloth, theme.AMBER, 0.36)
    paint.box(surface, felt.inflate(-px(10), -px(10)), None, px(17), inlay, px(1))
    if board.drawing.stamps:
        left, top, zoom = map_frame(board, size, scale)
        whole = 0, 0, board.drawing.width, board.drawing.height
        surface.blit(MapPainter(content, board.drawing).paint(whole, zoom), (round(left), round(top)))
    _weave(surface, felt.inflate(-px(12), -px(12)))
    surface.blit(pygame.transform.smoothscale(_light(), size))
    return surface


def _weave(surface: Surface, area: Rect) -> None:
    chance = Random(0)
    specks = bytes(level for _ in range(_WEAVE * _WEAVE) for level in [chance.randrange(7)] * 3)
    tile = pygame.image.frombytes(specks, (_WEAVE, _WEAVE), "RGB").convert(surface)
    surface.set_clip(area)
    for y in range(area.top, area.bottom, _WEAVE):
        for x in range(area.left, area.right, _WEAVE):
            surface.blit(tile, (x, y), special_flags=pygame.BLEND_RGB_ADD)
    surface.set_clip(None)


def _light() -> Surface:
    """A warm pool under a lantern that hangs over the middle, and night at the edges."""
    body = (
        '<defs><radialGradient id="l" gradientUnits="userSpaceOnUse" cx="50" cy="47" r="52">'
        '<stop offset="0" stop-color="#ffc66a" stop-opacity=".3"/>'
        '<stop offset=".45" stop-color="#ffb450" stop-opacity=".14"/>'
        '<stop offset="1" stop-color="#ffb450" stop-opacity="0"/></radialGradient>'
        '<radialGradient id="n" gradientUnits="userSpaceOnUse" cx="50" cy="52" r="74">'
        '<stop offset=".42" stop-color="#0e1220" stop-opacity="0"/>'
        '<stop offset=".72" stop-color="#0e1220" stop-opacity=".3"/>'
        '<stop offset="1" stop-color="#0e1220" stop-opacity=".68"/></radialGradient></defs>'
        '<rect width="100" height="100" fill="url(#l)"/><rect width="100" height="100" fill="url(#n)"/>'
    )
    return paint.svg(body, (100, 100), (320, 200))
