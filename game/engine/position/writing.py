"""Writes a position out."""

from typing import Any

from game.engine.position.unfinished import packed_frame
from game.engine.position.values import Position, packed, packed_placement
from game.rules.runtime.state import LAST_ROUND, ROUND, TURN, USED, State
from game.rules.runtime.values import Thing
from game.rules.scenario import Scenario

CLOCK = {"round": ROUND, "current": TURN, "used": USED, "last_round": LAST_ROUND}


def written(scenario: Scenario, state: State, *, briefly: bool = False) -> Position:
    """`briefly` leaves out what still has its first value. A space's fields are always left out then, so that they
    follow the map."""
    world, d, graph = scenario.world, state.d, state.graph

    def told(slot: int, brief: bool) -> bool:
        return not brief or d[slot] != world.slots[slot]

    def fields(thing: Thing) -> dict[str, Any]:
        slots, brief = {"owner": thing.f_owner, **thing.slots}, briefly or thing.role == "space"
        return {name: packed(d[slot]) for name, slot in slots.items() if told(slot, brief)}

    things = world.things.values()
    loose = [thing for thing in things if thing.role in ("piece", "space") and thing not in graph.near]
    position = {
        **{name: packed(d[slot]) for name, slot in CLOCK.items()},
        "state": {name: packed(d[slot]) for name, slot in world.state.items() if told(slot, briefly)},
        "holds": {thing.id: packed(d[thing.f_pieces]) for thing in things if d[thing.f_pieces]},
        "out": [thing.id for thing in loose if d[thing.f_place] is None and told(thing.f_place, briefly)],
        "fields": {thing.id: own for thing in things if (own := fields(thing))},
        "laid": {room.id: packed_placement(at) for room, at in graph.placed.items()},
        "links": [[j.a.id, j.b.id, str(j.kind), bool(j.one_way)] for j in graph.joins[len(world.graph.joins) :]],
        "luck": f"{state.luck:x}",
    }
    if state.result is not None:
        position |= {"ending": state.result.ending, "winners": list(state.result.winners)}
    elif state.decision is not None:
        frames = [packed_frame(scenario.unit, frame) for frame in state.stack]
        position |= {"deciding": state.decision.actor.id, "under_way": frames}
    return position
