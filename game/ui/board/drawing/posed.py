"""Draws one piece in its pose: turned, piled up, or spread over several spaces."""

import math

import pygame

from game.tiled.geometry import Box, Point, turned
from game.ui.board.drawing.scenery import Stage
from game.ui.board.figures.figures import Figures
from game.ui.board.figures.plates import blank
from game.ui.board.figures.sprites import faded
from game.ui.board.slots import FOOT, MOST_DRAWN, Pose, bars
from game.ui.kit import paint, theme
from game.views.table import Form, Look

LONGEST_SPRITE = 900
"""In pixels. One that would be longer is stretched from this, where it shows."""


def draw_piece(stage: Stage, look: Look, pose: Pose) -> None:
    size, (x, y) = pose.size * stage.lens.zoom, stage.lens.point((pose.centre[0], pose.centre[1] - pose.lift))
    if look.is_plainly_placed and pose.rotation is None:
        stage.put(faded(stage.figures.piece(look, size, pose.passing), pose.opacity), center=(x, y))
        return
    length = size * (1 + 2 * max((math.hypot(*point) for point in pose.spread), default=0))
    zoom = max(length / LONGEST_SPRITE, 1)
    sprite = faded(_sprite(stage.figures, look, pose, size / zoom), pose.opacity)
    copies = min(look.height, MOST_DRAWN)
    for level in range(copies):
        lift = pose.step * size * (look.height - 1) * level / max(copies - 1, 1)
        _put(stage, sprite, (x, y - lift), zoom)
    if look.form is Form.PAWN and not pose.spread and pose.rotation is not None and pose.opacity == 1:
        _facing(stage, pose.rotation, (x, y + size * FOOT), size)


def _sprite(figures: Figures, look: Look, pose: Pose, size: float) -> pygame.Surface:
    """A figure stays on its feet, and so is not turned."""
    degrees = round(pose.rotation or 0) % 360
    key = "posed", look.form, look.picture, look.name, look.colour, look.dimmed, look.figures, look.count, pose.spread

    def upright(side: int) -> pygame.Surface:
        return _spread(figures, look, pose.spread, side) if pose.spread else figures.drawn(look, side)

    def rotated(side: int) -> pygame.Surface:
        sprite = _turned(upright(side), degrees)
        if pose.spread and not _is_picture(figures, look):
            _emblem(sprite, figures.drawn(look, max(round(side * 0.8), 1)), pose, side)
        return sprite

    if not pose.spread and (not degrees or look.form is Form.PAWN or look.figures):
        return figures.piece(look, size, pose.passing)
    if pose.rotation != look.rotation:  # it is turning, and no angle on the way is worth keeping
        return _turned(figures.sprites.get(key, size, upright, pose.passing), degrees)
    return figures.sprites.get((key, degrees), size, rotated, pose.passing)


def _turned(sprite: pygame.Surface, degrees: int) -> pygame.Surface:
    if degrees % 90:
        return pygame.transform.rotozoom(sprite, -degrees, 1)
    return pygame.transform.rotate(sprite, -degrees)


def _is_picture(figures: Figures, look: Look) -> bool:
    return look.form is Form.PLAIN and figures.pictures.shape(look.picture) is not None


def _spread(figures: Figures, look: Look, spread: tuple[Point, ...], side: int) -> pygame.Surface:
    """Its picture over all the spaces, or else a slab of its colour that joins them."""
    box = Box.around(spread).grown(0.5)
    room = max(round(box.width * side), 1), max(round(box.height * side), 1)
    sprite = blank(*room)
    if _is_picture(figures, look):
        picture = figures.pictures.get(look.picture, room, colour=look.colour)
        sprite.blit(picture, picture.get_rect(center=sprite.get_rect().center))
    else:
        colour = theme.colour_of(look.colour, theme.PARCHMENT_EDGE)
        joined = bars(spread) or [(spread[0], spread[0])]
        ends = [[f"{100 * (x - box.left):.0f} {100 * (y - box.top):.0f}" for x, y in bar] for bar in joined]
        path = "".join(f"M{a}L{b}h.1" for a, b in ends)
        coats = ((theme.OUTLINE, 96), (colour, 86), (paint.mix(colour, theme.OUTLINE, 0.45), 70))
        body = "".join(
            f'<path d="{path}" fill="none" stroke="{paint.hex_of(ink)}" stroke-width="{width}" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
            for ink, width in coats
        )
        sprite.blit(paint.svg(body, (round(100 * box.width), round(100 * box.height)), room))
    if look.dimmed:
        sprite.fill((150, 150, 170, 200), special_flags=pygame.BLEND_RGBA_MULT)
    return sprite


def _emblem(slab: pygame.Surface, piece: pygame.Surface, pose: Pose, side: int) -> None:
    """The piece itself stands on the space nearest the slab's middle."""
    across, down = min(pose.spread, key=lambda point: math.hypot(*point))
    centre = turned(slab.get_rect().center, (across * side, down * side), pose.rotation or 0)
    slab.blit(piece, piece.get_rect(center=centre))


def _put(stage: Stage, sprite: pygame.Surface, centre: Point, zoom: float) -> None:
    if zoom == 1:
        stage.put(sprite, center=centre)
        return
    left, top = centre[0] - sprite.width * zoom / 2, centre[1] - sprite.height * zoom / 2
    sight = pygame.Rect(-left / zoom, -top / zoom, stage.surface.width / zoom, stage.surface.height / zoom)
    if part := sight.inflate(4, 4).clip(sprite.get_rect()):
        stretched = pygame.transform.scale_by(sprite.subsurface(part), zoom)
        stage.put(stretched, topleft=(left + part.x * zoom, top + part.y * zoom))


def _facing(stage: Stage, degrees: float, foot: Point, size: float) -> None:
    """An arrowhead beside a pawn's base."""
    head = stage.figures.pointer(theme.TEXT, size * 0.3, 0)
    across, down = turned((0, 0), (0, -size), degrees)
    stage.put(_turned(head, round(degrees)), center=(foot[0] + 0.42 * across, foot[1] + 0.24 * down))
