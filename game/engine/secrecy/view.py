"""All that a seat may know of a position, as JSON-ready data."""

from typing import Any

from game.engine.secrecy import Viewer
from game.rules.runtime.state import LAST_ROUND, ROUND, TURN, USED
from game.rules.runtime.values import Thing, Value, plain

HIDDEN = "?"


def view(viewer: Viewer) -> dict[str, Any]:
    state, scenario = viewer.board_in_sight(), viewer.scenario
    slots, world, hidden_slots = state.slots, scenario.world, viewer.hidden_slots()

    def name(thing: Thing) -> str:
        return thing.id if viewer.sees(thing) else HIDDEN

    def read(slot: int) -> Value:
        return HIDDEN if slot in hidden_slots else plain(slots[slot], name)

    things: dict[str, dict[str, Value]] = {}
    for thing in world.things.values():
        if viewer.sees(thing):
            entry = {"place": read(thing.f_place), "owner": read(thing.f_owner), "pieces": read(thing.f_pieces)}
            entry = {key: value for key, value in entry.items() if value}
            entry.update({field: read(slot) for field, slot in thing.slots.items()})
            if entry:
                things[thing.id] = entry
    decision, graph = state.decision, state.graph
    return {
        "scenario": scenario.id,
        "seat": viewer.seat,
        "options": {option: read(slot) for option, slot in scenario.settings.options.items()},
        "round": slots[ROUND],
        "last_round": slots[LAST_ROUND] or None,
        "turn": slots[TURN] and slots[TURN].seat,
        "used": read(USED),
        "to_act": decision and decision.seat,
        "asking": decision and decision.point.id,
        "result": state.result and {"winners": list(state.result.winners), "ending": state.result.ending},
        "state": {variable: read(slot) for variable, slot in world.state.items()},
        "things": things,
        "rooms": {room.id: [at.floor, at.column, at.row, at.turns] for room, at in graph.placed.items()},
        "links": [[join.a.id, join.b.id] for join in graph.joins],
    }
