"""A line of text that can be edited."""

from collections.abc import Callable

from pygame import Rect

from game.files.fonts.letters import whole_letters
from game.ui.kit import paint, text, theme
from game.ui.kit.frame import Ui, Widget
from game.ui.kit.widgets.editor import LineEditor

ON_PANEL = (theme.WELL, theme.TEXT, theme.DISABLED)
ON_PARCHMENT = (theme.PARCHMENT_SHADE, theme.INK, theme.INK_MUTED)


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
    on_parchment: bool = False,
    on_submit: Callable[[], object] | None = None,
) -> None:
    """`hint` shows while it is empty. The label is not drawn. With `on_submit`, Enter calls that and Esc is the
    scene's; without, both only end the editing."""
    widget = ui.add(Widget(id or label, label, rect, on_click=lambda: None))
    value = whole_letters(text.clean(value), longest)
    editing = ui.attention.focus == widget.id
    ground, ink, faint = ON_PARCHMENT if on_parchment else ON_PANEL
    rest, lit = (theme.PARCHMENT_EDGE, theme.INK_RED) if on_parchment else (theme.EDGE, theme.AMBER)
    edge = lit if editing or ui.hot(widget) else rest
    paint.box(ui.surface, rect, ground, ui.px(8), edge, ui.px(1))
    room = ui.inset(rect, 10, 3)
    if editing:
        editor = ui.attention.editor
        if not isinstance(editor, LineEditor) or (editor.id, editor.edit.value) != (widget.id, value):
            editor = ui.attention.editor = LineEditor(ui, widget.id, value, longest)
        editor.on_change, editor.on_submit = on_change, on_submit
        editor.draw(ui, room, ground, ink)
    else:
        ui.label(value or hint, room, theme.BODY, ink if value else faint)
