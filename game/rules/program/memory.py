"""Keeps in `state.known` where each seat has seen pieces go that it can no longer see.

What is noted for a seat hangs only on what that seat saw, so it can tell it no secret.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import repeat

from game.rules.runtime.faults import FAULTS
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import ALL_SEATS, SEATS, State
from game.rules.runtime.values import Rule, Thing, Value, things_in

Seers = frozenset[int]
_NOBODY: Seers = frozenset()


def _seers(state: State, audience: Value) -> Seers:
    if not audience:
        return _NOBODY
    seats = state.slots[SEATS]
    if audience is True:
        return _all_of(len(seats))
    if isinstance(audience, Thing) and len(seats) > 1:
        seat = state.slots[audience.f_owner]
        return frozenset([seat.seat]) if seat in seats else _NOBODY
    found = frozenset([seat.seat for seat in map(state.seat_of, things_in(audience)) if seat and seat in seats])
    return found | {ALL_SEATS} if len(found) == len(seats) else found


@cache
def _all_of(players: int) -> Seers:
    return frozenset([*range(players), ALL_SEATS])


def _asking(state: State, rule: Rule, it: Thing | None) -> Seers:
    """It costs the rules no steps, and a fault in a `seen_by` is left for a view to report."""
    fuel, state.fuel = state.fuel, STEPS
    try:
        return _seers(state, rule(state, it))
    except FAULTS:
        return _NOBODY
    finally:
        state.fuel = fuel


@dataclass
class Memory:
    """The rules are compiled with its methods in them, and it is filled in afterwards."""

    piles: Mapping[Thing, Rule] = field(default_factory=dict)
    closed: frozenset[Thing] = frozenset()
    """The piles that are seen by nobody."""
    faces: Mapping[Thing, Rule] = field(default_factory=dict)
    backs: Mapping[Thing, object] = field(default_factory=dict)
    trails: Mapping[Thing, int] = field(default_factory=dict)
    """The slot of each piece's trail."""
    fickle: tuple[Thing, ...] = ()
    """The piles and pieces whose `seen_by` can change while nothing moves."""

    def _into(self, state: State, place: Thing | None) -> Seers | None:
        """Who can tell apart what lies there; None where nothing hides it."""
        found = None
        while place is not None:
            if place in self.closed:
                return _NOBODY
            holder = state.slots[place.f_place]
            if rule := self.piles.get(place) or self.faces.get(place):
                own = _asking(state, rule, holder if place.role == "pile" else place)
                found = own if found is None else found & own
            place = holder
        return found

    def _seeing(self, state: State, piece: Thing, into: Seers | None) -> Seers:
        seers = _seers(state, True) if into is None else into
        return seers & _asking(state, self.faces[piece], piece) if piece in self.faces else seers

    def moving(self, state: State, piece: Thing, origin: Thing | None, to: Thing | None) -> None:
        """Just before the piece moves."""
        if piece in self.trails and origin is not None and origin.space is not None:
            state.slots[self.trails[piece]] += (origin,)
        if origin is not None and to is not None and origin.space and to.space and piece not in self.faces:
            return
        if origin and origin is to and origin in self.closed and state.slots[origin.f_pieces][0] is piece:
            return
        before, after = self._into(state, origin), self._into(state, to)
        if before is None and after is None and piece not in self.faces and not state.known:
            return
        saw = _NOBODY if origin is None else self._seeing(state, piece, before)
        losing = saw if piece in self.faces else _NOBODY if after is None else saw - after
        if state.known:
            self._follow(state, piece, origin, to, (before, after, saw))
        if losing and to is not None:
            state.known = {**state.known, **dict.fromkeys([(piece, seat) for seat in losing])}

    def _follow(
        self,
        state: State,
        piece: Thing,
        origin: Thing | None,
        to: Thing | None,
        seers: tuple[Seers | None, Seers | None, Seers],
    ) -> None:
        slots, known, (before, after, saw) = state.slots, state.known, seers
        # All can tell which one goes if it lies in the open, or is drawn blind from the top.
        plain = origin is None or before is None or (not before and slots[origin.f_pieces][0] is piece)
        arrives = to is None or (after is None and piece not in self.faces)
        watching = _seers(state, True) if arrives or origin is None else saw
        gone = known.keys() & zip(repeat(piece), watching)
        changed: dict[tuple[Thing, int], frozenset[Thing]] = {}
        for (other, seat), places in known.items() if not plain or (origin and not arrives) else ():
            if places is None:
                if plain or seat in saw or slots[other.f_place] is not origin:
                    continue
            elif arrives or to in places or origin not in places or seat in saw:
                continue
            assert origin is not None
            unseen = not arrives and (piece in self.faces or seat not in (after or ()))
            further = [to] if to and unseen and self.backs.get(other) == self.backs.get(piece) else []
            if further or places is None:
                changed[other, seat] = frozenset([*(places or [origin]), *further])
        if gone or changed:
            state.known = fresh = {**known, **changed}
            for key in gone:
                del fresh[key]

    def shown(self, state: State, value: Value, audience: Value = True) -> None:
        """A card in a hand is then known to be there, but not which of them it is."""
        for piece in things_in(value):
            place = state.slots[piece.f_place]
            into = self._into(state, place)
            if place is not None and (into is not None or piece in self.faces):
                places = frozenset([place]) if into else None
                news = [(piece, seat) for seat in _seers(state, audience) - self._seeing(state, piece, into)]
                vague = [key for key in news if state.known.get(key, True) is not None]
                state.known = {**state.known, **dict.fromkeys(vague, places)}

    def shuffling(self, state: State, pile: Thing) -> None:
        slots, known = state.slots, state.known.items()
        if known:
            state.known = {key: places for key, places in known if pile not in (places or [slots[key[0].f_place]])}

    def looking(self, state: State) -> None:
        """At a decision, notes what is in sight now and may not be at the next."""
        known = state.known
        if news := [key for key in self._in_sight(state) if known.get(key, True) is not None]:
            state.known = {**known, **dict.fromkeys(news)}

    def _in_sight(self, state: State) -> Iterable[tuple[Thing, int]]:
        slots = state.slots
        for thing in self.fickle:
            place = thing if thing.role == "pile" else slots[thing.f_place]
            pieces = slots[thing.f_pieces] if place is thing else () if place is None else (thing,)
            into = self._into(state, place) if pieces else None
            yield from ((piece, seat) for piece in pieces for seat in self._seeing(state, piece, into))
