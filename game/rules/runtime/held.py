"""What the compiler found out about the secrets that an unfinished rule may hold."""

from collections.abc import Iterable, Mapping
from enum import Flag, auto
from typing import NamedTuple

from game.rules.runtime.state import Frame


class Cause(Flag):
    NONE = 0
    DEALT = auto()
    """A hidden piece or a secret field."""
    CHOSEN = auto()
    """A secret decision, or a `pick`."""


class Held(NamedTuple):
    reached: Cause
    """Of its having come to this step at all."""
    variables: Mapping[int, Cause]
    """Those that may be secret, by their index in the frame."""
    context: tuple[int, ...]
    """The indexes of the variables that a question asked here is given."""


Holdings = Mapping[tuple[str, int], Held]
"""By the first two items of a frame. A frame that can hold no secret is left out."""


def holds_secret(stack: Iterable[Frame], holdings: Holdings) -> bool:
    return bool(holdings) and any(frame[:2] in holdings for frame in stack)


def causes(stack: Iterable[Frame], holdings: Holdings) -> Cause:
    found = Cause.NONE
    for frame in stack:
        if held := holdings.get(frame[:2]):
            for cause in (held.reached, *held.variables.values()):
                found |= cause
    return found
