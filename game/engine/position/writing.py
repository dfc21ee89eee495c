"""Writes a position out."""

import json
from hashlib import sha256
from itertools import compress, count
from operator import is_not
from typing import Any

from game.engine.position.unfinished import moves_digest, packed_frame
from game.engine.position.values import Position, packed, packed_placement
from game.rules.runtime.state import LAST_ROUND, ROUND, TURN, USED, State
from game.rules.runtime.values import Thing
from game.rules.scenario import Scenario

CLOCK = {"round": ROUND, "current": TURN, "used": USED, "last_round": LAST_ROUND}
_DIGESTED = (
    *CLOCK, "state", "holds", "out", "fields", "laid", "links", "neighbours", "luck", "ending", "winners", "deciding",
    "under_way",
)  # fmt: skip
"""Saves hold digests of just these keys, so one that is added to a position later is not added here."""


def written(scenario: Scenario, state: State, *, briefly: bool = False, exact: bool = False) -> Position:
    """`briefly` leaves out what still has its first value. A space's fields are always left out then, so that they
    follow the map."""
    world, slots, graph = scenario.world, state.slots, state.graph
    touched = compress(count(), map(is_not, slots, world.slots))
    changed = {slot for slot in touched if not _identical(slots[slot], world.slots[slot])}

    def fields(thing: Thing) -> dict[str, Any]:
        brief = briefly or thing.role == "space" or thing.drawn is not None
        if brief and thing.f_owner not in changed and changed.isdisjoint(thing.slots.values()):
            return {}
        own = {"owner": thing.f_owner, **thing.slots}
        return {name: packed(slots[slot]) for name, slot in own.items() if not brief or slot in changed}

    things = world.things.values()
    loose = [thing for thing in things if thing.role in ("piece", "space") and thing not in graph.near]
    position = {
        **{name: packed(slots[slot]) for name, slot in CLOCK.items()},
        "state": {name: packed(slots[slot]) for name, slot in world.state.items() if not briefly or slot in changed},
        "holds": {thing.id: packed(slots[thing.f_pieces]) for thing in things if slots[thing.f_pieces]},
        "out": [
            thing.id for thing in loose if slots[thing.f_place] is None and (not briefly or thing.f_place in changed)
        ],
        "fields": {thing.id: own for thing in things if (own := fields(thing))},
        "laid": {room.id: packed_placement(at) for room, at in graph.placed.items()},
        "links": [[j.a.id, j.b.id, str(j.kind), bool(j.one_way)] for j in graph.joins[len(world.graph.joins) :]],
        "luck": f"{state.luck:x}",
    }
    if state.result is not None:
        position |= {"ending": state.result.ending, "winners": list(state.result.winners)}
    elif state.decision is not None:
        frames = [packed_frame(scenario, frame, exact) for frame in state.stack]
        position |= {"deciding": state.decision.actor.id, "under_way": frames}
    return position


def _identical(one: Any, other: Any) -> bool:
    """1, 1.0 and true are equal, as are two routes at different costs, but rules can tell them apart."""
    return one == other and repr(packed(one)) == repr(packed(other))


def exactly(scenario: Scenario, state: State) -> Position:
    """All that the future of a match hangs on. It runs no rule, so another thread may do it."""
    position = written(scenario, state, briefly=True, exact=True)
    position["out"].sort()
    position |= {"exact": True, "neighbours": neighbours(state)}
    if state.known:
        position["known"] = sorted(
            [piece.id, seat, sorted(place.id for place in places or ())]
            for (piece, seat), places in state.known.items()
        )
    if state.decision is not None and state.slots[LAST_ROUND]:
        position["moves"] = moves_digest(state.decision.groups)
    return position


def neighbours(state: State) -> list[Any]:
    """Their order hangs on the order in which rooms were laid and linked, and decides ties between routes."""
    return [[room.id, packed(state.graph.near[room])] for room in state.graph.placed]


def digest(position: Position) -> str:
    """Of an exact position."""
    text = json.dumps([position.get(key) for key in _DIGESTED], sort_keys=True, separators=(",", ":"))
    return sha256(text.encode()).hexdigest()[:16]
