"""Limits how much of the telling goes into one frame. It is counted, not timed, so play is the same anywhere."""

from math import inf

EVENT, FIGHT, SHOWING, BOT_MOVE = 2, 4, 6, 6
"""What it takes to word an event, or how a fight stands; to put a table on the screen; and to make a move.
Laying out one space takes 1."""
A_SECOND = 60 * 24


class Effort:
    """A piece of work is begun while any is left, so each frame gets something done."""

    def __init__(self, seconds: float = 0) -> None:
        """Of a frame so long, so that a slow machine falls no further behind. With none, there is no limit."""
        self.seconds, self.left = seconds, A_SECOND * seconds or inf

    @property
    def spent(self) -> bool:
        return self.left <= 0

    @property
    def endless(self) -> bool:
        return self.left == inf

    def spend(self, work: float) -> None:
        self.left -= work
