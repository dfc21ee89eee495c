"""Walks to and fro through the history of a match."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from game.engine.history.drawn import Misfit
from game.engine.history.entries import TABLE, entries, redo
from game.engine.match import Match
from game.engine.replaying.transcript import begin, beginning_of
from game.engine.show import Beat, beats, table
from game.engine.show.presenter import Presenter
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.state import ROUND
from game.views.table import Table

_NEAR = 16
"""So many entries ahead are played from where the replay stands, and not from a checkpoint."""


class Moment(NamedTuple):
    """An entry of the history."""

    seat: int | None
    """Who decided; None for the whole table."""
    round: int


class Replay:
    """Position `at` is the one after that many entries, from 0 to `length`. The original's position never changes.

    It reads the whole history of a loaded match, unless `whole` is false. Position 0 comes after `start` entries
    that are unread, or that no longer replay, which `gap` then says.
    """

    def __init__(self, original: Match, *, whole: bool = True) -> None:
        self.gap = original.read_history() if whole else original.history_gap
        self.start = original.start
        self.match = original.copy()
        """The match as it was at `at`."""
        self.viewers: tuple[int | None, ...] = (None, *range(original.players)) if original.result else (None,)
        """Whose eyes it may be seen through. Until the game is over, only through everyone's."""
        self._entries, self._code = entries(original.history), original.scenario.functions.named
        self.length = len(self._entries)
        self.at = 0
        self.match.state, self.match.history = original.origin.copy(), None

    @cached_property
    def moments(self) -> list[Moment]:
        rounds = [self.match.origin.slots[ROUND], *(entry.round for entry in self._entries)]
        seats = (None if entry.seat == TABLE else entry.seat for entry in self._entries)
        return list(map(Moment, seats, rounds))

    def seek(self, at: int) -> None:
        at = min(max(at, 0), self.length)
        last = self._entries[at - 1] if at else None
        if self.at <= at <= self.at + _NEAR:
            for entry in self._entries[self.at : at]:
                redo(self.match.state, self._code, entry)
        else:
            self.match.state = self.match.position_after(last)
        self.at, self.match.history = at, last

    def step(self) -> list[Beat]:
        """Goes on by one entry, and gives what happened. A rule that faults only when it is watched gives nothing."""
        if self.at == self.length:
            return []
        match, before = self.match, self.match.state.copy()
        match.state.events = []
        try:
            redo(match.state, self._code, self._entries[self.at])
        except FAULTS:
            match.state = before
            self.seek(self.at + 1)
            return []
        match.history = self._entries[self.at]
        self.at += 1
        happened, match.state.events = beats(match), None
        return happened

    def opening(self) -> list[Beat]:
        """What happened in set-up, before the first decision."""
        m = self.match
        if m.earlier is not None:
            return []
        try:
            return beats(begin(m.scenario, m.players, m.seed, m.options, m.names, beginning_of(m), watched=True))
        except Misfit:
            return []

    def story(self, since: int = 0) -> Iterator[Beat]:
        """All that happened from a position to the end, for a log or a recap. From 0 it includes set-up."""
        self.seek(since)
        if self.at == 0:
            yield from self.opening()
        while self.at < self.length:
            yield from self.step()

    def table(self, seat: int | None = None) -> Table:
        return table(self.match, seat if seat in self.viewers else None)

    def next_label(self) -> str:
        """The entry that `step` would play, as everyone may know it."""
        if self.at == self.length:
            return ""
        entry, decision = self._entries[self.at], self.match.state.decision
        if entry.seat == TABLE or decision is None:
            return str(entry.act.label()[0])
        if decision.hides(entry.act):
            return "A secret decision"
        with self.match.scenario.guard():
            return Presenter(self.match, None).text(entry.act.label, *decision.context, *entry.choices)
