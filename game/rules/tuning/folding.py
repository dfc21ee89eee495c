"""Works out ahead what hangs only on constants, and writes a loop over a short list of fixed things once for each."""

import ast
import operator
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from copy import deepcopy
from typing import Any

from game.files.problems import Where
from game.rules.runtime.limits import counted
from game.rules.runtime.values import Thing, Value
from game.rules.tuning.cases import runs
from game.rules.tuning.flattening import Flattener

_MOST_THINGS, _MOST_NODES = 64, 48
"""In a loop that is written out, and in what it does for each."""
_ORDERINGS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}


class Folder(Flattener):
    def __init__(self, places: Sequence[Where], named: dict[str, Any]) -> None:
        """`named` has the globals of the rules."""
        super().__init__(places)
        self._named = named

    def given(self, value: Value, name: str = "") -> str:
        """Python for a constant. It needs a name unless it is a thing, a function or a class."""
        if value is None or type(value) in (int, bool):
            return f"({value})" if value and value < 0 else str(value)
        name = f"thing_{value.f_place}" if isinstance(value, Thing) else f"given_{name or value.__name__}"
        self._named[name] = value
        return name

    def constant(self, node: ast.expr) -> Value:
        """What a global name stands for; else None."""
        return self._named.get(self.names.get(node.id, node.id)) if isinstance(node, ast.Name) else None

    def arguments(self, node: ast.expr, function: Callable[..., Any]) -> list[ast.expr]:
        """Those after the state, if it is a call of that function."""
        return node.args[1:] if isinstance(node, ast.Call) and self.constant(node.func) is function else []

    def fixed_things(self, node: ast.expr) -> tuple[Thing, ...]:
        """The items of a constant list of things; else none."""
        items = self.constant((self.arguments(node, counted) or [node])[0])
        return items if type(items) is tuple and all(isinstance(item, Thing) for item in items) else ()

    def statements(self, nodes: Sequence[ast.stmt]) -> None:
        for test, run in runs(nodes, self._named):
            with self.block(f"if {test}") if test else nullcontext():
                super().statements(run)

    def statement(self, node: ast.stmt) -> None:
        """A listing of moves names the one thing that an action belongs to, ahead of all that uses it."""
        match node:
            case ast.Assign([ast.Tuple([ast.Name(variable)])], only) if len(self.fixed_things(only)) == 1:
                self.names = {**self.names, variable: self.given(self.fixed_things(only)[0])}
                return
            case ast.For(ast.Name(variable)) if self.names.get(variable) in self._named:
                self.names = {**self.names, variable: variable}
        super().statement(node)

    def _name(self, node: ast.Name) -> str:
        value = self.constant(node)
        return self.given(value) if type(value) is int else super()._name(node)

    def _attribute(self, node: ast.Attribute) -> str:
        thing = self.constant(node.value)
        if isinstance(thing, Thing) and node.attr[:2] in ("f_", "c_") and hasattr(thing, node.attr):
            return self.given(getattr(thing, node.attr), f"{node.attr}_{thing.f_place}")
        return super()._attribute(node)

    def _call(self, node: ast.Call) -> str:
        if self.constant(node.func) is type and isinstance(node.args[0], ast.Name):
            py = self.value(node.args[0])
            if py.isdigit() or py in self._named:
                return self.given(type(self._named.get(py, 0)))
        return super()._call(node)

    def _tuple(self, node: ast.Tuple) -> str:
        match node.elts:
            case [ast.Starred(ast.ListComp() as items)]:
                return f"{self.given(tuple)}({self.value(items)})"
        return super()._tuple(node)

    def signed(self, left: str, op: Any, right: str) -> str:
        if left.isdigit() and right.isdigit() and type(op) in _ORDERINGS:
            return str(_ORDERINGS[type(op)](int(left), int(right)))
        if isinstance(op, ast.Is) and left in self._named and right in self._named:
            return str(self._named[left] is self._named[right])
        return super().signed(left, op, right)

    def _listcomp(self, node: ast.ListComp) -> str:
        loop, *inner = node.generators
        if inner or not self.is_written_out(loop.iter, [node.elt, *loop.ifs]):
            return super()._listcomp(node)
        if not loop.ifs:
            items = [renamed(node.elt, loop.target, self.given(thing)) for thing in self.fixed_things(loop.iter)]
            return self._list(ast.List(items))
        return self.gathered(loop.iter, lambda item, add: self.passing(loop, item, lambda: add(self.value(node.elt))))

    def is_written_out(self, items: ast.expr, work: Sequence[ast.expr]) -> bool:
        """Such a loop is so short that it pays no steps: whatever repeats it pays."""
        return 0 < len(self.fixed_things(items)) <= _MOST_THINGS and _is_slight(work)

    def gathered(self, items: ast.expr, write: Callable[[str, Callable[[str], None]], None]) -> str:
        """A new list. `write` is given Python for each of the fixed things, and a way to add to the list."""
        self.line(f"{(name := self.temporary())} = []")
        serial = highest = self._serial
        for thing in self.fixed_things(items):
            self._serial = serial  # Each turn takes the same temporaries, as in the loop.
            write(self.given(thing), lambda py: self.line(f"{name}.append({py})"))
            highest = max(highest, self._serial)
        self._serial = highest
        return name


def _is_slight(work: Sequence[ast.expr]) -> bool:
    """Whether it is short, with no loop and no call of a query."""
    parts = [part for root in work for part in ast.walk(root)]
    return len(parts) <= _MOST_NODES and not any(
        isinstance(part, ast.comprehension) or (isinstance(part, ast.Name) and part.id.startswith("q_"))
        for part in parts
    )


def renamed(node: ast.expr, variable: ast.expr, name: str) -> ast.expr:
    """A copy, with the name in place of the variable."""
    copy = deepcopy(node)
    for part in ast.walk(copy):
        if isinstance(part, ast.Name) and isinstance(variable, ast.Name) and part.id == variable.id:
            part.id = name
    return copy
