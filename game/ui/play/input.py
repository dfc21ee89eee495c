"""Turns the input that no widget took into picks, skips and the play screen's commands."""

from collections.abc import Callable, Mapping

import pygame

from game.ui.board import Click
from game.ui.kit.intents import Intent, means, meant, with_shift
from game.ui.play.answering.focus import Focus
from game.ui.play.answering.guard import Guard
from game.ui.play.answering.pointing import BOARD, Pointing, choose
from game.ui.play.flow import Flow
from game.views.events import Compared, Rolled, is_read
from game.views.questions import PickKind

NUDGES = {Intent.LEFT: -1, Intent.DOWN: -1, Intent.RIGHT: 1, Intent.UP: 1}
MOVES = ("offer:", "word:", "way:", "spread:", "card:", "seat:")
"""How the ids of the widgets that make a pick begin."""


class PlayInput:
    def __init__(self, flow: Flow, commands: Mapping[Intent, Callable[[], object]]) -> None:
        self.app, self.flow, self.board, self._commands = flow.app, flow, flow.board, commands
        self.guard, self._pressed = Guard(), ""
        self.reading = False
        """The pointer has come to rest on a card or an announcement."""
        self.forget()

    def forget(self) -> None:
        """Drops the cursor, and what the pointer and the focus were on."""
        self.pointing = Pointing(self.board)
        self.focus = Focus(self.app, self.board, self.pointing)

    def update(self, dt: float) -> None:
        self.guard.update(dt)
        self.pointing.rested += dt
        if isinstance(event := self.flow.playback.event, Rolled | Compared) or is_read(event):
            self.pointing.hush()
        if self.pointing.odds.update(self.flow.answer):
            self.app.redraw()
        self.reading = self.reading and self.app.ui.attention.hover == "reading"

    def intercept(self, event: pygame.Event) -> bool:
        return self.guard.stops(event, self.flow.answer) or self._meant_as_skip(event)

    def _meant_as_skip(self, event: pygame.Event) -> bool:
        """Space also skips, so of the buttons that play a move it presses only the amber one."""
        focus = self.app.ui.attention.focus or ""
        chosen = means(event, Intent.SKIP) and focus.startswith(MOVES)
        if chosen and focus not in self.focus.amber and self.flow.answer:
            self.app.ui.attention.keyboard = True
            return True
        return False

    def handle(self, event: pygame.Event) -> bool:
        answer, ui = self.flow.answer, self.app.ui
        if self._key(event):
            return True
        under = ui.widget_at(ui.pointer)
        on_board = under is not None and under.id == BOARD
        for_board = on_board or event.type not in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEWHEEL)
        if for_board and (click := self.board.handle(event)):
            self._click(click, "")
            return True
        if event.type == pygame.MOUSEBUTTONUP and not on_board and event.button <= pygame.BUTTON_RIGHT:
            if under is not None and under.id == self._pressed:
                self._click(Click(None, event.button, event.pos), under.id)
            return True
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed = under.id if under else ""
        if event.type != pygame.MOUSEMOTION:
            return False
        self.reading = under is not None and under.id == "reading"
        moved = self.pointing.point_at(self.board.hit(event.pos) if on_board else None)
        if moved:
            ui.attention.keyboard = False
        if moved and answer:
            answer.refusal = ""
        return moved or self.board.dragging or (on_board and self.board.animating)

    def _key(self, event: pygame.Event) -> bool:
        flow, answer = self.flow, self.flow.answer
        if means(event, Intent.BACK) and answer and answer.back():
            return True
        if command := meant(event, self._commands):
            command()
        elif means(event, Intent.CONFIRM) and answer is None and flow.moving:
            self._skip()
        elif answer and answer.dial and answer.dial.kind is PickKind.NUMBER and (step := meant(event, NUDGES)):
            answer.dial.turn(step)
        elif means(event, Intent.CONFIRM) and answer and answer.dial and self.app.ui.attention.focus == "amount":
            answer.take(answer.dial.option)
        else:
            return False
        return True

    def board_key(self, event: pygame.Event) -> bool:
        return self.pointing.key(event, self.flow.answer, self.flow.playback.index, self.app.ui.attention.keyboard)

    def _skip(self) -> None:
        self.guard.skipped()
        self.flow.skip()

    def _click(self, click: Click, widget: str) -> None:
        """A click on the board, or on a `widget` that does nothing by itself."""
        answer = self.flow.answer
        self.pointing.hush()
        if answer is None:
            self._skip()
        elif answer is not self.guard.pressed_on:
            return
        elif click.button == pygame.BUTTON_RIGHT:
            answer.back()
        elif click.button == pygame.BUTTON_LEFT:
            kind, _, name = widget.partition(":")
            if click.target is not None:
                accepted = choose(click.target, answer, with_shift())
            else:
                accepted = kind not in ("card", "seat") or answer.point([name])
            if click.target is not None or not accepted:
                self.app.sounds.play("click" if accepted else "refuse")
