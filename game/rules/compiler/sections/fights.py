"""Compiles a procedure's `fight`: how its sides are shown, and a function around it that tells its start and end."""

from game.rules.compiler.body import Body
from game.rules.compiler.declarations.kinds import ANY, NUMBER
from game.rules.compiler.expressions.sources import sources
from game.rules.compiler.expressions.template import value, wording
from game.rules.compiler.scope import Scope
from game.rules.program.presentation import FighterRules, FightRules
from game.rules.reading.shapes import Rec
from game.rules.runtime.values import Rule


def define_fight(scope: Scope, procedure: str, record: Rec, inner: str) -> None:
    """`inner` is the Python name of the procedure with its triggers."""
    unit, name, shown = scope.unit, f"p_{procedure}", scope.apart()
    sides = tuple(_fighter(shown, record[side]) for side in ("left", "right") if record[side] is not None)
    title, text = wording(shown, record["title"]), wording(shown, record["text"])
    if "result" in shown.variables:
        unit.error(record.where, 'a procedure that is a fight cannot have a parameter "result"')
    shown.declare("result", ANY)
    unit.fights[name] = FightRules(len(scope.parameters), title, text, wording(shown, record["result"]), sides)
    body, given = Body(scope.child(), record.where, unit.procedures[procedure].asks), scope.parameters
    fight = f"{name!r}, ({''.join(f'{parameter}, ' for parameter in given)})"
    body.line(f"if S.events is not None: S.tell('fight', {fight}, True, ())")
    body.call(f"{inner}({', '.join(['S', 'None', *given])})", body.asks, "its fight")
    body.line(f"if S.events is not None: S.tell('fight', {fight}, False, (r,))")
    body.exit = "r"
    body.define(name, record.where, f"the fight of {procedure}")


def _fighter(scope: Scope, record: Rec) -> FighterRules:
    thing = scope.unit.kinds["thing"].type
    return FighterRules(
        value(scope, record["by"], thing),
        wording(scope, record["name"]),
        scope.unit.picture(record["picture"]),
        value(scope, record["at"], thing),
        value(scope, record["strength"], NUMBER),
        wording(scope, record["caption"]),
        _sources(scope, record, "on_each"),
        _sources(scope, record, "on_highest"),
    )


def _sources(scope: Scope, record: Rec, key: str) -> Rule | None:
    return scope.unit.later(scope.parameters, sources(scope, record[key]), record.where) if record[key] else None
