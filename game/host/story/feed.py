"""Hands out what has happened, one event at a time and as the viewer may know it, and writes the log as it goes."""

from collections import deque
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from game.engine.show import Beat
from game.files.problems import ScenarioError
from game.host.audience import Audience
from game.host.story.concern import Attention, Concern
from game.host.story.deeds import Deed
from game.host.story.effort import EVENT, FIGHT, Effort
from game.host.story.log import Line, Log
from game.host.story.since import Since, since
from game.views.events import Event, Fighting, Laid, Marched, Moved, Rolled, RoundBegan, Shown, TurnBegan, is_read
from game.views.table import Table

_MOST_AHEAD = 60


@dataclass(frozen=True)
class Cue:
    event: Event | None
    """None if the viewer may not know of it."""
    opening: bool
    """It is part of set-up."""
    confidants: tuple[int, ...]
    """On a shared screen, the people who have something of their own to read in it."""
    concern: Concern = Concern.TOUCHES
    """Where people only watch, as in a replay or a match of bots, everything touches them."""
    person: int | None = None
    """The person whose own moment it is, or whom it touches."""
    taken: tuple[str, ...] = ()
    """The spaces that have just changed hands."""

    @property
    def touches_a_person(self) -> bool:
        return self.concern is Concern.TOUCHES and self.person is not None


def _is_confided(own: Event | None, public: Event | None) -> bool:
    return is_read(own) or (isinstance(own, Rolled) and not isinstance(public, Rolled))


class Feed:
    def __init__(self, audience: Audience, log: Log, opening: Iterable[Beat] = (), watched: bool = False) -> None:
        """Nobody plays in a feed that is only `watched`."""
        self.log, self._audience = log, audience
        self._queue = deque((beat, True) for beat in opening)
        self._told: deque[Beat] = deque(maxlen=2)
        self._laid: Beat | None = None
        self._worded = 0
        """How many of the queue."""
        self._since: tuple[tuple[Deed, ...], tuple[int, int], Since] | None = None
        self._attention = None if watched or not audience.people else Attention(audience.people)

    @property
    def pending(self) -> bool:
        return bool(self._queue)

    def add(self, beats: Iterable[Beat]) -> None:
        self._queue += [(beat, False) for beat in beats]

    def next(self) -> Cue:
        """Moves on by one event. Raises ScenarioError."""
        (beat, opening), viewer = self._queue.popleft(), self._audience.viewer
        self._told.append(beat)
        self._worded = max(0, self._worded - 1)
        event = beat.event(viewer)
        self.log.add(beat)
        unread = self._audience.people if viewer is None and not is_read(event) else ()
        confidants = tuple(seat for seat in unread if _is_confided(beat.event(seat), event))
        if self._attention is None:
            return Cue(event, opening, confidants)
        concern, person = self._attention.follow(event, bearing := beat.bearing(viewer))
        taken = tuple(change.space for change in bearing.taken)
        return Cue(event, opening, confidants, Concern.TOUCHES if opening and event else concern, person, taken)

    @property
    def turn_ends(self) -> bool:
        """What comes next begins a turn or a round."""
        return bool(self._queue) and isinstance(self._queue[0][0].event(None), TurnBegan | RoundBegan)

    def upcoming(self) -> tuple[Event | None, bool]:
        """The event that `next` will give, and whether it is the choice of a phase's action. Raises ScenarioError."""
        beat, viewer = self._queue[0][0], self._audience.viewer
        return beat.event(viewer), beat.bearing(viewer).deed

    @property
    def beat(self) -> Beat:
        """The last that `next` reached."""
        return self._told[-1]

    def table(self, before: bool = False) -> Table:
        """The position after the last event, or else `before` it. Raises ScenarioError."""
        return self._told[-1 - before].table(self._audience.viewer)

    def event_for(self, seat: int) -> Event | None:
        """The last event, as one of its confidants knows it."""
        return self.beat.event(self._audience.entitled(seat))

    def word_next(self, effort: Effort) -> bool:
        """True if there is effort enough to go on to the next event. Raises ScenarioError."""
        if effort.spent:
            return False
        if not self._worded:
            self._word(self._queue[0][0], effort)
        return True

    def lay_out(self, effort: Effort) -> bool:
        """Works on the position after the last event. True once `table` would be quick. Raises ScenarioError."""
        return self._lay_out(self.beat, effort)

    def look_ahead(self, effort: Effort) -> None:
        """Uses a quiet frame to word the coming events, and then to lay out the position before the next move."""
        with suppress(ScenarioError):  # it is reported if that is shown
            while self._worded < min(len(self._queue), _MOST_AHEAD) and not effort.spent:
                self._word(self._queue[self._worded][0], effort)
            last = self.beat
            for beat, _ in islice(self._queue, self._worded):
                if isinstance(beat.event(None), Moved | Marched | Laid | TurnBegan | RoundBegan):
                    break
                last = beat
            self._lay_out(last, effort)

    def _word(self, beat: Beat, effort: Effort) -> None:
        self._worded += 1
        for seat in {None, self._audience.viewer}:
            beat.event(seat)
            beat.bearing(seat)
        effort.spend(FIGHT if isinstance(beat.event(None), Fighting) else EVENT)

    def _lay_out(self, beat: Beat, effort: Effort) -> bool:
        if beat is not self._laid and not effort.spent and not effort.endless:
            effort.spend(beat.lay_out(self._audience.viewer, effort.left))
            self._laid = None if effort.spent else beat
        return beat is self._laid or effort.endless

    def lines(self, public: bool = False) -> tuple[Line, ...]:
        """The viewer's log so far, or everyone's."""
        return self.log.lines(None if public else self._audience.viewer)

    def deeds(self, public: bool = False, but_last: bool = False) -> tuple[Deed, ...]:
        """The same log, gathered into deeds. It can leave out the last event, while that is still being shown."""
        return self.log.deeds(None if public else self._audience.viewer, but_last)

    def since(self, seat: int, but_last: bool = False, table: Table | None = None) -> Since:
        """What the viewer knows to have happened since that seat's last turn. The `table` supplies names."""
        deeds = self.deeds(but_last=but_last)
        if self._since is None or self._since[0] is not deeds or self._since[1] != (seat, self.log.scene):
            self._since = deeds, (seat, self.log.scene), since(deeds, seat, self.log.scene, table)
        return self._since[2]

    def card_in_play(self) -> list[Cue]:
        """A person's card and all that has followed from it, if no other deed has begun since."""
        viewer, later = self._audience.viewer, list[Event]()
        for note in reversed(self.log.notes(viewer, self.log.length(viewer))):
            if note.bearing.deed or note.bearing.turn not in self._audience.people or isinstance(note.event, TurnBegan):
                break
            later.insert(0, note.event)
            if isinstance(note.event, Shown):
                return [Cue(event, False, (), Concern.OWN, note.bearing.turn) for event in later]
        return []

    def decisions_after(self, decisions: int) -> int:
        """How many have been made in the match since the log had that many."""
        return self.log.decisions - decisions + sum(type(beat.event(None)) is Event for beat, _ in self._queue)

    @property
    def filling(self) -> bool:
        """The early part of a long match is still to be told."""
        return self.log.pending is not None

    def fill(self, seconds: float) -> str:
        """Goes on with that for about so long. Gives anything that the table should be told."""
        return self.log.catch_up(seconds)

    @property
    def first_round(self) -> int:
        """The round in which the story begins."""
        return self.log.first_round

    def story(self) -> tuple[Event, ...]:
        """The public events so far."""
        return tuple(self.log.story)

    def drop(self, logged: bool = False) -> None:
        """Gives up all that is pending, though it may still be `logged`."""
        self.log.tell(beat for beat, _ in self._queue if logged)
        self._queue.clear()
        self._worded = 0
