"""Buttons, and areas that act as one while their owner draws them."""

from collections.abc import Callable
from typing import Literal

import pygame
from pygame import Rect

from game.ui.kit import paint, theme
from game.ui.kit.frame import SMALLEST_LABEL, Action, Ui, Widget
from game.ui.kit.intents import Intent
from game.ui.kit.layout import cut_left
from game.ui.kit.theme import Colour, Style

Kind = Literal["primary", "normal", "quiet", "ink"]
"""Amber, for the thing to do next; raised; bare, on a dark ground; bare, on parchment."""


def hotspot(
    ui: Ui,
    id: str,
    rect: Rect,
    label: str,
    on_click: Action | None = None,
    *,
    tip: str = "",
    reason: str = "",
    on_key: Callable[[pygame.Event], bool] | None = None,
    focusable: bool | None = None,
) -> bool:
    """Draws nothing. With no `on_click` or `reason`, clicks go on to the scene. True while it is hovered or focused."""
    takes_focus = bool(on_click or on_key) if focusable is None else focusable
    return ui.hot(ui.add(Widget(id, label, rect, on_click, reason, tip, on_key=on_key, focusable=takes_focus)))


def button_width(ui: Ui, label: str, with_picture: bool = False, style: Style = theme.STRONG) -> int:
    return ui.text_width(label, style) + ui.px(32 + 30 * with_picture)


def button(
    ui: Ui,
    rect: Rect,
    label: str,
    on_click: Action,
    *,
    id: str = "",
    kind: Kind = "normal",
    reason: str = "",
    tip: str = "",
    intent: Intent | None = None,
    icon: str = "",
    picture: pygame.Surface | None = None,
    selected: bool = False,
    style: Style = theme.STRONG,
    wraps: bool = False,
) -> Widget:
    """A `reason` greys it out. One with an icon or picture and about as wide as high shows its label as a tooltip.
    A label that `wraps` takes a second line, where there is room, sooner than smaller letters."""
    bare = bool(icon or picture) and rect.width < rect.height * 1.5
    tip = tip or (label if bare else "")
    widget = ui.add(Widget(id or label, label, rect, on_click, reason, tip, intent, selected=selected))
    face, ink = _face(ui, widget, kind)
    lead = ui.px(20) if icon else picture.width if picture else 0
    spot = face
    if not bare:
        room, gap = ui.inset(face, 8, 0), ui.px(8) if lead else 0
        cut_left(room, max(0, room.width - lead - gap - ui.text_width(label, style)) // 2)
        spot = cut_left(room, lead, gap)
        small = style.sized(style.size * 0.85)
        least = style.sized(max(small.size, min(style.size, SMALLEST_LABEL)))
        if wraps and ui.line_height(style) < ui.text_height(label, room.width, style) <= room.height:
            ui.paragraph(label, room, style, ink, "centre", middle=True)
        elif ui.text_width(label, least) > room.width and rect.height >= 2 * ui.line_height(small):
            ui.paragraph(label, Rect(room.x, rect.y, room.width, rect.height), small, ink, "centre", middle=True)
        else:
            ui.label(label, room, style, ink)
    if icon:
        ui.icon(icon, spot, ink)
    elif picture:
        ui.picture(picture, spot)
    return widget


def _face(ui: Ui, widget: Widget, kind: Kind) -> tuple[Rect, Colour]:
    """Draws the button's body. Returns where its label goes, and in what colour."""
    rect, hot, radius, line = widget.rect, ui.hot(widget), ui.px(8), ui.px(1)
    if kind == "ink":
        ground = theme.PARCHMENT_SHADE if (hot and not widget.reason) or widget.selected else None
        paint.box(ui.surface, rect, ground, radius, None if widget.reason else theme.PARCHMENT_EDGE, line)
        return rect, theme.INK_MUTED if widget.reason else theme.INK
    if widget.reason:
        if kind != "quiet":
            paint.box(ui.surface, rect, theme.PANEL, radius, theme.RAISED, line)
        return rect, theme.DISABLED
    if widget.selected:
        paint.box(ui.surface, rect, theme.HOVER if hot else theme.RAISED, radius, theme.AMBER, ui.px(2))
        return rect, theme.AMBER_BRIGHT
    if kind == "quiet":
        if hot:
            paint.box(ui.surface, rect, theme.RAISED, radius)
        return rect, theme.AMBER_BRIGHT if hot else theme.TEXT
    lip = ui.px(3)
    sunk = lip - line if hot and ui.attention.pressed == widget.id else 0
    face = Rect(rect.x, rect.y + sunk, rect.width, rect.height - lip)
    paint.box(ui.surface, rect.union(face), theme.AMBER_DEEP if kind == "primary" else theme.WELL, radius)
    if kind == "primary":
        paint.box(ui.surface, face, theme.AMBER_BRIGHT if hot else theme.AMBER, radius, theme.AMBER_BRIGHT, line)
        return face, theme.INK
    paint.box(ui.surface, face, theme.HOVER if hot else theme.RAISED, radius, theme.AMBER if hot else theme.EDGE, line)
    return face, theme.TEXT
