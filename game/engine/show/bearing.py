"""Whom a happening bears on, as far as one viewer may know."""

from dataclasses import dataclass

from game.engine.show.presenter import Presenter
from game.rules.runtime.state import TURN, Happening
from game.rules.runtime.values import Thing, things_in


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


def bearing(presenter: Presenter, happening: Happening) -> Bearing:
    turn, named, decider, deed = presenter.state.slots[TURN], happening.details, None, False
    if happening.kind == "decided":
        decision, act, choices = named
        named = () if act.secret or decision.point.secret else choices
        decider, deed = decision.seat, decision.point.id in presenter.scenario.phases
    elif happening.kind == "said":
        named = named[:-1] if presenter.viewer.among(named[-1]) else ()
    seats = {_holder(presenter, thing) for thing in things_in(named) if presenter.viewer.sees(thing)}
    return Bearing(turn and turn.seat, frozenset(seat for seat in seats if seat is not None), decider, deed)


def _holder(presenter: Presenter, thing: Thing | None) -> int | None:
    """The seat that owns it, or whatever carries it. A space does not own what stands on it."""
    state = presenter.state
    while thing is not None:
        if owner := state.seat_of(thing):
            return owner.seat
        place = state.slots[thing.f_place]
        thing = None if place is None or place.role == "space" else place
    return None
