"""What can be pointed at on a board, and the marks that a scene asks to have drawn on it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.tiled.board import Placement
from game.views.guides import Guide
from game.views.table import Look


class TargetKind(StrEnum):
    SPACE = "space"
    PIECE = "piece"
    DOOR = "door"
    PLACEMENT = "placement"


@dataclass(frozen=True)
class Target:
    """Something on the board. Two targets are equal whatever their `space` and `look`."""

    kind: TargetKind
    id: str
    """A space or piece; a door's room; the room that a placement would lay. Empty for an unidentified piece."""
    side: int = 0
    """A door's side as its room lies; 0 is north, 1 east."""
    placement: Placement | None = None
    space: str | None = field(default=None, compare=False)
    """Filled in by hit-testing: the space that it is, or is on."""
    look: Look | None = field(default=None, compare=False)
    """Filled in by hit-testing: how the piece or space appears, for its tooltip."""


@dataclass(frozen=True)
class Click:
    """A mouse button went down and up on the board with no drag between."""

    target: Target | None
    """None where there is nothing."""
    button: int
    position: tuple[int, int]


@dataclass(frozen=True)
class Past:
    """What has happened lately."""

    trails: tuple[tuple[str | None, tuple[str, ...]], ...] = ()
    """A piece's colour, and the spaces that it went through."""
    taken: tuple[tuple[str, str, bool], ...] = ()
    """A space that changed hands, a word for that, and whether it is bad news."""
    arrivals: tuple[tuple[str, str | None], ...] = ()
    """A space, and the picture of what came on to the board there."""
    newcomers: tuple[tuple[str | None, str], ...] = ()
    """Each of those pictures, with the name of what it shows."""


@dataclass(frozen=True)
class Marks:
    legal: frozenset[Target] = frozenset()
    """Lit in amber. They also win in hit-testing: a piece that is not legal, on a space that is, hits the space."""
    selected: frozenset[Target] = frozenset()
    hover: Target | None = None
    focus: Target | None = None
    """Where the keyboard is."""
    path: tuple[str, ...] = ()
    """Spaces from start to end, drawn as a trail."""
    arrow: tuple[str, str] | None = None
    """From one space or piece to another."""
    acting: str | None = None
    """The piece whose decision it is."""
    ghost: Target | None = None
    """A placement, drawn as the room would lie. While it is set, a hit on its cell gives this target."""
    past: Past = Past()
    guides: tuple[Guide, ...] = ()
    labels: Mapping[Target | str, str] = field(default_factory=dict, hash=False)
    """A few characters in an amber tag on a door, or on a space or piece by id: `+3`, `72%`."""
