"""Finds the actions, triggers, modifiers and looks of a scenario, wherever each is written."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.compiler.declarations.kinds import Kind
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import Rec, Source


class Attached(NamedTuple):
    name: Source | None
    record: Rec
    kind: Kind | None
    """The kind of `it`, where it is written inside one or says `each`."""


def attached(unit: Unit, section: str) -> list[Attached]:
    """By `order`; among equals, those inside kinds, pieces and spaces come before those in the section itself."""
    return sorted(_all(unit, section), key=lambda entry: entry.record["order"] or 0)


def _all(unit: Unit, section: str) -> Iterator[Attached]:
    owners: list[Kind | None] = [*unit.kinds.values(), None]
    for owner in owners:
        entries = (owner.record if owner else unit.sections)[section] or ()
        for name, record in entries.items() if isinstance(entries, dict) else ((None, entry) for entry in entries):
            if owner:
                record["while"] = owner.record["while"]
            if owner and record["each"]:
                unit.error(record["each"].where, f'"each" does not belong here, where "it" is already {owner.type}')
            yield Attached(name, record, owner or (unit.kind(record["each"]) if record["each"] else None))


def with_it(scope: Scope, kind: Kind | None) -> Scope:
    """`it` is a constant for a single thing, and otherwise the variable `v_it`."""
    scope = scope.child()
    if kind and kind.single:
        scope.variables["it"] = scope.unit.fixed(kind.things[0] if kind.things else None, kind.type)
    elif kind:
        scope.declare("it", kind.type)
    return scope


def all_of(unit: Unit, kind: Kind) -> str:
    """Python for the list of a kind's things in this match."""
    return unit.names["seats"].py if kind.name == "seat" else unit.constant(tuple(kind.things))


def read_parameters(unit: Unit, record: Rec) -> tuple[Scope, dict[str, str]]:
    """A scope with the parameters of a procedure or query, and Python for their defaults."""
    data, scope = unit.catalogue.data, Scope(unit)
    for name, type in (record["takes"] or {}).items():
        if name in ("it", "result", "value"):
            unit.error(name.where, f'a parameter cannot be called "{name}", which triggers and modifiers use')
        scope.declare(name, data.type(type))
    defaults = {}
    for name, node in (record["defaults"] or {}).items():
        if name in scope.variables:
            defaults[name] = unit.constant(data.read(node, scope.variables[name].type).value)
        else:
            unit.error(name.where, f'"{name}" is not one of the parameters under "takes"')
    return scope, defaults


def own_versions(unit: Unit, name: str, scope: Scope) -> Iterator[tuple[Kind, Scope]]:
    """Each kind with its own version of a procedure or query, widest first, and the scope for that version."""
    for kind in unit.kinds["thing"].family():
        for key in kind.record["own"] or {}:
            if key == name and not scope.variables:
                unit.error(key.where, f'"{name}" takes nothing, so {kind.type} cannot have its own')
            elif key == name:
                first = next(iter(scope.variables))
                own = scope.child()
                own.variables["it"] = own.variables[first] = scope.variables[first]._replace(type=kind.type)
                yield kind, own
