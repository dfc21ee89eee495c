"""Shares out the few seconds in which the bots' turns are played."""

from game.views.events import Event, Marched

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
        self._owed = 0.0
        self._march: Event | None = None

    def begin_turn(self, own: bool) -> None:
        """It may be a person's `own`."""
        self._march = None
        if own:
            self._touching, self._owed = TOUCHING, 0.0

    def repeats(self, step: Event) -> bool:
        """Those who win a fight march the same way again, which is not worth a second look."""
        last, self._march = self._march, step if isinstance(step, Marched) else None
        return step == last

    def owe(self, seconds: float) -> None:
        """Time has gone on working out what to show, and the next steps make up for it."""
        self._owed += seconds
        self._left -= seconds

    def for_a_person(self, seconds: float, read: bool) -> float:
        """How long to give an event that touches a person, and would usually take so long."""
        seconds = min(seconds, max(self._touching * TOUCH_SHARE, LEAST_READING if read else LEAST_TOUCH))
        self._touching -= seconds
        self.spend(seconds)
        return seconds

    def step(self) -> float:
        """The most that the next step on the board may take."""
        usual = min(max((self._left + self._owed) * STEP_SHARE, LEAST_STEP), LONGEST_STEP)
        repaid = min(self._owed, usual - LEAST_STEP)
        self._owed -= repaid
        return usual - repaid

    def spend(self, seconds: float) -> None:
        self._left, self._noticed = self._left - seconds, True

    def end_turn(self) -> float:
        """Gives the length of the last look."""
        rest = min(self._left, LONGEST_REST) if self._noticed else 0.0
        self._owed = min(self._owed, max(0.0, -self._left), self._turn / 2)
        self._left, self._noticed = self._turn - self._owed, False
        return max(rest, 0.0)
