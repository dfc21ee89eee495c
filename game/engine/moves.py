"""Legal moves. They are listed in groups, and each becomes an object only when it is looked at."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, overload

from game.rules.runtime.decisions import Act, Decision
from game.rules.runtime.values import Value, plain

Labeller = Callable[[Decision, Act, tuple[Value, ...]], str]


class IllegalMove(Exception):
    """The move cannot be played now. The message gives the reason."""


class Move:
    __slots__ = ("act", "among", "choices")

    def __init__(self, among: "Moves", act: Act, choices: tuple[Value, ...]) -> None:
        self.among = among
        self.act = act
        self.choices = choices

    @property
    def action(self) -> str:
        return self.act.id

    @property
    def args(self) -> dict[str, Any]:
        """Each choice by its name, as JSON-ready data: ids for things, and a list of ids for a route."""
        return {choice.name: plain(value) for choice, value in zip(self.act.choices, self.choices, strict=True)}

    @property
    def label(self) -> str:
        return self.among.labeller(self.among.decision, self.act, self.choices)

    @property
    def key(self) -> str:
        """The same for the same move in any process."""
        return f"{self.act.id}{plain(self.choices)}"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self.act.id == other.act.id and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __repr__(self) -> str:
        return f"Move({self.action!r}, {self.args})"


class Moves(Sequence[Move]):
    __slots__ = ("decision", "labeller")

    def __init__(self, decision: Decision, labeller: Labeller) -> None:
        self.decision = decision
        self.labeller = labeller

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
            for act, first, last in self.decision.groups:
                if last is None:
                    if index == 0:
                        return Move(self, act, ())
                    index -= 1
                elif index < len(last):
                    return Move(self, act, (*first, last[index]))
                else:
                    index -= len(last)
        raise IndexError("there is no such legal move")

    def __iter__(self) -> Iterator[Move]:
        for act, first, last in self.decision.groups:
            if last is None:
                yield Move(self, act, ())
            else:
                for value in last:
                    yield Move(self, act, (*first, value))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and list(self) == list(other)

    def __repr__(self) -> str:
        return repr(list(self))
