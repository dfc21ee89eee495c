"""The names in reach at one place in a rule, and what the rule has been seen to do."""

from dataclasses import dataclass, field

from game.rules.compiler.code import Code, Effects, Home
from game.rules.compiler.declarations.kinds import ANY, NONE, Type
from game.rules.compiler.origins import PUBLIC, Origin, variable
from game.rules.compiler.unit import Unit


@dataclass
class Scope:
    unit: Unit
    variables: dict[str, Code] = field(default_factory=dict)
    effects: Effects = field(default_factory=Effects)

    @staticmethod
    def having(unit: Unit, name: str, type: Type) -> "Scope":
        scope = Scope(unit)
        scope.declare(name, type)
        return scope

    def child(self) -> "Scope":
        """For a block: its new names end with it."""
        return Scope(self.unit, dict(self.variables), self.effects)

    def apart(self) -> "Scope":
        """For finding out what one expression uses."""
        return Scope(self.unit, dict(self.variables))

    def declare(self, name: str, type: Type, origin: Origin = PUBLIC) -> str:
        self.variables[name] = Code(f"v_{name}", ANY if type == NONE else type, variable(), Home.VARIABLE, True)
        self.variables[name].origin.feed(origin)
        return f"v_{name}"

    @property
    def parameters(self) -> list[str]:
        """The Python names of the variables, leaving out those that stand for one fixed thing."""
        return list(dict.fromkeys(code.py for code in self.variables.values() if code.home is Home.VARIABLE))
