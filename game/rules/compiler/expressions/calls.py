"""Compiles calls of the language's functions and of a game's queries."""

import ast
from collections.abc import Collection, Mapping, Sequence

from game.files.problems import suggestion
from game.rules.compiler.code import NOTHING, Code
from game.rules.compiler.declarations.kinds import ANY, NUMBER, SIMPLE_TYPES, Kind, Type, fixture_kind, list_of
from game.rules.compiler.expressions import boards
from game.rules.compiler.expressions.functions import FUNCTIONS, WEIGHT, Function
from game.rules.compiler.expressions.slips import function_advice
from game.rules.compiler.expressions.translator import Translator
from game.rules.runtime.values import FIXTURES

_READ_NO_FIELD = frozenset(["because", "connected", "distance", "groups", "routes", "walks"])
"""Functions whose value can change during play, but not by any field or `state` that their arguments do not name."""


def call(translator: Translator, node: ast.Call) -> Code:
    unit = translator.unit
    if not isinstance(node.func, ast.Name):
        return translator.refuse(node, "only a function or query can be followed by brackets")
    name = node.func.id
    unit.used.add(name)
    # A game's own query comes first, so that a function added to the language later cannot break it.
    if name in unit.sections["queries"]:
        query = unit.query(name)
        given = _arguments(translator, node, list(query.takes), query.defaults)
        if given is None:
            return NOTHING
        translator.scope.effects.absorb(query.effects)
        translator.scope.effects.queries += 1 if query.effects.multiplies else 1 + query.effects.queries
        values = [translator.as_a(t, given[p]).py if p in given else query.defaults[p] for p, t in query.takes.items()]
        return Code(f"q_{name}({', '.join(['S', *values])})", query.gives, unit.origins.named(f"{name}()"))
    if name in FUNCTIONS:
        return _function(translator, node, FUNCTIONS[name])
    if name in unit.sections["procedures"]:
        return translator.refuse(node, f'"{name}" is a procedure: call it as a step, and name its result with "as"')
    advice = function_advice(name) or suggestion(name, [*FUNCTIONS, *unit.sections["queries"]])
    return translator.refuse(node, f'there is no function or query "{name}"{advice}')


def _function(translator: Translator, node: ast.Call, function: Function) -> Code:
    unit = translator.unit
    types = {**function.takes, **function.optional}
    given = _arguments(translator, node, list(types), function.optional)
    if given is None:
        return NOTHING
    translator.scope.effects.reads |= function.reads
    translator.scope.effects.reads_more |= function.reads and function.name not in _READ_NO_FIELD
    boards.check_board(translator, node, function)
    if function.translate:
        return function.translate(translator, given)
    for role in FIXTURES:
        needed = any(text.endswith(role) for text in (function.gives, *(types[name] for name in given)))
        if needed and not fixture_kind(unit.kinds, role):
            advice = f'declare a kind with "is: {role}", and call nothing else "{role}"'
            return translator.refuse(node, f'"{function.name}" is about {role}s, and this game has none; {advice}')
    codes: dict[str, Code] = {}
    for name in (name for name in types if name in given):
        if types[name] != WEIGHT:
            codes[name] = translator.as_a(_type(unit.kinds, types[name]), given[name])
        elif "along" in codes:
            codes[name] = _for_each(translator, given[name], codes["along"])
        else:
            return translator.refuse(node, f'"{name}" needs the links to weigh; add "along=links"')
    values = [code.py if name in function.takes else f"{name}={code.py}" for name, code in codes.items()]
    if function.geometric:
        values.insert(0, boards.geometry(translator))
    first = next(iter(codes.values())).type if codes else ANY
    gives = first.items if function.gives == "item" else _type(unit.kinds, function.gives)
    if function.gives == "list of link" and "along" in codes and codes["along"].type.item not in (None, ANY):
        gives = codes["along"].type
    run = function.along if function.along and "along" in given else function.run
    return Code(f"{unit.constant(run)}({', '.join(['S', *values])})", gives)


def _for_each(translator: Translator, node: ast.expr, items: Code) -> Code:
    """A function of one of the items, which the expression calls `each`."""
    outer, variable = translator.scope, translator.unit.fresh("w")
    translator.scope = outer.child()
    translator.scope.variables["each"] = Code(variable, items.type.items, items.origin, simple=True)
    code = translator.as_a(NUMBER, node)
    translator.scope = outer
    return Code(f"(lambda {variable}: {code.py})", ANY)


def _type(kinds: Mapping[str, Kind], text: str) -> Type:
    """A function's types are the language's own, even in a game that has a kind called `route` or `door`."""
    if text.startswith("list"):
        return list_of(_type(kinds, text.removeprefix("list").removeprefix(" of ") or "any"))
    return SIMPLE_TYPES.get(text) or kinds[text].type


def _arguments(
    translator: Translator, node: ast.Call, parameters: Sequence[str], optional: Collection[str]
) -> dict[str, ast.expr] | None:
    name = ast.unparse(node.func)
    takes = f"{name} takes {', '.join(parameters) or 'nothing'}"
    if len(node.args) > len(parameters):
        translator.refuse(node, f"too many values in the brackets: {takes}")
        return None
    given = dict(zip(parameters, node.args, strict=False))
    for keyword in node.keywords:
        if keyword.arg is None or keyword.arg not in parameters or keyword.arg in given:
            translator.refuse(node, f'"{keyword.arg}" does not belong here: {takes}')
            return None
        given[keyword.arg] = keyword.value
    if missing := [parameter for parameter in parameters if parameter not in given and parameter not in optional]:
        translator.refuse(node, f'"{missing[0]}" is missing: {takes}')
        return None
    return given
