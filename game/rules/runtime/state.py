"""A position: one flat list of plain values, and a stack of unfinished rules."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from game.rules.runtime.decisions import Decision
from game.rules.runtime.graph import Graph
from game.rules.runtime.inline import inline
from game.rules.runtime.limits import STEPS, STEPS_PER_EVENT, Budget, spend
from game.rules.runtime.values import Thing, Value

ROUND, TURN, USED, SEATS, LAST_ROUND = range(5)
FIXED_SLOTS: tuple[Value, ...] = (0, None, (), (), 0)
ALL_SEATS = -1
Known = Mapping[tuple[Thing, int], frozenset[Thing] | None]
"""By a piece and a seat, or ALL_SEATS: the places of which it is known to be in one; None for its very spot."""
_NOTHING_KNOWN: Known = {}

Frame = tuple[Any, ...]
"""The name of a compiled function, where in it to go on, and its variables."""
Fate = Callable[[str, Sequence[Value], int], Sequence[int] | None]
"""Overrules chance. Given `roll`, `pick` or `shuffle`, the options and how many, it gives their indexes or None."""


@dataclass(frozen=True)
class Result:
    winners: tuple[int, ...]
    ending: str


@dataclass(frozen=True)
class Happening:
    """Something that the rules did, with the position just after it."""

    kind: str
    details: tuple[Value, ...]
    after: "State"


class State(Budget):
    __slots__ = (
        "answers", "decision", "drawn", "events", "explaining", "fate", "graph", "known", "luck", "picked", "readers",
        "result", "slots", "stack", "unwound", "value",
    )  # fmt: skip

    def __init__(self, slots: list[Value], graph: Graph, luck: int) -> None:
        self.slots = slots
        self.graph = graph
        self.luck = luck
        self.stack: list[Frame] = []
        self.decision: Decision | None = None
        self.result: Result | None = None
        self.known = _NOTHING_KNOWN
        """No rule reads it, and it is never changed in place."""
        # The rest is scratch for one run from a decision to the next.
        self.events: list[Happening] | None = None
        self.fate: Fate | None = None
        self.drawn: tuple[Value, ...] = ()
        self.picked = False
        """Whether any of those came from a `pick`."""
        self.unwound: list[Frame] = []
        self.value: Value = None
        self.fuel = STEPS
        self.readers: tuple[Thing, ...] | None = None
        """The seats for which text is being worded; None for all."""
        self.explaining = False
        """Whether `because` keeps its words."""
        self.answers: dict[Value, Value] | None = None
        """While a decision's hints are scored, what its long queries have given."""

    def copy(self) -> "State":
        twin = State(self.slots[:], self.graph, self.luck)
        twin.stack = self.stack[:]
        twin.decision = self.decision
        twin.result = self.result
        twin.known = self.known
        return twin

    def tell(self, kind: str, *details: Value) -> None:
        """Records an event, if anyone is watching."""
        if self.events is not None:
            spend(self, STEPS_PER_EVENT)
            self.events.append(Happening(kind, details, State(self.slots[:], self.graph, 0)))

    def space_of(self, thing: Thing | None) -> Thing | None:
        """The space that a thing is on, however it is carried."""
        while thing is not None and thing.space is None:
            thing = self.slots[thing.f_place]
        return thing

    def seat_of(self, thing: Thing | None) -> Thing | None:
        """The seat itself, or the seat that owns the thing."""
        return None if thing is None else self.slots[thing.f_owner]


def places(state: State, pieces: Sequence[Thing]) -> tuple[Thing, ...]:
    """The spaces that these pieces stand on. Those that are held, or out of the game, are left out."""
    slots, found = state.slots, []
    for piece in pieces:
        place = slots[piece.f_place]
        if place is not None and place.space is not None:
            found.append(place)
    return tuple(found)


@inline(
    "pieces, kind",
    "result = pieces if kind.issuperset(pieces) else () if kind.isdisjoint(pieces) else in_full(pieces, kind)",
)
def among(pieces: tuple[Thing, ...], kind: frozenset[Thing]) -> tuple[Thing, ...]:
    if kind.issuperset(pieces):
        return pieces
    return () if kind.isdisjoint(pieces) else tuple(filter(kind.__contains__, pieces))
