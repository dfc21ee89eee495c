"""Gathers the log's events into deeds: one for each thing that someone did, with its cause and its outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import IntEnum

from game.engine.show import Bearing, Taken
from game.views.events import Compared, Ended, Event, Marched, Moved, Rolled, RoundBegan, Said, Shown, TurnBegan
from game.views.table import Look

NEWS_SOUNDS = ("gain", "dread", "magic", "win", "lose")
LONGEST_TEXT, LONGEST_WHOLE = 110, 170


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


@dataclass(frozen=True)
class Trail:
    piece: Look
    path: tuple[str, ...]
    """One space alone is where it came on to the board."""


@dataclass(frozen=True)
class Deed:
    text: str
    """Its line in the log."""
    whole: str = ""
    """The same with its cause, where that line leaves it out."""
    details: tuple[str, ...] = ()
    """All that was said and rolled."""
    seat: int | None = None
    """Whose turn it was."""
    opens: str = ""
    """`round` or `turn`, if it is only the heading of one."""
    weight: int = 0
    seats: tuple[int, ...] = ()
    """Those whom it names or costs something."""
    trails: tuple[Trail, ...] = ()
    taken: tuple[Taken, ...] = ()
    decisions: tuple[int, int] = (0, 0)
    """How many of the log's decisions had been made when it began, and when it ended."""


class Deeds:
    """Reads one viewer's notes as they grow. Only the last deed can still change."""

    def __init__(self) -> None:
        self._done: list[Deed] = []
        self._open: list[Note] = []
        self._given: tuple[Deed, ...] = ()
        self._read = self._decisions = self._first = self._last = 0
        self._decided = False
        """An action has been chosen since the last note of the open deed."""

    def of(self, notes: Sequence[Note], count: int) -> tuple[Deed, ...]:
        """Those of the first so many notes. It is the same object until more are read."""
        if count > self._read:
            for note in notes[self._read : count]:
                self._add(note)
            self._read, self._given = count, (*self._done, *self._told())
        return self._given

    def _add(self, note: Note) -> None:
        event, bearing = note.event, note.bearing
        if bearing.decider is not None:
            self._decisions += 1
            self._decided |= bearing.deed
        elif isinstance(event, TurnBegan | RoundBegan):
            self._close()
            turn = isinstance(event, TurnBegan)
            text = event.text or ("The game’s turn" if isinstance(event, TurnBegan) else f"Round {event.number}")
            self._done.append(Deed(text, seat=bearing.turn if turn else None, opens="turn" if turn else "round"))
        elif event.text or _title(event) or bearing.spaces or bearing.taken:
            if self._open and self._begins_another(note):
                self._close()
            self._first = self._first if self._open else self._decisions
            self._open.append(note)
            self._last, self._decided = self._decisions, False

    def _close(self) -> None:
        self._done += self._told()
        self._open = []

    def _told(self) -> list[Deed]:
        deed = _deed(self._open)
        return [replace(deed, decisions=(self._first, self._last))] if deed else []

    def _begins_another(self, note: Note) -> bool:
        event, so_far = note.event, [each.event for each in self._open]
        if note.bearing.call or self._open[-1].bearing.call:
            return True
        if all(isinstance(each, Rolled) for each in so_far):  # a roll to move, and then the move
            named, rollers = note.bearing.seats, self._open[-1].bearing.seats
            return bool(named and rollers) and named.isdisjoint(rollers)
        if _fought_over(self._open) and not isinstance(event, Marched) and not _title(event):
            return bool(event.text) or isinstance(event, Moved)
        if self._decided:  # a march, and then its dice
            return not (isinstance(event, Compared) and any(isinstance(each, Marched) for each in so_far))
        if isinstance(event, Shown):
            return any(isinstance(each, Shown | Compared) for each in so_far)
        bare = isinstance(event, Said) and not (event.title or event.at)
        unrolled = isinstance(so_far[-1], Shown)
        return isinstance(event, Ended) or (bare and (unrolled or not any(map(_has_sequel, self._open))))


def _has_sequel(note: Note) -> bool:
    return not isinstance(note.event, Said) or bool(note.event.title or note.event.at)


def _title(event: Event) -> str:
    return event.title if isinstance(event, Said | Ended) else ""


def _fought_over(notes: Sequence[Note]) -> Note | None:
    """The line about a space that follows the last comparison of dice."""
    found = None
    for note in reversed(notes):
        if isinstance(note.event, Compared):
            return found
        if isinstance(note.event, Said) and note.bearing.spaces:
            found = note
    return None


def _words(event: Event) -> str:
    title = _title(event)
    if not title or title == event.text:
        return event.text
    return f"{_stopped(title)} {event.text}".strip()


def _stopped(text: str) -> str:
    return text if not text or text[-1] in ".!?…" else text + "."


def _cut(text: str, letters: int) -> str:
    text = " ".join(text.split())
    return text if len(text) <= letters else text[:letters].rsplit(" ", 1)[0] + "…"


def _explains(note: Note) -> bool:
    """It tells of a rule as that is first used, and is no deed of anybody's."""
    event = note.event
    return isinstance(event, Said) and event.wait and event.sound in ("", "magic") and not note.bearing.seats


def _weight(note: Note) -> Weight:
    event = note.event
    if not isinstance(event, Said):
        return Weight.DECISIVE if isinstance(event, Ended) else Weight(isinstance(event, Shown))
    if _explains(note) or not (event.title or event.at):
        return Weight.PLAIN
    if event.title and event.sound in NEWS_SOUNDS:
        return Weight.DECISIVE if note.bearing.seats else Weight.ANNOUNCED
    if event.title or event.sound in NEWS_SOUNDS:
        return Weight.NEWS
    return Weight.ON_ANOTHER if note.bearing.seats - {note.bearing.turn} else Weight.PLACED


def _deed(notes: Sequence[Note]) -> Deed | None:
    details = tuple(filter(None, (_words(note.event) for note in notes)))
    walks = tuple(note.bearing.words for note in notes if note.bearing.words)
    said = [note for note in notes if isinstance(note.event, Said | Shown | Ended) and _words(note.event)]
    if said:
        text, whole = _summary(notes, [note for note in said if not _explains(note)] or said)
    elif details or walks:
        details += walks
        text, whole = details[-1], " ".join(map(_stopped, dict.fromkeys((details[0], details[-1]))))
    else:
        return None
    taken = tuple(change for note in notes for change in note.bearing.taken)
    weight = Weight.DECISIVE if taken else max(map(_weight, notes))
    seats = tuple(sorted({seat for note in notes for seat in note.bearing.seats}))
    trails = tuple(
        Trail(event.piece, event.path or note.bearing.spaces)
        for note in notes
        if isinstance(event := note.event, Moved) and event.target in note.bearing.spaces
    )
    return Deed(
        _cut(text, LONGEST_TEXT),
        _cut(whole, LONGEST_WHOLE),
        details,
        notes[0].bearing.turn,
        "",
        weight,
        seats,
        trails,
        taken,
    )


def _summary(notes: Sequence[Note], said: Sequence[Note]) -> tuple[str, str]:
    """The cause is the last thing said before the dice, or else the first. The outcome is what weighs most after it."""
    dice = next((at for at, note in enumerate(notes) if isinstance(note.event, Rolled | Compared)), None)
    card = next((note for note in said if isinstance(note.event, Shown)), None)
    before = [note for note in notes[: dice or 0] if note in said]
    cause = card or (before[-1] if before else said[0] if dice is None else notes[dice])
    later = said[said.index(cause) + 1 :] if cause in said else said
    end = _fought_over(notes)
    outcome = end or max(reversed(later), key=_weight, default=None)
    if outcome and (dice is None or card) and _weight(outcome) < (Weight.PLACED if card else Weight.ON_ANOTHER):
        outcome = None
    lead = [_brief(note) for note in said[:1] if card and note is not card]
    name = card.event.card.name if card and isinstance(card.event, Shown) else ""
    name = name[:1].upper() + name[1:]
    if outcome is None:
        text = " ".join([*lead, _words(cause.event)])
        return f"{lead[0]} {name}." if lead else text, text
    if card:
        text = f"{name}: {_brief(outcome)}"
        return text, " ".join([*lead, text])
    whole = _brief(outcome) if isinstance(cause.event, Compared) else f"{_brief(cause)} {_brief(outcome)}"
    return _brief(outcome) if end or cause not in said else whole, whole


def _brief(note: Note) -> str:
    """An announcement that names somebody is told by its title alone."""
    title = _title(note.event)
    return _stopped(title if title and _weight(note) is Weight.DECISIVE else _words(note.event))
