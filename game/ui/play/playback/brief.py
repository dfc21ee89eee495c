"""Shares out the few seconds in which the bots' turns are played."""

ALL_TURNS, LEAST_TURN, LONGEST_TURN = 3.6, 0.65, 2.0
"""Seconds at the usual speed: for all the bots together, and the limits for one."""
STEP_SHARE, LEAST_STEP, LONGEST_STEP = 0.45, 0.07, 0.7
"""A step on the board takes this share of what the turn has left, within these limits."""
LONGEST_REST = 0.6
TOUCHING, TOUCH_SHARE, LEAST_TOUCH, LEAST_READING = 2.0, 0.45, 0.1, 1.6
"""What touches a person between two of their turns shares so many more seconds. Words to read keep the longer
limit, and are found again in the summary."""


class Allowance:
    """A turn's first steps are the slowest, and what it has left at its end goes on a look at the result."""

    def __init__(self, bots: int) -> None:
        self._turn = self._left = min(max(ALL_TURNS / max(bots, 1), LEAST_TURN), LONGEST_TURN)
        self._noticed, self._touching = False, TOUCHING

    def renew(self) -> None:
        """A person's turn begins."""
        self._touching = TOUCHING

    def for_a_person(self, seconds: float, read: bool) -> float:
        """How long to give an event that touches a person, and would usually take so long."""
        seconds = min(seconds, max(self._touching * TOUCH_SHARE, LEAST_READING if read else LEAST_TOUCH))
        self._touching -= seconds
        self.spend(seconds)
        return seconds

    @property
    def step(self) -> float:
        """The most that the next step on the board may take."""
        return min(max(self._left * STEP_SHARE, LEAST_STEP), LONGEST_STEP)

    def spend(self, seconds: float) -> None:
        self._left, self._noticed = self._left - seconds, True

    def end_turn(self) -> float:
        """Gives the length of the last look."""
        rest = min(self._left, LONGEST_REST) if self._noticed else 0.0
        self._left, self._noticed = self._turn, False
        return max(rest, 0.0)
