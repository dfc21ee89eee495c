"""Words the bar above the board from a table: the round and phases, the goal, and whose turn it is."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from itertools import takewhile

from game.files.phrases import opening
from game.views.events import Event, Said, TurnBegan
from game.views.table import Look, SeatView, Table, TurnPart

RECENT, BRIEF = 5, 80
"""How many sayings back a reason may lie, and the longest announcement that is quoted rather than named."""
People = Mapping[int, str]
"""The name of the person in each seat that one plays."""


@dataclass(frozen=True)
class Goal:
    label: str
    text: str
    progress: str


@dataclass(frozen=True)
class Speaker:
    """Whom the headline is about, and how they stand to the turn."""

    look: Look | None
    turn: str
    interruption: str = ""
    """If a person is asked out of turn: whose turn it is, and why they are asked."""


def parts_of(table: Table, phase: str, card: bool = False) -> tuple[TurnPart, ...]:
    """The parts of the turn, of which the first that is under way is `now`. A `card` may be on the stage."""
    parts = table.agenda.parts
    now = next((part for part in parts if (part.id == phase if part.now is None else part.now)), None)
    if card and not (now and now.whose):
        now = next((part for part in parts if part.on_card), now)
    return tuple(replace(part, now=part is now) for part in parts)


def goal_of(table: Table, seat: int | None, people: People, otherwise: str, known: Look | None = None) -> Goal:
    """`otherwise` stands in where the seat has no goal. `known` is its look, if more is known than the table has."""
    if seat is None:
        return Goal("Goal", otherwise, "")
    view = replace(table.seats[seat], look=known) if known else table.seats[seat]
    label = "Your goal" if list(people) == [seat] else f"{owning(view.look.name)} goal"
    text = view.look.text or otherwise or ("Have the most points at the end." if view.score else "See the rule book.")
    return Goal(label, text, view.look.progress or _standing(view, table.seats))


def speaker_of(table: Table, part: TurnPart | None, seat: int | None, people: People, news: str | None) -> Speaker:
    """`part` is the one under way. There is `news`, if only an empty one, while the seat's person is being asked."""
    whose, turn = part.whose if part else "", table.turn
    look = None if seat is None else table.seats[seat].look
    if part and whose:
        words = f"{owning(whose)} turn"
        look = look or Look("", opening(whose), picture=part.picture)
        own = part.commanded and seat == turn
    elif turn is None:
        return Speaker(look, "" if news is None else "Your choice")
    else:
        words, own = f"{owning(table.seats[turn].look.name)} turn", seat == turn
        if own and look:
            named = len(people) > 1 and people.get(turn) not in (look.name, "")
            words = "A bot’s turn" if turn not in people else f"Your turn, {people[turn]}" if named else "Your turn"
        elif list(people) == [turn]:
            words = "In your turn"
    if own or news is None:
        return Speaker(look, words)
    why = (part.why if part else "") or news
    if whose and seat == turn:
        return Speaker(look, "Your choice", f"It is {_lower(owning(whose))} part of your turn. {why}".strip())
    return Speaker(look, "Not your turn", f"It is {_lower(words)}. {why or 'The rules give you a choice in it.'}")


def latest_news(story: Iterable[Event], name: str) -> str:
    """The last thing said in this turn of someone so named, or else of anyone. `story` runs from the newest back."""
    turn = takewhile(lambda event: not isinstance(event, TurnBegan), story)
    said = [_brief(event) for event in turn if isinstance(event, Said) and (event.title or event.text)]
    return next((news for news in said[:RECENT] if name in news), said[0] if said else "")


def _brief(said: Said) -> str:
    if not said.title or 0 < len(said.text) <= BRIEF:
        return said.text
    return said.title if said.title.endswith((".", "!", "?")) else f"{said.title}."


def _standing(own: SeatView, seats: Iterable[SeatView]) -> str:
    def points(seat: SeatView) -> int:
        return sum(part for _, part in seat.score)

    rival = max((seat for seat in seats if seat is not own), key=points, default=None)
    if not own.score:
        return ""
    words = f"{points(own)} point{'s' * (points(own) != 1)}"
    if len(parts := [f"{label.lower()} {part}" for label, part in own.score if part]) > 1:
        words += f" ({', '.join(parts)})"
    return words if rival is None or not rival.score else f"{words}; the best rival shows {points(rival)}."


def _lower(words: str) -> str:
    return words[0].lower() + words[1:] if words.startswith("The ") else words


def owning(name: str) -> str:
    plural = name.startswith("the ") and name.endswith("s")
    return opening(name) + ("’" if plural else "’s")
