"""Saves a rule its calls: a small query or function is written in line, and a costly query's answer is remembered.

Answers are kept in a local variable, and only while no step can run: for one call of a rule that has no steps, such as
the listing of moves or a hint, and otherwise for one statement. So none can be out of date, and none outlasts the call.
"""

import ast
import builtins
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from game.files.problems import Where
from game.rules.runtime.inline import INLINE, REMEMBERED, Inline
from game.rules.runtime.values import Value
from game.rules.tuning.blocks import straightened
from game.rules.tuning.flattening import Line, is_atom
from game.rules.tuning.lists import ListTuner

ANSWERS = "answers"
_SMALL = 500
"""The most characters in a query that is written in line."""
_MOST_IN_LINE = 120
"""Calls in one function."""


@dataclass
class Source:
    """A function as the compiler wrote it. That of a query has its only `return` last, unless it is `constant`."""

    text: str
    places: Sequence[Where]
    keyed: bool = False
    """It is a query whose arguments are things or terms, which are equal only when they are the same."""
    constant: list[Value] | None = None
    """For a query that reads nothing, it holds the value once that has been worked out."""

    def tree(self) -> ast.FunctionDef:
        [function] = ast.parse(self.text).body
        assert isinstance(function, ast.FunctionDef)
        return function

    @cached_property
    def in_line(self) -> Inline:
        tree = self.tree()  # A query's first line takes `slots`, which the caller has, and its last gives `result`.
        return Inline([parameter.arg for parameter in tree.args.args], tree.body[1:-1])

    @property
    def is_costly(self) -> bool:
        """Whether it loops, or makes several calls."""
        return " for " in self.text or self.text.partition("\n")[2].count("(S, ") > 1


class Tuner(ListTuner):
    def __init__(
        self,
        source: Source,
        named: dict[str, Any],
        queries: Mapping[str, Source],
        sharing: Callable[[str], str],
        hides_pieces: bool,
    ) -> None:
        """`sharing` gives the name of a query's twin, which takes its caller's answers as its last argument."""
        super().__init__(source.places, named, hides_pieces)
        self._function, self._queries, self._sharing = source.tree(), queries, sharing
        self._has_steps = any(parameter.arg == "frame" for parameter in self._function.args.args)
        self._uses_answers = False
        self._room, self._within = _MOST_IN_LINE, [self._function.name]

    def tuned(self, shares: bool) -> list[Line]:
        function = self._function
        with self.block(f"def {function.name}({ast.unparse(function.args)}{f', {ANSWERS}' * shares})"):
            self.statements(straightened(function.body))
        if self._uses_answers and not shares:
            self.lines.insert(1, (f" {ANSWERS} = {{}}", self.lines[0][1]))
        return self.lines

    def outermost(self, node: ast.expr) -> str:
        if not self._has_steps or len(self._within) > 1:
            return self.value(node)
        start, py = len(self.lines), self.value(node)
        if self._uses_answers:
            self.lines.insert(start, (self.indented(f"{ANSWERS} = {{}}"), self.where))
        self._uses_answers = False
        return py

    def _call(self, node: ast.Call) -> str:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if node.keywords or any(isinstance(argument, ast.Starred) for argument in node.args):
            return super()._call(node)
        if name in self._queries:
            return self._query(name, self.in_order(node.args)[1:])
        if py := self.list_form(node):
            return py
        function: Any = self._named.get(name)
        if function in REMEMBERED and all(self._is_constant(argument) for argument in node.args[1:]):
            call = super()._call(node)
            return self._remembered(repr(call), call)
        if (form := INLINE.get((function, len(node.args)))) and self._room:
            return self._in_line(name, form, self.in_order(node.args), (), self._globals(name, form))
        return super()._call(node)

    def _is_constant(self, node: ast.expr) -> bool:
        return isinstance(node, ast.Name) and self.value(node) in self._named

    def _query(self, name: str, arguments: list[str]) -> str:
        source = self._queries[name]
        if source.constant:
            self._named[f"value_of_{name}"] = source.constant[0]
            return f"value_of_{name}"
        if source.constant is not None:
            return f"{name}(S)"
        if not source.is_costly and self._room and name not in self._within and len(source.text) < _SMALL:
            return self._in_line(name, source.in_line, ["S", *arguments], source.places, {})
        self._uses_answers = True
        if not source.keyed:
            return f"{self._sharing(name)}({', '.join(['S', *arguments, ANSWERS])})"
        arguments = [self.named(argument) for argument in arguments]
        key = f"({name!r}, {', '.join(arguments)})" if arguments else repr(name)
        return self._remembered(key, f"{self._sharing(name)}({', '.join(['S', *arguments, ANSWERS])})")

    def _remembered(self, key: str, call: str) -> str:
        self._uses_answers, name = True, self.temporary()
        key = self.named(key) if key[0] == "(" else key
        self.line(f"if {key} in {ANSWERS}: {name} = {ANSWERS}[{key}]")
        self.line(f"else: {name} = {ANSWERS}[{key}] = {call}")
        return name

    def _in_line(
        self, name: str, form: Inline, arguments: list[str], places: Sequence[Where], names: dict[str, str]
    ) -> str:
        own = {variable: self.temporary() for variable in form.set}
        for parameter, argument in zip(form.parameters, arguments, strict=True):
            if parameter not in own and is_atom(argument):
                own[parameter] = argument
            else:
                self.line(f"{own.setdefault(parameter, self.temporary())} = {argument}")
        outer = self.names, self.places, self.where
        self.names, self.places = names | own, places
        self._room -= 1
        self._within.append(name)
        if form.value and not places:
            result = self.value(form.value)
        else:
            self.statements(form.body)
            result = own["result"]
        self._within.pop()
        self.names, self.places, self.where = outer
        return result

    def _globals(self, name: str, form: Inline) -> dict[str, str]:
        """Rules have no built-ins, so each name that the form takes from its module is given to them."""
        function, names = self._named[name], {"in_full": name}
        module = getattr(function, "__globals__", {})
        for used in form.used:
            if used in module or hasattr(builtins, used):
                names[used] = f"{used}_of_{function.__name__}"
                self._named[names[used]] = module[used] if used in module else getattr(builtins, used)
        return names
