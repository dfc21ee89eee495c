"""Compiles where a number comes from: its named parts, with a query's modifiers listed one by one."""

import ast
from collections.abc import Iterable

from game.rules.compiler.declarations.kinds import LIST, NUMBER
from game.rules.compiler.expressions.expression import condition, expression
from game.rules.compiler.expressions.template import template
from game.rules.compiler.scope import Scope
from game.rules.reading.shapes import Rec


def itemised(py: str, name: str = "()") -> str | None:
    """If `py` only calls a query: Python for its own value, so named, and then what each modifier adds."""
    node = ast.parse(py, mode="eval").body
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id.startswith("q_")):
        return None
    return f"itemised_{node.func.id}({', '.join([*map(ast.unparse, node.args), name])})"


def repeated(outer: Scope, record: Rec) -> tuple[Scope, str]:
    """The scope inside a record's `for`, and the clauses of a comprehension for its `for`, `in` and `if`."""
    scope, loop = outer.child(), "for _ in (0,)"
    if ("for" in record) != ("in" in record):
        scope.unit.error(record.where, '"for" and "in" go together')
    elif record["for"]:
        items = expression(scope, record["in"], LIST)
        loop = f"for {scope.declare(record['for'], items.type.items)} in {items.py} or ()"
    return scope, f"{loop} if {condition(scope, record['if'])}"


def sources(outer: Scope, records: Iterable[Rec] | None) -> str:
    """Python for a tuple of pairs: the parts of a name, and an amount."""
    found = []
    for record in records or ():
        scope, loop = repeated(outer, record)
        amount, name = expression(scope, record["amount"], NUMBER).py, template(scope, record["name"])
        found.append(f"*[pair {loop} for pair in {itemised(amount, name) or f'(({name}, {amount}),)'}], ")
    return f"({''.join(found)})"
