"""Keeps input that was meant for an animation, or for an earlier question, from playing a move."""

import pygame

from game.ui.kit.intents import Intent, is_press, means

GRACE = 0.3
"""Seconds after a skip in which a second, eager click or key does nothing."""
TAPPING = 1.0
"""Seconds between presses of Space that still count as one run of skipping."""


class Guard:
    def __init__(self) -> None:
        self.pressed_on: object = None
        """The answer that was open when the mouse button went down."""
        self._grace = self._tapping = 0.0

    def skipped(self) -> None:
        self._grace, self._tapping = GRACE, TAPPING

    def update(self, dt: float) -> None:
        self._grace -= dt
        self._tapping -= dt

    def stops(self, event: pygame.Event, answer: object) -> bool:
        eager = answer is not None and self._grace > 0
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.pressed_on = None if eager else answer
            return eager
        if answer is not None and self._tapping > 0 and is_press(event):
            self._tapping = TAPPING if means(event, Intent.SKIP) else 0.0
            eager = eager or means(event, Intent.SKIP)
        return eager and means(event, Intent.CONFIRM)
