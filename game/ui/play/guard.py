"""Keeps input that was meant for an animation, or for an earlier question, from playing a move."""

import pygame

from game.ui.kit.input import ARROWS

GRACE = 0.3
"""Seconds after a skip in which a second, eager click or key does nothing."""
REPEATING = (*ARROWS, pygame.K_TAB, pygame.K_COMMA, pygame.K_PERIOD, pygame.K_PLUS, pygame.K_EQUALS, pygame.K_MINUS)


class Guard:
    def __init__(self) -> None:
        self.pressed_on: object = None
        """The answer that was open when the mouse button went down."""
        self._grace = 0.0
        self._held: set[int] = set()

    def skipped(self) -> None:
        self._grace = GRACE

    def update(self, dt: float) -> None:
        self._grace -= dt

    def forget_keys(self) -> None:
        self._held.clear()

    def stops(self, event: pygame.Event, answer: object) -> bool:
        eager = answer is not None and self._grace > 0
        if event.type == pygame.KEYUP:
            self._held.discard(event.key)
        elif event.type == pygame.KEYDOWN and event.key not in REPEATING:
            repeat = event.key in self._held
            self._held.add(event.key)
            return repeat or eager
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self.pressed_on = None if eager else answer
            return eager
        return False
