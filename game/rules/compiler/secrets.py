"""Reads off, from the traced origins, where a scenario's rules may handle a secret."""

from collections.abc import Iterator

from game.rules.compiler.origins import cause_of
from game.rules.compiler.unit import Unit
from game.rules.program.secrets import Fields, Secrets
from game.rules.runtime.decisions import Point
from game.rules.runtime.held import Cause, Held


def secrets_of(unit: Unit) -> Secrets:
    blind, handling = {}, set()
    for act, (options, variables) in unit.offered.items():
        if (taken := bool(cause_of(options.face_down))) or Cause.DEALT in cause_of(options.secret):
            blind[act] = taken
        if act in blind or cause_of(variables.face_down) or Cause.DEALT in cause_of(variables.secret):
            handling.add(act)
    return Secrets(
        dict(_held(unit)),
        blind,
        frozenset(point for point in unit.points.values() if not handling.isdisjoint(point.acts)),
        {hint: cause for hint, origin in unit.hinted.items() if (cause := cause_of(origin.secret))},
        frozenset(where for where, origin in unit.announced.items() if Cause.DEALT in cause_of(origin.secret)),
        unit.rolls_in_secret,
        dict(_read_by_hints(unit)),
    )


def _read_by_hints(unit: Unit) -> Iterator[tuple[Point, Fields]]:
    for point in unit.points.values():
        each = [unit.hint_effects[act.hint] for act in point.acts if act.hint]
        if not any(effects.reads_more or effects.recurses for effects in each):
            yield point, frozenset().union(*[effects.fields for effects in each])


def _held(unit: Unit) -> Iterator[tuple[tuple[str, int], Held]]:
    for name, outline in unit.outlines.items():
        index = {variable: at for at, variable in enumerate(outline.kept, 2)}
        for stop, (around, origins) in zip(outline.stops, unit.at_stops[name], strict=True):
            causes = {index[v]: cause for v in index if v in origins and (cause := cause_of(origins[v].secret))}
            if (reached := cause_of(around.secret)) or causes:
                yield (name, stop.block), Held(reached, causes, tuple(index[v] for v in stop.variables))
