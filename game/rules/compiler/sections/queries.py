"""Compiles queries, with things' own versions and the modifiers that change them."""

from dataclasses import replace

from game.files.problems import Where
from game.rules.compiler.code import Code, Effects, Query
from game.rules.compiler.declarations.kinds import ANY, NONE, Type, joined
from game.rules.compiler.expressions.expression import ExpressionTranslator, expression
from game.rules.compiler.expressions.template import applies, lets, template
from game.rules.compiler.scope import Scope
from game.rules.compiler.sections.attached import Attached, all_of, attached, own_versions, read_parameters, with_it
from game.rules.compiler.unit import Unit
from game.rules.program.functions import Line
from game.rules.reading.grammar.procedures import QUERY
from game.rules.reading.shapes import Rec
from game.rules.runtime.limits import STRAINED, counted
from game.rules.runtime.values import Value

_DEEPEST_USE = 15


class Queries:
    def __init__(self, unit: Unit) -> None:
        self.unit = unit
        self._done: dict[str, Query] = {}
        self._depth = 0
        self._modifiers = attached(unit, "modifiers")
        for _, record, _ in self._modifiers:
            unit.entry(record["change"], "queries", "query")
            if "add" not in record and "to" not in record:
                unit.error(record.where, 'a modifier needs "add" or "to"')

    def compiled(self, name: str) -> Query:
        if name in self._done:
            return self._done[name]
        record = self.unit.sections["queries"][name]
        scope, defaults = read_parameters(self.unit, record)
        takes = {parameter: code.type for parameter, code in scope.variables.items()}
        unknown = Query(takes, defaults, ANY, Effects(reads=True, recurses=True))
        if self._depth == _DEEPEST_USE:
            return unknown
        self._done[name] = unknown
        self._depth += 1
        with self.unit.numbering(aside=False):
            self._done[name] = replace(unknown, gives=self._define(name, record, scope), effects=scope.effects)
        self.unit.origins.named(f"{name}()").feed(scope.effects.origin)
        self._depth -= 1
        return self._done[name]

    def _define(self, name: str, record: Rec, scope: Scope) -> Type:
        unit, where, parameters = self.unit, record.where, scope.parameters
        lines, gives = _value(scope.child(), record)
        versions = {}
        for kind, own in own_versions(unit, name, scope):
            body, type = _value(own, QUERY.read(kind.record["own"][name], unit.report))
            version = unit.later(parameters, "result", where, body)
            versions.update(dict.fromkeys(kind.things, version))
            gives = joined(gives, type)
        if versions:
            table = unit.constant(versions)
            own_call = f"if {parameters[0]} in {table}: result = {table}[{parameters[0]}](S, {', '.join(parameters)})"
            lines = [(own_call, where), ("else:", where), *((" " + text, place) for text, place in lines)]
        gives = ANY if gives == NONE else gives
        itemised = [*lines, ("found = [(own_name, result)]", where)]
        for modifier in self._modifiers:
            if modifier.record["change"] == name:
                plain, noting = _modified(scope, modifier, gives)
                lines, itemised = lines + plain, itemised + noting
        twin, itemised = f"itemised_q_{name}", [*itemised, ("return (*found,)", where)]
        unit.functions.on_demand(twin, [*parameters, "own_name"], itemised, where)
        if scope.effects.multiplies:
            lines = [("S.fuel -= 3", where), (f"if S.fuel < {STRAINED}: strained(S)", where), *lines]
        constant: list[Value] | None = None
        fixed = not scope.effects.reads and not scope.effects.settings
        if fixed and not parameters:
            kept = unit.constant(constant := [])
            lines = [(f"if {kept}: return {kept}[0]", where), *lines, (f"{kept}.append(result)", where)]
        unit.define(f"q_{name}", parameters, [*lines, ("return result", where)], where)
        keyed = all(code.type.kind or code.type.terms for code in scope.variables.values())
        unit.functions.note_query(f"q_{name}", keyed, constant, fixed and keyed and len(parameters) == 1)
        return gives


def _value(scope: Scope, record: Rec) -> tuple[list[Line], Type]:
    lines = lets(scope, record["let"])
    code = expression(scope, record["is"])
    return [*lines, (f"result = {code.py}", (record["is"] or record).where)], code.type


def _modified(scope: Scope, modifier: Attached, gives: Type) -> tuple[list[Line], list[Line]]:
    """Its lines, and the same for the query's twin, which notes what each modifier adds."""
    _, record, kind = modifier
    unit, scope = scope.unit, with_it(scope, kind)
    so_far = scope.variables["value"] = Code("result", gives, simple=True)
    new = expression(scope, record["to"]) if record["to"] else so_far
    if record["add"]:
        new = ExpressionTranslator(scope, record["add"]).sum(None, new, expression(scope, record["add"]), True)
    where: Where = (record["add"] or record["to"] or record).where
    lines = [(f"if {applies(scope, record)}:", (record["if"] or record).where), (f" result = {new.py}", where)]
    it = f"({scope.variables['it'].py},)" if kind else "()"
    name = template(scope.apart(), record["name"]) if record["name"] else it
    note = f" found.append(({name}, (result or 0) - (before or 0)))"
    noting = [lines[0], (" before = result", where), lines[1], (note, where)]
    if kind and not kind.single:
        scope.effects.settings |= kind.name == "seat"
        loop = f"for v_it in {unit.constant(counted)}(S, {all_of(unit, kind)}):"
        lines, noting = ([(loop, where), *((" " + text, place) for text, place in part)] for part in (lines, noting))
    return lines, noting
