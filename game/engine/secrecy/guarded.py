"""Lets a rule read the real position for as long as it reads only what one seat can see.

Every match that the seat could imagine has the same values there, so the rule gives what it would give in any of them.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple, NoReturn
from weakref import WeakKeyDictionary

from game.engine.secrecy.dealing import families
from game.engine.secrecy.viewer import Viewer
from game.rules.program.secrets import SecretField
from game.rules.runtime.state import USED, State
from game.rules.runtime.values import Lookup, Site, Thing, Value
from game.rules.scenario import Scenario


class SecretRead(Exception):
    """The rule has come to something that the seat cannot see."""


class Blank:
    """Stands in for a value that may be a secret."""

    def __iter__(self, *_: object) -> NoReturn:
        raise SecretRead

    __getitem__ = __contains__ = __eq__ = __ne__ = __hash__ = __iter__

    def __len__(self) -> int:
        raise SecretRead


class Backs(Blank):
    """Stands in for the pieces in a closed pile, which can only be counted."""

    def __init__(self, count: int) -> None:
        self._count = count

    def __len__(self) -> int:
        return self._count


class _Suspect(NamedTuple):
    """A slot that can hold a secret."""

    thing: Thing | None
    """What it belongs to."""
    field: SecretField | None
    delicate: bool
    """It may be a secret even while its thing lies in the open."""
    names: bool
    """It may name a hidden piece."""


@dataclass(frozen=True)
class Suspects:
    slots: dict[int, _Suspect]
    covers: frozenset[Thing]
    """The secret piles, and the pieces that may lie face down. All else is seen unless it lies in one of them."""
    staying: set[Thing | None]
    """What nothing can hide: None, the seats, the spaces that begin on the board, and the piles of all these."""


_SUSPECTS: WeakKeyDictionary[Scenario, Suspects] = WeakKeyDictionary()
_LISTS, _PLAIN = frozenset((tuple, list, Site)), frozenset((int, float, bool, str))


def suspects_of(scenario: Scenario) -> Suspects:
    return _SUSPECTS.get(scenario) or _SUSPECTS.setdefault(scenario, _suspects(scenario))


def _suspects(scenario: Scenario) -> Suspects:
    world, shown = scenario.world, scenario.presentation
    naming = {USED, *(slot for each in world.naming for slot in each.slots)}
    found = dict.fromkeys(naming, _Suspect(None, None, False, True))
    staying = {None, *world.graph.near, *(thing for thing in world.things.values() if thing.role == "seat")}
    staying.update([pile for pile in world.piles if world.slots[pile.f_place] in staying])
    for thing in world.things.values():
        for slot in (thing.f_place, thing.f_pieces, thing.f_owner, *thing.slots.values()):
            holds = slot == thing.f_pieces
            delicate = bool(shown.hidden_places) or (holds and thing in shown.secret_piles)
            names = slot in naming or (holds and bool(shown.face_down))
            if thing not in staying or (holds and (delicate or names)):
                found[slot] = _Suspect(thing, None, delicate, names)
    for field in shown.secret_fields:
        found[field.slot] = _Suspect(field.owner, field, True, True)
    return Suspects(found, frozenset([*shown.secret_piles, *shown.face_down]), staying)


class GuardedSlots(dict[int, Value]):
    """Stands in for a state's slots. Each is checked when it is first read, and raises SecretRead if it is a secret."""

    __slots__ = ("_asker", "_covers", "_real", "_sight", "_suspects")

    def __init__(self, scenario: Scenario, state: State, seat: int) -> None:
        suspects = suspects_of(scenario)
        self._suspects, self._covers, self._real = suspects.slots, suspects.covers, state.slots
        self._asker = scenario, state, seat
        self._sight: _Sight | None = None

    def __missing__(self, slot: int) -> Value:
        real = self._real
        value = real[slot]
        if slot in self._suspects:
            thing, field, delicate, names = self._suspects[slot]
            cover, covers = thing, self._covers
            while cover is not None and cover not in covers:
                cover = real[cover.f_place]
            if delicate or cover is not None:
                value = self._closely().read(slot, thing, field)
            if names and value and type(value) is not Backs and type(value) not in _PLAIN:
                self.check(value if type(value) is tuple else (value,))
        self[slot] = value
        return value

    def check(self, values: Iterable[Value]) -> None:
        """Raises SecretRead if one is, or holds, a thing that the seat cannot tell from others."""
        real, covers = self._real, self._covers
        for value in values:
            if isinstance(value, Thing):
                cover = value
                while cover is not None and cover not in covers:
                    cover = real[cover.f_place]
                if cover is not None and not self._closely().sees(value):
                    raise SecretRead
            elif type(value) in _LISTS:
                if not _PLAIN.issuperset(map(type, value)):
                    self.check(value)
            elif type(value) is Lookup:
                self.check((*value, *value.values()))

    def _closely(self) -> "_Sight":
        if self._sight is None:
            scenario, state, seat = self._asker
            self._sight = _Sight(scenario, State(state.slots, state.graph, 0), seat)
        return self._sight


class _Sight(Viewer):
    """Judges the slots of things that do not plainly lie in the open."""

    def __init__(self, scenario: Scenario, state: State, seat: int) -> None:
        super().__init__(scenario, state, seat)
        self._missing = self.missing() if scenario.presentation.hidden_places else ()
        self._certain: dict[tuple[Thing, int], bool] = {}

    def read(self, slot: int, thing: Thing | None, field: SecretField | None) -> Value:
        """Raises SecretRead if the slot is a secret. What it names is not checked."""
        value = self.state.slots[slot]
        if thing is not None:
            if slot == thing.f_place and self._can_only_be_in(value, thing):
                return value
            if not self.sees(thing) or (self._missing and self._tells_of_a_missing_piece(thing, slot)):
                raise SecretRead
            if slot == thing.f_pieces and self._is_closed(thing):
                return Backs(len(value))
        if field and not self.among(field.seen_by(self.state, thing)):
            raise SecretRead
        return value

    def _is_closed(self, place: Thing | None) -> bool:
        return place is not None and place in self._secret_piles and not self.sees_into(place)

    def _can_only_be_in(self, pile: Thing, piece: Thing) -> bool:
        """Whether it lies in a closed pile, and nothing that could be mistaken for it may be hidden elsewhere."""
        if not self._is_closed(pile):
            return False
        slots, family = self.state.slots, families(self.scenario)
        if (key := (pile, family.of[piece])) not in self._certain:
            apart = family.members[key[1]].isdisjoint
            self._certain[key] = (
                apart(self._face_down)
                and all(
                    other is pile or apart(slots[other.f_pieces]) or self.sees_into(other)
                    for other in self._secret_piles
                )
                and self.sees(pile)
            )
        return self._certain[key]

    def _tells_of_a_missing_piece(self, thing: Thing, slot: int) -> bool:
        return slot == thing.f_pieces if thing.space else slot == thing.f_place and thing in self._missing
