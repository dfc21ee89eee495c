"""Decides when the fight screen is up, and how long each of its moments holds the table."""

import math
from collections.abc import Sequence

from game.host.story.concern import Concern
from game.host.story.feed import Cue
from game.host.story.fight import Fight, follow, under_way
from game.ui.play.playback.dice import TUMBLE
from game.views.events import Compared, Event, Fighting, Rolled, Said

LANDING, READING, RESULT, LEAST_RESULT = 0.25, 0.8, 1.3, 0.4
"""Seconds at the usual speed: dice lie still; a round's losses are read; and so is the end of a fight in which nobody
was asked, for less time with each such fight."""
TOP_PACE = 3.0


class FightWatch:
    def __init__(self, people: Sequence[int]) -> None:
        self._people = people
        self.fight: Fight | None = None
        self.event: Event | None = None
        """The last event that belonged to the screen."""
        self.thrown: Event | None = None
        """The event whose dice tumble while it holds the table."""
        self.aside: Rolled | None = None
        """A quiet roll since the last comparison, of which something has been said."""
        self._quiet: Rolled | None = None
        self.begun = 0
        """How many fights there have been."""
        self._open = self._joined = False
        self._unread = False
        self._glimpses = 0
        """Fights that have touched people since one of them last took part in one, or had a turn."""

    @property
    def shown(self) -> Fight | None:
        return self.fight if self._open else None

    @property
    def person(self) -> int | None:
        """The first who is a side of it."""
        seats = [side.fighter.seat for side in self.fight.sides] if self.fight else []
        return next((seat for seat in seats if seat in self._people), None)

    @property
    def joined(self) -> bool:
        """A person has been asked, or has rolled, in the fight that is shown."""
        return self._joined and self.shown is not None

    def resume(self, story: Sequence[Event]) -> None:
        """Takes up a fight that was under way when the match was saved or taken back."""
        if self.fight is None and (fight := under_way(story)):
            self.fight = fight
            self._open = self._joined = self.person is not None

    def join(self) -> None:
        """A person is being asked, or is to roll. If that is in a fight, it goes at their pace from now on."""
        self._glimpses = 0
        if self.fight and not self.fight.over:
            self._open = self._joined = True

    def close(self) -> None:
        if self.fight and self.fight.over:
            self.fight = None

    def follow(self, cue: Cue, more: bool, by_hand: bool = False) -> float | None:
        """Seconds at the usual speed for which the event holds the table, or None if it is not the screen's to show.
        There are `more` events before the next decision, and a person is to roll it `by_hand`."""
        before, event = self.fight, cue.event
        self.fight = fight = follow(before, event)
        if isinstance(event, Rolled) and event.quiet:
            self._quiet = event
        elif isinstance(event, Said) and fight and fight.compared and not fight.over:
            self.aside = self._quiet
        elif isinstance(event, Compared) or not (fight and fight.compared):
            self.aside = self._quiet = None
        if fight is None or fight is before:
            return None
        if not isinstance(event, Said) and (before is None or before.over):
            self._begin(fight, cue)
        self.event = event
        if by_hand:
            self.join()
        if not self._open:
            return None if isinstance(event, Said) and event.at else 0.0
        if fight.bare:
            return self._bare(event)
        if isinstance(event, Fighting):
            return self._ending(fight, more) if event.ends else self._reading(fight, more)
        return self._throw(fight, event)

    def _begin(self, fight: Fight, cue: Cue) -> None:
        seats = {side.fighter.seat for side in fight.sides} - {None}
        concerned = bool(seats.intersection(self._people)) if seats else cue.concern is not Concern.NEITHER
        self._open, self._joined, self._unread = concerned or not self._people, False, False
        self.begun += 1

    def _bare(self, event: Event | None) -> float:
        if not isinstance(event, Compared):
            return 0.0
        self.thrown, self._glimpses = event, self._glimpses + 1
        return (TUMBLE + RESULT) / min(TOP_PACE, 0.5 + 0.5 * self._glimpses)

    def _led(self, fight: Fight) -> bool:
        return self._joined or fight.left.fighter.seat in self._people

    def _throw(self, fight: Fight, event: Event | None) -> float:
        if isinstance(event, Rolled) or (isinstance(event, Compared) and event.left.sum is None):
            self.thrown, self._unread = event, isinstance(event, Compared)
            return (TUMBLE + LANDING) / self._pace(fight) if self._led(fight) else 0.0
        return 0.0

    def _reading(self, fight: Fight, more: bool) -> float:
        unread, self._unread = self._unread, False
        return READING / self._pace(fight) if unread and more and self._led(fight) else 0.0

    def _pace(self, fight: Fight) -> float:
        """A long fight gathers speed."""
        return min(TOP_PACE, 1 + 0.4 * max(0, fight.rounds - 1))

    def _ending(self, fight: Fight, more: bool) -> float:
        """An attacker whose turn goes on needs no button: the screen stays until they do something."""
        if fight.left.fighter.seat in self._people and not more:
            return 0.0
        if self._joined:
            return math.inf
        self._glimpses += 1
        return max(LEAST_RESULT, RESULT / self._glimpses)
