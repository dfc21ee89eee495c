"""Works out the keys of a look that say how a piece lies on the board, and which face it shows."""

import math
from collections.abc import Callable, Mapping
from typing import Any

from game.engine.secrecy import Viewer
from game.rules.program.presentation import Layer
from game.rules.runtime.limits import STEPS
from game.rules.runtime.noting import noting
from game.rules.runtime.values import Rule, Thing, Value
from game.tiled.lattice import COMPASS, Lattice

SMALLEST, LARGEST = 0.1, 4.0
MOST_COVERED = 100


def posing_keys(viewer: Viewer, layer: Layer, it: tuple[Thing, ...]) -> dict[str, Any]:
    """A key is left out if its value is none, or would come from a field that the viewer may not see."""
    keys: dict[str, Any] = {}
    for key, rule in layer.posing:
        if _is_secret(viewer, rule, it):
            continue
        viewer.state.fuel = STEPS
        if (value := rule(viewer.state, *it)) is None:
            continue
        if key == "face":
            keys |= _face(value, dict(layer.faces))
        elif key == "rotation":
            keys[key] = _degrees(value, viewer.scenario.board.lattice)
        else:
            keys[key] = _READERS[key](value)
    return keys


def _is_secret(viewer: Viewer, rule: Rule, it: tuple[Thing, ...]) -> bool:
    state, fields = viewer.state, viewer.scenario.presentation.secret_fields
    if not fields or viewer.all_seeing:
        return False
    trial, read = noting(state)
    trial.readers, trial.fuel = state.readers, STEPS
    rule(trial, *it)
    for slot in (slot for slot in read if slot >= 0):
        state.slots[slot]  # so that a kept table knows what this answer came from
    return any(field.slot in read and not viewer.among(field.seen_by(state, field.owner)) for field in fields)


def _face(value: Value, faces: Mapping[str, str]) -> dict[str, str]:
    if isinstance(value, Thing):
        name = value.id
    elif isinstance(value, bool):
        name = str(value).lower()
    else:
        name = str(int(value) if isinstance(value, float) and value.is_integer() else value)
    return {"picture": faces[name]} if name in faces else {}


def _degrees(value: Value, lattice: Lattice) -> float:
    """A direction points at the next cell that way, as the map is drawn."""
    if value not in COMPASS:
        return float(value) % 360
    (x, y), (left, top) = lattice.straight((2, 2)), lattice.middle((2, 2))
    for cell in ((column, row) for column in range(5) for row in range(5)):
        across, down = lattice.straight(cell)
        if (across - x, down - y) == lattice.steps.get(value):
            right, bottom = lattice.middle(cell)
            return round(math.degrees(math.atan2(right - left, top - bottom)), 1) % 360
    return 45.0 * COMPASS.index(value)


def _spaces(value: Value) -> tuple[str, ...]:
    ids = (each.id for each in value if isinstance(each, Thing) and each.role == "space")
    return tuple(dict.fromkeys(ids))[:MOST_COVERED]


_READERS: Mapping[str, Callable[[Value], object]] = {
    "size": lambda value: min(max(float(value), SMALLEST), LARGEST),
    "layer": int,
    "height": lambda value: max(int(value), 1),
    "stacks": bool,
    "covers": _spaces,
}
