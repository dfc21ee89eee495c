"""One frame as it is drawn: the surface, the layout unit, and a record of every widget and text on it."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal, Protocol

import pygame
from pygame import Rect

from game.files.fonts.letters import RIGHT_TO_LEFT
from game.ui.kit import text as plain
from game.ui.kit import theme
from game.ui.kit.icons import icon
from game.ui.kit.intents import Intent
from game.ui.kit.theme import Colour, Style

Action = Callable[[], object]
Align = Literal["left", "centre", "right"]
SMALLEST_LABEL = 13
"""A label is not set smaller than this to make it fit."""


@dataclass
class Widget:
    id: str
    label: str
    rect: Rect
    on_click: Action | None = None
    reason: str = ""
    """Why it is greyed out; empty when it is not."""
    tip: str = ""
    intent: Intent | None = None
    """It is pressed by this, wherever the focus is."""
    on_key: Callable[[pygame.Event], bool] | None = None
    """Sees keys first while it has the focus."""
    on_drag: Callable[[tuple[int, int]], object] | None = None
    on_wheel: Callable[[float], object] | None = None
    focusable: bool = True
    selected: bool = False
    repeats: bool = False
    """It clicks again and again while it is held down."""
    visible: Rect = field(default_factory=Rect)
    """The part of it that is not scrolled out of sight."""
    scroller: str | None = None
    layer: int = 0

    @property
    def active(self) -> bool:
        return bool(self.on_click or self.on_drag or self.reason)


@dataclass(frozen=True)
class TextBox:
    text: str
    rect: Rect
    """Where its lines lie."""
    room: Rect
    """Where they were meant to fit."""
    visible: Rect
    shortened: bool
    colour: Colour
    scroller: str | None
    layer: int


class Editor(Protocol):
    """Edits the text of the entry that has the focus."""

    id: str

    def handle(self, event: pygame.Event) -> bool: ...


@dataclass
class Attention:
    """What outlasts a frame in one scene: focus, the pointer's doings and scroll positions, all by widget id."""

    keyboard: bool = False
    """The keyboard was used last, so the focus ring shows."""
    focus: str | None = None
    hover: str | None = None
    pressed: str | None = None
    held: float = 0.0
    """Seconds since the press."""
    rested: float = 0.0
    """Seconds since the hover or the focus moved."""
    hushed: bool = False
    """Something was just clicked, so no tooltip hides the result until the pointer or the focus moves on."""
    scroll: dict[str, int] = field(default_factory=dict)
    editor: Editor | None = None

    def tip_pending(self, delay: float) -> bool:
        return self.rested < delay and (self.focus if self.keyboard else self.hover) is not None

    def let_go(self) -> None:
        self.hover = self.pressed = None


class Ui:
    """Rectangles are in pixels; `px` turns layout units into pixels."""

    def __init__(
        self,
        surface: pygame.Surface,
        unit: float,
        attention: Attention,
        pointer: tuple[int, int],
        sound: Callable[[str], None],
    ) -> None:
        self.surface, self.unit, self.attention, self.pointer, self.sound = surface, unit, attention, pointer, sound
        self.rect = surface.get_rect()
        self.widgets: list[Widget] = []
        self.texts: list[TextBox] = []
        self.scroller: str | None = None
        self.layer = 0
        """Raise it before drawing something that is meant to lie over other widgets."""
        self.first_focus: str | None = None
        """The widget that has the focus while no other does."""
        self.asked_tip: tuple[str, str, Rect] | None = None
        self.in_view: list[Rect] = []
        """What a tooltip should leave uncovered."""
        self.caret: Rect | None = None
        """Where text is being typed, if it is."""
        self._ids: dict[str, Widget] = {}

    def px(self, units: float) -> int:
        return round(units * self.unit)

    def holds(self, width: float = 0, height: float = 0) -> bool:
        """Whether the window is at least so many layout units wide and high."""
        return self.rect.width >= self.px(width) and self.rect.height >= self.px(height)

    def inset(self, rect: Rect, across: float, down: float | None = None) -> Rect:
        return rect.inflate(-2 * self.px(across), -2 * self.px(across if down is None else down))

    def add(self, widget: Widget) -> Widget:
        """Registers a widget. An id that is taken gets a suffix."""
        while widget.id in self._ids:
            widget.id += "+"
        widget.rect = widget.rect.copy()
        widget.visible = widget.rect.clip(self.surface.get_clip())
        widget.scroller, widget.layer = self.scroller, self.layer
        self.widgets.append(widget)
        self._ids[widget.id] = widget
        return widget

    def add_again(self, widget: Widget) -> None:
        """Registers a widget of an earlier frame, just as it lay there."""
        while widget.id in self._ids:
            widget.id += "+"
        self.widgets.append(widget)
        self._ids[widget.id] = widget

    def widget(self, id: str | None) -> Widget | None:
        return self._ids.get(id or "")

    def widget_at(self, point: tuple[int, int]) -> Widget | None:
        """The topmost widget there, preferring one that can be used to one that only explains."""
        under = [w for w in reversed(self.widgets) if w.visible.collidepoint(point)]
        return max(under, key=lambda w: (w.layer, w.active, bool(w.tip)), default=None)

    def hot(self, widget: Widget) -> bool:
        """The pointer is over it, or the focus ring is on it."""
        return widget.id == (self.attention.focus if self.attention.keyboard else self.attention.hover)

    def focus(self, id: str | None) -> None:
        self.attention.focus, self.attention.rested = id, 0.0

    def tooltip(self, text: str, title: str = "", at: Rect | None = None) -> None:
        """Shows a tooltip in this frame, beside `at` or the pointer."""
        self.asked_tip = title, text, at or Rect(self.pointer, (self.px(14), self.px(20)))

    def finish(self) -> bool:
        """Settles hover and focus on the widgets as they now lie. True if the frame should be drawn again."""
        attention = self.attention
        before = attention.hover, attention.focus
        if self.widget(attention.focus) is None:
            attention.focus = self.first_focus if self.widget(self.first_focus) else None
        if attention.editor is not None and attention.editor.id != attention.focus:
            attention.editor = None
        under = self.widget_at(self.pointer)
        attention.hover = under.id if under else None
        return before != (attention.hover, attention.focus)

    def line_height(self, style: Style = theme.BODY) -> int:
        return int(style.size * plain.LINE_HEIGHT * self.unit)

    def text_width(self, text: str, style: Style = theme.BODY) -> int:
        return plain.width(text, style.face, self.px(style.size))

    def text_height(self, text: str, width: int, style: Style = theme.BODY) -> int:
        """The height of `text` when it is wrapped to `width`."""
        return len(plain.wrap(text, style.face, self.px(style.size), width)) * self.line_height(style)

    def label(
        self, text: str, rect: Rect, style: Style = theme.BODY, colour: Colour = theme.TEXT, align: Align = "left"
    ) -> Rect:
        """One line, centred in the height of `rect`. One that is too wide is set a little smaller, then shortened."""
        size, height = self.px(style.size), self.line_height(style)
        smallest = max(round(size * 0.82), min(size, self.px(SMALLEST_LABEL)))
        while size > smallest and plain.width(text, style.face, size) > rect.width:
            size -= 1
        line = plain.shorten(text, style.face, size, rect.width)
        top = rect.y + (rect.height - height) // 2
        return self._lines(text, (line,), rect, top, style, size, colour, align, line != text)

    def paragraph(
        self,
        text: str,
        rect: Rect,
        style: Style = theme.BODY,
        colour: Colour = theme.TEXT,
        align: Align = "left",
        middle: bool = False,
    ) -> Rect:
        """Wrapped text from the top of `rect`, or in its middle, shortened if it is too long. Returns where it lies.

        Unless it is centred, a paragraph that reads from right to left keeps to the right.
        """
        size, height = self.px(style.size), self.line_height(style)
        lines = plain.wrap(text, style.face, size, rect.width)
        most = max(1, rect.height // height)
        shortened = len(lines) > most
        if shortened:
            lines = (*lines[: most - 1], plain.shorten(lines[most - 1] + "…", style.face, size, rect.width))
        top = rect.y + ((rect.height - len(lines) * height) // 2 if middle else 0)
        return self._lines(text, lines, rect, top, style, size, colour, align, shortened)

    def picture(self, picture: pygame.Surface, rect: Rect) -> Rect:
        """Draws a surface in the middle of `rect`."""
        return self.surface.blit(picture, picture.get_rect(center=rect.center))

    def icon(self, name: str, rect: Rect, colour: Colour = theme.TEXT, size: float = 20) -> None:
        self.picture(icon(name, self.px(size), colour), rect)

    def _lines(
        self,
        text: str,
        lines: tuple[str, ...],
        room: Rect,
        top: int,
        style: Style,
        size: int,
        colour: Colour,
        align: Align,
        shortened: bool,
    ) -> Rect:
        clip, height = self.surface.get_clip(), self.line_height(style)
        places = []
        for index, line in enumerate(lines):
            width = plain.width(line, style.face, size)
            spare = room.width - width
            to_right = align == "right" or (line.startswith(RIGHT_TO_LEFT))
            left = room.x + (spare // 2 if align == "centre" else spare if to_right else 0)
            places.append(place := Rect(left, top + index * height, width, height))
            if place.colliderect(clip):
                letters = plain.render(line, style.face, size, colour)
                self.surface.blit(letters, (left, place.centery - letters.height // 2))
        whole = places[0].unionall(places[1:])
        if text:
            self.texts.append(
                TextBox(text, whole, room.copy(), whole.clip(clip), shortened, colour, self.scroller, self.layer)
            )
        return whole
