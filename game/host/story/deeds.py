"""Gathers the log's events into deeds: one for each thing that someone did, with its cause and its outcome."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import reduce

from game.engine.show import Taken
from game.host.story.summing_up import (
    Note,
    Weight,
    cut,
    explains,
    fought_over,
    reason,
    stopped,
    summary,
    title_of,
    weight_of,
    words_of,
)
from game.views.events import (
    Compared,
    Ended,
    Marched,
    Moved,
    Rolled,
    RoundBegan,
    Said,
    Shown,
    TurnBegan,
    is_grave,
)
from game.views.table import Look

LONGEST_TEXT, LONGEST_WHOLE = 110, 170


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
    why: str = ""
    """The dice or the rule that decided it, where its lines leave them out."""
    grave: bool = False
    """It has an announcement of bad news that names somebody."""
    effects: tuple[tuple[int, str], ...] = ()
    """Outside a fight, each line that points at one seat in another's turn, with that seat."""
    times: int = 1
    """How often in a row it was done."""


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
            self._read, self._given = count, (*self._done[:-1], *self._ending())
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
        elif event.text or title_of(event) or bearing.spaces or bearing.taken:
            if self._open and self._begins_another(note):
                self._close()
            self._first = self._first if self._open else self._decisions
            self._open.append(note)
            self._last, self._decided = self._decisions, False

    def _close(self) -> None:
        self._done[-1:] = self._ending()
        self._open = []

    def _ending(self) -> list[Deed]:
        """The last deed that is done and the open one, as one if they are the same."""
        if (deed := _deed(self._open)) is None:
            return self._done[-1:]
        last = self._done[-1] if self._done else None
        if last and _repeats(deed, last):
            text = f"{deed.text} ({last.times + 1} times)"
            again = replace(last, text=text, whole=text, times=last.times + 1)
            return [replace(again, decisions=(last.decisions[0], self._last))]
        return [*self._done[-1:], replace(deed, decisions=(self._first, self._last))]

    def _begins_another(self, note: Note) -> bool:
        event, so_far = note.event, [each.event for each in self._open]
        if note.bearing.call or self._open[-1].bearing.call:
            return True
        if all(isinstance(each, Rolled) for each in so_far):  # a roll to move, and then the move
            named, rollers = note.bearing.seats, self._open[-1].bearing.seats
            return bool(named and rollers) and named.isdisjoint(rollers)
        if fought_over(self._open) and not isinstance(event, Marched) and not title_of(event):
            return bool(event.text) or isinstance(event, Moved)
        if self._decided:  # a march, and then its dice
            return not (isinstance(event, Compared) and any(isinstance(each, Marched) for each in so_far))
        if isinstance(event, Shown):
            return any(isinstance(each, Shown | Compared) for each in so_far)
        bare = isinstance(event, Said) and not (event.title or event.at)
        unrolled = isinstance(so_far[-1], Shown)
        if bare and isinstance(event, Said) and event.deed and isinstance(so_far[-1], Said):
            unrolled = any(isinstance(each, Shown) for each in so_far)  # its words would replace the card's outcome
        return isinstance(event, Ended) or (bare and (unrolled or not any(map(_has_sequel, self._open))))


def _repeats(deed: Deed, last: Deed) -> bool:
    plain = deed.details == (deed.text,) and not (deed.trails or deed.taken or deed.grave)
    return plain and (deed.details, deed.seat) == (last.details, last.seat)


def _effects(notes: Sequence[Note]) -> tuple[tuple[int, str], ...]:
    if any(isinstance(note.event, Compared) for note in notes):
        return ()
    placed = [note for note in notes if isinstance(note.event, Said) and note.event.at and note.event.text]
    others = [(note.bearing.seats - {note.bearing.turn}, note.event.text) for note in placed]
    return tuple((min(seats), words) for seats, words in others if len(seats) == 1)


def _has_sequel(note: Note) -> bool:
    return not isinstance(note.event, Said) or bool(note.event.title or note.event.at)


def _from_the_fight(notes: Sequence[Note]) -> Sequence[Note]:
    """What is said ahead of a fight's own first line may be about others, whose fights come later."""
    dice = next((at for at, note in enumerate(notes) if isinstance(note.event, Compared)), 0)
    placed = (at for at, note in enumerate(notes[:dice]) if isinstance(note.event, Said) and note.bearing.spaces)
    return notes[max(placed, default=0) :]


def _deed(notes: Sequence[Note]) -> Deed | None:
    details = tuple(filter(None, (words_of(note.event) for note in notes)))
    walks = tuple(note.bearing.words for note in notes if note.bearing.words)
    said = [note for note in notes if isinstance(note.event, Said | Shown | Ended) and words_of(note.event)]
    if said:
        text, whole = summary(notes, [note for note in said if not explains(note)] or said)
    elif details or walks:
        details += walks
        text, whole = details[-1], " ".join(map(stopped, dict.fromkeys((details[0], details[-1]))))
    else:
        return None
    if own := [note.event.deed for note in notes if isinstance(note.event, Said) and note.event.deed]:
        text = whole = own[-1]
    news = [note.event for note in notes if is_grave(note.event) and note.bearing.seats]
    if news and not own:
        titles = [stopped(title_of(event)) for event in news]
        text, cause = " ".join(titles), reduce(lambda rest, title: rest.replace(title, ""), titles, whole).strip()
        whole = f"{text} {cause if cause and len(news) == 1 else news[-1].text}"
    why = reason(notes)
    taken = tuple(change for note in notes for change in note.bearing.taken)
    weight = Weight.DECISIVE if taken else max(map(weight_of, notes))
    seats = tuple(sorted({seat for note in _from_the_fight(notes) for seat in note.bearing.seats}))
    trails = tuple(
        Trail(event.piece, event.path or note.bearing.spaces)
        for note in notes
        if isinstance(event := note.event, Moved) and event.target in note.bearing.spaces
    )
    return Deed(
        cut(text, LONGEST_TEXT),
        cut(whole, LONGEST_WHOLE),
        details,
        notes[0].bearing.turn,
        "",
        weight,
        seats,
        trails,
        taken,
        why="" if why in whole or "needing" in whole else cut(why, LONGEST_WHOLE),
        grave=bool(news),
        effects=_effects(notes),
    )
