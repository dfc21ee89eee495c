"""Walks the tree of one expression: what the compiling of each kind of node, and of each function, builds on."""

import ast
from collections.abc import Sequence

from game.files.problems import Where
from game.rules.compiler.code import NOTHING, Code
from game.rules.compiler.declarations.kinds import LIST, Kind, Type, fits
from game.rules.compiler.origins import Part
from game.rules.compiler.scope import Scope
from game.rules.reading.shapes import Source
from game.rules.runtime import limits

DEEPEST = 40
_LIGHT = ast.Name | ast.Attribute | ast.Constant | ast.BoolOp | ast.boolop | ast.UnaryOp | ast.Not | ast.Load


class Translator:
    """A subclass has a method for each kind of node that it accepts, such as `_binop`."""

    def __init__(self, scope: Scope, source: Source) -> None:
        self.scope, self.source, self.unit = scope, source, scope.unit
        self.depth = 0
        self._parts: list[Part] = []

    def where(self, node: ast.expr | None) -> Where:
        start, offset = self.source.where, node.col_offset if node and len(self.source) < 120 else 0
        return Where(start.file, start.line, start.column + offset)

    def refuse(self, node: ast.expr | None, message: str) -> Code:
        self.unit.error(self.where(node), message)
        return NOTHING

    def code(self, node: ast.expr) -> Code:
        method = getattr(self, f"_{type(node).__name__.lower()}", None)
        if method is None:
            return self.refuse(node, "the language has nothing written like this")
        if self.depth == DEEPEST:
            return self.refuse(node, f"this is nested past the limit of {DEEPEST}; name a part of it as a query")
        self.depth += 1
        outer, self._parts = self._parts, []
        code: Code = method(node)
        if code != NOTHING:
            origin = self.unit.origins.of(node, code.type, self._parts, code.origin)
            code = Code(code.py, code.type, origin, code.home, code.simple)
        self._parts = [*outer, Part(node, code.type, code.origin)]
        self.depth -= 1
        return code

    def as_a(self, wanted: Type, node: ast.expr) -> Code:
        code = self.code(node)
        if not fits(code.type, wanted):
            return self.refuse(node, f'expected {wanted} here, but "{ast.unparse(node)[:60]}" is {code.type}')
        return code

    def kind(self, node: ast.expr) -> Kind | None:
        if not isinstance(node, ast.Name):
            self.refuse(node, "expected the name of a kind here")
            return None
        return self.unit.kind(Source.at(self.where(node), node.id))

    def loop(self, node: ast.ListComp | ast.GeneratorExp) -> tuple[str, Code]:
        """The `for` and `if` clauses of a list built by a loop, and its item."""
        outer = self.scope
        self.scope = outer.child()
        clauses = self._clauses(node.generators, self._is_light(node))
        item = self.code(node.elt)
        self.scope = outer
        return clauses, item

    def _is_light(self, node: ast.ListComp | ast.GeneratorExp) -> bool:
        """Whether it is one pass that only looks at fields. Whatever repeats such a loop pays, so it need not."""
        [loop, *more] = node.generators
        parts = [part for root in (node.elt, *loop.ifs) for part in ast.walk(root)]
        return not more and all(
            isinstance(part, _LIGHT) and not (isinstance(part, ast.Name) and part.id in self.unit.sections["queries"])
            for part in parts
        )

    def _clauses(self, loops: Sequence[ast.comprehension], light: bool) -> str:
        clauses = []
        for loop in loops:
            items = self.as_a(LIST, loop.iter)
            name = loop.target.id if isinstance(loop.target, ast.Name) else ""
            if not (name.isascii() and name) or loop.is_async:
                self.refuse(loop.target, 'expected one plain name after "for"')
                name = "unnamed"
            variable = self.unit.fresh("w")
            self.scope.variables[name] = Code(variable, items.type.items, items.origin, simple=True)
            paid = items.py if light else f"{self.unit.constant(limits.counted)}(S, {items.py})"
            clauses.append(f"for {variable} in {paid}")
            clauses += [f"if {self.code(test).py}" for test in loop.ifs]
        return " ".join(clauses)
