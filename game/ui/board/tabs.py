"""The tabs that change floor, each showing who is there and whether something there can be picked."""

from dataclasses import dataclass, replace
from functools import partial

import pygame

from game.ui.board.drawing.scenery import Stage
from game.ui.board.kinds.rooms import floor_name
from game.ui.board.marks import Marks
from game.ui.kit import paint, text, theme
from game.ui.kit.theme import Face
from game.views.table import Form, Look

HEIGHT = 36
MARGIN = 8
WIDEST = 210
MOST_PAWNS = 10
_DOT = f'<circle cx="8" cy="8" r="6.5" fill="{paint.hex_of(theme.AMBER_BRIGHT)}" stroke="#1b1622" stroke-width="2"/>'


def tab_rects(floors: tuple[str, ...], width: int, scale: float) -> dict[str, pygame.Rect]:
    """In a row along the top of a view so wide, lowest floor first. One floor needs no tab."""
    if len(floors) < 2:
        return {}
    margin = round(MARGIN * scale)
    step = max(min(round(WIDEST * scale), (width - margin) // len(floors)), margin + 1)
    left = (width - step * len(floors) + margin) // 2
    return {f: pygame.Rect(left + n * step, margin, step - margin, round(HEIGHT * scale)) for n, f in enumerate(floors)}


@dataclass(frozen=True)
class Tab:
    floor: str
    width: int
    current: bool
    hovered: bool
    calling: bool
    """It is out of sight, and something on it can be picked."""
    pawns: tuple[Look, ...]


def draw_tabs(stage: Stage, marks: Marks, tabs: dict[str, pygame.Rect], hovered: str | None) -> None:
    layout = stage.layout
    wanted = {place[0] for target in marks.legal if (place := layout.find(target))} if tabs else set()
    for floor, rect in tabs.items():
        looks = [slot.piece.look for slot in layout.slots_on(floor) if slot.piece.look.form is Form.PAWN]
        kinds = {(look.picture, look.colour): replace(look, badges=(), tracks=()) for look in looks}
        pawns = tuple(sorted(kinds.values(), key=lambda look: look.id))[:MOST_PAWNS]
        current = floor == stage.floor
        tab = Tab(floor, rect.width, current, floor == hovered, floor in wanted and not current, pawns)
        stage.put(
            stage.figures.sprites.get((tab, stage.scale), rect.height, partial(_drawn, stage, tab)), center=rect.center
        )


def _drawn(stage: Stage, tab: Tab, height: int) -> pygame.Surface:
    scale, margin = stage.scale, round(4 * stage.scale)
    rect = pygame.Rect(margin, margin, tab.width, height)
    sprite = pygame.Surface(rect.inflate(2 * margin, 2 * margin).size, pygame.SRCALPHA)
    filling = theme.PARCHMENT if tab.current else theme.HOVER if tab.hovered else theme.PANEL
    edge = theme.AMBER if tab.calling else theme.OUTLINE if tab.current else theme.EDGE
    paint.box(sprite, rect, filling, round(9 * scale), edge, round((2 if tab.calling else 1) * scale))
    size, ink = round(16 * scale), theme.INK if tab.current else theme.AMBER if tab.calling else theme.TEXT
    name = text.render(
        text.shorten(floor_name(tab.floor), Face.SERIF, size, round(rect.width * 0.55)), Face.SERIF, size, ink
    )
    left = sprite.blit(name, name.get_rect(midleft=(rect.left + 11 * scale, rect.centery))).right
    side = round(30 * scale)
    step = min(side * 0.72, (rect.right - left - side - 2 * margin) / max(len(tab.pawns) - 1, 1))
    for n, look in enumerate(tab.pawns):
        pawn = stage.figures.drawn(look, side)
        sprite.blit(pawn, pawn.get_rect(midright=(rect.right - 2 * margin - n * step, rect.centery)))
    if tab.calling:
        dot = paint.svg(_DOT, (16, 16), (4 * margin, 4 * margin))
        sprite.blit(dot, dot.get_rect(topright=(sprite.width, 0)))
    return sprite
