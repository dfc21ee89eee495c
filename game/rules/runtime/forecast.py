"""A move's `odds`, compiled."""

from dataclasses import dataclass

from game.files.problems import Where
from game.rules.runtime.values import Rule


@dataclass(frozen=True)
class Measure:
    label: Rule
    amount: Rule
    is_chance: bool


@dataclass(frozen=True, eq=False)
class Forecast:
    where: Where
    variables: Rule
    """Takes the decision's context and the move's choices, and gives the arguments of all the other rules."""
    steps: Rule
    until: Rule | None
    """None where the steps are done once."""
    measures: tuple[Measure, ...]
    first: Rule | None = None
    """Steps that stand in for the first repeat."""
    applies: Rule | None = None
    instead: Rule | None = None
    """Words for where it does not apply."""
