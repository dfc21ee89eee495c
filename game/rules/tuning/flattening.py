"""Writes a function's Python again with its comprehensions as plain loops, so that a call may become statements too.

A comprehension costs a call of its own, and slows every use of the variables that it shares with its function.
"""

import ast
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from game.files.problems import Where
from game.rules.tuning.writing import Writer

_SIGNS: dict[type, str] = {
    ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.FloorDiv: "//", ast.Mod: "%", ast.UAdd: "+",
    ast.USub: "-", ast.Not: "not ", ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">",
    ast.GtE: ">=", ast.Is: "is", ast.IsNot: "is not", ast.In: "in", ast.NotIn: "not in",
}  # fmt: skip


class Untunable(Exception):
    """The function has Python of a form that is not known here, and stays as it is."""


class Flattener(Writer):
    """An expression's method gives Python for its value, and adds to `lines` whatever must run first.

    All is worked out in the order written, and no more of it, so a rule meets the same fault at the same line.
    """

    def __init__(self, places: Sequence[Where]) -> None:
        super().__init__(places)
        self.names: dict[str, str] = {}
        """What stands for each name that is not kept."""
        self.loops: list[str] = []
        """The variables of the loops around what is being written."""

    def statements(self, nodes: Sequence[ast.stmt]) -> None:
        for node in nodes:
            if self.places:
                self.where = self.places[node.lineno - 1]
            self.statement(node)

    def statement(self, node: ast.stmt) -> None:
        match node:
            case ast.Assign(targets, value):
                py = self.outermost(value)
                if not all(isinstance(target, ast.Name | ast.Tuple) for target in targets):
                    py = self.named(py)
                self.line(" = ".join([*map(self.outermost, targets), py]))
            case ast.AugAssign(target, op, value):
                py = self.outermost(value)
                self.line(f"{self.outermost(target)} {_SIGNS[type(op)]}= {py}")
            case ast.Expr(value):
                self.line(self.outermost(value))
            case ast.Return(value) if value:
                self.line(f"return {self.outermost(value)}")
            case ast.If(test, body, []):
                depth = self._depth
                self._provided(test, self.outermost)
                self.statements(body)
                self._depth = depth
            case ast.If(test, body, otherwise):
                self._blocks(f"if {self.outermost(test)}", body, otherwise)
            case ast.For(target, items, body, otherwise):
                header = f"for {self.value(target)} in {self.outermost(items)}"
                chosen = [part.id for part in ast.walk(target) if isinstance(part, ast.Name) and part.id[:2] == "v_"]
                with self._looping(*chosen or [self.value(target)]):
                    self._blocks(header, body, otherwise)
            case ast.While(test, body, []):
                with self.block("while True"):
                    if (py := self.outermost(test)) != "True":
                        self.line(f"if not {py}: break")
                    self.statements(body)
            case ast.Break() | ast.Continue() | ast.Pass():
                self.line(type(node).__name__.lower())
            case _:
                raise Untunable

    @contextmanager
    def _looping(self, *variables: str) -> Iterator[None]:
        outer, self.loops = self.loops, [*self.loops, *variables]
        yield
        self.loops = outer

    def _provided(self, test: ast.expr, value: Callable[[ast.expr], str]) -> None:
        """Opens a block for each part of the test, which the caller must close."""
        if isinstance(test, ast.BoolOp) and isinstance(test.op, ast.And):
            for part in test.values:
                self._provided(part, value)
        else:
            self.line(f"if {value(test)}:")
            self._depth += 1

    def _blocks(self, header: str, body: list[ast.stmt], otherwise: list[ast.stmt]) -> None:
        with self.block(header):
            self.statements(body)
        if otherwise:
            with self.block("else"):
                self.statements(otherwise)

    def outermost(self, node: ast.expr) -> str:
        """For an expression that is part of no other."""
        return self.value(node)

    def value(self, node: ast.expr) -> str:
        if (method := getattr(self, f"_{type(node).__name__.lower()}", None)) is None:
            raise Untunable
        return method(node)  # type: ignore[no-any-return]

    def in_order(self, nodes: Sequence[ast.expr]) -> list[str]:
        """Where one needs statements, those before it are worked out first."""
        values: list[str] = []
        for node in nodes:
            start, py = len(self.lines), self.value(node)
            if values and (lines := self.lines[start:]):
                del self.lines[start:]
                values = ["*" * (early[0] == "*") + self.named(early.removeprefix("*")) for early in values]
                self.lines += lines
            values.append(py)
        return values

    def _name(self, node: ast.Name) -> str:
        return self.names.get(node.id, node.id)

    def _constant(self, node: ast.Constant) -> str:
        return ascii(node.value)

    def _attribute(self, node: ast.Attribute) -> str:
        return f"({self.value(node.value)}).{node.attr}"

    def _subscript(self, node: ast.Subscript) -> str:
        if isinstance(part := node.slice, ast.Slice) and part.lower and part.upper:
            return "({})[{}:{}]".format(*self.in_order([node.value, part.lower, part.upper]))
        return "({})[{}]".format(*self.in_order([node.value, node.slice]))

    def _starred(self, node: ast.Starred) -> str:
        return f"*{self.value(node.value)}"

    def _tuple(self, node: ast.Tuple) -> str:
        return "(" + "".join(f"{py}, " for py in self.in_order(node.elts)) + ")"

    def _list(self, node: ast.List) -> str:
        return f"[{', '.join(self.in_order(node.elts))}]"

    def _unaryop(self, node: ast.UnaryOp) -> str:
        return f"({_SIGNS[type(node.op)]}{self.value(node.operand)})"

    def _binop(self, node: ast.BinOp) -> str:
        return self._signed(node.left, node.op, node.right)

    def _compare(self, node: ast.Compare) -> str:
        if len(node.ops) > 1:
            pairs = zip([node.left, *node.comparators], node.ops, node.comparators, strict=False)
            return self._boolop(ast.BoolOp(ast.And(), [ast.Compare(left, [op], [right]) for left, op, right in pairs]))
        return self._signed(node.left, node.ops[0], node.comparators[0])

    def _signed(self, first: ast.expr, op: Any, second: ast.expr) -> str:
        left, right = self.in_order([first, second])
        return self.signed(left, op, right)

    def signed(self, left: str, op: Any, right: str) -> str:
        return f"({left} {_SIGNS[type(op)]} {right})"

    def _boolop(self, node: ast.BoolOp) -> str:
        both, so_far = isinstance(node.op, ast.And), self.value(node.values[0])
        for operand in node.values[1:]:
            with self._apart(1) as lines:
                py = self.value(operand)
            if lines:
                self.line(f"{(name := self.temporary())} = {so_far}")
                self._branch(f"if {name}" if both else f"if not {name}", lines, f"{name} = {py}")
                so_far = name
            else:
                so_far = f"({so_far} {'and' if both else 'or'} {py})"
        return so_far

    def _ifexp(self, node: ast.IfExp) -> str:
        test = self.value(node.test)
        with self._apart(1) as before_yes:
            yes = self.value(node.body)
        with self._apart(1) as before_no:
            no = self.value(node.orelse)
        if not before_yes and not before_no:
            return f"({yes} if {test} else {no})"
        name = self.temporary()
        self._branch(f"if {test}", before_yes, f"{name} = {yes}")
        self._branch("else", before_no, f"{name} = {no}")
        return name

    def _listcomp(self, node: ast.ListComp) -> str:
        self.line(f"{(name := self.temporary())} = []")
        self._loops(node.generators, lambda: self.line(f"{name}.append({self.value(node.elt)})"))
        return name

    def settled(self, node: ast.GeneratorExp, wanted: bool) -> str:
        """`any` if the truth that is wanted is True, and otherwise `all`."""
        self.line(f"{(name := self.temporary())} = {not wanted}")

        def test() -> None:
            self._provided(node.elt if wanted else ast.UnaryOp(ast.Not(), node.elt), self.value)
            self.line(f"{name} = {wanted}; break")

        self._loops(node.generators, test, f"if {name} is {wanted}: break")
        return name

    def _loops(self, loops: Sequence[ast.comprehension], write: Callable[[], None], leave: str = "") -> None:
        """`leave` follows each loop that is inside another."""

        def inside() -> None:
            self._loops(loops[1:], write, leave)
            if leave:
                self.line(leave)

        items, item = self.value(loops[0].iter), self.temporary()
        with self.block(f"for {item} in {items}"), self._looping(item):
            self.passing(loops[0], item, inside if loops[1:] else write)

    def passing(self, loop: ast.comprehension, item: str, write: Callable[[], None]) -> None:
        """One turn of the loop: what `write` adds is run if the item passes its tests."""
        if not isinstance(loop.target, ast.Name):
            raise Untunable
        outer, depth = self.names, self._depth
        self.names = {**outer, loop.target.id: item}
        for test in loop.ifs:
            self._provided(test, self.value)
        write()
        self.names, self._depth = outer, depth

    def _lambda(self, node: ast.Lambda) -> str:
        name, outer = self.temporary(), self.names
        own = {parameter.arg: self.temporary() for parameter in node.args.args}
        self.names = outer | own
        with self.block(f"def {name}({', '.join(own.values())})"), self._looping(*own.values()):
            self.line(f"return {self.value(node.body)}")
        self.names = outer
        return name

    def _call(self, node: ast.Call) -> str:
        function, *values = self.in_order([node.func, *node.args, *[keyword.value for keyword in node.keywords]])
        labels = [""] * len(node.args) + [f"{keyword.arg}=" for keyword in node.keywords]
        return f"{function}({', '.join(map(str.__add__, labels, values))})"
