"""Tells a person's own moments, and what touches a person, from what the bots do among themselves."""

from collections.abc import Collection
from enum import StrEnum

from game.engine.show import Bearing
from game.views.events import Ended, Event, Marched, Rolled, RoundBegan, Said, Shown, TurnBegan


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
        self._apart = False
        """The game's own forces are on the march, whoever's turn it is."""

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
        if isinstance(event, Ended) or (isinstance(event, Said) and (event.wait or event.private)):
            return Concern.TOUCHES, None
        return Concern.NEITHER, None

    def _note(self, event: Event | None, bearing: Bearing) -> None:
        if isinstance(event, TurnBegan | RoundBegan):
            self._about, self._decider, self._apart = frozenset(), None, isinstance(event, RoundBegan)
        elif bearing.decider is not None:
            self._decider = bearing.decider
            self._about = (frozenset() if bearing.deed else self._about) | bearing.seats | {bearing.decider}
            self._apart = bearing.turn is not None and bearing.decider != bearing.turn and self._apart
        elif isinstance(event, Marched):
            self._about, self._apart = bearing.seats, bearing.turn not in bearing.seats and self._decider is None
        elif isinstance(event, Said | Shown) and bearing.seats - {bearing.turn}:
            self._about = bearing.seats
