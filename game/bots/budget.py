"""Counts the work of one thought. It never reads a clock, so a seed gives the same game on any machine."""

from collections.abc import Iterator
from contextlib import contextmanager
from threading import current_thread, main_thread
from time import sleep

WORK_PER_DECISION = 30
"""Work is counted in moves scored. Playing one costs about as much as scoring this many."""
WORK_PER_SPACE = 10
"""A board that changes must be searched afresh."""
_BETWEEN_PAUSES = 400


class OutOfWork(Exception):
    """The thought must end with what it has found so far."""


class Budget:
    def __init__(self, limit: int) -> None:
        self.limit, self.spent = limit, 0
        self._pause_at = 0
        self._shares_python = current_thread() is not main_thread()

    @contextmanager
    def share(self, parts: int, of: int) -> Iterator[None]:
        """Within the block, only this much of what is left may be spent."""
        whole, self.limit = self.limit, self.spent + (self.limit - self.spent) * parts // of
        try:
            yield
        finally:
            self.limit = whole

    def spend(self, work: int) -> None:
        """Called before the work is done. Raises OutOfWork in place of passing the limit."""
        if self.spent + work > self.limit:
            raise OutOfWork
        self.spent += work
        if self._shares_python and self.spent >= self._pause_at:
            # Otherwise the thread that draws waits 5 ms for Python after each call that lets go of it.
            self._pause_at = self.spent + _BETWEEN_PAUSES
            sleep(0)
