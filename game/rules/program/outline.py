"""Describes a compiled list of steps in the designer's terms, which outlast an edit as its Python names do not."""

from dataclasses import dataclass

from game.files.problems import Where
from game.rules.runtime.decisions import Point


@dataclass(frozen=True)
class Stop:
    """A place where the steps may wait for a decision."""

    block: int
    at: str
    """What is called there, such as `the phase trading`."""
    variables: tuple[str, ...]
    """Those in reach."""
    counters: tuple[str, ...]
    """What the loops around it keep, outermost first."""
    point: Point | None
    """The question, if it is asked right there."""
    line: int
    """Of the step in its file. Saves name the stop by it."""


@dataclass(frozen=True)
class Outline:
    title: str
    """Such as `the action walk`. No two are alike."""
    kept: tuple[str, ...]
    """The variables in its frame, in order."""
    stops: tuple[Stop, ...]


@dataclass(frozen=True)
class Trigger:
    steps: str
    """The Python name of its steps."""
    title: str
    """Such as `before pay, for strongbox`."""
    conditions: tuple[str, ...]
    """Its `while` and `if`, as written."""
    where: Where
