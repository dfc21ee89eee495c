"""An example or a lesson, compiled: where it starts, and what is then played, checked and said."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.files.problems import Where
from game.rules.runtime.values import Rule, Value

Argument = Rule | Mapping[str, "Argument"]
"""A value, or several by name: an action's choices, or the shares of a split."""


class Wanted(NamedTuple):
    """A move as a script writes it. A choice that it leaves out may be anything."""

    action: str
    argument: Argument | None = None


class Claim(NamedTuple):
    """One of the parts that `and` joins in an `expect`, with the left side of its comparison."""

    text: str
    holds: Rule
    left_text: str = ""
    left: Rule | None = None


class Line(NamedTuple):
    """One key of a line. The runner has a method for each `word`, which takes the `parts`."""

    where: Where
    word: str
    parts: tuple[Any, ...]


@dataclass(frozen=True)
class Talk:
    """A step of a lesson, at which it stops for the learner."""

    where: Where
    say: Rule
    wait: tuple[tuple[Wanted, ...], ...] = ()
    """The learner's decisions in order, each with the moves that are allowed."""
    wrong: Rule | None = None
    at: Rule | None = None
    button: str = ""
    panel: str = ""


@dataclass(frozen=True)
class Opening:
    where: Where
    name: str
    players: int | None
    options: Mapping[str, str]
    seed: int | None
    lines: tuple[Line, ...]
    """The dice and picks for set-up."""
    position: Mapping[str, Value] | None


@dataclass(frozen=True)
class Lesson:
    """Its `given` is the `play` of the scenario that holds it."""

    id: str
    file: str
    """Its name in the content."""
    opening: Opening
    names: tuple[str, ...]
    lines: tuple[Line | Talk, ...]
