"""Saves a rule its calls: a busy query or small function is written in line, or its answer is remembered.

Where calls may repeat, a costly query's answers are kept in local variables, and only while no step can run: for one
call of a rule that has no steps, such as the listing of moves or a hint, and otherwise for one statement. The longest
queries also keep theirs in the state, while a decision's hints are scored.
"""

import ast
import builtins
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import count
from typing import Any

from game.files.problems import Where
from game.rules.runtime.board.reach import FAR, distance, distances
from game.rules.runtime.inline import INLINE, Inline
from game.rules.runtime.limits import STRAINED
from game.rules.runtime.reasons import as_score
from game.rules.runtime.state import places
from game.rules.tuning.blocks import straightened
from game.rules.tuning.lists import ListTuner
from game.rules.tuning.queries import Queries
from game.rules.tuning.remembering import Remembered
from game.rules.tuning.source import Source
from game.rules.tuning.writing import Line, is_atom

ANSWERS = "answers"
_LONGEST_IN_LINE = 2500
"""Characters in a query."""
_MOST_IN_LINE = 120
"""Calls in one function."""


class Tuner(ListTuner):
    def __init__(self, source: Source, queries: Queries, hides_pieces: bool, shares: bool) -> None:
        """With `shares` it writes a query's twin."""
        super().__init__(source.places, queries, hides_pieces)
        self._source, self._function, self._shares = source, source.tree(), shares
        self._has_steps = any(parameter.arg == "frame" for parameter in self._function.args.args)
        self._uses_answers = self._drops_words = False
        self._uses = cache(queries.uses)
        self._whole: ast.AST = self._function
        """The function or expression through which answers are kept."""
        self._once: dict[tuple[str, ...], str] | None = {}
        """For each call whose arguments do not change, the variable with its answer. None where none can be set."""
        self._tables: dict[tuple[str, ...], str] = {}
        """For a query and those of its arguments that do not change, the variable with its answers by the rest."""
        self._kept = count()
        """Numbers such variables, which outlast the temporaries of a statement."""
        self._changing: set[str] = set()
        self._room, self._within = _MOST_IN_LINE, [self._function.name]

    def tuned(self) -> list[Line]:
        source, function, shares = self._source, self._function, self._shares
        if not self._has_steps:
            for node in ast.walk(function):
                self.drop_filter(node)
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    self._changing.add(node.id)
        with self.block(f"def {function.name}({ast.unparse(function.args)}{f', {ANSWERS}' * shares})"):
            if source.keyed and source.constant is None and (source.ranks or len(source.text) >= _LONGEST_IN_LINE):
                self._once_for_all_hints(function)
            else:
                self.statements(straightened(function.body))
        if not any("slots" in text for text, _ in self.lines[2:]):
            del self.lines[1]
        self.lines[1:1] = [(f" {line}", self.lines[0][1]) for line in self._forgetting()]
        if self._drops_words and not self._has_steps:
            untuned = f"untuned_{function.name}({ast.unparse(function.args)})"
            self.lines.insert(1, (f" if S.explaining: return {untuned}", self.lines[0][1]))
        return self.lines

    def _once_for_all_hints(self, query: ast.FunctionDef) -> None:
        """The hints of several actions often ask the same, such as where a piece is heading."""
        key = ", ".join([repr(query.name), *[parameter.arg for parameter in query.args.args[1:]]])
        self.statements(query.body[:1])
        self.line(f"if S.answers and ({key}) in S.answers: return S.answers[{key}]")
        self.statements(query.body[1:-1])
        self.line(f"if S.answers is not None: S.answers[{key}] = result")
        self.statements(query.body[-1:])

    def statement(self, node: ast.stmt) -> None:
        """What is told to a watcher waits on people, so it stays as it is, unless a loop in it would slow the rest."""
        match node:
            case ast.If(ast.Compare(ast.Attribute(ast.Name("S"), "events")), [ast.Expr() as telling], []):
                py = ast.unparse(telling)
                if " for " not in py and "lambda " not in py and not self.names:
                    self.line(f"if S.events is not None: {py}")
                    return
        serial = self._serial
        super().statement(node)
        if not self._within[1:]:  # Each variable slows every call, so the next statement takes the same temporaries.
            self._serial = serial

    def _forgetting(self) -> list[str]:
        """Lines to go before what has just been written, so that it begins with no answer."""
        lines = [f"{ANSWERS} = {{}}"] * (self._uses_answers and not self._shares)
        lines += [" = ".join([*self._once.values(), "..."])] if self._once else []
        lines += [f"{table} = {{}}" for table in self._tables.values()]
        self._uses_answers, self._once, self._tables = False, {}, {}
        return lines

    def outermost(self, node: ast.expr) -> str:
        if not self._has_steps or len(self._within) > 1:
            return self.value(node)
        outer, self.loops, self._whole = self.loops, [], node
        start, py = len(self.lines), self.value(node)
        self.loops = outer
        self.lines[start:start] = [(self.indented(line), self.where) for line in self._forgetting()]
        return py

    def _ifexp(self, node: ast.IfExp) -> str:
        """The words of a `because` wait on people too, so they are left to the function as it was written."""
        if isinstance(node.test, ast.Attribute) and node.test.attr == "explaining":
            self._drops_words = True
            return self.value(node.orelse)
        return super()._ifexp(node)

    def _lambda(self, node: ast.Lambda) -> str:
        outer, self._once = self._once, None
        py = super()._lambda(node)
        self._once = outer
        return py

    def _call(self, node: ast.Call) -> str:
        name = node.func.id if isinstance(node.func, ast.Name) else ""
        if name == "score" or isinstance(node.func, ast.Subscript):  # The latter is a thing's own version of a rule.
            self._pay()
        function: Any = self._named.get(name)
        if function is distance and self.loops and self._once is not None:
            return self._distance(node, self._once)
        if function in (max, min) and node.keywords and isinstance(node.args[0], ast.ListComp):
            return self.extreme(name, node.args[0], node.keywords[0].value)
        if node.keywords or any(isinstance(argument, ast.Starred) for argument in node.args):
            return super()._call(node)
        if name in self._queries.sources:
            return self._query(name, self.in_order(node.args)[1:])
        if py := self.list_form(node):
            return py
        if function is as_score and isinstance(node.args[0], ast.BinOp):  # Arithmetic gives nothing but a number.
            return self.value(node.args[0])
        if function is places and self.fixed_things(node.args[1]):
            if self._shares or self.loops:
                return self._shared(repr(self.value(node.args[1])), lambda: self.fixed_places(node.args[1]))
            return self.fixed_places(node.args[1])
        if (form := INLINE.get((function, len(node.args)))) and self._room:
            return self._in_line(name, form, self.in_order(node.args), (), self._globals(name, form))
        return super()._call(node)

    def _distance(self, node: ast.Call, once: dict[tuple[str, ...], str]) -> str:
        """A loop most often measures to one goal, whose distances are fetched again only when an argument changes."""
        values = self.in_order([*node.args[1:], *[keyword.value for keyword in node.keywords]])
        start, *goal = map(self.named, values)
        labels = [""] * (len(node.args) - 2) + [f"{keyword.arg}=" for keyword in node.keywords]
        arguments = ", ".join(map(str.__add__, labels, goal))
        if goal[0] in self.loops:
            return f"{self.given(distance)}(S, {start}, {arguments})"
        site, far = next(self._kept), self.temporary()
        numbers, steps = f"numbers_{site}", f"steps_{site}"
        last = {once.setdefault((steps, py), f"goal_{next(self._kept)}"): py for py in goal}
        with self.block("if " + " or ".join(f"{held} is not {py}" for held, py in last.items())):
            self.line(f"{numbers}, {steps} = {self.given(distances)}(S, {arguments})")
            self.line("; ".join(f"{held} = {py}" for held, py in last.items()))
        self.line(f"{far} = {steps}[{numbers}[{start}]] if {start} in {numbers} else -1")
        return f"({FAR} if {far} < 0 else {far})"

    def _query(self, name: str, arguments: list[str]) -> str:
        source = self._queries.sources[name]
        if source.constant:
            return self.given(source.constant[0], f"value_of_{name}")
        if source.constant is not None:
            return f"{name}(S)"
        arguments = [self.named(argument) for argument in arguments]
        if source.by_argument is not None:
            table = self.given(source.by_argument, f"values_of_{name}")
            return self._looked_up(table, arguments[0], lambda: self._paid(name, f"{name}(S, {arguments[0]})"))
        steady = all(map(self._is_steady, arguments))
        repeats = self.loops or (self._uses(self._whole)[name] > 1 and not self._shares)
        if self._once is None or not (steady and repeats and (source.is_costly or source.leads_on)):
            return self._answer(name, arguments)
        held = self._once.setdefault((name, *arguments), f"once_{next(self._kept)}")
        outer, self.loops = self.loops, []
        with self.block(f"if {held} is ..."):
            self.line(f"{held} = {self._answer(name, arguments)}")
        self.loops = outer
        return held

    def _is_steady(self, py: str) -> bool:
        return py in self._named or (py.startswith("v_") and py not in self._changing)

    def _answer(self, name: str, arguments: list[str]) -> str:
        queries, source = self._queries, self._queries.sources[name]
        in_line = (
            name in queries.busy and self._room and name not in self._within and len(source.text) < _LONGEST_IN_LINE
        )
        call, memory = f"{name}({', '.join(['S', *arguments])})", queries.remembered(name)
        key = f"({name!r}, {', '.join(arguments)})" if arguments else repr(name)
        written = partial(self._in_line, name, source.in_line, ["S", *arguments], source.places, {})
        if source.is_costly and (self._shares or self.loops):
            recurs = source.keyed and (self._shares or {*self.loops} - {*arguments})
            if memory and recurs:
                return self._shared(key, lambda: self._recalled(memory, call, arguments))
            if not memory and in_line and not self._shares:
                kept = recurs or (source.keyed and self._uses(self._whole)[name] > 1)
                return self._tabled(name, arguments, written) if kept else written()
            if not memory and (recurs or queries.calls_costly(name)):
                self._uses_answers = True
                call = f"{queries.sharing(name)}({', '.join(['S', *arguments, ANSWERS])})"
                return self._shared(key, lambda: self._paid(name, call)) if source.keyed else self._paid(name, call)
        if memory:
            return self._recalled(memory, call, arguments)
        return written() if in_line else self._paid(name, call)

    def _paid(self, query: str, call: str) -> str:
        if self._queries.sources[query].leads_on:
            self._pay()
        return call

    def _pay(self) -> None:
        """Short loops and queries in line cost no steps, so a call that is left in them must."""
        if self.loops or self._within[1:]:
            self.line("S.fuel -= 3")
            self.line(f"if S.fuel < {STRAINED}: strained(S)")

    def _recalled(self, memory: Remembered, call: str, arguments: list[str]) -> str:
        self.line(f"{(name := self.temporary())} = {memory.known(arguments)}")
        with self.block(f"if {name} is None"):
            self.line(f"{name} = {self._paid(memory.name, call)}")
        return name

    def _shared(self, key: str, write: Callable[[], str]) -> str:
        self._uses_answers = True
        return self._looked_up(ANSWERS, self.named(key) if key[0] == "(" else key, write)

    def _tabled(self, query: str, arguments: list[str], write: Callable[[], str]) -> str:
        """With a table of its own, the key is most often one thing, and no tuple need be made."""
        steady = [py if self._is_steady(py) else "" for py in arguments]
        table = self._tables.setdefault((query, *steady), f"table_{next(self._kept)}")
        rest = [py for py in arguments if py not in steady]
        return self._looked_up(table, rest[0] if len(rest) == 1 else self.named(f"({', '.join(rest)})"), write)

    def _looked_up(self, table: str, key: str, write: Callable[[], str]) -> str:
        self.line(f"if {key} in {table}: {(name := self.temporary())} = {table}[{key}]")
        with self.block("else"):
            self.line(f"{name} = {table}[{key}] = {write()}")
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
