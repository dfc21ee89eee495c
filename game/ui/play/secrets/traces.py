"""Clears from the screen what a person leaves there while they have it to themselves."""

import math

import pygame

from game.ui import kit
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.board.viewport import Sight

NEAR = 60
"""Layout units around the place where the pointer was left."""


class Traces:
    def __init__(self, app: App) -> None:
        self.app = app
        self._before: Sight | None = None
        self._left_at: tuple[int, int] | None = None
        self._attention_due = False

    def begin(self, board: BoardView) -> None:
        self._before = self._before or board.sight

    def end(self, board: BoardView) -> bool:
        """Puts the view back as everyone last saw it, and takes the pointer away. False if nobody had the screen."""
        if self._before is None:
            return False
        board.return_to(self._before)
        self._before, self._left_at, self._attention_due = None, self.app.park_pointer(), True
        return True

    def clear_attention(self, ui: kit.Ui) -> None:
        """The focus and the scroll positions can be reached only while the play screen is being drawn."""
        if self._attention_due and ui is self.app.ui:
            self._attention_due, attention = False, ui.attention
            attention.let_go()
            attention.focus, attention.rested = None, 0.0
            attention.scroll.clear()

    def stops(self, event: pygame.Event) -> bool:
        """Not every system lets the pointer be moved, so a nudge where it was left lights nothing."""
        if self._left_at is None or event.type not in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            return False
        if event.type == pygame.MOUSEMOTION and math.dist(event.pos, self._left_at) < self.app.ui.px(NEAR):
            self.app.park_pointer()
            return True
        self._left_at = None
        return False
