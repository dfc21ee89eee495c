"""What lies over every scene: the focus ring, a tooltip and a passing notice."""

from pygame import Rect

from game.ui.kit import paint, theme
from game.ui.kit.frame import Ui

TIP_DELAY = 0.35
TOP_LAYER = 1000


def draw_focus_and_tip(ui: Ui) -> None:
    attention = ui.attention
    ui.surface.set_clip(None)
    ui.layer = TOP_LAYER
    subject = ui.widget(attention.focus if attention.keyboard else attention.hover)
    if subject and attention.keyboard and subject.visible:
        ring = ui.inset(subject.visible, -3).clip(ui.rect)
        paint.box(ui.surface, ui.inset(ring, 1), None, ui.px(10), theme.OUTLINE, ui.px(3))
        paint.box(ui.surface, ring, None, ui.px(11), theme.FOCUS, ui.px(2.5))
    due = attention.rested >= TIP_DELAY and not attention.hushed
    if ui.asked_tip:
        _tip(ui, *ui.asked_tip)
    elif due and subject and (subject.reason or subject.tip):
        title = subject.label if subject.label != subject.tip else ""
        _tip(ui, title, subject.tip, subject.visible, subject.reason)
    elif due:
        for box in ui.texts:
            inside = subject and subject.active and subject.visible.colliderect(box.visible)
            if box.shortened and (inside or box.visible.collidepoint(ui.pointer)):
                _tip(ui, "", box.text, box.visible)
                break


def _tip(ui: Ui, title: str, text: str, beside: Rect, reason: str = "") -> None:
    every = ((title, theme.STRONG, theme.INK), (text, theme.BODY.sized(15), theme.INK))
    parts = [part for part in (*every, (reason, theme.STRONG.sized(15), theme.INK_RED)) if part[0]]
    if not parts:
        return
    pad, gap, screen = ui.px(11), ui.px(8), ui.inset(ui.rect, 6)
    widest = max(ui.text_width(line, style) for words, style, _ in parts for line in words.split("\n"))
    width = min(ui.px(320 if len(text) < 500 else 520), widest)
    heights = [min(ui.text_height(words, width, style), ui.px(560)) for words, style, _ in parts]
    card = Rect(0, 0, width + 2 * pad, sum(heights) + 2 * pad)
    # It goes to the first side where it hides neither its subject nor a button, nor what must stay in view.
    places = [
        card.move_to(midtop=(beside.centerx, beside.bottom + gap)),
        card.move_to(midbottom=(beside.centerx, beside.top - gap)),
        card.move_to(midleft=(beside.right + gap, beside.centery)),
        card.move_to(midright=(beside.left - gap, beside.centery)),
    ]
    buttons = [widget.visible for widget in ui.widgets if widget.on_click]
    card = min(
        (place.clamp(screen) for place in places),
        key=lambda place: (
            place.colliderect(beside),
            place.collidelist([ui.inset(rect, -12) for rect in ui.in_view]) >= 0,
            place.collidelist(buttons) >= 0,
        ),
    )
    paint.halo(ui.surface, card.move(0, ui.px(3)), ui.px(12))
    paint.box(ui.surface, card, theme.PARCHMENT, ui.px(7), theme.PARCHMENT_EDGE, ui.px(1))
    top = card.y + pad
    for (words, style, colour), height in zip(parts, heights, strict=True):
        ui.paragraph(words, Rect(card.x + pad, top, width, height), style, colour)
        top += height


def draw_notice(ui: Ui, message: str) -> None:
    width = min(ui.px(760), ui.text_width(message))
    words = Rect(0, 0, width, min(ui.text_height(message, width), ui.px(200)))
    words.midtop = ui.rect.centerx, ui.px(104)
    card = ui.inset(words, -20, -11)
    paint.halo(ui.surface, card, ui.px(16))
    paint.box(ui.surface, card, theme.RAISED, ui.px(10), theme.AMBER, ui.px(1.5))
    ui.paragraph(message, words, align="centre")
