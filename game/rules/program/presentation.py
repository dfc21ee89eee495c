"""What the window shows: looks, panels, pages, tips, endings and scores. A rule for text gives the text's parts."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from game.files.problems import Where
from game.rules.about import NAMED_COLOURS
from game.rules.program.secrets import FaceDown, HiddenPlace, SecretField
from game.rules.runtime.values import Rule, Thing

COLOURS = NAMED_COLOURS


@dataclass(frozen=True)
class Shown:
    """What may be shown. Its rules, and those of its parts, all take the same arguments."""

    applies: Rule | None
    seen_by: Rule | None
    text: Rule | None
    picture: str | None


@dataclass(frozen=True)
class BadgeRules(Shown):
    value: Rule | None


@dataclass(frozen=True)
class TrackRules(Shown):
    name: Rule | None
    boxes: Rule
    at: Rule
    start: Rule | None
    stands_for: Rule | None


@dataclass(frozen=True)
class FrontRules:
    index: Rule | None
    title: Rule | None
    ink: Rule | None
    paper: Rule | None
    pips: Rule | None
    suit: str | None
    frame: str | None


@dataclass(frozen=True)
class PileRules(Shown):
    """How a pile lies on a card table. Its `picture` is the cover."""

    name: Rule | None
    lie: str | None
    line: int
    places: int
    sort_by: Rule | None
    """Takes a piece; the others take the pile."""


@dataclass(frozen=True)
class Layer(Shown):
    """A panel, or one of a thing's looks."""

    like: Rule | None
    name: Rule | None
    caption: Rule | None
    progress: Rule | None
    group: Rule | None
    colour: Rule | None
    light: Rule | None
    count: Rule | None
    figures: tuple[str, ...]
    dimmed: Rule | None
    cards: Rule | None
    form: str | None
    badges: tuple[BadgeRules, ...]
    tracks: tuple[TrackRules, ...]
    story: Rule | None
    posing: tuple[tuple[str, Rule], ...] = ()
    """Its `face`, and the keys that say how a piece lies, each with its name."""
    faces: tuple[tuple[str, str], ...] = ()
    front: FrontRules | None = None


@dataclass(frozen=True)
class DiagramRules:
    where: Where
    example: str
    caption: str
    around: tuple[str, ...]
    whole: bool


@dataclass(frozen=True)
class Writing(Shown):
    """A page, tip or ending."""

    title: Rule | None
    chapter: str
    rulings: tuple[Rule, ...]
    page: str | None
    during: tuple[str, ...]
    diagrams: tuple[DiagramRules, ...] = ()


@dataclass(frozen=True)
class TurnPartRules(Shown):
    title: Rule | None
    now: Rule | None
    whose: Rule | None
    why: Rule | None
    commanded: bool
    on_card: bool


@dataclass(frozen=True)
class ScorePart(Shown):
    label: str
    points: Rule


@dataclass(frozen=True)
class FighterRules:
    by: Rule | None
    name: Rule | None
    picture: str | None
    at: Rule | None
    strength: Rule | None
    caption: Rule | None
    on_each: Rule | None
    """Gives pairs of a name's parts and an amount, as does the next."""
    on_highest: Rule | None


@dataclass(frozen=True)
class FightRules:
    """Its rules take the parameters of the procedure that is the fight."""

    takes: int
    title: Rule | None
    text: Rule | None
    result: Rule | None
    """Also takes what the procedure gave."""
    sides: tuple[FighterRules, ...]


@dataclass(frozen=True)
class Presentation:
    looks: Mapping[Thing, tuple[Layer, ...]]
    """Their rules take the thing."""
    backs: Mapping[Thing, tuple[str, str | None]]
    panels: Mapping[str, Layer]
    piles: Mapping[Thing, PileRules]
    """Those that lie on a card table, in order."""
    round_name: Rule | None
    turn_parts: Mapping[str, TurnPartRules]
    """In their order."""
    pages: Mapping[str, Writing]
    tips: Mapping[str, Writing]
    """Their rules take the actor."""
    endings: Mapping[str, Writing]
    """Their rules take the winning seats."""
    score: tuple[ScorePart, ...]
    """Their rules take the seat."""
    secret_piles: Mapping[Thing, Rule]
    """Who may see into each. The rule takes the thing that has the pile, or None."""
    secret_fields: tuple[SecretField, ...]
    hidden_places: Mapping[Thing, HiddenPlace]
    face_down: Mapping[Thing, FaceDown]
    trails: Mapping[Thing, int]
    """The slot of each piece's trail."""
    among_last: Mapping[Thing, Rule]
    """How near the bottom of its pile a hidden piece is known to be."""
    fights: Mapping[str, FightRules]
    """By the Python name of the procedure."""

    @cached_property
    def hides(self) -> bool:
        """Whether any part of a position can be a secret."""
        return bool(self.secret_piles or self.secret_fields or self.hidden_places or self.face_down)

    def back(self, thing: Thing) -> tuple[str, str | None]:
        """The name and the picture that it has while it is face down."""
        return self.backs.get(thing, ("a card", None))


def is_colour(text: str) -> bool:
    return text in COLOURS or bool(re.fullmatch(r"#[0-9a-fA-F]{6}", text))
