"""Plays a match's events one after another, and keeps the table that is showing."""

import math
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress

from game.engine.show import Beat
from game.files.problems import ScenarioError
from game.host.log import Chronicle, Line
from game.ui.app import App
from game.ui.board import BoardView
from game.ui.kit import paint, theme
from game.ui.play.playback.dice import TUMBLE
from game.views.events import Compared, Event, Laid, Marched, Moved, Rolled, Said, Shown, TurnBegan
from game.views.index import Survey, changes, heading, seat_id
from game.views.table import Look, Table

LETTERS_A_SECOND = 22
LOOK_AHEAD_AFTER = 0.1
TOP_PACE = 3.0


def is_read(event: Event | None) -> bool:
    """A card or an announcement, which fills the middle of the table."""
    return isinstance(event, Shown) or (isinstance(event, Said) and bool(event.title))


def seconds_for(event: Event, speed: float) -> float:
    """How long an event holds the table, apart from the board's own animation. Speed shortens reading less."""
    if isinstance(event, Said) and event.title:
        return math.inf if event.wait else (1.3 + len(event.text) / LETTERS_A_SECOND) / math.sqrt(speed)
    if isinstance(event, Shown):
        return (2.0 + len(event.card.text) / LETTERS_A_SECOND) / math.sqrt(speed)
    if isinstance(event, Rolled):
        return 0.0 if event.quiet or not event.dice else (1.6 if event.bonus or any(event.each) else 1.2) / speed
    if isinstance(event, Compared):
        return (1.3 + 0.3 * len(event.left_wins)) / speed
    return 0.35 / speed if isinstance(event, Said) and event.text else 0.0


class Playback:
    def __init__(self, app: App, board: BoardView, table: Table, people: Sequence[int]) -> None:
        self.app, self.board, self.people = app, board, people
        self.viewer: int | None = None
        self.survey = Survey(table)
        self.chronicle = Chronicle(people)
        self.event: Event | None = None
        """The event that holds the table now."""
        self.elapsed = self.duration = 0.0
        self.last_roll: Rolled | None = None
        self.action: str | None = None
        """The space or piece where something last happened, which dice should not cover."""
        self.locus: tuple[str, ...] = ()
        """The ends of this turn's last march, or else the space that was last spoken of."""
        self.resolving: Look | None = None
        """The card that was last turned over, until it is put somewhere or play goes on."""
        self.confidants: list[int] = []
        """People who must each be shown `secret`, behind a cover, before play goes on."""
        self.secret: Beat | None = None
        self.rushing = False
        """Only what people must read is shown."""
        self.unattended = False
        """While rushing, not even that."""
        self.before_turn: Callable[[Beat, int | None], bool] = lambda beat, seat: False
        """Called as a seat's turn begins. True if it has put something over the table, for people to read first."""
        self.paused = False
        """It did, so nothing more is shown until the next update."""
        self._queue: deque[tuple[Beat, bool]] = deque()
        self._unshown: Beat | None = None
        self._foreseen: Beat | None = None
        self._hurry = False
        self._pace, self._rolls = 1.0, 0
        """How fast the present event runs, and how many dice events there have been at this locus."""
        board.show(table)

    @property
    def busy(self) -> bool:
        return bool(self.event or self._queue or self.confidants or self.paused)

    @property
    def waiting(self) -> bool:
        """An announcement stays until people dismiss it."""
        return self.event is not None and self.duration == math.inf

    def log(self) -> list[Line]:
        """The viewer's log, less the result of dice that are still tumbling."""
        lines, settings = self.chronicle.log(self.viewer), self.app.settings
        tumbling = isinstance(self.event, Rolled | Compared) and self.elapsed * settings.speed < TUMBLE
        return lines[:-1] if tumbling and self.event and self.event.text and not settings.reduced_motion else lines

    def unplayed(self) -> list[Beat]:
        return [beat for beat, _ in self._queue]

    def add(self, beats: Sequence[Beat], opening: bool = False) -> None:
        """In the `opening`, pieces are simply there rather than brought on one by one."""
        self._queue += [(beat, opening) for beat in beats]

    def show(self, table: Table, quietly: bool = False) -> None:
        """Switches to a position, and floats up what changed."""
        before, self.survey, self._unshown = self.survey, Survey(table), None
        self.board.show(table)
        found = [] if quietly else changes(before, self.survey)
        placed = [(at, change) for change in found if (at := self.survey.anchor(change.id))]
        for at, change in placed:
            colour = paint.hex_of(theme.GOOD if change.rise else theme.BAD)
            self.board.float_text(at, change.text, colour, change.picture)
        if any(not change.rise and not change.picture for _, change in placed):
            self.app.sounds.play("hit")

    def update(self, dt: float) -> None:
        self.elapsed, self.paused = self.elapsed + dt * self._pace, False
        if self.event and self.elapsed >= self.duration and not self.board.busy:
            self.event = None
        elif self.event and dt and self.elapsed > LOOK_AHEAD_AFTER:
            self._look_ahead()
        while self._queue and not self.event and not self.confidants and not self.paused:
            self._begin(*self._queue.popleft())
        self._hurry = False

    def _look_ahead(self) -> None:
        """Works out the next table in a quiet frame, so that most of it is at hand when it is shown."""
        beat = self._queue[0][0] if self._queue else self._unshown
        if beat is not None and beat is not self._foreseen:
            self._foreseen = beat
            with suppress(ScenarioError):  # it is reported if that table is shown
                beat.table(self.viewer)

    def abandon(self) -> None:
        """Drops all that is still to be shown."""
        self._queue.clear()
        self.event, self.confidants = None, []

    def clear_away(self) -> None:
        """Puts by the card and the game's own dice, which have had their effect."""
        self.resolving = None
        if self.last_roll and self.last_roll.seat is None:
            self.last_roll = None

    def dismiss(self) -> None:
        self.event = None

    def skip(self) -> None:
        """Runs on to the next thing that must be read, or to the end."""
        self.board.skip()
        self.event, self._hurry = None, True
        self.update(0)

    def _begin(self, beat: Beat, opening: bool) -> None:
        event = beat.event(self.viewer)
        self.chronicle.add(beat)
        if self.viewer is None and not is_read(event) and not self.unattended:
            self.secret, self.confidants = beat, [seat for seat in self.people if is_read(beat.event(seat))]
        if isinstance(event, Shown):
            self.resolving = None if self.rushing else event.card
        elif (
            isinstance(event, TurnBegan)
            or (isinstance(event, Moved) and event.origin is None)
            or (isinstance(event, Moved) and self.resolving and event.piece.id == self.resolving.id)
        ):
            self.resolving = None
        if not (isinstance(event, Said) and event.private and len(self.people) > 1):
            self._locate(event)
        if isinstance(event, Marched) or (isinstance(event, Shown) and self.last_roll and self.last_roll.seat is None):
            self.last_roll = None
        if isinstance(event, TurnBegan):
            self.last_roll = None
            self.action = None if event.seat is None else self.survey.anchor(seat_id(event.seat))
            if event.seat in self.people and not self.unattended:
                self.app.sounds.play("turn")
            self.paused = not self.unattended and self.before_turn(beat, event.seat)
        elif isinstance(event, Moved | Marched) and event.target in self.survey.table.spaces:
            self.action = event.target
        elif isinstance(event, Rolled) and not event.quiet:
            self.last_roll = event
        stops = isinstance(event, Said) and is_read(event) and (event.wait or event.private) and not self.unattended
        if event is None or (self._hurry and not is_read(event)) or (self.rushing and not stops):
            self._unshown = beat
        elif isinstance(event, Moved | Marched | Laid):
            if not opening:
                self._animate(event, beat)
            self._unshown = beat
        elif duration := seconds_for(event, self.app.settings.speed):
            self.show(beat.table(self.viewer), quietly=opening)
            self._hold(event, duration)
        else:
            self._unshown = beat

    def _locate(self, event: Event | None) -> None:
        if isinstance(event, TurnBegan | Marched):
            self._rolls = 0
        if isinstance(event, TurnBegan | Shown):
            self.locus = ()
        elif isinstance(event, Marched):
            self.locus = event.origin, event.target
        elif isinstance(event, Said) and event.at and event.at in self.survey.table.spaces.keys() - self.locus[-1:]:
            at: str = event.at
            self.locus, self.action, self._rolls = (at,), at, 0

    def _hold(self, event: Event, duration: float) -> None:
        self.event, self.elapsed, self.duration = event, 0.0, duration
        self._pace = 1.0
        if self.locus and (isinstance(event, Compared) or (isinstance(event, Rolled) and event.seat is None)):
            # A long fight gathers speed, and sooner in a bot's turn.
            self._pace = min(TOP_PACE, (1 if self.survey.table.turn in self.people else 1.8) + 0.5 * self._rolls)
            self._rolls += 1
        elif self._rolls and self.locus and not is_read(event):
            self._pace = TOP_PACE
        if isinstance(event, Said):
            self.app.sounds.play(event.sound or ("dread" if event.wait else "magic" if event.title else ""))
            if at := self.survey.anchor(event.at or ""):
                self.board.reveal(at)
                self.board.pulse(at)
        elif isinstance(event, Rolled | Compared | Shown):
            self.app.sounds.play("card" if isinstance(event, Shown) else "dice")

    def _animate(self, event: Moved | Marched | Laid, beat: Beat) -> None:
        if self._unshown is not None:
            self.show(self._unshown.table(self.viewer))
        spaces = self.survey.table.spaces
        if isinstance(event, Laid):
            room = beat.table(self.viewer).spaces.get(event.room)
            if room and room.placement:
                self.board.lay(event.room, room.placement)
            sound = "card"
        elif isinstance(event, Marched):
            self.board.march(event.origin, event.target, event.picture)
            sound = "step"
        elif event.origin in spaces or event.target in spaces:
            self.board.move(event.piece, event.origin, event.target, event.path)
            taken = event.target is not None and event.target not in spaces
            if taken and event.origin:
                self.board.float_text(event.origin, heading(event.piece.name), None, event.piece.picture)
            sound = "gain" if taken else "step"
        else:
            return
        self.app.sounds.play(sound)
        self._hold(event, 0.15 / self.app.settings.speed)
