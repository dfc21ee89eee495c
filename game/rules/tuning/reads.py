"""Finds every slot that a query could read, where the compiler's Python is enough to tell."""

import ast
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.rules.runtime.limits import counted, minus, plus, shallow
from game.rules.runtime.state import among, places
from game.rules.runtime.values import Thing, things_in
from game.rules.tuning.source import Source

Held = frozenset[Thing | None] | None
"""The things that a value may be or hold, where the member None stands for any thing.

It is None for a value that may be a number from a slot. 1, 1.0 and true are one key, so no answer may pass them on.
"""
_NO_THING: Held = frozenset()
_ANY_THING: Held = frozenset([None])
_MOST_SLOTS = 150
_MOST_CALLS = 30


class _Unbounded(Exception):
    pass


def slots_read(query: str, named: Mapping[str, Any], queries: Mapping[str, Source]) -> list[int] | None:
    """The slots that settle a query's value, together with its arguments; None if any might."""
    reader, source = _Reader(named, queries), queries[query]
    try:
        exact = reader.query(source, [None] * len(source.in_line.parameters[1:])) is not None
    except (_Unbounded, RecursionError):
        return None
    return sorted(reader.slots) if exact and 0 < len(reader.slots) <= _MOST_SLOTS else None


def _joined(parts: Iterable[Held]) -> Held:
    parts = list(parts)
    return None if None in parts else frozenset().union(*filter(None, parts))


class _Reader:
    def __init__(self, named: Mapping[str, Any], queries: Mapping[str, Source]) -> None:
        self.slots: set[int] = set()
        self._named, self._queries, self._calls = named, queries, 0
        self._variables: dict[str, Held] = {}

    def value(self, node: ast.expr) -> Held:
        match node:
            case ast.Name(name) if name in self._named:
                constant = self._named[name]
                return frozenset(things_in(tuple(constant) if type(constant) is frozenset else constant))
            case ast.Name(name):
                return self._variables.get(name)
            case ast.Constant():
                return _NO_THING
            case ast.Subscript(ast.Name("slots"), ast.Constant(int(slot))):
                self.slots.add(slot)
                return None
            case ast.Subscript(ast.Name("slots"), ast.Attribute(owner, field)):
                self._read(self.value(owner), field)
                return _ANY_THING if field in ("f_place", "f_pieces") else None
            case ast.Attribute(owner, field) if field.startswith(("c_", "__class__")):
                return _joined([self.value(owner), _ANY_THING])
            case ast.Compare(first, _, others):
                self._all([first, *others])
                return _NO_THING
            case ast.UnaryOp(op, operand):
                held = self.value(operand)
                return _NO_THING if isinstance(op, ast.Not) else held
            case ast.BinOp(left, _, right):
                return self._all([left, right])
            case ast.BoolOp(_, parts) | ast.Tuple(parts):
                return self._all(parts)
            case ast.Starred(items):
                return self.value(items)
            case ast.IfExp(test, yes, no):
                self.value(test)
                return self._all([yes, no])
            case ast.ListComp(item, loops) | ast.GeneratorExp(item, loops):
                for loop in loops:
                    self._variables[ast.unparse(loop.target)] = self.value(loop.iter)
                    self._all(loop.ifs)
                return self.value(item)
            case ast.Call(ast.Name(name), arguments, []):
                return self._call(name, [self.value(each) for each in arguments if not _is_state(each)])
        raise _Unbounded

    def _all(self, nodes: Sequence[ast.expr]) -> Held:
        return _joined(map(self.value, nodes))

    def _read(self, owners: Held, field: str) -> None:
        if owners is None or None in owners:
            raise _Unbounded
        self.slots.update([getattr(owner, field) for owner in owners if hasattr(owner, field)])

    def _call(self, name: str, arguments: list[Held]) -> Held:
        if name in self._queries:
            return self.query(self._queries[name], arguments)
        function = self._named.get(name)
        if function is places:
            self._read(arguments[0], "f_place")
            return _ANY_THING
        if function is among:
            return arguments[1]
        if function in (counted, minus, plus, shallow):
            return _joined(arguments)
        if function in (len, any, all):
            return _NO_THING
        raise _Unbounded

    def query(self, source: Source, arguments: list[Held]) -> Held:
        if source.constant is not None:
            return frozenset(things_in(source.constant)) if source.constant else _ANY_THING
        self._calls += 1
        if self._calls > _MOST_CALLS:
            raise _Unbounded
        outer, self._variables = self._variables, dict(zip(source.in_line.parameters[1:], arguments, strict=True))
        self._statements(source.in_line.body)
        result, self._variables = self._variables["result"], outer
        return result

    def _statements(self, nodes: Sequence[ast.stmt]) -> None:
        for node in nodes:
            match node:
                case ast.Assign([ast.Name(name)], value):
                    self._variables[name] = _joined([self.value(value), self._variables.get(name, _NO_THING)])
                case ast.If(test, body, []):
                    self.value(test)
                    self._statements(body)
                case _:
                    raise _Unbounded


def _is_state(node: ast.expr) -> bool:
    return isinstance(node, ast.Name) and node.id == "S"
