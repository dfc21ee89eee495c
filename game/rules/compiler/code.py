"""What the compiler knows of an expression, query or procedure once it has been checked."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from game.rules.compiler.declarations.kinds import ANY, Type
from game.rules.compiler.origins import PUBLIC, Origin

_UNPAID_CALLS = 8


class Home(Enum):
    """Where the value of a name or field is kept."""

    NONE = auto()
    VARIABLE = auto()
    """In the rule's frame, where a step may set it."""
    STATE = auto()
    """In a slot that a step may set."""
    POSITION = auto()
    """In the position, where only the language's own steps change it."""
    SETTING = auto()
    """In a slot that is filled as a match begins."""


class Code(NamedTuple):
    """Python for one checked expression. It is safe to put inside any other."""

    py: str
    type: Type = ANY
    origin: Origin = PUBLIC
    home: Home = Home.NONE
    simple: bool = False
    """It only names a variable, a slot or an object, so it may be written twice at no cost."""


NOTHING = Code("None")
"""Stands for what has been reported as wrong."""


@dataclass
class Effects:
    names: set[str] = field(default_factory=set)
    """The variables that it uses."""
    reads: bool = False
    """It looks at something that changes during play."""
    fields: set[tuple[str | None, str]] = field(default_factory=set)
    """Which changing fields those are, by the role of their owner; None for `state`."""
    reads_more: bool = False
    """It may look at fields that are not among those."""
    settings: bool = False
    """It looks at the options, the seats or values by player count."""
    writes: bool = False
    """It changes the position."""
    chance: bool = False
    queries: int = 0
    """The most calls of queries that it can lead to before one of them pays its steps, apart from loops."""
    recurses: bool = False
    """It leads to a query that calls itself."""
    unbounded: bool = False
    """A number that it gives must be checked before it is stored."""
    calls: set[str] = field(default_factory=set)
    """The procedures that it calls."""
    origin: Origin = PUBLIC
    """Of the expressions so far. In a list of steps: of the present step's, and of the conditions around it."""

    @property
    def multiplies(self) -> bool:
        """Whether a query that does this must pay steps for each call of it."""
        return self.recurses or self.queries > _UNPAID_CALLS

    def absorb(self, other: "Effects") -> None:
        self.reads |= other.reads
        self.fields |= other.fields
        self.reads_more |= other.reads_more
        self.settings |= other.settings
        self.recurses |= other.recurses


@dataclass(frozen=True)
class Query:
    takes: dict[str, Type]
    defaults: dict[str, str]
    gives: Type
    effects: Effects


@dataclass
class Procedure:
    takes: dict[str, Code]
    defaults: dict[str, str]
    effects: Effects
    """With those of its triggers and own versions."""
    asks: bool = False
    """Whether it may stop for a decision, in its own steps or any that they lead to."""
