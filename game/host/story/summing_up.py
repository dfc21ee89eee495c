"""Weighs the lines of a deed, and words it from them: its cause, its outcome and the dice that decided it."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

from game.engine.show import Bearing
from game.files.phrases import capitalised
from game.views.events import Compared, Ended, Event, Hand, Rolled, Said, Shown

NEWS_SOUNDS = ("gain", "dread", "magic", "win", "lose")


class Weight(IntEnum):
    """How much a line matters, judged by how the scenario says it."""

    PLAIN = 0
    PLACED = 1
    """It points at something on the board."""
    ON_ANOTHER = 2
    """And names a seat other than the one whose turn it is."""
    NEWS = 3
    """It has a title, or the sound of news."""
    ANNOUNCED = 4
    """It has both."""
    DECISIVE = 5
    """A space changes hands, or an announcement with the sound of news names somebody."""


@dataclass(frozen=True)
class Note:
    """An event as one viewer knows it."""

    event: Event
    bearing: Bearing


def title_of(event: Event) -> str:
    return event.title if isinstance(event, Said | Ended) else ""


def fought_over(notes: Sequence[Note]) -> Note | None:
    """The line about a space that follows the last comparison of dice."""
    found = None
    for note in reversed(notes):
        if isinstance(note.event, Compared):
            return found
        if isinstance(note.event, Said) and note.bearing.spaces:
            found = note
    return None


def words_of(event: Event) -> str:
    title = title_of(event)
    if not title or title == event.text:
        return event.text
    return f"{stopped(title)} {event.text}".strip()


def stopped(text: str) -> str:
    return text if not text or text[-1] in ".!?…" else text + "."


def cut(text: str, letters: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"


def explains(note: Note) -> bool:
    """It tells of a rule as that is first used, and is no deed of anybody's."""
    event = note.event
    return isinstance(event, Said) and event.wait and event.sound in ("", "magic") and not note.bearing.seats


def weight_of(note: Note) -> Weight:
    event = note.event
    if not isinstance(event, Said):
        return Weight.DECISIVE if isinstance(event, Ended) else Weight(isinstance(event, Shown))
    if explains(note) or not (event.title or event.at):
        return Weight.PLAIN
    if event.title and event.sound in NEWS_SOUNDS:
        return Weight.DECISIVE if note.bearing.seats else Weight.ANNOUNCED
    if event.title or event.sound in NEWS_SOUNDS:
        return Weight.NEWS
    return Weight.ON_ANOTHER if note.bearing.seats - {note.bearing.turn} else Weight.PLACED


def summary(notes: Sequence[Note], said: Sequence[Note]) -> tuple[str, str]:
    """The cause is the last thing said before the dice, or else the first. The outcome is what weighs most after it."""
    dice = next((at for at, note in enumerate(notes) if isinstance(note.event, Rolled | Compared)), None)
    card = next((note for note in said if isinstance(note.event, Shown)), None)
    before = [note for note in notes[: dice or 0] if note in said]
    cause = card or (before[-1] if before else said[0] if dice is None else notes[dice])
    later = said[said.index(cause) + 1 :] if cause in said else said
    end = fought_over(notes)
    outcome = end or max(reversed(later), key=weight_of, default=None)
    if outcome and (dice is None or card) and weight_of(outcome) < (Weight.PLACED if card else Weight.ON_ANOTHER):
        outcome = None
    lead = [_brief(note) for note in said[:1] if card and note is not card]
    name = card.event.card.name if card and isinstance(card.event, Shown) else ""
    name = capitalised(name)
    if outcome is None:
        text = " ".join([*lead, *(words_of(note.event) for note in _alike(cause, said))])
        return f"{lead[0]} Card: {name}." if lead else text, text
    if card:
        text = f"{name}: {_brief(outcome)}"
        return text, " ".join([*lead, text])
    result = " ".join(map(_brief, [outcome] if end else _alike(outcome, later)))
    whole = result if isinstance(cause.event, Compared) else f"{_brief(cause)} {result}"
    return result if end or cause not in said else whole, whole


def _alike(note: Note, among: Sequence[Note]) -> list[Note]:
    """It, with those that begin with the same three words and weigh the same: two things picked up in one walk."""

    def kind(each: Note) -> tuple[Weight, list[str]]:
        return weight_of(each), words_of(each.event).split()[:3]

    return [each for each in among if kind(each) == kind(note)] or [note]


def _brief(note: Note) -> str:
    """An announcement that names somebody is told by its title alone."""
    title = title_of(note.event)
    return stopped(title if title and weight_of(note) is Weight.DECISIVE else words_of(note.event))


def reason(notes: Sequence[Note]) -> str:
    """The last dice that decided something, or else the rule on the card."""
    events = [note.event for note in notes]
    compared = [event for event in events if isinstance(event, Compared)]
    if compared:
        last = compared[-1]
        lead = "Rolled" if len(compared) == 1 else f"Last of {len(compared)} rolls:"
        return f"{lead} {_thrown(last.left)} against {_thrown(last.right)}."
    for event in reversed(events):
        if isinstance(event, Rolled) and event.need is not None and not event.quiet:
            return f"Rolled {event.working if event.each_die else event.total}, needing {event.need}."
    return next((event.card.text for event in events if isinstance(event, Shown)), "")


def _thrown(hand: Hand) -> str:
    if hand.sum is not None:
        return str(hand.sum)
    return ", ".join(f"{die}{more:+}" if more else str(die) for die, more in zip(hand.dice, hand.each, strict=True))
