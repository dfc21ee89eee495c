"""The rules' values as JSON-ready data and back. A bare string is a thing's id; the rest say what they are."""

from collections.abc import Mapping
from typing import Any

from game.rules.runtime.values import SIDES, Door, Lookup, Route, Site, Thing, Value
from game.tiled.board import Placement

Position = dict[str, Any]
_DEEPEST, _LARGEST, _FURTHEST = 100, 10**100, 10**6


class Unfit(Exception):
    """The position has no meaning under these rules. The message says why."""


class Gone(Unfit):
    """It names a thing that these rules do not have."""


def packed(value: Value) -> Any:
    if isinstance(value, Thing):
        return value.id
    if isinstance(value, str):
        return {"text": str(value)}
    if isinstance(value, Route):
        steps, route = [], value
        while route.before is not None:
            steps.append([route.c_end.id, route.c_cost])
            route = route.before
        return {"route": [[route.c_end.id, route.c_cost], *reversed(steps)]}
    if isinstance(value, Door):
        return {"door": [value.c_room.id, SIDES[value.side]]}
    if isinstance(value, Site):
        return {"site": [value.c_room.id, *packed_placement(value.placement)]}
    if isinstance(value, dict):
        return {"table": [[packed(key), packed(item)] for key, item in value.items()]}
    return [packed(item) for item in value] if isinstance(value, tuple | list | range) else value


def packed_placement(at: Placement) -> list[Any]:
    return [at.floor, at.column, at.row, at.turns]


def placement_of(data: Any) -> Placement:
    match data:
        case [str(floor), int(column), int(row), int(turns)] if 0 <= turns < 4:
            if max(abs(column), abs(row)) < _FURTHEST:
                return Placement(floor, column, row, turns)
    raise ValueError


def thing_of(id: Any, things: Mapping[str, Thing], role: str = "") -> Thing:
    if id not in things or role not in ("", things[id].role):
        raise Gone(str(id)[:60])
    return things[id]


def unpacked(data: Any, things: Mapping[str, Thing], thinning: bool = False, depth: int = 0) -> Value:
    """With `thinning`, a list loses the things that are gone. Raises Gone, or ValueError for what is no value."""

    def inner(item: Any) -> Value:
        return unpacked(item, things, thinning, depth + 1)

    match data if depth < _DEEPEST else ...:
        case None | bool():
            return data
        case int() | float() if abs(data) < _LARGEST:
            return data
        case str():
            return thing_of(data, things)
        case list():
            return tuple([inner(item) for item in data if not (thinning and type(item) is str and item not in things)])
        case {"text": str(text)}:
            return text
        case {"route": [_, *_] as steps}:
            route = None
            for id, cost in steps:
                route = Route(thing_of(id, things, "space"), inner(cost) + 0, route)
            return route
        case {"door": [room, side]}:
            return Door(thing_of(room, things, "space"), SIDES.index(side))
        case {"site": [room, *at]}:
            site = Site(thing_of(room, things, "space"), placement_of(at))
            if site.c_room.space is None or site.placement.floor not in site.c_room.space.floors:
                raise Unfit(f"{site.c_room.id} is to be laid on a floor that does not suit it")
            return site
        case {"table": list(pairs)}:
            return Lookup((inner(key), inner(item)) for key, item in pairs)
    raise ValueError
