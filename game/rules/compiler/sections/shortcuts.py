"""Compiles the named steps that the designer's overlay can run in the middle of a match."""

from game.rules.compiler.body import compile_steps
from game.rules.compiler.expressions.template import value
from game.rules.compiler.scope import Scope
from game.rules.compiler.unit import Unit
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.decisions import Act, Need
from game.rules.runtime.values import Verbatim


def compile_shortcuts(unit: Unit) -> None:
    for name, record in unit.sections["shortcuts"].items():
        act = _shortcut(unit, name, record)
        unit.shortcuts[act.id] = act


def _shortcut(unit: Unit, name: Source, record: Rec) -> Act:
    label, holds = (Verbatim(record["label"] or name),), value(Scope(unit), record["if"])
    return Act(
        f"shortcut {name}",
        name.where,
        lambda *_: label,
        needs=(Need(0, holds, None, record["if"].where),) if holds else (),
        run=compile_steps(Scope(unit), unit.fresh("shortcut"), record["do"], name.where, f"the shortcut {name}"),
        final=True,
    )
