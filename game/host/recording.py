"""A match's past, to watch again or to pick a moment from. Secrets stay hidden unless the game is over."""

from game.engine.match import Match
from game.engine.show.replay import Moment, Replay
from game.files.problems import ScenarioError
from game.host.audience import Audience, NotEntitledError
from game.host.story.feed import Feed
from game.host.story.log import Log, remark
from game.host.story.retelling import drawable
from game.host.story.summing_up import Note
from game.views.table import Table

FAR, LATEST = 400, 64
"""After a jump so far past all that has been told, the log has only the latest entries."""


class Recording:
    """Position `at` is the one after that many entries, up to `length`. Before position 0 lie `start` entries that
    no longer replay, as `gap` then says."""

    def __init__(self, match: Match, own: int | None = None) -> None:
        self._match, self._replay = match, (replay := Replay(match))
        self.start, self.length, self.gap, self.viewers = replay.start, replay.length, replay.gap, replay.viewers
        self.viewers += () if own in self.viewers else (own,)
        self.viewer: int | None = None
        self._feed = Feed(Audience(()), Log(()))
        self._logs: dict[int | None, tuple[Replay, Log, list[int]]] = {}

    @property
    def at(self) -> int:
        return self._replay.at

    def moments(self) -> tuple[Moment, ...]:
        """For each entry, who decided it and in which round."""
        return tuple(self._replay.moments)

    def round_starts(self) -> dict[int, int]:
        """Each position at which a round begins, with its number."""
        rounds = [moment.round for moment in self._replay.moments]
        return {at: number for at, number in enumerate(rounds) if number != (rounds[at - 1] if at else 0)}

    def position(self, decisions: int) -> int:
        """The one after which so many of the seats' decisions follow."""
        decided = [at for at, moment in enumerate(self._replay.moments) if moment.seat is not None]
        return self.length if not decisions else decided[-decisions] if decisions <= len(decided) else 0

    def seek(self, at: int, viewer: int | None) -> Feed:
        """Gives the feed into which `step` puts what happens from there on."""
        if viewer not in self.viewers:
            raise NotEntitledError("a seat's secrets stay hidden until the game is over")
        self._replay.seek(at)
        self.viewer, seats = viewer, () if viewer is None else (viewer,)
        self._feed = Feed(Audience(seats), Log(seats), watched=True)
        self._feed.log.begin_with(self._notes_until(self.at, seats))
        return self._feed

    def step(self) -> None:
        self._feed.add(self._replay.step())

    def table(self) -> Table:
        return drawable(self._replay.match, self.viewer)

    def public_table(self, at: int) -> Table | None:
        """Goes there. None if a rule fails to draw it."""
        self._replay.seek(at)
        try:
            return self._replay.table()
        except ScenarioError:
            return None

    def public_label(self, at: int) -> str:
        """Goes there, and names the decision that comes next."""
        self._replay.seek(at)
        try:
            return self._replay.next_label()
        except ScenarioError:
            return "A decision"

    def _notes_until(self, at: int, seats: tuple[int, ...]) -> list[Note]:
        """The viewer's log is worked out only as far as it has been wanted, with its length at each position."""
        if self.viewer not in self._logs:
            replay, log = Replay(self._match), Log(seats)
            log.begin_with(remark(replay.gap))
            log.tell(replay.opening())
            self._logs[self.viewer] = replay, log, [log.length(self.viewer)]
        replay, log, ends = self._logs[self.viewer]
        if at > replay.at + FAR:
            replay, log, ends = Replay(self._match), Log(seats), [0] * (at - LATEST + 1)
            replay.seek(at - LATEST)
        while replay.at < at:
            log.tell(replay.step())
            ends.append(log.length(self.viewer))
        return log.notes(self.viewer, ends[at])
