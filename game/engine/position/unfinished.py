"""The rules that are under way, and the open decision, as plain data and back."""

from typing import Any

from game.engine.position.values import Gone, Unfit, packed, thing_of, unpacked
from game.rules.compiler.outline import Outline, Stop
from game.rules.compiler.unit import Unit
from game.rules.runtime.decisions import Decision
from game.rules.runtime.limits import MOVES, STEPS, UNFINISHED_RULES
from game.rules.runtime.state import SEATS, Frame, State
from game.rules.runtime.values import Thing, Value


def packed_frame(unit: Unit, frame: Frame) -> dict[str, Any]:
    if frame[0] == "run_phase":
        _, _, point, me, done = frame
        return {"phase": point.id, "to": me.id, "over": bool(done)}
    outline, stop, values = _opened(unit, frame)
    alike = [other for other in outline.stops if other.at == stop.at]
    return {
        "rule": outline.title,
        "at": [stop.at, alike.index(stop) + 1, len(alike)],
        "with": {name.removeprefix("v_"): packed(values[name]) for name in stop.variables},
        "loops": [packed(values[name]) for name in stop.counters],
    }


def _opened(unit: Unit, frame: Frame) -> tuple[Outline, Stop, dict[str, Value]]:
    outline = unit.outlines[frame[0]]
    stop = next(stop for stop in outline.stops if stop.block == frame[1])
    return outline, stop, dict(zip(outline.kept, frame[2:], strict=True))


def restore_stack(unit: Unit, state: State, frames: list[Any], actor: Thing) -> None:
    """Also opens the decision, with its moves listed afresh."""
    if not 0 < len(frames) <= UNFINISHED_RULES:
        raise ValueError
    state.stack = [_frame(unit, data, data is frames[-1]) for data in frames]
    top = state.stack[-1]
    if top[0] == "run_phase":
        point, context = top[2], (top[3],)
    else:
        _, stop, values = _opened(unit, top)
        point, context = stop.point, tuple(values[name] for name in stop.variables)
    seat = state.seat_of(actor)
    if point is None or seat is None or seat not in state.d[SEATS]:
        raise ValueError
    state.fuel = STEPS
    groups = point.lister(state, *context)
    size = sum(1 if last is None else len(last) for _, _, last in groups)
    if not 0 < size <= MOVES:
        raise Unfit(f"{actor.id} must decide, and would have {'too many legal moves' if size else 'no legal move'}")
    state.decision = Decision(seat.seat, point, actor, context, groups, size)


def _frame(unit: Unit, data: Any, top: bool) -> Frame:
    things = unit.world.things
    if "phase" in data:
        if data["phase"] not in unit.sections["phases"]:
            raise Unfit(f'the phase "{data["phase"][:60]}" is under way, and is no longer in the rules')
        return "run_phase", top, unit.points[data["phase"]], thing_of(data["to"], things), bool(data["over"])
    title, (at, number, among) = data["rule"][:200], data["at"]
    name = unit.titled.get(title)
    alike = [stop for stop in unit.outlines[name].stops if stop.at == at] if name else []
    if name is None or len(alike) != among or not 0 < number <= among:
        raise Unfit(f"{title} is under way, waiting at {at[:200]}, and its steps have changed there")
    stop = alike[number - 1]
    if len(stop.counters) != len(data["loops"]):
        raise Unfit(f"{title} is under way, and the loops around {stop.at} have changed")
    if new := [variable[2:] for variable in stop.variables if variable[2:] not in data["with"]]:
        raise Unfit(f'{title} is under way, and is already past the step that now gives "{new[0]}" its value')
    given = {variable: data["with"][variable[2:]] for variable in stop.variables}
    given.update(zip(stop.counters, data["loops"], strict=True))
    try:
        return name, stop.block, *(unpacked(given.get(variable), things) for variable in unit.outlines[name].kept)
    except Gone as gone:
        raise Unfit(f"{title} is under way and is using {gone}, which is no longer in the game") from None
