"""Draws cards large enough to read: one that turns over, and a spread to choose from."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Rect

from game.ui import kit
from game.ui.board.cards.faces import printed, shape_of
from game.ui.common.scenery import art
from game.ui.kit import paint, theme
from game.ui.kit.frame import Attention
from game.ui.kit.pictures import Pictures
from game.ui.play.blocks import Block, height_of, stack, words
from game.ui.play.wording import describe, heading
from game.views.table import Look

TURN = 0.45
"""Seconds for a card to turn over, at the usual speed."""


def draw_face(ui: kit.Ui, pictures: Pictures, look: Look, rect: Rect, shadow: bool = True, small: bool = False) -> None:
    """One that is to be kept `small` has neither picture nor story."""
    if look.front and not small:
        draw_printed(ui, pictures, look, rect)
        return
    if not (look.id or look.picture or look.text):
        draw_back(ui, rect)
        foot = kit.cut_bottom(ui.inset(rect, 14), ui.px(24))
        ui.label(heading(look.name), foot, theme.SMALL_STRONG, theme.PARCHMENT, "centre")
        return
    large = rect.width >= ui.px(240) and not small
    room = kit.parchment(ui, rect, 20 if large else 10, shadow)
    head, body = _blocks(ui, replace(look, story="") if small else look, room.width, large)
    stack(room, head)
    if height_of(body) > room.height - ui.px(56) * bool(look.picture):
        body = _blocks(ui, replace(look, story=""), room.width, large)[1]
    size = min(room.width, ui.px(170), room.height - height_of(body) - ui.px(6))
    if look.picture and not small and (size >= ui.px(40) or not large):
        size = max(ui.px(52), size) if height_of(body) > room.height else max(ui.px(24), size)
        ui.picture(pictures.get(look.picture, size, look.name, look.colour), kit.cut_top(room, size, ui.px(6)))
    stack(kit.centred(room, room.width, height_of(body)), body, ui.px(18))


def draw_printed(ui: kit.Ui, pictures: Pictures, look: Look, rect: Rect) -> Rect:
    """A card that has a `front`, as large as fits."""
    return ui.picture(printed(pictures, look, min(rect.height, int(rect.width / shape_of(look)))), rect)


def face_height(ui: kit.Ui, look: Look, width: int, small: bool = False) -> int:
    """What `draw_face` needs to show all of it."""
    if look.front and not small:
        return round(width / shape_of(look))
    large = width >= ui.px(240) and not small
    edges = 2 * ui.px(20 if large else 10)
    head, body = _blocks(ui, replace(look, story="") if small else look, width - edges, large)
    return edges + height_of([*head, *body]) + ui.px(120 if look.picture and not small else 2)


def _blocks(ui: kit.Ui, look: Look, width: int, large: bool) -> tuple[list[Block], list[Block]]:
    """What goes above the picture, and below it: the story in italics, the rule in roman and the state in bold."""
    title, body = (theme.HEADING.sized(25), theme.BODY) if large else (theme.HEADING.sized(16), theme.SMALL.sized(13))
    story, strong = theme.Style(theme.Face.ITALIC, body.size - large), theme.Style(theme.Face.BOLD, body.size - large)
    name = words(ui, heading(look.name), width, title, theme.INK, "centre")
    head = [
        Block(
            ui.line_height(theme.SMALL_STRONG) * bool(look.caption),
            lambda rect: ui.label(look.caption, rect, theme.SMALL_STRONG, theme.INK_RED, "centre"),
        ),
        name._replace(height=min(name.height, 2 * ui.line_height(title) + ui.px(4))),
    ]
    state = describe(replace(look, caption="", story="", text=""))
    rule = Block(ui.px(9) * bool(large and look.story and look.text), partial(_divider, ui))
    return head, [
        words(ui, look.story, width, story, theme.INK_MUTED, "centre"),
        rule,
        words(ui, look.text, width, body, theme.INK, "centre"),
        words(ui, state, width, strong, theme.INK_RED, "centre"),
    ]


def _divider(ui: kit.Ui, rect: Rect) -> None:
    paint.fill(ui.surface, kit.centred(rect, rect.width // 3, ui.px(1)).move(0, -ui.px(2)), theme.PARCHMENT_EDGE)


def draw_back(ui: kit.Ui, rect: Rect) -> None:
    """For any card that has no back of its own."""
    side = min(rect.size)
    paint.box(ui.surface, rect, theme.RAISED, min(ui.px(10), side // 6), theme.OUTLINE, ui.px(1 + (side > ui.px(90))))
    rule = rect.inflate(-2 * max(2, side // 25), -2 * max(2, side // 25))
    paint.box(ui.surface, rule, None, min(ui.px(6), side // 8), theme.AMBER_DEEP, ui.px(1 + (side > ui.px(90))))
    ui.picture(paint.glow(max(1, side * 3 // 8), theme.AMBER, 110), rect)
    ui.picture(art().get("sprites/ui/lantern.svg", side * 3 // 5), rect)


def draw_turning(ui: kit.Ui, pictures: Pictures, look: Look, rect: Rect, age: float) -> None:
    if age >= TURN:
        draw_face(ui, pictures, look, rect)
        return
    side = pygame.Surface(rect.size, pygame.SRCALPHA)
    aside = kit.Ui(side, ui.unit, Attention(), (-1, -1), ui.sound)
    if age > TURN / 2:
        draw_face(aside, pictures, look, aside.rect, shadow=False)
    else:
        draw_back(aside, aside.rect)
    narrowed = max(1, round(rect.width * abs(math.cos(math.pi * age / TURN))))
    ui.picture(pygame.transform.scale(side, (narrowed, rect.height)), rect)


def draw_spread(
    ui: kit.Ui, pictures: Pictures, area: Rect, cards: Sequence[tuple[Look, Callable[[], object] | None]]
) -> None:
    """Rows of cards in the middle of `area`, scrolling if there are many. Their ids are `spread:0` and so on."""
    gap, abreast = ui.px(10), min(len(cards), 3)
    width = (area.width - ui.px(kit.scroll.BAR) - gap) // abreast - gap
    width = max(ui.px(140), min(width, ui.px(200 if len(cards) < 5 else 140)))
    texts = [describe(replace(look, caption="")) for look, _ in cards]
    need = max(ui.text_height(text, width - ui.px(20), theme.SMALL.sized(13)) for text in texts) + ui.px(150)
    height = min(max(ui.px(236 if len(cards) < 5 else 196), need), area.height - 2 * gap)
    if all(look.front for look, _ in cards):
        height = min(round(width / min(shape_of(look) for look, _ in cards)), area.height - 2 * gap)
    across = max(1, min(len(cards), (area.width - ui.px(kit.scroll.BAR) - gap) // (width + gap)))
    whole = math.ceil(len(cards) / across) * (height + gap) + gap
    window = kit.centred(area, across * (width + gap) + gap + ui.px(kit.scroll.BAR), whole)
    kit.hotspot(ui, "spread:ground", window, "")
    with kit.scrolling(ui, "spread", window, whole) as room:
        for index, (look, click) in enumerate(cards):
            row, column = divmod(index, across)
            rect = Rect(room.x + gap + column * (width + gap), room.y + gap + row * (height + gap), width, height)
            tip = describe(look) if need > height or look.front else ""
            hot = kit.hotspot(ui, f"spread:{index}", rect, heading(look.name), click, tip=tip)
            if rect.colliderect(window):
                draw_face(ui, pictures, look, rect, shadow=False)
                if click:
                    edge = theme.AMBER_BRIGHT if hot else theme.AMBER_DEEP
                    paint.box(ui.surface, ui.inset(rect, -2), None, ui.px(12), edge, ui.px(4))
