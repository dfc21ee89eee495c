"""Edits the focused entry's text. pygame_gui's entry line brings the editing keys, selection and the clipboard.

It is drawn here, because pygame_gui 0.6.14 loses the caret on every other move, does not show letters typed into
an empty line, and fails on text of no width, such as a lone accent.
"""

from collections.abc import Callable
from functools import cache

import pygame
from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.ui.kit import paint, text, theme
from game.ui.kit.frame import Ui
from game.ui.kit.intents import Intent, is_press, means
from game.ui.kit.theme import Colour

PASSING = (Intent.NEXT_CONTROL, Intent.UP, Intent.DOWN, Intent.PAGE_UP, Intent.PAGE_DOWN)
PASSING_TOO = (Intent.LIST_KEYS, Intent.MUTE, Intent.FULL_SCREEN)


@cache
def _gui() -> UIManager:
    return UIManager(theme.CANVAS, enable_live_theme_updates=False)


class LineEditor:
    def __init__(self, ui: Ui, id: str, value: str, longest: int) -> None:
        self.id, self._attention = id, ui.attention
        self.on_change: Callable[[str], object] = lambda _: None
        self._room, self._size, self._scrolled, self._selecting = Rect(), 1, 0, False
        _gui().clear_and_reset()
        self._line = UITextEntryLine(Rect(0, 0, theme.CANVAS[0], 40), _gui())
        self._line.drawable_shape = None
        self._line.set_text(value)  # `initial_text` would be looked up as a key to translate
        self._line.set_text_length_limit(longest)
        repeat = pygame.key.get_repeat()
        self._line.focus()
        pygame.key.set_repeat(*repeat)
        if ui.attention.editor is None or ui.attention.editor.id != id:
            self._line.select_range = [0, len(value)]

    @property
    def value(self) -> str:
        return self._line.get_text()

    def handle(self, event: pygame.Event) -> bool:
        if means(event, Intent.SUBMIT, Intent.BACK):
            self._attention.focus = None
        elif event.type == pygame.TEXTINPUT or (is_press(event) and not means(event, *PASSING, *PASSING_TOO)):
            before = self.value
            self._line.process_event(event)
            if self.value != before:
                self.on_change(self.value)
        elif event.type == pygame.MOUSEBUTTONDOWN and self._room.collidepoint(event.pos):
            self._selecting = True
            self._point(event.pos[0], None)
        elif event.type == pygame.MOUSEMOTION and self._selecting:
            self._point(event.pos[0], self._line.select_range[0])
        else:
            self._selecting &= event.type != pygame.MOUSEBUTTONUP
            return False
        return True

    def draw(self, ui: Ui, room: Rect, ground: Colour, ink: Colour) -> None:
        self._room, self._size = room, ui.px(theme.BODY.size)
        caret, thickness = self._offset(self._line.edit_position), ui.px(2)
        furthest = max(0, self._offset(len(self.value)) + thickness - room.width)
        self._scrolled = min(furthest, caret, max(self._scrolled, caret + thickness - room.width))
        line = Rect(room.x - self._scrolled, 0, 0, ui.line_height()).move_to(centery=room.centery)
        start, end = sorted(map(self._offset, self._line.select_range))
        clip = ui.surface.get_clip()
        ui.surface.set_clip(room.clip(clip))
        paint.fill(ui.surface, Rect(line.x + start, line.y, end - start, line.h), paint.mix(ground, theme.AMBER, 0.4))
        letters = text.render(self.value, theme.BODY.face, self._size, ink)
        ui.surface.blit(letters, letters.get_rect(midleft=line.midleft))
        paint.fill(ui.surface, Rect(line.x + caret, line.y, thickness, line.height), ink)
        ui.surface.set_clip(clip)

    def _offset(self, index: int) -> int:
        return text.width(self.value[:index], theme.BODY.face, self._size)

    def _point(self, x: int, anchor: int | None) -> None:
        along = x - self._room.x + self._scrolled
        index = min(range(len(self.value) + 1), key=lambda each: abs(self._offset(each) - along))
        self._line.edit_position = index
        self._line.select_range = [index if anchor is None else anchor, index]
