"""What widgets lie on: dark panels and parchment cards."""

from pygame import Rect

from game.ui.kit import paint, theme
from game.ui.kit.frame import Ui
from game.ui.kit.theme import Colour


def panel(ui: Ui, rect: Rect, pad: float = 12, edge: Colour | None = None, shadow: bool = False) -> Rect:
    """Returns the room inside it."""
    if shadow:
        paint.halo(ui.surface, rect.move(0, ui.px(4)), ui.px(20))
    paint.box(ui.surface, rect, theme.PANEL, ui.px(12), edge or theme.HOVER, ui.px(2 if edge else 1))
    return ui.inset(rect, pad)


def parchment(ui: Ui, rect: Rect, pad: float = 16, shadow: bool = True) -> Rect:
    """Returns the room inside it, on which the INK colours read."""
    if shadow:
        paint.halo(ui.surface, rect.move(0, ui.px(4)), ui.px(16))
    paint.box(ui.surface, rect, theme.PARCHMENT_SHADE, ui.px(10), theme.OUTLINE, ui.px(1.5))
    rule = ui.inset(rect, min(7, max(2, pad / 2)))
    paint.box(ui.surface, rule, theme.PARCHMENT, ui.px(6), theme.PARCHMENT_EDGE, ui.px(1))
    return ui.inset(rect, pad)
