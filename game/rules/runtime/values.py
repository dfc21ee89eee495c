"""The values that rules handle, beside numbers, text, truth, none and lists (which are tuples).

Compiled rules read a field that never changes as `thing.c_NAME`, and one that may as `state.slots[thing.f_NAME]`.
"""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from game.tiled.board import Leg, Part, Placement, Space

Value = Any
FIXTURES = ("link", "part")
"""The roles that a scenario has only if it declares a kind of them."""
Rule = Callable[..., Any]
"""A compiled function. Its first argument is the state."""
new_tuple = tuple.__new__
"""Makes a named tuple from its class and a plain one, in half the time that its constructor takes."""


class Thing:
    """A seat, piece, space, pile or fixture. It never changes, and all matches share it: it only knows where its
    slots are. A fixture is a link or a part of a tile: pieces stand on it, but it is no space and never moves."""

    __slots__ = (
        "c_name", "drawn", "ends", "f_owner", "f_pieces", "f_place", "fixtures", "id", "kind", "kinds", "role", "seat",
        "slots", "space",
    )  # fmt: skip

    def __init__(self, id: str, name: str, role: str, kinds: tuple[str, ...], first_slot: int) -> None:
        self.id = id
        self.c_name = name
        self.role = role
        self.kinds = kinds
        self.kind = kinds[-1]
        self.f_place, self.f_pieces, self.f_owner = range(first_slot, first_slot + 3)
        self.slots: dict[str, int] = {}
        self.seat = -1
        self.space: Space | None = None
        self.drawn: Leg | Part | None = None
        """A fixture, as the map has it."""
        self.ends: tuple[Thing, ...] = ()
        """The spaces that a fixture belongs to."""
        self.fixtures: tuple[Thing, ...] = ()
        """Those of a space."""

    def __repr__(self) -> str:
        return self.id


class Route:
    """A way across the board. Routes from one search share their beginnings."""

    __slots__ = ("before", "c_cost", "c_end")

    def __init__(self, end: Thing, cost: int, before: "Route | None") -> None:
        self.c_end = end
        self.c_cost = cost
        self.before = before

    @property
    def c_spaces(self) -> tuple[Thing, ...]:
        """The spaces entered, in order."""
        spaces = []
        route = self
        while route.before is not None:
            spaces.append(route.c_end)
            route = route.before
        spaces.reverse()
        return tuple(spaces)

    @property
    def c_start(self) -> Thing:
        route = self
        while route.before is not None:
            route = route.before
        return route.c_end

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self.c_end is other.c_end and self.c_spaces == other.c_spaces

    def __hash__(self) -> int:
        return hash(self.c_end)


SIDES = ("north", "east", "south", "west")


class Door(NamedTuple):
    c_room: Thing
    side: int


class Site(NamedTuple):
    """One way to lay a room."""

    c_room: Thing
    placement: Placement


class Lookup(dict[Value, Value]):
    """A table of values by key. It is never changed once made."""

    def __hash__(self) -> int:  # type: ignore[override]
        return hash(frozenset(self.items()))


class Verbatim(str):
    """A part of a sentence that is shown as written, even if it is spelled like a term."""


def things_in(value: Value) -> Iterator[Thing]:
    """The value itself, or the things in a list or table."""
    if isinstance(value, Thing):
        yield value
    elif type(value) in (tuple, list, Lookup):
        for item in (*value, *value.values()) if type(value) is Lookup else value:
            yield from things_in(item)


def plain(value: Value, name: Callable[[Thing], Value] = lambda thing: thing.id) -> Value:
    """The value as JSON-ready data."""
    if isinstance(value, Thing):
        return name(value)
    if isinstance(value, Route):
        return [space.id for space in value.c_spaces]
    if isinstance(value, Door):
        return f"{value.c_room.id}.{SIDES[value.side]}"
    if isinstance(value, Site):
        at = value.placement
        return f"{at.floor}.{at.column}.{at.row}.{at.turns}"
    if isinstance(value, dict):
        return {str(plain(key, name)): plain(item, name) for key, item in value.items()}
    if isinstance(value, tuple | list | range):
        return [plain(item, name) for item in value]
    return value
