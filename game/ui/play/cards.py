"""Draws cards large enough to read: one that turns over, and a spread to choose from."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.common.scenery import art
from game.ui.kit import paint, theme
from game.ui.kit.frame import Attention
from game.ui.kit.pictures import Pictures
from game.ui.play.wording import describe, heading
from game.views.table import Look

TURN = 0.45
"""Seconds for a card to turn over, at the usual speed."""


def draw_face(ui: kit.Ui, pictures: Pictures, look: Look, rect: Rect, shadow: bool = True) -> None:
    large = rect.width >= ui.px(240)
    room = kit.parchment(ui, rect, 22 if large else 10, shadow)
    title, body = (theme.HEADING.sized(25), theme.BODY) if large else (theme.HEADING.sized(16), theme.SMALL.sized(13))
    if look.caption:
        caption = kit.cut_top(room, ui.line_height(theme.SMALL_STRONG))
        ui.label(look.caption, caption, theme.SMALL_STRONG, theme.INK_RED, "centre")
    height = min(2 * ui.line_height(title), ui.text_height(heading(look.name), room.width, title))
    ui.paragraph(heading(look.name), kit.cut_top(room, height, ui.px(4)), title, theme.INK, "centre")
    text = describe(replace(look, caption=""))
    need = ui.text_height(text, room.width, body) if text else 0
    if look.picture:
        size = min(room.width, ui.px(170), max(ui.px(52), room.height - need - ui.px(8)))
        ui.picture(pictures.get(look.picture, size, look.name, look.colour), kit.cut_top(room, size, ui.px(6)))
    if room.height >= ui.line_height(body):
        ui.paragraph(text, room, body, theme.INK, "centre", middle=True)


def draw_turning(ui: kit.Ui, pictures: Pictures, look: Look, board: Rect, age: float) -> Rect:
    text = describe(replace(look, caption=""))
    width = ui.px(310 if len(text) < 260 else 440)
    need = ui.text_height(text, width - ui.px(44)) + ui.px(300 if look.picture else 150)
    rect = kit.centred(ui.inset(board, 20), width, max(ui.px(340 if look.picture else 240), need))
    if age >= TURN:
        draw_face(ui, pictures, look, rect)
        return rect
    side = pygame.Surface(rect.size, pygame.SRCALPHA)
    aside = kit.Ui(side, ui.unit, Attention(), (-1, -1), ui.sound)
    if age > TURN / 2:
        draw_face(aside, pictures, look, aside.rect, shadow=False)
    else:
        paint.box(side, aside.rect, theme.RAISED, ui.px(10), theme.OUTLINE, ui.px(2))
        paint.box(side, ui.inset(aside.rect, 12), None, ui.px(6), theme.AMBER_DEEP, ui.px(2))
        aside.picture(paint.glow(ui.px(110), theme.AMBER, 110), aside.rect)
        aside.picture(art().get("sprites/ui/lantern.svg", ui.px(150)), aside.rect)
    narrowed = max(1, round(rect.width * abs(math.cos(math.pi * age / TURN))))
    ui.picture(pygame.transform.scale(side, (narrowed, rect.height)), rect)
    return rect


def draw_aside(ui: kit.Ui, pictures: Pictures, look: Look, board: Rect) -> None:
    """A card kept in sight at the edge of the board, while someone answers what it asks."""
    width = ui.px(230)
    height = ui.text_height(describe(look), width - ui.px(20), theme.SMALL.sized(13)) + ui.px(170)
    rect = kit.centred(kit.cut_left(ui.inset(board, 12), width), width, height)
    kit.hotspot(ui, "resolving", rect, "")
    draw_face(ui, pictures, look, rect)


def draw_spread(
    ui: kit.Ui, pictures: Pictures, area: Rect, cards: Sequence[tuple[Look, Callable[[], object] | None]]
) -> None:
    """Rows of cards in the middle of `area`, scrolling if there are many. Their ids are `spread:0` and so on."""
    gap, width = ui.px(10), ui.px(200 if len(cards) < 5 else 140)
    texts = [describe(replace(look, caption="")) for look, _ in cards]
    need = max(ui.text_height(text, width - ui.px(20), theme.SMALL.sized(13)) for text in texts) + ui.px(150)
    height = min(max(ui.px(236 if len(cards) < 5 else 196), need), area.height - 2 * gap)
    across = max(1, min(len(cards), (area.width - ui.px(kit.scroll.BAR) - gap) // (width + gap)))
    whole = math.ceil(len(cards) / across) * (height + gap) + gap
    window = kit.centred(area, across * (width + gap) + gap + ui.px(kit.scroll.BAR), whole)
    kit.hotspot(ui, "spread:ground", window, "")
    with kit.scrolling(ui, "spread", window, whole) as room:
        for index, (look, click) in enumerate(cards):
            row, column = divmod(index, across)
            rect = Rect(room.x + gap + column * (width + gap), room.y + gap + row * (height + gap), width, height)
            tip = describe(look) if need > height else ""
            hot = kit.hotspot(ui, f"spread:{index}", rect, heading(look.name), click, tip=tip)
            if rect.colliderect(window):
                draw_face(ui, pictures, look, rect, shadow=False)
                if click:
                    edge = theme.AMBER_BRIGHT if hot else theme.AMBER_DEEP
                    paint.box(ui.surface, ui.inset(rect, -2), None, ui.px(12), edge, ui.px(4))
