"""The open decision, laid out for someone who answers it by pointing."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.tiled.board import Placement
from game.views.table import Look


class PickKind(StrEnum):
    SPACE = "space"
    PIECE = "piece"
    """On the board, in a hand or panel; or nowhere in sight, and then shown from its `look`."""
    SEAT = "seat"
    NUMBER = "number"
    ROUTE = "route"
    """`id` is the space where it ends. Two routes may end on one space."""
    DOOR = "door"
    """`id` is the room, `number` the side as it lies."""
    PLACEMENT = "placement"
    """`id` is the room to lay."""
    SPLIT = "split"
    """An amount shared out among words."""
    WORD = "word"
    """Anything else, shown by its label."""


@dataclass(frozen=True)
class Pick:
    """One value of one choice."""

    kind: PickKind
    id: str
    label: str
    number: int = 0
    """The number, the seat, the door's side or the route's cost."""
    path: tuple[str, ...] = ()
    """A route's spaces, from its start to its end."""
    placement: Placement | None = None
    shares: Mapping[str, int] = field(default_factory=dict, hash=False)
    look: Look | None = field(default=None, compare=False)
    note: str = field(default="", compare=False)
    """What the scenario says of it on hovering, such as what a route picks up."""
    next_prompt: str = field(default="", compare=False)
    """The prompt of the following choice, which may speak of this pick and those before it."""
    marks: tuple[str, ...] = field(default=(), compare=False)
    """The cards to mark while it is chosen."""
    leads_to: tuple["Pick", ...] = field(default=(), compare=False)
    """The doors that the next question will offer, if nothing happens on the way."""


@dataclass(frozen=True)
class Offer:
    """An action as it stands now. Making its choices in order, one pick for each prompt, gives a move."""

    action: str
    title: str
    text: str
    prompts: tuple[str, ...]
    moves: tuple[tuple[tuple[Pick, ...], str], ...]
    """Every legal way to play it, with the id of that move. Empty when it is greyed out."""
    reason: str = ""
    """Why it is greyed out."""
    picture: str | None = None
    direct: bool = False
    """Its first choice is made on the table with no button pressed first."""
    ends_phase: bool = False
    reminder: str = ""
    """Ask this once before the phase is ended, or a roll made, with the action unused."""
    secret: bool = False
    """Its picks, its labels and whether it is greyed out are for the deciding seat's eyes only."""
    page: str | None = None
    has_odds: bool = False
    """Its moves have odds."""
    wait: bool = False
    """It waits for a person even as the only move, as their own roll does."""
    cancels: bool = False
    """It calls off what was begun."""


@dataclass(frozen=True)
class TradeSide:
    look: Look
    cards: tuple[Look, ...]
    """All that it holds."""
    gives: tuple[int, ...]
    """Which of those would change hands, counting from 0."""


@dataclass(frozen=True)
class Question:
    seat: int
    actor: str
    """The id of the piece or seat that acts."""
    prompt: str
    offers: tuple[Offer, ...]
    page: str | None = None
    """The rule-book page that applies."""
    chore: bool = False
    """Offer "Do it for me", which lets a bot finish this seat's chore."""
    habit: str = ""
    """The label of a tick box that, once ticked, lets a bot answer this question for this seat from then on."""
    secret: bool = False
    """Only the deciding seat may see it."""
    left_out: bool = False
    """Actions that an onlooker may not know of are left out of it, whether or not any can be used."""
    knows_more: bool = False
    """The seat knows more than the onlookers, so a hint could give something away."""
    veiled: bool = False
    """Others are watching, so of a secret offer there is only its button."""
    id: int = 0
    """The host's, to be given back with the answer."""
    trade: tuple[TradeSide, ...] = ()
    """The two sides of the trade that it is about, the deciding seat's first."""

    @property
    def hint_is_secret(self) -> bool:
        """A hint may rest on something, or point at a move, that is not shown."""
        return self.veiled and (self.left_out or self.knows_more or any(offer.secret for offer in self.offers))
