"""A line of text that can be edited."""

from collections.abc import Callable

from pygame import Rect

from game.ui.kit import paint, theme
from game.ui.kit.frame import Ui, Widget


def entry(
    ui: Ui,
    rect: Rect,
    label: str,
    value: str,
    on_change: Callable[[str], object],
    *,
    id: str = "",
    hint: str = "",
    longest: int = 40,
) -> None:
    """`hint` shows while it is empty. The label is not drawn."""
    widget = ui.add(Widget(id or label, label, rect, on_click=lambda: None))
    editing = ui.attention.focus == widget.id
    edge = theme.AMBER if editing or ui.hot(widget) else theme.EDGE
    paint.box(ui.surface, rect, theme.WELL, ui.px(8), edge, ui.px(1))
    room = ui.inset(rect, 10, 3)
    if editing:
        from game.ui.kit.editor import LineEditor  # pygame_gui is slow to import

        editor = ui.attention.editor
        if not isinstance(editor, LineEditor) or not editor.suits(widget.id, room, value):
            editor = ui.attention.editor = LineEditor(ui, widget.id, room, value, longest)
        editor.on_change = on_change
        editor.draw(ui.surface)
    else:
        ui.label(value or hint, room, theme.BODY, theme.TEXT if value else theme.DISABLED)
