"""What has happened so far, kept apart for each viewer."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from time import thread_time

from game.engine.show import Beat
from game.files.problems import ScenarioError
from game.views.events import Event, RoundBegan, Said, TurnBegan


@dataclass(frozen=True)
class Line:
    text: str
    heading: bool = False
    strong: bool = False
    seat: int | None = None
    """Whose turn it was."""


class Log:
    def __init__(self, people: Iterable[int], since: int = 0, turn: int | None = None, round: int = 0) -> None:
        self.since = since
        """How many entries of the match's history come before all that it tells."""
        self.first_round = round
        self.pending: Iterator[str] | None = None
        """The work of telling those, in small steps. A step may give something to say to the table."""
        self.story: list[Event] = []
        """The public events."""
        self._logs: dict[int | None, list[Line]] = {viewer: [] for viewer in (None, *people)}
        self._given: dict[int | None, tuple[Line, ...]] = {}
        self._turn = turn
        self._marks: list[tuple[int, dict[int | None, int], int | None]] = []
        """Before each decision: the length of the story and of each log, and whose turn it was."""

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
            (len(older.story) + story, {viewer: added[viewer] + n for viewer, n in lengths.items()}, turn)
            for story, lengths, turn in self._marks
        ]
        self.since, self.first_round, self.story[:0] = older.since, older.first_round, older.story
        for viewer, lines in self._logs.items():
            lines[:0] = older._logs[viewer]

    def keep_first(self, decisions: int) -> None:
        """Forgets every later decision, and all that came of it."""
        story, lengths, self._turn = self._marks[decisions]
        del self._marks[decisions:], self.story[story:]
        self._given.clear()
        for viewer, lines in self._logs.items():
            del lines[lengths[viewer] :]

    def begin_with(self, lines: Sequence[Line]) -> None:
        """Puts the same lines in every viewer's log, before anything has been told."""
        for own in self._logs.values():
            own += lines

    def length(self, viewer: int | None) -> int:
        return len(self._logs[viewer])

    def lines(self, viewer: int | None) -> tuple[Line, ...]:
        """The same object until they change."""
        if len(self._given.get(viewer, ())) != self.length(viewer):
            self._given[viewer] = tuple(self._logs[viewer])
        return self._given.get(viewer, ())

    def tell(self, beats: Iterable[Beat]) -> None:
        for beat in beats:
            with suppress(ScenarioError):  # it was reported when it happened
                self.add(beat)

    def add(self, beat: Beat) -> None:
        public = beat.event(None)
        if type(public) is Event:
            lengths = {viewer: len(lines) for viewer, lines in self._logs.items()}
            self._marks.append((len(self.story), lengths, self._turn))
        if public is not None:
            self.story.append(public)
        if isinstance(public, TurnBegan | RoundBegan):
            self._turn = public.seat if isinstance(public, TurnBegan) else None
        for viewer, lines in self._logs.items():
            event = public if viewer is None else beat.event(viewer)
            if isinstance(event, RoundBegan):
                lines.append(Line(event.text or f"Round {event.number}", heading=True))
            elif isinstance(event, Said) and event.title:
                lines.append(Line(event.title, strong=True, seat=self._turn))
                lines += [Line(event.text, seat=self._turn)] if event.text else []
            elif event is not None and event.text:
                lines.append(Line(event.text, strong=isinstance(event, TurnBegan), seat=self._turn))
