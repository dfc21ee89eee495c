"""Spreads costly drawing over frames."""

import time

SECONDS_PER_PIXEL = 0.8e-9
"""How long a frame may work, by the size of the window, before it puts off what can wait."""
BEHIND, MOST_BEHIND = 5, 9
"""A part that has been put off for so many frames gets one to itself: at first only one that begins in good time."""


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
        self._overdue = None

    def begin_drawing(self, may_lag: bool) -> None:
        self.may_lag = may_lag
        most = MOST_BEHIND if self.late else BEHIND
        self._overdue = next((part for part, frames in self._waited.items() if frames >= most), None)

    @property
    def late(self) -> bool:
        """Whether what can wait should be left for a later frame."""
        return self.may_lag and (self._overdue is not None or time.perf_counter() - self._start > self._allowed)

    def puts_off(self, part: object) -> bool:
        """Whether a part that is out of date should stay so in this frame."""
        if part is self._overdue or not self.late:
            return False
        self._waiting[part] = self._waited.get(part, 0) + 1
        return True
