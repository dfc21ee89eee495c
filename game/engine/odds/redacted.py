"""A copy of a position with its secrets taken out, so that no odds can depend on one."""

from typing import NoReturn

from game.engine.secrecy import Viewer
from game.rules.runtime.state import State


class Secret(Exception):
    """A rule used something that the viewer may not know."""


class _Unknown:
    """Stands in for a secret. It can be copied, but not used."""

    def _refuse(self, *_: object) -> NoReturn:
        raise Secret

    __bool__ = __len__ = __iter__ = __contains__ = __getitem__ = __getattr__ = __index__ = _refuse
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __pos__ = __neg__ = __abs__ = _refuse
    __add__ = __radd__ = __sub__ = __rsub__ = __rtruediv__ = __rfloordiv__ = __rmod__ = _refuse
    __hash__ = object.__hash__


_UNKNOWN = _Unknown()


def redacted(viewer: Viewer) -> State:
    """As in an imagined match, a hidden piece's fields have their first values."""
    state, world = viewer.state, viewer.scenario.world
    position = State(state.slots[:], state.graph, 0)
    for thing in world.things.values():
        if not viewer.sees(thing):
            for slot in (thing.f_owner, *thing.slots.values()):
                position.slots[slot] = world.slots[slot]
            position.slots[thing.f_place] = position.slots[thing.f_pieces] = _UNKNOWN
        elif not viewer.sees_into(thing):
            position.slots[thing.f_pieces] = _UNKNOWN
    crowded = [state.slots[piece.f_place] for piece in viewer.face_down()]
    for place in (*crowded, *(state.graph.spaces if viewer.missing() else ())):
        position.slots[place.f_pieces] = _UNKNOWN
    for slot in viewer.hidden_slots():
        position.slots[slot] = _UNKNOWN
    return position
