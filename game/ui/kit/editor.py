"""Edits the focused entry's text with pygame_gui, which brings the caret, selection and the clipboard."""

from collections.abc import Callable
from functools import lru_cache

import pygame
from pygame import Rect
from pygame_gui import UIManager
from pygame_gui.elements import UITextEntryLine

from game.ui.kit import paint, text, theme
from game.ui.kit.frame import Ui
from game.ui.kit.theme import Colour

LEAVING_KEYS = (
    *(pygame.K_TAB, pygame.K_UP, pygame.K_DOWN, pygame.K_PAGEUP, pygame.K_PAGEDOWN),
    *(pygame.K_F1, pygame.K_F10, pygame.K_F11),
)


@lru_cache(maxsize=2)
def _themed(size: int, ground: Colour, ink: Colour) -> UIManager:
    colours = {
        "dark_bg": ground,
        "normal_text": ink,
        "selected_bg": theme.AMBER,
        "selected_text": theme.INK,
        "text_cursor": ink,
    }
    look = {
        "colours": {name: paint.hex_of(colour) for name, colour in colours.items()},
        "font": {"name": "sans", "size": str(size), "regular_path": str(text.font_file(theme.Face.SANS))},
        "misc": {"border_width": "0", "shadow_width": "0", "padding": "0,0"},
    }
    return UIManager((16384, 16384), {"text_entry_line": look}, enable_live_theme_updates=False)


class LineEditor:
    def __init__(self, ui: Ui, id: str, room: Rect, value: str, longest: int, ground: Colour, ink: Colour) -> None:
        self.id, self._room, self._attention = id, room.copy(), ui.attention
        self.on_change: Callable[[str], object] = lambda _: None
        self._gui = _themed(ui.px(theme.BODY.size), ground, ink)
        self._gui.clear_and_reset()
        self._line = UITextEntryLine(room, self._gui)
        self._line.set_text(value)  # `initial_text` would be looked up as a key to translate
        self._line.set_text_length_limit(longest)
        repeat = pygame.key.get_repeat()
        self._line.focus()
        pygame.key.set_repeat(*repeat)
        self._line.edit_position = len(value)
        self._line.select_range = [0, len(value)]
        self._line.cursor_has_moved_recently = True

    def suits(self, id: str, room: Rect, value: str) -> bool:
        return (id, room, value) == (self.id, self._room, self._line.get_text())

    def update(self, dt: float) -> bool:
        """True if it looks different now."""
        caret = self._line.cursor_on
        self._line.update(dt)
        return caret != self._line.cursor_on

    def handle(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE):
            self._attention.focus = None
            return True
        typed = event.type == pygame.TEXTINPUT or (event.type == pygame.KEYDOWN and event.key not in LEAVING_KEYS)
        pointed = event.type == pygame.MOUSEBUTTONDOWN and self._room.collidepoint(event.pos)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEMOTION):
            self._gui.mouse_position = event.pos
        if event.type == pygame.MOUSEMOTION:
            return self._line.selection_in_progress
        if not (typed or pointed or event.type == pygame.MOUSEBUTTONUP):
            return False
        before = self._line.get_text()
        self._line.process_event(event)
        if self._line.get_text() != before:
            self._line.rebuild()  # letters typed into an empty line are not drawn otherwise
            self.on_change(self._line.get_text())
        return bool(typed or pointed)

    def draw(self, surface: pygame.Surface) -> None:
        self._line.update(0)
        if self._line.image is not None:
            surface.blit(self._line.image, self._room, special_flags=pygame.BLEND_PREMULTIPLIED)
