"""Legal moves. They are listed in groups, and each becomes an object only when it is looked at."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, overload

from game.engine.secrecy.dealing import renamed
from game.engine.secrecy.handles import Handles
from game.rules.runtime.decisions import NO_CHOICE, Act, Decision, Group
from game.rules.runtime.values import Value, plain

Labeller = Callable[[Act, tuple[Value, ...], tuple[Value, ...]], str]
"""Takes the context and the choices."""


class IllegalMove(Exception):
    """The move cannot be played now. The message gives the reason."""


class Move:
    """It has no constructor, which would double the cost of listing hundreds."""

    __slots__ = ("among", "group", "last")
    among: "Moves"
    group: Group
    last: Value

    @property
    def act(self) -> Act:
        return self.group[0]

    @property
    def choices(self) -> tuple[Value, ...]:
        _, first, options = self.group
        return first if options is None else (*first, self.last)

    @property
    def known(self) -> tuple[Value, ...]:
        """The choices as the deciding seat may know them, with a handle for each face-down thing."""
        handles = self.among.handles
        return renamed(self.choices, handles.of[self.act]) if handles and self.act in handles.of else self.choices

    @property
    def action(self) -> str:
        return self.act.id

    @property
    def args(self) -> dict[str, Any]:
        """Each choice by its name, as JSON-ready data: ids for things, and a list of ids for a route."""
        return {choice.name: plain(value) for choice, value in zip(self.act.choices, self.known, strict=True)}

    @property
    def label(self) -> str:
        return self.among.labeller(self.act, (self.among.handles or self.among.decision).context, self.known)

    @property
    def key(self) -> str:
        """The same for the same move in any process."""
        return f"{self.act.id}{plain(self.known)}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.act.id == other.act.id and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __deepcopy__(self, memo: object) -> "Move":
        return self

    def __repr__(self) -> str:
        return f"Move({self.action!r}, {self.args})"


class Moves(Sequence[Move]):
    """Like a move, it has no constructor."""

    __slots__ = ("decision", "groups", "handles", "labeller")
    decision: Decision
    groups: list[Group]
    """The decision's, or else in the order that the handles give."""
    handles: Handles | None
    labeller: Labeller

    def __len__(self) -> int:
        return self.decision.size

    @overload
    def __getitem__(self, index: int) -> Move: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Move]: ...
    def __getitem__(self, index: int | slice) -> Move | Sequence[Move]:
        if isinstance(index, slice):
            return list(self)[index]
        if index < 0:
            index += self.decision.size
        if index >= 0:
            for group in self.groups:
                options = group[2] or NO_CHOICE
                index -= len(options)
                if index < 0:
                    move = Move()
                    move.among, move.group, move.last = self, group, options[index]
                    return move
        raise IndexError("there is no such legal move")

    def __iter__(self) -> Iterator[Move]:
        for group in self.groups:
            for last in group[2] or NO_CHOICE:
                move = Move()
                move.among = self
                move.group = group
                move.last = last
                yield move

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
