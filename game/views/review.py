"""A finished match, looked back on. Nothing in it is secret any more."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    VICTORY = "victory"
    DRAW = "draw"
    DEFEAT = "defeat"
    """Everyone has lost."""


@dataclass(frozen=True)
class Verdict:
    outcome: Outcome
    text: str


@dataclass(frozen=True)
class Reading:
    """How the seats stood at one position of the replay."""

    at: int
    round: int
    """The round that had just ended, or was under way. It is 0 before the first."""
    values: tuple[float, ...]


@dataclass(frozen=True)
class TurningPoint:
    at: int
    """The position of the replay just before it."""
    round: int
    text: str
    picture: str | None = None
    until: int | None = None
    """For a swing of the standing, the position by which it had come about."""


@dataclass(frozen=True)
class Standing:
    label: str
    text: str
    percent: bool
    readings: tuple[Reading, ...]


@dataclass(frozen=True)
class Count:
    label: str
    amounts: tuple[float, ...]
    """For each seat."""
    award: str = ""
    holders: tuple[int, ...] = ()
    """The seats that get the award, if any do."""
    picture: str | None = None


@dataclass(frozen=True)
class Review:
    standing: Standing | None
    turning_points: tuple[TurningPoint, ...]
    counts: tuple[Count, ...]
    notes: tuple[str, ...] = ()
    """What is missing from it, and why."""
