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
class Source:
    """Where some of a roll's dice, or of its bonus, come from."""

    name: str
    """Empty for what the rules do not name."""
    amount: int


@dataclass(frozen=True)
class Outcome:
    """What a range of totals leads to."""

    lowest: int
    highest: int | None
    text: str
    chance: float | None = None

    def covers(self, total: int) -> bool:
        return total >= self.lowest and (self.highest is None or total <= self.highest)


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
    why: str = ""
    """What is at stake, in a sentence."""
    need: int | None = None
    """The lowest good total."""
    each_die: bool = False
    """Each die is held against `need` by itself, and the total means nothing."""
    chance: float | None = None
    """Of reaching `need`, before the dice fell."""
    outcomes: tuple[Outcome, ...] = ()
    """Highest first."""
    dice_from: tuple[Source, ...] = ()
    """If there are any, they add up to the number of `dice`."""
    bonus_from: tuple[Source, ...] = ()
    """If there are any, they add up to `bonus`."""
    kept: tuple[int, ...] = ()
    """Dice of an earlier roll that stay as they lie, and count."""
    least: int | None = None
    """A lower sum counts as this."""
    at_once: bool = False
    """The button that led to it was the roll."""

    def raised(self, total: int) -> int:
        return total if self.least is None else max(total, self.least)

    @property
    def total(self) -> int:
        return self.raised(sum(self.dice) + sum(self.kept) + sum(self.each) + self.bonus)

    @property
    def working(self) -> str:
        """The whole sum, such as `2 + 1 + 1 bonus = 4 (+1 for the Bell)`."""
        if self.each_die:
            return ", ".join(map(str, self.dice)) or "no dice"
        terms = [*map(str, self.dice), *(f"{die} kept" for die in self.kept)]
        text, plain = " + ".join(terms) or "no dice", sum(self.dice) + sum(self.kept) + self.bonus
        if self.bonus:
            text += f" + {self.bonus} bonus" if self.bonus > 0 else f" − {-self.bonus}"
        if self.raised(plain) != plain:
            text += f", which counts as {self.total}"
        elif self.bonus or terms[1:]:
            text += f" = {self.total}"
        named = ", ".join(f"{source.amount:+} for {source.name}" for source in self.bonus_from if source.name)
        return f"{text} ({named})" if named else text


@dataclass(frozen=True)
class Hand:
    """One side of a comparison of dice."""

    name: str
    colour: str | None
    dice: tuple[int, ...]
    each: tuple[int, ...]
    sum: int | None = None
    """In place of dice: what its roll came to."""
    picture: str | None = None
    seat: int | None = None


@dataclass(frozen=True)
class Fighter:
    """One side of a fight."""

    name: str
    colour: str | None = None
    picture: str | None = None
    seat: int | None = None
    at: str | None = None
    """The id of the space where it stands."""
    strength: int | None = None
    caption: str = ""
    bonuses: tuple[str, ...] = ()
    """What is added to its dice, each with its source."""
    roller: str = ""
    """The `roller` of its rolls."""


@dataclass(frozen=True)
class Fighting(Event):
    """How a fight stands: as it begins, before each roll, march and question, and as it ends."""

    title: str
    rule: str
    left: Fighter
    right: Fighter
    begins: bool = False
    ends: bool = False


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
    deed: str = ""
    """The scenario's own line for the whole deed."""
    floats: str = ""
    """A word or number that floats up from `at`."""


@dataclass(frozen=True)
class Laid(Event):
    room: str


@dataclass(frozen=True)
class Ended(Event):
    title: str
    winners: tuple[int, ...]
    picture: str | None = None


def is_grave(event: Event | None) -> bool:
    """An announcement with the sound of bad news, such as a death."""
    return isinstance(event, Said) and bool(event.title) and event.sound in ("dread", "lose")


def is_read(event: Event | None) -> bool:
    """A card or an announcement, which fills the middle of the table."""
    return isinstance(event, Shown) or (isinstance(event, Said) and bool(event.title))
