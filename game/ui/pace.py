"""Spreads costly drawing over frames."""

import math
import time

SECONDS_PER_PIXEL = 0.8e-9
"""How long a frame may work, by the size of the window, before it puts off what can wait."""
BEHIND, MOST_BEHIND = 4, 12
"""A part that has been put off for so many frames gets the next that has time for it; and then the next of all."""


class Pace:
    """While play runs on by itself, a part of the screen may follow a few frames behind the rest."""

    def __init__(self) -> None:
        self.may_lag = False
        self._start = self._allowed = 0.0
        self._waited: dict[object, int] = {}
        self._waiting: dict[object, int] = {}
        self._overdue: object = None

    def begin(self, pixels: int) -> None:
        self._start, self._allowed = time.perf_counter(), SECONDS_PER_PIXEL * pixels
        self._waited, self._waiting = self._waiting, {}
        self._overdue = next((part for part, frames in self._waited.items() if frames >= BEHIND), None)

    @property
    def late(self) -> bool:
        """Whether what can wait should be left for a later frame."""
        return self.may_lag and (self._overdue is not None or self._spent > 1)

    @property
    def _spent(self) -> float:
        """As a share of what is allowed."""
        return (time.perf_counter() - self._start) / self._allowed if self._allowed > 0 else math.inf

    def puts_off(self, part: object) -> bool:
        """Whether a part that is out of date should stay so in this frame."""
        its_turn = part is self._overdue and (self._spent < 2 or self._waited[part] >= MOST_BEHIND)
        if its_turn or not self.late:
            return False
        self._waiting[part] = self._waited.get(part, 0) + 1
        return True
