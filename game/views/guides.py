"""Goals and dangers, as they lie on the board for one seat."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum


class GuideKind(StrEnum):
    DANGER = "danger"
    GOAL = "goal"
    SIGHT = "sight"
    WAY = "way"
    """Its spaces are in the order in which they are walked."""


@dataclass(frozen=True)
class Guide:
    id: str
    kind: GuideKind
    rank: int
    """How many of its kind the scenario declares before it, which tells their marks apart."""
    label: str
    """Its line in the legend."""
    picture: str | None
    spaces: Mapping[str, str] = field(hash=False)
    """Each marked space, with what is said of it."""
