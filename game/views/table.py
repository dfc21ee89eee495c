"""A position as one viewer may see it, ready to draw. Pictures are content names, such as `sprites/x/pawn.svg`."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

from game.tiled.board import Link, Placement


class Form(StrEnum):
    PAWN = "pawn"
    """Stands on a base of its colour."""
    TOKEN = "token"
    """Lies flat, smaller than a pawn."""
    PLAIN = "plain"
    """A token that is its picture alone, with no disc or mark."""
    CARD = "card"
    """A card in a hand or pile; drawn as a token while it lies on a space."""


@dataclass(frozen=True)
class Badge:
    """A small picture, a short value, or both. `text` explains it."""

    picture: str | None
    value: str
    text: str


@dataclass(frozen=True)
class Track:
    """A row of boxes with a marker on one. `at` and `start` count from 0."""

    name: str
    boxes: tuple[str, ...]
    at: int
    start: int | None = None
    picture: str | None = None
    text: str = ""
    word: str | None = None
    """The pick, or the share of a split, that a click on this track stands for."""


@dataclass(frozen=True)
class Front:
    """What is printed on a card or tile, besides its look's picture and text."""

    index: str = ""
    suit: str | None = None
    pips: int = 0
    title: str | None = None
    """None leaves it to the name."""
    ink: str | None = None
    paper: str | None = None
    frame: str | None = None


@dataclass(frozen=True)
class Look:
    """How a piece, space, pile or seat appears now. Colours are `#rrggbb` or a name: red, yellow, green, blue,
    violet, white, black."""

    id: str
    """Empty for a piece that the viewer may not identify; the rest then describes its back."""
    name: str
    text: str = ""
    picture: str | None = None
    """On a space, it is drawn over the map."""
    colour: str | None = None
    """Its own colour, or its owner's."""
    form: Form = Form.TOKEN
    caption: str = ""
    """A second line: a seat's role, a card's type."""
    count: int | None = None
    """A number shown large on it, such as the figures in a region."""
    group: str = ""
    """Spaces with the same group are outlined together."""
    light: str | None = None
    """The colour of a pool of light around it."""
    dimmed: bool = False
    badges: tuple[Badge, ...] = ()
    tracks: tuple[Track, ...] = ()
    progress: str = ""
    """How near a seat is to its goal."""
    story: str = ""
    """A line of flavour, which is no rule."""
    figures: tuple[str, ...] = ()
    """Pictures of one figure each, which stand in a group for its `count`."""
    rotation: float | None = None
    """Degrees clockwise on the screen."""
    size: float = 1.0
    layer: int = 0
    stacks: bool = False
    """It is piled with the others on its space that do."""
    height: int = 1
    """It is drawn as a pile of so many."""
    covers: tuple[str, ...] = ()
    """The spaces that it lies over."""
    front: Front | None = None

    @property
    def is_plainly_placed(self) -> bool:
        return self.size == self.height == 1 and not (self.layer or self.stacks or self.covers)


@dataclass(frozen=True)
class PieceView:
    look: Look
    carried: tuple["PieceView", ...] = ()
    """The pieces on it or in its piles."""
    private: bool = False
    """The viewer sees its face, but not everyone does."""


@dataclass(frozen=True)
class SpaceView:
    look: Look
    pieces: tuple[PieceView, ...] = ()
    placement: Placement | None = None
    """Rooms: where it lies."""
    doors: tuple[int, ...] = ()
    """Rooms: the sides that have a door as it lies; 0 is north, 1 east."""
    open_doors: tuple[int, ...] = ()
    """Rooms: the doors with nothing beyond them yet."""
    length: int = 0
    """Links: how many segments it is drawn in. Of a part of a tile it is 1, and of a space 0."""
    owner: str | None = None
    """Links: the colour of the seat that owns it."""
    feature: str = ""
    """Parts of tiles: an id that all the parts of one feature share."""


@dataclass(frozen=True)
class SeatView:
    seat: int
    look: Look
    """`name` is the player's or their figure's, `caption` the role,
    `text` the goal. `dimmed` means out of the game."""
    cards: tuple[PieceView, ...] = ()
    score: tuple[tuple[str, int], ...] = ()
    """Labelled points that add up to its score, as far as the viewer may know them. Empty where a game has none."""


@dataclass(frozen=True)
class Panel:
    """Something that belongs to the whole table: a clock, a deck, a goal's progress, cards on display."""

    look: Look
    cards: tuple[PieceView, ...] = ()


class Lie(StrEnum):
    STACK = "stack"
    ROW = "row"
    FAN = "fan"
    GRID = "grid"


@dataclass(frozen=True)
class PileView:
    """A pile on a card table."""

    look: Look
    """Its `picture` covers the pieces while it is not `open`."""
    seat: int | None
    lie: Lie
    cards: tuple[PieceView, ...]
    """Top first. A stack has only its top two."""
    count: int
    open: bool
    line: int = 0
    """Its line in the middle of the table, from 1; or 0 if it lies before its seat."""
    places: int = 0

    @property
    def in_sight(self) -> tuple[str, ...]:
        """The ids by which its first cards can be picked. One that is face down goes by where it lies."""
        shown = () if self.look.picture and not self.open else self.cards[: 1 if self.lie is Lie.STACK else None]
        return tuple(card.look.id or f"{self.look.id}#{at}" for at, card in enumerate(shown, 1))


@dataclass(frozen=True)
class Diagram:
    """A picture on a page, to be drawn from one of the scenario's examples."""

    example: str
    caption: str
    around: tuple[str, ...]
    """Spaces and pieces to keep in the picture, besides the move."""
    whole: bool
    folder: str
    """The scenario's, in its content."""
    source: str
    """The folder of the scenario that wrote the page, which may be one that this one extends."""
    private: bool
    """Its page is not for everyone, so it may show what the deciding seat knows."""


@dataclass(frozen=True)
class Page:
    """A page of the rule book. Paragraphs are parted by a line break; one that starts with `- ` is a list item."""

    id: str
    title: str
    text: str
    rulings: tuple[str, ...] = ()
    """What the scenario settles where the printed rules are silent."""
    picture: str | None = None
    chapter: str = ""
    private: bool = False
    """The viewer may read it, but not everyone may read all of it."""
    disclosed: bool = False
    """It holds one secret rule, which was explained to everyone as it was first used."""
    diagrams: tuple[Diagram, ...] = ()


@dataclass(frozen=True)
class Tip:
    id: str
    text: str
    page: str | None = None


@dataclass(frozen=True)
class TurnPart:
    id: str
    title: str
    text: str = ""
    now: bool | None = None
    """None if it is under way whenever the phase of its id is."""
    whose: str = ""
    """Who acts in it, if not a seat."""
    picture: str | None = None
    commanded: bool = False
    """The seat whose turn it is plays those who act in it."""
    why: str = ""
    """Why a seat is asked in it out of turn."""
    on_card: bool = False
    """It is under way while a card is on the stage."""


@dataclass(frozen=True)
class Agenda:
    """The round and the shape of the present turn, in the scenario's words."""

    round: str = ""
    parts: tuple[TurnPart, ...] = ()

    @property
    def whose(self) -> str:
        """Who is acting, if not a seat."""
        return next((part.whose for part in self.parts if part.now), "")


@dataclass(frozen=True)
class Table:
    round: int
    turn: int | None
    """The seat whose turn it is."""
    spaces: Mapping[str, SpaceView]
    """Every space on the board, by id. Rooms that are not laid are left out. Links that are things, and the parts
    of laid tiles, are here too, since they are picked and stood on as spaces are."""
    seats: tuple[SeatView, ...]
    panels: tuple[Panel, ...]
    links: tuple[Link, ...] = ()
    """The links in force that no shared border or door shows: teleports, routes, stairs, passages."""
    agenda: Agenda = Agenda()
    piles: tuple[PileView, ...] = ()
    """Only a card table has any. Their cards are not among a seat's."""
    trails: tuple[tuple[str | None, tuple[str, ...]], ...] = ()
    """For each trail that the viewer may see, its piece's colour and its spaces, oldest first."""
