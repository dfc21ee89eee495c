"""Tells a person's own moments, and what touches a person, from what the bots do among themselves."""

from collections.abc import Collection
from enum import StrEnum

from game.engine.show import Bearing
from game.views.events import Ended, Event, Marched, Moved, Rolled, RoundBegan, Said, Shown, TurnBegan, is_grave


class Concern(StrEnum):
    OWN = "own"
    """A person's own dice, or what they have brought about in their own turn."""
    TOUCHES = "touches"
    """Someone else's doing, which bears on a person's figure, space, cards or traits, or which all must see."""
    NEITHER = "neither"


class Attention:
    """Follows the events in order. Dice and moves often name nobody, and so concern those whom the deed is about."""

    def __init__(self, people: Collection[int]) -> None:
        self._people = people
        self._about: frozenset[int] = frozenset()
        self._decider: int | None = None
        self._acted = self._apart = False
        """The seat whose turn it is has begun its deeds; and, before that, the game is dealing with someone else."""

    def follow(self, event: Event | None, bearing: Bearing) -> tuple[Concern, int | None]:
        """Also gives the person whom it concerns, if there is one."""
        self._note(event, bearing)
        actor = self._decider if bearing.turn is None else bearing.turn
        if event is None:
            return Concern.NEITHER, None
        if isinstance(event, Rolled) and event.seat in self._people:
            return Concern.OWN, event.seat
        if actor in self._people and not self._apart:
            return Concern.OWN, actor
        for seats in (bearing.seats, self._about):
            if touched := [seat for seat in self._people if seat in seats]:
                return Concern.TOUCHES, touched[0]
        grave = is_grave(event) and bool(bearing.seats)
        if isinstance(event, Ended) or (isinstance(event, Said) and (event.wait or event.private or grave)):
            return Concern.TOUCHES, None
        return Concern.NEITHER, None

    def _note(self, event: Event | None, bearing: Bearing) -> None:
        if isinstance(event, TurnBegan | RoundBegan):
            self._about, self._decider = frozenset(), None
            self._acted, self._apart = False, isinstance(event, RoundBegan)
        elif bearing.decider is not None:
            self._decider = bearing.decider
            self._about = (frozenset() if bearing.deed else self._about) | bearing.seats | {bearing.decider}
            self._acted |= bearing.deed
            self._apart &= bearing.turn not in (None, bearing.decider)
        elif isinstance(event, Shown):
            self._about, self._apart = self._about if self._acted else bearing.seats, False
        elif isinstance(event, Marched) or (bearing.spaces and not self._acted and not isinstance(event, Moved)):
            self._about = bearing.seats
            self._apart = not self._acted and bearing.turn is not None and bearing.turn not in bearing.seats
        elif isinstance(event, Said) and bearing.seats - {bearing.turn}:
            self._about = bearing.seats
        elif isinstance(event, Said) and bearing.seats:
            self._apart = False
