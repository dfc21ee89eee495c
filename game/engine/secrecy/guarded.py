"""Lets a rule read the real position for as long as it reads only what one seat can see.

Every match that the seat could imagine has the same values there, so the rule gives what it would give in any of them.
"""

from typing import NoReturn
from weakref import WeakKeyDictionary

from game.engine.secrecy.dealing import families
from game.engine.secrecy.viewer import Viewer
from game.rules.program.secrets import SecretField
from game.rules.runtime.state import USED
from game.rules.runtime.values import Lookup, Site, Thing, Value
from game.rules.scenario import Scenario


class SecretRead(Exception):
    """The rule has come to something that the seat cannot see."""


class _Backs:
    """Stands in for the pieces in a closed pile, which can only be counted."""

    def __init__(self, count: int) -> None:
        self._count = count

    def __len__(self) -> int:
        return self._count

    def __iter__(self, *_: object) -> NoReturn:
        raise SecretRead

    __getitem__ = __contains__ = __eq__ = __ne__ = __hash__ = __iter__


Suspects = dict[int, tuple[Thing | None, SecretField | None]]
"""The slots that can ever hold a secret, each with the thing that it belongs to and the secret field that it is."""
_SUSPECTS: WeakKeyDictionary[Scenario, Suspects] = WeakKeyDictionary()


def _suspects(scenario: Scenario) -> Suspects:
    world = scenario.world
    naming = {USED, *(slot for each in world.naming for slot in each.slots)}
    found: Suspects = dict.fromkeys(naming, (None, None))
    for thing in world.things.values():
        stays = thing.role == "seat" or thing in world.graph.near
        for slot in (thing.f_place, thing.f_pieces, thing.f_owner, *thing.slots.values()):
            if not stays or slot == thing.f_pieces:
                found[slot] = thing, None
    for field in scenario.presentation.secret_fields:
        found[field.slot] = field.owner, field
    return _SUSPECTS.setdefault(scenario, found)


class GuardedSlots(dict[int, Value]):
    """Stands in for a state's slots. Each is checked when it is first read, and raises SecretRead if it is a secret."""

    __slots__ = ("_certain", "_missing", "_real", "_seen", "_suspects", "_viewer")

    def __init__(self, viewer: Viewer) -> None:
        scenario = viewer.scenario
        self._viewer, self._real = viewer, viewer.state.slots
        self._suspects = _SUSPECTS.get(scenario) or _suspects(scenario)
        self._missing = viewer.missing() if scenario.presentation.hidden_places else ()
        self._seen: set[Thing | None] = {None}
        self._certain: dict[tuple[Thing, int], bool] = {}

    def __missing__(self, slot: int) -> Value:
        value = self._real[slot]
        if slot in self._suspects:
            thing, field = self._suspects[slot]
            if thing is not None and thing not in self._seen:
                if slot == thing.f_place and self._can_only_be_in(value, thing):
                    return self.setdefault(slot, value)
                self.check(thing)
            if thing is not None and thing.role == "pile" and slot == thing.f_pieces and self._is_closed(thing):
                return self.setdefault(slot, _Backs(len(value)))
            if field and not self._viewer.among(field.seen_by(self._viewer.state, thing)):
                raise SecretRead
            if self._missing and thing and self._tells_of_a_missing_piece(thing, slot):
                raise SecretRead
            if value:
                self.check(value)
        self[slot] = value
        return value

    def _is_closed(self, place: Thing) -> bool:
        return place in self._viewer.scenario.presentation.secret_piles and not self._viewer.sees_into(place)

    def _can_only_be_in(self, pile: Thing | None, piece: Thing) -> bool:
        """Whether it lies in a closed pile, and nothing that could be mistaken for it may be hidden elsewhere."""
        if pile is None or not self._is_closed(pile):
            return False
        viewer, family = self._viewer, families(self._viewer.scenario).of
        if (key := (pile, family[piece])) not in self._certain:
            shown = viewer.scenario.presentation
            others = [other for other in shown.secret_piles if other is not pile and self._real[other.f_pieces]]
            hidden = [shown.face_down, *[self._real[other.f_pieces] for other in others if self._is_closed(other)]]
            alike = any(key[1] in map(family.__getitem__, pieces) for pieces in hidden)
            self._certain[key] = not alike and viewer.sees(pile)
        return self._certain[key]

    def _tells_of_a_missing_piece(self, thing: Thing, slot: int) -> bool:
        return slot == thing.f_pieces if thing.space else slot == thing.f_place and thing in self._missing

    def check(self, value: Value) -> None:
        """Raises SecretRead if it is, or holds, a thing that the seat cannot tell from others."""
        if isinstance(value, Thing):
            if value not in self._seen:
                if not self._viewer.sees(value):
                    raise SecretRead
                self._seen.add(value)
        elif type(value) in (tuple, list, Site):
            for item in value:
                self.check(item)
        elif type(value) is Lookup:
            self.check((*value, *value.values()))
