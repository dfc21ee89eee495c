"""Compiles text with {expressions} in it, and the small functions that the window and the bots call."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from game.files.problems import Where
from game.rules.compiler.code import Code
from game.rules.compiler.declarations.kinds import ANY, Type
from game.rules.compiler.expressions.expression import condition, expression
from game.rules.compiler.scope import Scope
from game.rules.program.functions import Line
from game.rules.reading.shapes import Rec, Source
from game.rules.runtime.values import Rule, Verbatim

_PART = re.compile(r"\{\{|\}\}|\{[^{}]*\}|[{}]|[^{}]+")
_CASE = re.compile(r"\{(else )?if ")


@dataclass
class _Passage:
    """Text between `{if …}` and `{end}`."""

    where: Where
    outer: list[str]
    cases: list[tuple[str, list[str]]] = field(default_factory=list)
    """Python for each condition, with its parts."""
    otherwise: list[str] = field(default_factory=list)


def template(scope: Scope, source: Source | None) -> str:
    """Python for a tuple of the text's parts. They become words only when it is known who is looking."""
    if source is None:
        return "()"
    start, parts = source.where, list[str]()
    passages: list[_Passage] = []
    for match in _PART.finditer(source):
        text = match[0]
        where = Where(start.file, start.line, start.column + (match.start() + 1 if len(source) < 120 else 0))
        if text in ("{", "}"):
            scope.unit.error(where, f'this "{text}" has no partner; write it twice to show it as it is')
        elif opening := _CASE.match(text):
            if not opening[1]:
                passages.append(_Passage(where, parts))
            elif not passages or parts is passages[-1].otherwise:
                scope.unit.error(where, '"{else if …}" belongs after an "{if …}", and before its "{else}" and "{end}"')
                continue
            inside = Where(where.file, where.line, where.column + opening.end() - 1)
            parts = []
            passages[-1].cases.append((condition(scope, Source.at(inside, text[opening.end() : -1])), parts))
        elif passages and text == "{else}":
            if parts is passages[-1].otherwise:
                scope.unit.error(where, 'this "{if …}" already has an "{else}"')
            parts = passages[-1].otherwise
        elif passages and text == "{end}":
            passage = passages.pop()
            parts = passage.outer
            cases = "".join(f"{_tuple(then)} if {holds} else " for holds, then in passage.cases)
            parts.append(f"*({cases}{_tuple(passage.otherwise)})")
        elif text[0] == "{" and text != "{{":
            parts.append(expression(scope, Source.at(where, text[1:-1])).py)
        else:
            parts.append(f"*{scope.unit.constant((Verbatim(text[0] if text in ('{{', '}}') else text),))}")
    for passage in passages[:1]:
        scope.unit.error(passage.where, 'this "{if …}" has no "{end}"')
    return _tuple(parts)


def _tuple(parts: list[str]) -> str:
    return "(" + "".join(f"{part}, " for part in parts) + ")"


def wording(scope: Scope, source: Source | None) -> Rule | None:
    """A function of the scope's variables that gives the text's parts."""
    if source is None:
        return None
    return scope.unit.later(scope.parameters, template(scope, source), source.where)


def value(scope: Scope, source: Source | None, wanted: Type = ANY) -> Rule | None:
    """A function of the scope's variables that gives the expression's value."""
    if source is None:
        return None
    return scope.unit.later(scope.parameters, expression(scope, source, wanted).py, source.where)


def required(scope: Scope, record: Rec, key: str, wanted: Type) -> Rule:
    """Like `value`, for a key whose absence has been reported."""
    return scope.unit.later(scope.parameters, expression(scope, record[key], wanted).py, (record[key] or record).where)


def test(scope: Scope, record: Rec) -> Rule:
    """A function that says whether a record's `if`, and its file's `while`, hold."""
    return scope.unit.later(scope.parameters, applies(scope, record), (record["if"] or record).where)


def applies(scope: Scope, record: Rec) -> str:
    """Python for a record's `if` and its file's `while`."""
    tests = [in_force(scope, record["while"])] if record["while"] else []
    return " and ".join([*tests, condition(scope, record["if"])] if record["if"] else tests) or "True"


def in_force(scope: Scope, source: Source) -> str:
    """Python for a file's `while`, which no variable can hide a name from."""
    py = condition(Scope(scope.unit, {}, scope.effects), source)
    scope.unit.conditions[str(source)] = py, source.where
    return py


def first_reason(scope: Scope, reasons: Iterable[Rec] | None) -> Rule | None:
    """A function of the scope's variables and `target` that gives the first reason that applies."""
    if not reasons:
        return None
    scope = scope.apart()
    parameters = [*scope.parameters, "clicked"]
    scope.variables["target"] = Code("clicked", scope.unit.kinds["thing"].type, simple=True)
    body = [(f"if {condition(scope, r['if'])}: return {template(scope, r['say'])}", r.where) for r in reasons]
    return scope.unit.later(parameters, "None", body[0][1], body)


def lets(scope: Scope, entries: dict[Source, Source] | None) -> list[Line]:
    lines = []
    for name, source in (entries or {}).items():
        code = expression(scope, source)
        lines.append((f"{scope.declare(name, code.type, code.origin)} = {code.py}", (source or name).where))
    return lines
