"""The tabs that change floor, each showing who is there and whether something there can be picked."""

import pygame

from game.engine.show.table import Form
from game.ui.board.marks import Marks
from game.ui.board.rooms import floor_name
from game.ui.board.scenery import Stage
from game.ui.kit import paint, text, theme
from game.ui.kit.theme import Face

HEIGHT = 36
MARGIN = 8
WIDEST = 210


def tab_rects(floors: tuple[str, ...], width: int, scale: float) -> dict[str, pygame.Rect]:
    """In a row along the top of a view so wide, lowest floor first. One floor needs no tab."""
    if len(floors) < 2:
        return {}
    margin = round(MARGIN * scale)
    step = max(min(round(WIDEST * scale), (width - margin) // len(floors)), margin + 1)
    left = (width - step * len(floors) + margin) // 2
    return {f: pygame.Rect(left + n * step, margin, step - margin, round(HEIGHT * scale)) for n, f in enumerate(floors)}


def draw_tabs(stage: Stage, marks: Marks, tabs: dict[str, pygame.Rect], hovered: str | None) -> None:
    if not tabs:
        return
    scale, layout = stage.scale, stage.layout
    wanted = {place[0] for target in marks.legal if (place := layout.find(target))}
    for floor, rect in tabs.items():
        current, calling = floor == stage.floor, floor in wanted and floor != stage.floor
        filling = theme.PARCHMENT if current else theme.HOVER if floor == hovered else theme.PANEL
        edge = theme.AMBER if calling else theme.OUTLINE if current else theme.EDGE
        paint.box(stage.surface, rect, filling, round(9 * scale), edge, round((2 if calling else 1) * scale))
        size, left = round(16 * scale), rect.left + 11 * scale
        name = text.shorten(floor_name(floor), Face.SERIF, size, round(rect.width * 0.55))
        ink = theme.INK if current else theme.AMBER if calling else theme.TEXT
        left = stage.put(text.render(name, Face.SERIF, size, ink), midleft=(left, rect.centery)).right
        if calling:
            dot = rect.right - 4 * scale, rect.top + 4 * scale
            pygame.draw.aacircle(stage.surface, theme.OUTLINE, dot, 7.5 * scale)
            pygame.draw.aacircle(stage.surface, theme.AMBER_BRIGHT, dot, 5.5 * scale)
        pawns = [slot.piece.look for slot in layout.slots_on(floor) if slot.piece.look.form is Form.PAWN]
        pawns = sorted({(look.picture, look.colour): look for look in pawns}.values(), key=lambda look: look.id)[:10]
        side = round(30 * scale)
        step = min(side * 0.72, (rect.right - left - side - 4 * scale) / max(len(pawns) - 1, 1))
        for n, look in enumerate(pawns):
            stage.put(stage.figures.piece(look, side), midright=(rect.right - 4 * scale - n * step, rect.centery))
