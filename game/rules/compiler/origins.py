"""Traces which of a rule's values may come from a secret. It may suspect too much, which costs only time.

Each expression gets an `Origin` as it is checked. A variable's origin is fed by all that is stored in it, so the
answers are read only when the whole scenario has been compiled.
"""

import ast
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from game.rules.compiler.declarations.kinds import Kind, Type
from game.rules.runtime.held import Cause

_BY_POSITION = ("count", "first", "last")
"""The functions that look at how many things there are and where they lie, and never at what they are."""
_CARRYING = (ast.BoolOp, ast.IfExp, ast.List, ast.ListComp, ast.GeneratorExp, ast.UnaryOp, ast.Name)


class Trace:
    __slots__ = ("cause", "inputs")

    def __init__(self, cause: Cause = Cause.NONE) -> None:
        self.cause = cause
        self.inputs: set[Trace] = set()


DEALT, CHOSEN = frozenset([Trace(Cause.DEALT)]), frozenset([Trace(Cause.CHOSEN)])


class Origin(NamedTuple):
    face_down: frozenset[Trace] = frozenset()
    """Whence it may be, or hold, a secret pile or something taken unseen from one."""
    secret: frozenset[Trace] = frozenset()
    """Whence it may have been worked out from a secret."""

    def joined(self, *others: "Origin") -> "Origin":
        return Origin(
            self.face_down.union(*[other.face_down for other in others]),
            self.secret.union(*[other.secret for other in others]),
        )

    def feed(self, value: "Origin") -> None:
        for trace in self.face_down:
            trace.inputs |= value.face_down
        for trace in self.secret:
            trace.inputs |= value.secret

    def of_type(self, type: Type) -> "Origin":
        return self if not self.face_down or _may_hold_pieces(type) else Origin(secret=self.secret)


PUBLIC = Origin()


def variable() -> Origin:
    return Origin(frozenset([Trace()]), frozenset([Trace()]))


def cause_of(traces: Iterable[Trace]) -> Cause:
    """For use once nothing more will be fed, since it remembers what it finds."""
    cause = Cause.NONE
    for trace in traces:
        if trace.inputs:
            _solve(trace)
        if trace.cause:
            cause |= trace.cause
    return cause


def _solve(start: Trace) -> None:
    """Gives it the causes of all that feeds it, in place of its inputs."""
    due, seen = [start], {start}
    for trace in due:
        due += trace.inputs - seen
        seen |= trace.inputs
    for cause in {trace.cause for trace in due}:
        start.cause |= cause
    for trace in [start] if start.cause else due:
        trace.inputs.clear()


def _may_hold_pieces(type: Type) -> bool:
    if type.kind:
        return type.kind.role != "seat"
    return _may_hold_pieces(type.items) if type.name == "list" else type.name in ("any", "none", "table", "site")


class Part(NamedTuple):
    """An expression inside another."""

    node: ast.expr
    type: Type
    origin: Origin


class Origins:
    """The origins of all that has a name throughout a scenario: fields, state, piles and the results of rules."""

    def __init__(self, kinds: Iterable[Kind], secret_state: Iterable[str], secret_piles: Iterable[str]) -> None:
        self._named: dict[str, Origin] = {}
        self._hands = False
        """Whether a seat has a secret pile, so that it is a secret who has a card."""
        for name in secret_state:
            self.named(name).feed(Origin(secret=DEALT))
        for name in secret_piles:
            self.named(name).feed(Origin(DEALT))
        self._unplaced, self._faced = set[Kind](), set[Kind]()
        """The kinds of which a thing may have a secret place, and those of which it may lie face down."""
        for kind in kinds:
            for key, related in (("place", self._unplaced), ("seen_by", self._faced)):
                if kind.role == "piece" and kind.record[key]:
                    related.update(kind.line, kind.family())
            for name, field in kind.fields.items():
                if is_secret(field.seen_by):
                    self.named(f".{name}").feed(Origin(secret=DEALT))
                if field.pile is not None and is_secret(field.pile["seen_by"]):
                    self.named(f".{name}").feed(Origin(DEALT))
                    self._hands |= kind.role == "seat"

    def named(self, name: str) -> Origin:
        """A field's name begins with a dot, and a procedure's result ends with brackets."""
        if name not in self._named:
            self._named[name] = variable()
        return self._named[name]

    def of(self, node: ast.expr, type: Type, parts: Sequence[Part], own: Origin) -> Origin:
        """`own` is what the expression names: a variable, some state or a query."""
        found = own.joined(*[part.origin for part in parts], *self._read(node, parts)) if parts else own
        if found.face_down and _looks_at_faces(node, parts):
            found = Origin(found.face_down, found.secret.union(*[part.origin.face_down for part in parts]))
        if isinstance(node, ast.Attribute) and node.attr not in ("pieces", "place"):
            found = Origin(self.named(f".{node.attr}").face_down, found.secret)
        elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Sub):
            found = Origin(parts[0].origin.face_down, found.secret)
        if self._unplaced and self._locates(node, parts):
            found = found.joined(Origin(secret=DEALT))
        if _may_be(type, self._faced) and isinstance(node, ast.Attribute | ast.Call | ast.Name):
            found = found.joined(Origin(DEALT))
        return found.of_type(type)

    def _locates(self, node: ast.expr, parts: Sequence[Part]) -> bool:
        """Whether it may read where a piece with a secret place stands."""
        if isinstance(node, ast.Attribute) and parts:
            kind = parts[0].type.kind
            if node.attr == "pieces":
                return kind is None or kind.role in ("thing", "space")
            return node.attr in ("place", "space") and (kind is None or kind in self._unplaced)
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id not in _BY_POSITION:
            return node.func.id == "pieces" or any(_may_be(part.type, self._unplaced) for part in parts)
        return False

    def _read(self, node: ast.expr, parts: Sequence[Part]) -> Iterator[Origin]:
        kind = parts[0].type.kind
        if isinstance(node, ast.Attribute):
            yield self.named(f".{node.attr}")
            if node.attr in ("place", "space") and self._hands and (kind is None or kind.role in ("thing", "piece")):
                yield Origin(secret=DEALT) if kind is None or _is_card(kind) else PUBLIC
        elif isinstance(node, ast.Subscript) and kind:
            names = parts[-1].type.terms or [field.name for field in kind.fields_in_reach()]
            yield from (self.named(f".{name}") for name in names)


def _may_be(type: Type, kinds: set[Kind]) -> bool:
    return _may_be(type.items, kinds) if type.name == "list" else type.kind in kinds


def is_secret(seen_by: object) -> bool:
    return seen_by is not None and seen_by != "everyone"


def _is_card(kind: Kind) -> bool:
    return any(each.record["back"] or each.record["form"] == "card" for each in (*kind.line, *kind.family()))


def _looks_at_faces(node: ast.expr, parts: Sequence[Part]) -> bool:
    if isinstance(node, ast.Attribute):
        return node.attr not in ("pieces", "place")
    if isinstance(node, ast.Call):
        return not (isinstance(node.func, ast.Name) and node.func.id in _BY_POSITION)
    if isinstance(node, ast.BinOp):
        return not isinstance(node.op, ast.Add)
    if isinstance(node, ast.Subscript):
        return any(part.type.name != "list" and part.origin.face_down for part in parts)
    return not isinstance(node, _CARRYING)
