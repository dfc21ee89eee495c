"""What the end of a match looks back on: the standing, turning points and counts. Play runs none of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.rules.runtime.values import Rule


@dataclass(frozen=True)
class StandingRules:
    label: str
    text: str
    value: Rule
    """Takes the seat."""
    chance: bool


@dataclass(frozen=True)
class TurningPointRules:
    """Its rules take the parameters of the procedure."""

    procedure: str
    """Its Python name."""
    applies: Rule
    text: Rule | None
    picture: str | None


@dataclass(frozen=True)
class CountRules:
    """`applies`, `by` and `amount` take the parameters of the `procedure`; or, if there is none, the seat."""

    label: str
    award: str
    picture: str | None
    fewest: bool
    in_force: Rule
    procedure: str | None
    take: str
    """Without a procedure: `last`, `highest` or `rises`."""
    applies: Rule
    by: Rule | None
    amount: Rule | None


@dataclass(frozen=True)
class ReviewRules:
    standing: StandingRules | None
    turning_points: tuple[TurningPointRules, ...]
    counts: tuple[CountRules, ...]
    verdicts: Mapping[str, Rule]
    """By ending. They take the winning seats."""
    no_winner: Mapping[str, str]
    """By ending: `draw` or `defeat`."""
    seen: Mapping[str, Rule]
    """By option: which of its choices a match has shown."""
