"""What the rules did, in order, as one viewer may know it."""

from dataclasses import dataclass

from game.views.table import Look


@dataclass(frozen=True)
class Event:
    text: str
    """Its line in the log, or nothing."""


@dataclass(frozen=True)
class TurnBegan(Event):
    seat: int | None


@dataclass(frozen=True)
class RoundBegan(Event):
    number: int


@dataclass(frozen=True)
class Moved(Event):
    piece: Look
    origin: str | None
    """The id of a space, seat (`seat_1`…), piece or pile; None is outside the game."""
    target: str | None
    path: tuple[str, ...] = ()
    """The spaces walked, from origin to target. Empty for a jump."""


@dataclass(frozen=True)
class Marched(Event):
    """Something that is counted rather than moved as a piece goes, or strikes, from one space to another."""

    origin: str
    target: str
    picture: str | None = None


@dataclass(frozen=True)
class Rolled(Event):
    seat: int | None
    """Whose dice they are; None for the game's own."""
    label: str
    faces: tuple[int, ...]
    """What each side of this kind of die shows."""
    dice: tuple[int, ...]
    each: tuple[int, ...] = ()
    """What modifiers add to each die; empty for nothing."""
    bonus: int = 0
    """What modifiers add to the total."""
    quiet: bool = False
    """A later event shows these dice, so this one only counts them."""
    roller: str = ""
    """The name of the seat or piece that rolls."""


@dataclass(frozen=True)
class Hand:
    """One side of a comparison of dice."""

    name: str
    colour: str | None
    dice: tuple[int, ...]
    each: tuple[int, ...]


@dataclass(frozen=True)
class Compared(Event):
    """Two sides' dice, pair by pair."""

    faces: tuple[int, ...]
    left: Hand
    right: Hand
    left_wins: tuple[bool, ...]
    """For each pair in order."""


@dataclass(frozen=True)
class Shown(Event):
    """A card is turned over for all to read."""

    card: Look


@dataclass(frozen=True)
class Said(Event):
    title: str = ""
    """With a title it is an announcement, which fills the middle of the table; without, only a line in the log."""
    picture: str | None = None
    at: str | None = None
    """The id of the space or piece that it is about."""
    wait: bool = False
    """An announcement that stays until people dismiss it."""
    sound: str = ""
    private: bool = False


@dataclass(frozen=True)
class Laid(Event):
    room: str


@dataclass(frozen=True)
class Ended(Event):
    title: str
    winners: tuple[int, ...]
    picture: str | None = None


def is_read(event: Event | None) -> bool:
    """A card or an announcement, which fills the middle of the table."""
    return isinstance(event, Shown) or (isinstance(event, Said) and bool(event.title))
