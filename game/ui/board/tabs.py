"""The tabs that change floor, in a column beside the rooms. Each shows its floor's plan and who is there."""

from dataclasses import dataclass

import pygame

from game.tiled.geometry import Box
from game.ui.board.drawing.scenery import Stage
from game.ui.board.kinds.rooms import floor_name
from game.ui.board.layout import Layout
from game.ui.board.marks import Marks
from game.ui.kit import paint, text, theme
from game.ui.kit.theme import Colour, Face
from game.views.table import Form, Look

WIDTH, TALLEST, MARGIN = 116, 190, 6
TITLE, PAWN, LARGEST_CELL = 26, 32, 14
MOST_PAWNS = 8


@dataclass(frozen=True)
class Tab:
    floor: str
    current: bool
    hovered: bool
    calling: bool
    """It is out of sight, and holds whoever must decide or something that can be picked."""
    rooms: tuple[tuple[Box, Colour | None], ...]
    """Each with the colour of a pawn in it."""
    pawns: tuple[Look, ...]


class Tabs:
    """Positions count from the corner of the view."""

    def __init__(self, floors: tuple[str, ...], size: tuple[int, int], scale: float) -> None:
        """The lowest floor is first, and lies at the bottom. One floor needs no tab."""
        floors, margin = floors if len(floors) > 1 else (), round(MARGIN * scale)
        self.column = pygame.Rect(0, 0, min(round(WIDTH * scale), size[0] // 3) if floors else 0, size[1])
        step = max(min(round(TALLEST * scale), (size[1] - margin) // max(len(floors), 1)), margin + 1)
        bottom = (size[1] + step * len(floors) + margin) // 2
        self.places = {
            floor: pygame.Rect(margin, bottom - (n + 1) * step, max(self.column.width - 2 * margin, 1), step - margin)
            for n, floor in enumerate(floors)
        }
        self._picture = paint.column_surface(self.column.size)
        self._picture.fill(theme.GROUND)
        self._subject: tuple[object, ...] = ()
        self._shown: dict[str, Tab] = {}

    def draw(self, stage: Stage, marks: Marks, hovered: str | None) -> None:
        subject = stage.layout, stage.floor, marks.legal, marks.acting, hovered
        if self.places and subject != self._subject:
            self._subject = subject
            places = [*map(stage.layout.find, marks.legal), stage.layout.find(marks.acting or "")]
            wanted = {place[0] for place in places if place}
            for floor, rect in self.places.items():
                current = floor == stage.floor
                tab = Tab(floor, current, floor == hovered, floor in wanted and not current, *_on(stage.layout, floor))
                if tab != self._shown.get(floor):
                    self._shown[floor] = tab
                    _paint(self._picture, rect, stage, tab)
        stage.surface.blit(self._picture, self.column)


def _on(layout: Layout, floor: str) -> tuple[tuple[tuple[Box, Colour | None], ...], tuple[Look, ...]]:
    slots = [slot for slot in layout.slots_on(floor) if slot.piece.look.form is Form.PAWN]
    held = {slot.space: theme.colour_of(slot.piece.look.colour, theme.BAD) for slot in slots}
    looks = sorted((slot.piece.look for slot in slots), key=lambda look: (look.colour is None, look.id))
    kinds = {(k.picture, k.colour): Look("", k.name, "", k.picture, k.colour, k.form, dimmed=k.dimmed) for k in looks}
    return tuple((site.box, held.get(site.id)) for site, _ in layout.on(floor)), tuple(kinds.values())[:MOST_PAWNS]


def _paint(surface: pygame.Surface, rect: pygame.Rect, stage: Stage, tab: Tab) -> None:
    scale = stage.scale
    filling = theme.PARCHMENT if tab.current else theme.HOVER if tab.hovered else theme.PANEL
    edge = theme.AMBER if tab.calling else theme.OUTLINE if tab.current else theme.EDGE
    surface.fill(theme.GROUND, rect)
    paint.box(surface, rect, filling, round(9 * scale), edge, round((2 if tab.calling else 1) * scale))
    size, ink = round(16 * scale), theme.INK if tab.current else theme.AMBER if tab.calling else theme.TEXT
    room = rect.inflate(-round(12 * scale), -round(6 * scale))
    name = text.render(text.shorten(floor_name(tab.floor), Face.SERIF, size, room.width), Face.SERIF, size, ink)
    title, side = min(round(TITLE * scale), room.height), round(PAWN * scale)
    surface.blit(name, name.get_rect(center=(room.centerx, room.top + title // 2)))
    if room.height >= title + side:
        step = min(side * 0.72, (room.width - side * 0.8) / max(len(tab.pawns) - 1, 1))
        for n, look in enumerate(tab.pawns):
            pawn, x = stage.figures.small(look, side), room.centerx + (n - (len(tab.pawns) - 1) / 2) * step
            surface.blit(pawn, pawn.get_rect(midbottom=(round(x), room.bottom - round(2 * scale))))
    plan = pygame.Rect(room.left, room.top + title, room.width, room.height - title - side - round(6 * scale))
    if tab.rooms and plan.height > 0:
        _plan(surface, plan, stage, tab, paint.mix(filling, theme.INK if tab.current else theme.TEXT, 0.3))


def _plan(surface: pygame.Surface, rect: pygame.Rect, stage: Stage, tab: Tab, empty: Colour) -> None:
    whole, unit = Box.around(corner for box, _ in tab.rooms for corner in box.corners), stage.layout.unit
    cell = int(min(rect.width * unit / whole.width, rect.height * unit / whole.height, LARGEST_CELL * stage.scale))
    left, top = rect.centerx - whole.width / unit * cell // 2, rect.centery - whole.height / unit * cell // 2
    for box, colour in tab.rooms if cell > 2 else ():
        x, y = round((box.left - whole.left) / unit) * cell, round((box.top - whole.top) / unit) * cell
        square = pygame.Rect(left + x, top + y, cell - 1, cell - 1)
        surface.fill(colour or empty, square)
        if colour:
            pygame.draw.rect(surface, theme.OUTLINE if tab.current else theme.TEXT, square, 1)
