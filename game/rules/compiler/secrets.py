"""Reads off, from the traced origins, where a scenario's rules may handle a secret."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from game.files.problems import Where
from game.rules.compiler.origins import cause_of
from game.rules.compiler.unit import Unit
from game.rules.runtime.decisions import Act, Point
from game.rules.runtime.held import Cause, Held, Holdings
from game.rules.runtime.values import Rule


@dataclass(frozen=True)
class Secrets:
    held: Holdings
    blind: Mapping[Act, bool]
    """The acts whose options may hang on what is face down; true where they are taken straight from a secret pile."""
    handling: frozenset[Point]
    """Where a move may choose, or its label quote, something that is face down."""
    prying: frozenset[Rule]
    """The hints that use a variable which may be secret."""
    quoting: frozenset[Where]
    """Each `say` that has no `seen_by`, and may quote a hidden piece's face or a secret field."""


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
        frozenset(hint for hint, origin in unit.hinted.items() if cause_of(origin.secret)),
        frozenset(where for where, origin in unit.announced.items() if Cause.DEALT in cause_of(origin.secret)),
    )


def _held(unit: Unit) -> Iterator[tuple[tuple[str, int], Held]]:
    for name, outline in unit.outlines.items():
        index = {variable: at for at, variable in enumerate(outline.kept, 2)}
        for stop in outline.stops:
            causes = {
                index[v]: cause for v in index if v in stop.origins and (cause := cause_of(stop.origins[v].secret))
            }
            if (reached := cause_of(stop.reached.secret)) or causes:
                yield (name, stop.block), Held(reached, causes, tuple(index[v] for v in stop.variables))
