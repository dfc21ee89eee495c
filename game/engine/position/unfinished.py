"""The rules that are under way, and the open decision, as plain data and back."""

from hashlib import sha256
from typing import Any

from game.engine.position.stops import Address, addresses
from game.engine.position.values import Gone, Unfit, packed, unpacked
from game.rules.program.outline import Outline, Stop
from game.rules.runtime.decisions import Decision, Group, Point
from game.rules.runtime.limits import MOVES, STEPS, UNFINISHED_RULES, RuleFault
from game.rules.runtime.state import LAST_ROUND, SEATS, Frame, State
from game.rules.runtime.values import Thing, Value
from game.rules.scenario import Scenario

_TRIES = 4


def packed_frame(scenario: Scenario, frame: Frame, exact: bool = False) -> dict[str, Any]:
    if frame[0] == "run_phase":
        _, _, point, me, done = frame
        return {"phase": point.id, "to": packed(me), "over": bool(done)}
    outline, stop, values = _opened(scenario, frame)
    alike = [other for other in outline.stops if other.at == stop.at]
    loosely = {"rule": outline.title, "at": [stop.at, alike.index(stop) + 1, len(alike)]}
    return {
        **(addresses(scenario).of[frame[0], stop.block]._asdict() if exact else loosely),
        "with": {name.removeprefix("v_"): packed(values[name]) for name in stop.variables},
        "loops": [packed(values[name]) for name in stop.counters],
    }


def _opened(scenario: Scenario, frame: Frame) -> tuple[Outline, Stop, dict[str, Value]]:
    outline = scenario.outlines[frame[0]]
    stop = next(stop for stop in outline.stops if stop.block == frame[1])
    return outline, stop, dict(zip(outline.kept, frame[2:], strict=True))


def restore_stack(scenario: Scenario, state: State, frames: list[Any]) -> None:
    if type(frames) is not list or not 0 < len(frames) <= UNFINISHED_RULES:
        raise ValueError
    state.stack = [_frame(scenario, data, data is frames[-1]) for data in frames]


def open_decision(scenario: Scenario, state: State, actor: Thing, moves: object = None) -> None:
    """Lists the moves afresh. `moves` is the digest of what they were, if a last round has been called."""
    top = state.stack[-1]
    if top[0] == "run_phase":
        point, context = top[2], (top[3],)
    else:
        _, stop, values = _opened(scenario, top)
        point, context = stop.point, tuple(values[name] for name in stop.variables)
    seat = state.seat_of(actor)
    if point is None or seat is None or seat not in state.slots[SEATS]:
        raise ValueError
    groups = _listed(state, point, context)
    if moves is not None and moves != moves_digest(groups):
        # Calling a last round does not list the open decision's moves again.
        uncalled = state.copy()
        uncalled.slots[LAST_ROUND] = 0
        groups = before if moves == moves_digest(before := _listed(uncalled, point, context)) else groups
    size = sum(1 if last is None else len(last) for _, _, last in groups)
    if not 0 < size <= MOVES:
        raise Unfit(f"{actor.id} must decide, and would have {'too many legal moves' if size else 'no legal move'}")
    state.decision = Decision(seat.seat, point, actor, context, groups, size)


def _listed(state: State, point: Point, context: tuple[Value, ...], tries: int = _TRIES) -> list[Group]:
    """In play, searches were remembered from earlier decisions and cost no steps. Here each try remembers more."""
    state.fuel = STEPS
    try:
        groups: list[Group] = point.lister(state, *context)
    except RuleFault:
        if state.fuel >= 0 or tries == 1 or not state.graph.remembered:
            raise
        return _listed(state, point, context, tries - 1)
    return groups


def moves_digest(groups: list[Group]) -> str:
    listed = sorted(
        ascii((act.id, packed(first), sorted(map(ascii, packed(last or ()))))) for act, first, last in groups
    )
    return sha256("".join(listed).encode()).hexdigest()[:16]


def _stop(scenario: Scenario, data: Any) -> tuple[str, Stop]:
    title = data["rule"][:200]
    if "line" in data:
        if found := addresses(scenario).stops.get(Address(*(data[key] for key in Address._fields))):
            return found[0], scenario.outlines[found[0]].stops[found[1]]
        raise Unfit(f"{title} is under way, at a step that it does not have")
    (at, number, among), named = data["at"], {outline.title: name for name, outline in scenario.outlines.items()}
    name = named.get(title)
    alike = [stop for stop in scenario.outlines[name].stops if stop.at == at] if name else []
    if name is None or len(alike) != among or not 0 < number <= among:
        raise Unfit(f"{title} is under way, waiting at {at[:200]}, and its steps have changed there")
    return name, alike[number - 1]


def _frame(scenario: Scenario, data: Any, top: bool) -> Frame:
    things = scenario.world.things
    if "phase" in data:
        if data["phase"] not in scenario.phases:
            raise Unfit(f'the phase "{data["phase"][:60]}" is under way, and is no longer in the rules')
        return "run_phase", top, scenario.points[data["phase"]], unpacked(data["to"], things), bool(data["over"])
    title, (name, stop) = data["rule"][:200], _stop(scenario, data)
    if top != (stop.point is not None):
        raise ValueError
    if len(stop.counters) != len(data["loops"]):
        raise Unfit(f"{title} is under way, and the loops around {stop.at} have changed")
    if new := [variable[2:] for variable in stop.variables if variable[2:] not in data["with"]]:
        raise Unfit(f'{title} is under way, and is already past the step that now gives "{new[0]}" its value')
    given = {variable: data["with"][variable[2:]] for variable in stop.variables}
    given.update(zip(stop.counters, data["loops"], strict=True))
    try:
        return name, stop.block, *(unpacked(given.get(variable), things) for variable in scenario.outlines[name].kept)
    except Gone as gone:
        raise Unfit(f"{title} is under way and is using {gone}, which is no longer in the game") from None
