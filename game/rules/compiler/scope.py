"""The names in reach at one place in a rule, and what the rule has been seen to do."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple

from game.rules.compiler.kinds import ANY, NONE, Type
from game.rules.compiler.origins import PUBLIC, Origin, variable

if TYPE_CHECKING:
    from game.rules.compiler.unit import Unit


class Code(NamedTuple):
    """Python for one checked expression. It is safe to put inside any other."""

    py: str
    type: Type = ANY
    origin: Origin = PUBLIC


@dataclass
class Effects:
    names: set[str] = field(default_factory=set)
    """The variables that it uses."""
    reads: bool = False
    """It looks at something that changes during play."""
    settings: bool = False
    """It looks at the options, the seats or values by player count."""
    writes: bool = False
    """It changes the position."""
    chance: bool = False
    calls: set[str] = field(default_factory=set)
    """The procedures that it calls."""
    origin: Origin = PUBLIC
    """Of the expressions so far. In a list of steps: of the present step's, and of the conditions around it."""

    def absorb(self, other: "Effects") -> None:
        self.reads |= other.reads
        self.settings |= other.settings


@dataclass
class Scope:
    unit: "Unit"
    variables: dict[str, Code] = field(default_factory=dict)
    effects: Effects = field(default_factory=Effects)

    def child(self) -> "Scope":
        """For a block: its new names end with it."""
        return Scope(self.unit, dict(self.variables), self.effects)

    def apart(self) -> "Scope":
        """For finding out what one expression uses."""
        return Scope(self.unit, dict(self.variables))

    def declare(self, name: str, type: Type, origin: Origin = PUBLIC) -> str:
        self.variables[name] = Code(f"v_{name}", ANY if type == NONE else type, variable())
        self.variables[name].origin.feed(origin)
        return f"v_{name}"

    @property
    def parameters(self) -> list[str]:
        """The Python names of the variables, leaving out those that stand for one fixed thing."""
        return list(dict.fromkeys(code.py for code in self.variables.values() if code.py.startswith("v_")))
