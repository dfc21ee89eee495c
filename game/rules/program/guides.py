"""The goals and dangers that a scenario lays on the board."""

from dataclasses import dataclass

from game.rules.runtime.values import Rule


@dataclass(frozen=True)
class GuideRules:
    kind: str
    picture: str | None
    found: Rule
    """Takes the seat. Gives None if it does not apply, or its label's parts and each space with its text's parts."""
