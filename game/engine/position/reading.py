"""Sets a written position up. It may come from other rules, or from a stranger's save, so all of it is checked."""

from collections.abc import Mapping
from typing import Any

from game.engine.position.unfinished import open_decision, restore_stack
from game.engine.position.values import Gone, Position, Unfit, placement_of, thing_of, unpacked
from game.engine.position.writing import CLOCK
from game.files.problems import ScenarioError, Where
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.graph import Graph, Join, cell_of
from game.rules.runtime.limits import LARGEST_NUMBER
from game.rules.runtime.running import LAST_ROUND_ENDING
from game.rules.runtime.state import LAST_ROUND, ROUND, SEATS, TURN, USED, Result, State
from game.rules.runtime.values import Thing
from game.rules.scenario import Scenario


def restore(scenario: Scenario, state: State, position: Position, where: Where, *, listing: bool = True) -> None:
    """`state` is as it was before any rule ran; what the position leaves out stays so. Raises ScenarioError.

    Without `listing` no rule is run, and the decision is not opened.
    """
    try:
        exact = bool(position.get("exact"))
        state.graph = _in_order(_graph(scenario, position), position.get("neighbours", ()), exact)
        _places(scenario.world.things, state, position, exact)
        _values(scenario, state, position, exact)
        _memory(scenario.world.things, state, position)
        _ending_or_decision(scenario, state, position, listing)
    except Gone as gone:
        raise ScenarioError.at(where, f"{gone} is in use, and is no longer in the game") from None
    except Unfit as unfit:
        raise ScenarioError.at(where, str(unfit)) from None
    except FAULTS as error:
        found = scenario.fault(error, where)
        in_a_rule = found.problems[0].where != where
        writer = "a save holds" if "exact" in position else "the overlay writes"
        raise found if in_a_rule else ScenarioError.at(where, f"the position is not as {writer} it") from error


def _graph(scenario: Scenario, position: Position) -> Graph:
    things, graph = scenario.world.things, scenario.world.graph
    laid = {thing_of(id, things, "space"): placement_of(at) for id, at in position["laid"].items()}
    if scenario.board.kind.is_laid:
        laid |= {room: at for room, at in graph.placed.items() if room not in laid}
        graph = Graph({}, graph.joins, {}, {}, {})
    for room, at in laid.items():
        if at.floor not in scenario.board.floors:
            raise Unfit(f'{room.id} lies on the floor "{at.floor[:60]}", which the map no longer has')
        if other := graph.cells.get(cell_of(at)):
            raise Unfit(f"{room.id} would lie where {other.id} is")
        graph = graph.laying(room, at)
    ends = [(thing_of(a, things, "space"), thing_of(b, things, "space"), *rest) for a, b, *rest in position["links"]]
    return graph.linking(Join(a, b, str(kind), bool(one_way)) for a, b, kind, one_way in ends) if ends else graph


def _in_order(graph: Graph, neighbours: Any, exact: bool) -> Graph:
    """With each room's neighbours in the order given, if they are the same ones."""
    orders, near = dict(neighbours), dict(graph.near)
    if exact and list(orders) != [room.id for room in graph.placed]:
        raise ValueError
    for room in graph.placed if orders else ():
        beside = {other.id: other for other in near[room]}
        if sorted(order := orders.get(room.id, ())) == sorted(beside):
            near[room] = tuple(beside[id] for id in order)
        elif exact:
            raise Unfit(f"the neighbours of {room.id} are not those that its doors and links give")
    return Graph(near, graph.joins, graph.cells, graph.placed, graph.doors) if orders else graph


def _places(things: Mapping[str, Thing], state: State, position: Position, exact: bool) -> None:
    slots = state.slots
    out = [thing_of(id, things) for id in position["out"] if exact or id in things]
    places: dict[Thing, Thing | None] = dict.fromkeys(out)
    places |= dict.fromkeys(state.graph.placed)
    for id, held in position["holds"].items():
        if id not in things:
            raise Unfit(f"{str(held[0])[:60]} stands on {id[:60]}, which is now a wall or is gone")
        for piece in (thing_of(each, things) for each in held):
            if piece in places or piece in state.graph.near:
                raise Unfit(f"{piece.id} would be in two places")
            places[piece] = things[id]
    if any(
        thing.role not in ("piece", "space") and slots[thing.f_place] is not place for thing, place in places.items()
    ):
        raise ValueError
    holds: dict[Thing | None, list[Thing]] = {}
    for piece, place in places.items():
        slots[piece.f_place] = place
        holds.setdefault(place, []).append(piece)
    for thing in things.values():
        slots[thing.f_pieces] = (*holds.get(thing, ()), *(new for new in slots[thing.f_pieces] if new not in places))
    grounded: set[Thing | None] = {None}
    for piece in places:
        around, holder = set(), piece
        while holder not in grounded:
            if holder in around:
                raise Unfit(f"{holder.id} would be inside itself")
            around.add(holder)
            holder = slots[holder.f_place]
        grounded |= around


def _values(scenario: Scenario, state: State, position: Position, exact: bool) -> None:
    world, slots = scenario.world, state.slots

    def put(slot: int | None, data: Any, name: str) -> None:
        try:
            if slot is not None:
                slots[slot] = unpacked(data, world.things, thinning=not exact)
            elif exact:
                raise Unfit(f'"{name[:100]}" is nothing that the rules can change')
        except Gone as gone:
            raise Unfit(f"{name} is {gone}, which is now a wall or is gone") from None

    for name, slot in CLOCK.items():
        put(slot, position[name], name)
    for name, data in position["state"].items():
        put(world.state.get(name), data, name)
    for id, fields in position["fields"].items():
        if exact or id in world.things:
            thing = thing_of(id, world.things)
            for name, data in fields.items():
                put(thing.f_owner if name == "owner" else thing.slots.get(name), data, f"{id}.{name}")
    counts = all(type(slots[slot]) is int and 0 <= slots[slot] <= LARGEST_NUMBER for slot in (ROUND, LAST_ROUND))
    if not counts or type(slots[USED]) is not tuple:
        raise ValueError
    # Rules can make anything an owner, so a save may hold that. After an edit it is a sign of a seat that is gone.
    seats = (None, *scenario.world.kinds["seat"])
    owned = exact or all(slots[thing.f_owner] in seats for thing in world.things.values())
    if not exact and not (
        owned and slots[TURN] in (None, *slots[SEATS]) and all(slots[s.f_owner] is s for s in slots[SEATS])
    ):
        raise ValueError
    state.luck = abs(int(position["luck"][:16], 16))


def _memory(things: Mapping[str, Thing], state: State, position: Position) -> None:
    state.known = {
        (thing_of(id, things), int(seat)): frozenset([thing_of(place, things) for place in places]) or None
        for id, seat, places in position.get("known", ())
    }


def _ending_or_decision(scenario: Scenario, state: State, position: Position, listing: bool) -> None:
    if "ending" not in position:
        actor = thing_of(position["deciding"], scenario.world.things)
        restore_stack(scenario, state, position["under_way"])
        if listing:
            open_decision(scenario, state, actor, position.get("moves"))
    elif position["ending"] in (*scenario.presentation.endings, LAST_ROUND_ENDING):
        winners = {state.slots[SEATS][seat].seat for seat in position["winners"]}
        state.result = Result(tuple(sorted(winners)), position["ending"])
    else:
        raise Unfit("the game is over, by an ending that is no longer in the rules")
