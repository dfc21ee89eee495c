"""Whom and what a happening bears on, as far as one viewer may know."""

from dataclasses import dataclass

from game.engine.show.presenter import Presenter
from game.rules.runtime.state import TURN, Happening, State
from game.rules.runtime.values import FIXTURES, Thing, things_in


@dataclass(frozen=True)
class Taken:
    """A space has changed hands. None stands for no seat."""

    space: str
    loser: int | None
    taker: int | None


@dataclass(frozen=True)
class Bearing:
    turn: int | None
    """The seat whose turn it is."""
    seats: frozenset[int] = frozenset()
    """The seats that it names, or whose figures, spaces or cards it names."""
    decider: int | None = None
    """If it is a decision, who made it."""
    deed: bool = False
    """The decision is among a phase's actions, rather than a question along the way."""
    spaces: tuple[str, ...] = ()
    """Where on the board it is told to happen; for a move, the ends that lie on the board."""
    taken: tuple[Taken, ...] = ()
    words: str = ""
    """For a move across the board, which has no line of its own."""
    call: bool = False
    """The whole table has agreed to it, outside the rules."""


def bearing(presenter: Presenter, happening: Happening, before: State | None) -> Bearing:
    turn, named, decider, deed = presenter.state.slots[TURN], happening.details, None, False
    places: tuple[Thing | None, ...] = ()
    if happening.kind == "decided":
        decision, act, choices = named
        named = () if decision.hides(act) else choices
        decider, deed = decision.seat, decision.point.id in presenter.scenario.phases
    elif happening.kind == "said":
        named = named[:-1] if presenter.viewer.among(named[-1]) else ()
        places = named[3:4]
    elif happening.kind in ("moved", "marched"):
        places = named[1:3] if happening.kind == "moved" else named[:2]
    taken = () if before is None else _taken(presenter.state, before)
    seats = {_holder(presenter, thing) for thing in things_in(named) if presenter.viewer.sees(thing)}
    seats.update(change.loser for change in taken)
    spaces = tuple(place.id for place in places if place is not None and place.role == "space")
    words = _walk(presenter, happening) if happening.kind == "moved" and len(spaces) == 2 else ""
    known = frozenset(seat for seat in seats if seat is not None)
    return Bearing(turn and turn.seat, known, decider, deed, spaces, taken, words, happening.kind == "called")


def _holder(presenter: Presenter, thing: Thing | None) -> int | None:
    """The seat that owns it, or whatever carries it. A space does not own what stands on it."""
    state = presenter.state
    while thing is not None:
        if owner := state.seat_of(thing):
            return owner.seat
        place = state.slots[thing.f_place]
        thing = None if place is None or place.role in ("space", *FIXTURES) else place
    return None


def _taken(after: State, before: State) -> tuple[Taken, ...]:
    old, new = before.slots, after.slots
    return tuple(
        Taken(space.id, old[space.f_owner] and old[space.f_owner].seat, new[space.f_owner] and new[space.f_owner].seat)
        for space in after.graph.spaces
        if old[space.f_owner] is not new[space.f_owner]
    )


def _walk(presenter: Presenter, happening: Happening) -> str:
    """One of many spaces of the same name is not worth naming."""
    piece, _, target, route = happening.details
    alone = sum(space.c_name == target.c_name for space in presenter.state.graph.spaces) == 1
    if route is None:
        return presenter.say((piece, " goes to ", target, ".") if alone else (piece, " is moved."))
    steps = len(route.c_spaces)
    walked = f" moves {steps} space{'s' * (steps != 1)}"
    return presenter.say((piece, walked, ", to ", target, ".") if alone else (piece, walked, "."))
