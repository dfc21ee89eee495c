"""What has happened so far, kept apart for each viewer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import thread_time

from game.engine.show import Bearing, Beat
from game.files.problems import ScenarioError
from game.host.story.deeds import Deed, Deeds
from game.host.story.summing_up import Note
from game.views.events import Event, RoundBegan, Said, TurnBegan


@dataclass(frozen=True)
class Line:
    text: str
    heading: bool = False
    strong: bool = False
    seat: int | None = None
    """Whose turn it was."""


class Log:
    def __init__(self, people: Iterable[int], since: int = 0, round: int = 0) -> None:
        self.since = since
        """How many entries of the match's history come before all that it tells."""
        self.first_round = round
        self.pending: Iterator[str] | None = None
        """The work of telling those, in small steps. A step may give something to say to the table."""
        self.scene = -1
        """In a lesson, how many decisions came before the table was last rearranged."""
        self.story: list[Event] = []
        """The public events."""
        self._logs: dict[int | None, list[Note]] = {viewer: [] for viewer in (None, *people)}
        self._given: dict[int | None, tuple[int, tuple[Line, ...]]] = {}
        self._deeds: dict[int | None, Deeds] = {}
        self._marks: list[tuple[int, dict[int | None, int]]] = []
        """Before each decision: the length of the story and of each log."""

    @property
    def decisions(self) -> int:
        return len(self._marks)

    def catch_up(self, seconds: float) -> str:
        """Goes on with what is pending for about so long. Gives anything that the table should be told."""
        deadline = thread_time() + seconds
        for notice in self.pending or ():
            if notice or thread_time() > deadline:
                return notice
        self.pending = None
        return ""

    def prepend(self, older: "Log") -> None:
        """Takes in what happened just before."""
        added = {viewer: older.length(viewer) for viewer in self._logs}
        self._marks = older._marks + [
            (len(older.story) + story, {viewer: added[viewer] + n for viewer, n in lengths.items()})
            for story, lengths in self._marks
        ]
        self.since, self.first_round, self.story[:0] = older.since, older.first_round, older.story
        for viewer, notes in self._logs.items():
            notes[:0] = older._logs[viewer]
        self._given, self._deeds = {}, {}

    def keep_first(self, decisions: int) -> None:
        """Forgets every later decision, and all that came of it."""
        story, lengths = self._marks[decisions]
        del self._marks[decisions:], self.story[story:]
        self._given, self._deeds = {}, {}
        for viewer, notes in self._logs.items():
            del notes[lengths[viewer] :]

    def begin_with(self, notes: Sequence[Note]) -> None:
        """Puts the same notes in every viewer's log, before anything has been told."""
        for own in self._logs.values():
            own += notes

    def length(self, viewer: int | None) -> int:
        return len(self._logs[viewer])

    def notes(self, viewer: int | None, count: int) -> list[Note]:
        return self._logs[viewer][:count]

    def lines(self, viewer: int | None) -> tuple[Line, ...]:
        """All that was said and rolled. The same object until it changes."""
        read, lines = self._given.get(viewer, (0, ()))
        if read != self.length(viewer):
            lines += tuple(line for note in self._logs[viewer][read:] for line in _lines(note))
            self._given[viewer] = self.length(viewer), lines
        return lines

    def deeds(self, viewer: int | None, but_last: bool = False) -> tuple[Deed, ...]:
        """The same object until they change. The last event may be left out, if it has not been asked for yet."""
        return self._deeds.setdefault(viewer, Deeds()).of(self._logs[viewer], self.length(viewer) - but_last)

    def tell(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            with suppress(ScenarioError):  # it was reported when it happened
                self.add(beat)

    def add(self, beat: Beat) -> None:
        """Every viewer's note has the public bearing, which is quicker and can give nothing away."""
        public, bearing = beat.event(None), beat.bearing(None)
        if type(public) is Event:
            self._marks.append((len(self.story), {viewer: len(notes) for viewer, notes in self._logs.items()}))
        if public is not None:
            self.story.append(public)
        common = None if public is None else Note(public, bearing)
        for viewer, notes in self._logs.items():
            if (event := public if viewer is None else beat.event(viewer)) is not None:
                notes.append(common if common and event == public else Note(event, bearing))


def remark(text: str) -> list[Note]:
    """What the log says of itself, if anything."""
    return [Note(Said("", text), Bearing(None))] if text else []


def _lines(note: Note) -> Iterator[Line]:
    event, turn = note.event, note.bearing.turn
    if isinstance(event, RoundBegan):
        yield Line(event.text or f"Round {event.number}", heading=True)
        return
    if isinstance(event, Said) and event.title:
        yield Line(event.title, strong=True, seat=turn)
    if event.text:
        yield Line(event.text, strong=isinstance(event, TurnBegan), seat=turn)
