"""Marks the board with each space's id and tags, and with its links."""

import pygame
from pygame import Rect

from game.studio.inspecting.inspector import Graph
from game.tiled.board import BoardKind
from game.ui import kit
from game.ui.board import BoardView
from game.ui.kit import paint, text, theme


def draw_plan(ui: kit.Ui, board: BoardView, graph: Graph, kind: BoardKind, chosen: str) -> None:
    clip = ui.surface.get_clip()
    boxes = {space: box for space in graph.tags if (box := board.box_of(space))}
    ui.surface.set_clip(Rect(board.rect).clip(clip))
    paint.fill(ui.surface, board.rect, theme.WELL, 70)

    def line(a: str, b: str, colour: theme.Colour, width: float) -> None:
        if a in boxes and b in boxes:
            pygame.draw.line(ui.surface, theme.OUTLINE, boxes[a].center, boxes[b].center, ui.px(width + 2))
            pygame.draw.line(ui.surface, colour, boxes[a].center, boxes[b].center, ui.px(width))

    for space in boxes if kind is not BoardKind.GRID else ():
        for other in graph.near[space]:
            line(space, other, theme.TEXT, 2)
    for a, b in graph.joins:
        line(a, b, theme.FOCUS, 3)
    if chosen in boxes:
        for other in graph.near[chosen]:
            line(chosen, other, theme.AMBER, 3)
        paint.box(ui.surface, boxes[chosen], None, ui.px(4), theme.AMBER_BRIGHT, ui.px(2))
    for space, box in boxes.items():
        if box.colliderect(board.rect):
            _draw_name(ui, space, graph.tags[space], box, theme.AMBER_BRIGHT if space == chosen else theme.TEXT)
    ui.surface.set_clip(clip)


def _draw_name(ui: kit.Ui, space: str, tags: tuple[str, ...], box: Rect, colour: theme.Colour) -> None:
    """Tags appear once the zoom leaves room for them."""
    size = ui.px(14 if box.width > ui.px(48) else 11)
    tags = tags if box.height > ui.px(48) else ()
    lines = [(space, colour), *((tag, theme.FOCUS) for tag in tags if tag not in ("room", "region"))]
    for index, (words, ink) in enumerate(lines):
        words = text.shorten(words, theme.Face.BOLD, size, max(box.width * 3 // 2, ui.px(40)))
        letters = text.render(words, theme.Face.BOLD, size, ink, ui.px(2))
        middle = box.centerx, box.centery + (index - (len(lines) - 1) / 2) * size * 1.3
        place = letters.get_rect(center=middle)
        if box.width > ui.px(48):
            paint.box(ui.surface, place.inflate(ui.px(4), -ui.px(4)), theme.WELL, ui.px(5))
        ui.surface.blit(letters, place)
