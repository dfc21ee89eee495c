"""The odds of a move."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Outcome:
    label: str
    value: float
    is_chance: bool
    """The value is a chance from 0 to 1, rather than an average."""


@dataclass(frozen=True)
class Odds:
    outcomes: tuple[Outcome, ...]
    trials: int = 0
    """How many trials an estimate rests on; 0 where the odds are exact."""


@dataclass(frozen=True)
class Forecast:
    """The odds as far as they have been worked out."""

    odds: Odds | None = None
    pending: bool = False
    fault: str = ""
    instead: str = ""
    """Why there are none, if the rules say."""
