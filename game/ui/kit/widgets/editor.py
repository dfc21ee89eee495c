"""Edits and draws the entry that has the focus: typing, input methods, the mouse and the clipboard."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Rect

from game.ui.kit import paint, text, theme
from game.ui.kit.frame import Ui
from game.ui.kit.intents import Intent, is_press, means, meant, with_command, with_shift
from game.ui.kit.theme import Colour
from game.ui.kit.widgets.text_edit import TextEdit

_MOVES = {Intent.LEFT: -1, Intent.RIGHT: 1}
_ERASES = {Intent.ERASE: -1, Intent.DELETE: 1}
_FOR_OTHERS = (
    *(Intent.NEXT_CONTROL, Intent.UP, Intent.DOWN, Intent.PAGE_UP, Intent.PAGE_DOWN),
    *(Intent.LIST_KEYS, Intent.MUTE, Intent.FULL_SCREEN),
)


class LineEditor:
    def __init__(self, ui: Ui, id: str, value: str, longest: int) -> None:
        self.id, self.edit, self._attention = id, TextEdit(value, longest), ui.attention
        self.on_change: Callable[[str], object] = lambda _: None
        self.on_submit: Callable[[], object] | None = None
        self._room, self._size, self._scrolled, self._selecting = Rect(), 1, 0, False
        self._composing, self._composing_at = "", 0
        """What an input method has not yet handed over, and its caret in that."""
        if ui.attention.editor is None or ui.attention.editor.id != id:
            self.edit.select_all()

    def handle(self, event: pygame.Event) -> bool:
        before = self.edit.value
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            self.edit.put(event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing, self._composing_at = text.clean(event.text), event.start
        elif is_press(event) and self._composing:  # the keys are the input method's
            self._composing = "" if means(event, Intent.BACK) else self._composing
        elif self.on_submit and means(event, Intent.SUBMIT):
            self.on_submit()
        elif self.on_submit and means(event, Intent.BACK):
            return False
        elif is_press(event) and not means(event, *_FOR_OTHERS):
            self._press(event)
        elif not self._point(event):
            return False
        if self.edit.value != before:
            self.on_change(self.edit.value)
        return True

    def _press(self, event: pygame.Event) -> None:
        edit, selecting, by_word = self.edit, with_shift(event), with_command(event)
        if means(event, Intent.SUBMIT, Intent.BACK):
            self._attention.focus = None
        elif means(event, Intent.SELECT_ALL):
            edit.select_all()
        elif means(event, Intent.COPY, Intent.CUT) and edit.selected:
            with suppress(pygame.error):  # another program may hold the clipboard; then nothing is cut
                pygame.scrap.put_text(edit.selected)
                if means(event, Intent.CUT):
                    edit.put("")
        elif means(event, Intent.PASTE):
            with suppress(pygame.error, UnicodeError):
                if pasted := pygame.scrap.get_text().strip("\r\n"):
                    edit.put(pasted)
        elif way := meant(event, _ERASES):
            edit.move(edit.caret if edit.selected else edit.beside(way, by_word), selecting=True)
            edit.put("")
        elif way := meant(event, _MOVES):
            way *= -1 if text.reads_leftwards(edit.value) else 1
            to_edge = edit.selected and not (selecting or by_word)
            edit.move(edit.span[way > 0] if to_edge else edit.beside(way, by_word), selecting)
        elif means(event, Intent.FIRST, Intent.LAST):
            edit.move(0 if means(event, Intent.FIRST) else len(edit.value), selecting)

    def _point(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEMOTION and self._selecting:
            self.edit.move(self._stop_at(event.pos[0]), selecting=True)
            return True
        self._selecting &= event.type != pygame.MOUSEBUTTONUP
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if not (pressed and self._room.collidepoint(event.pos)):
            return False
        clicks = getattr(event, "clicks", 1)  # pygame-ce counts them from 2.5.7
        self._selecting = clicks < 2
        self.edit.move(self._stop_at(event.pos[0]), with_shift())
        if clicks == 2:
            self.edit.select_word(self.edit.caret)
        elif clicks > 2:
            self.edit.select_all()
        return True

    def draw(self, ui: Ui, room: Rect, ground: Colour, ink: Colour) -> None:
        self._room, self._size, thickness = room, ui.px(theme.BODY.size), ui.px(2)
        shown, (first, last), at = self.edit.value, self.edit.span, self.edit.caret
        if self._composing:
            shown = shown[:first] + self._composing + shown[last:]
            last, at = first + len(self._composing), first + min(self._composing_at, len(self._composing))
        spans = text.spans(shown, theme.BODY.face, self._size)
        caret = _caret_at(spans, at)
        furthest = max(0, text.width(shown, theme.BODY.face, self._size) + thickness - room.width)
        self._scrolled = min(furthest, caret, max(self._scrolled, caret + thickness - room.width))
        line = Rect(room.x - self._scrolled, 0, 0, ui.line_height()).move_to(centery=room.centery)
        clip = ui.surface.get_clip()
        ui.surface.set_clip(room.clip(clip))
        for span in spans[first:last]:  # in a line of two directions, they may lie apart
            marked = Rect(line.x + min(span), line.y, max(span) - min(span), line.height)
            if self._composing:
                paint.fill(ui.surface, Rect(marked.x, marked.bottom - thickness, marked.width, thickness), ink)
            else:
                paint.fill(ui.surface, marked, paint.mix(ground, theme.AMBER, 0.4))
        letters = text.render(shown, theme.BODY.face, self._size, ink)
        ui.surface.blit(letters, letters.get_rect(midleft=line.midleft))
        ui.caret = Rect(line.x + caret, line.y, thickness, line.height)
        paint.fill(ui.surface, ui.caret, ink)
        ui.surface.set_clip(clip)

    def _stop_at(self, x: int) -> int:
        along, spans = x - self._room.x + self._scrolled, text.spans(self.edit.value, theme.BODY.face, self._size)
        return min(self.edit.stops(), key=lambda at: abs(_caret_at(spans, at) - along))


def _caret_at(spans: list[tuple[int, int]], at: int) -> int:
    """At the end of the letter before it, which is that letter's left if it reads leftwards."""
    return spans[at - 1][1] if at else spans[0][0] if spans else 0
