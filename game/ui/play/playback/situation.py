"""What the events so far have left in view: the last roll and where the action is."""

from collections.abc import Sequence
from itertools import takewhile

from game.views.events import Compared, Event, Marched, Moved, Rolled, Said, Shown, TurnBegan
from game.views.index import TableIndex, seat_id


def _dice(event: Event | None) -> Rolled | Compared | None:
    return event if isinstance(event, Compared) or (isinstance(event, Rolled) and not event.quiet) else None


class Situation:
    def __init__(self, story: Sequence[Event], shared: bool) -> None:
        """On a `shared` screen, private news marks no place."""
        self._shared = shared
        this_turn = takewhile(lambda event: not isinstance(event, TurnBegan), reversed(story))
        self.last_roll = next(filter(None, map(_dice, this_turn)), None)
        self.action: str | None = None
        """The space or piece where something last happened, which dice should not cover."""
        self.locus: tuple[str, ...] = ()
        """The ends of this turn's last march, or else the space that was last spoken of."""

    def clear_away(self) -> None:
        """Puts by the game's own dice, which have had their effect."""
        if isinstance(self.last_roll, Rolled) and self.last_roll.seat is None:
            self.last_roll = None

    def follow(self, event: Event | None, index: TableIndex) -> None:
        if not (isinstance(event, Said) and event.private and self._shared):
            self._locate(event, index)
        if isinstance(event, Shown):
            self.clear_away()
            self.last_roll = None if isinstance(self.last_roll, Compared) else self.last_roll
        if isinstance(event, Marched) and (event.target != self.action or isinstance(self.last_roll, Rolled)):
            self.last_roll = None  # but not as a fight's winners move in
        if isinstance(event, TurnBegan):
            self.last_roll = None
            self.action = None if event.seat is None else index.anchor(seat_id(event.seat))
        elif isinstance(event, Moved | Marched) and event.target in index.table.spaces:
            self.action = event.target
        elif dice := _dice(event):
            self.last_roll = dice

    def _locate(self, event: Event | None, index: TableIndex) -> None:
        if isinstance(event, TurnBegan | Shown):
            self.locus = ()
        elif isinstance(event, Marched):
            self.locus = event.origin, event.target
        elif isinstance(event, Said) and event.at and event.at in index.table.spaces.keys() - self.locus[-1:]:
            at: str = event.at
            self.locus, self.action = (at,), at
