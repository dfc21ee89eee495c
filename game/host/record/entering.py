"""Enters a finished match in the table's record, once."""

import hashlib
import secrets
from collections import Counter
from contextlib import suppress

from game.engine.history.entries import OVERLAY_USED
from game.engine.outcome import outcome
from game.engine.review import seen
from game.engine.saves.header import Header
from game.engine.sides import sides
from game.files.problems import ScenarioError
from game.host.dealer import Dealer
from game.host.record.file import add_match
from game.host.record.players import LONGEST_TEXT, GameRecord, Results, Seen
from game.views.review import Outcome


class RecordEntry:
    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self.id = secrets.token_hex(8)
        """The same in every save of this match."""
        self.unseen: tuple[str, ...] = ()
        """The options for which set-up asked for something unseen, as a rematch will again."""
        self.note = ""
        """What the ending says of the record."""
        self._done = dealer.match.result is not None
        self._tried = False

    def resume(self, header: Header) -> None:
        """A save that has no id is known by its game, seed and names."""
        known_by = ascii((header.folder, f"{header.seed:x}", header.names)).encode()
        self.id = header.extras.match[:32] or hashlib.sha256(known_by).hexdigest()[:16]
        self.unseen = header.extras.unseen

    def follow(self, other: "RecordEntry") -> None:
        """This is the same match as that one."""
        self.id, self.unseen = other.id, other.unseen

    def update(self, again: bool = False) -> str:
        """Enters the match if it has just ended, or `again` if that failed. Gives anything to tell the table."""
        dealer, match = self._dealer, self._dealer.match
        if match.result is None:
            self._done, self._tried, self.note = False, False, ""
            return ""
        if self._done or (self._tried and not again) or not (dealer.seating.people and match.real):
            return ""
        if match.scenario.lesson_file or OVERLAY_USED.id in match.calls:
            self.note = "A lesson is not counted." if match.scenario.lesson_file else "It is not counted."
            self._done = True
            return ""
        opened, added = add_match(self.id, match.scenario.id, self._people())
        self._done, self._tried = opened.usable, True
        counted = "Added to the table’s record." if added else "The record keeps this game as it first ended."
        self.note = counted if opened.usable else "This game could not be added to the record."
        return opened.message

    def _people(self) -> dict[str, GameRecord]:
        match, seating = self._dealer.match, self._dealer.seating
        about, winners = match.scenario.about, match.result.winners if match.result else ()
        on, shown = [""] * match.players, dict[str, str]()
        with suppress(ScenarioError):  # a fault there leaves the game itself to be counted
            on = sides(match)
        with suppress(ScenarioError):
            shown = seen(match)
        met = {
            option.id: Seen(
                kept.title[:LONGEST_TEXT], len(kept.choices), {id: 1}, {id: option.choices[id][:LONGEST_TEXT]}
            )
            for option in about.options
            if (kept := option.remembered) and (id := shown.get(option.id, "")) in kept.choices
        }
        beaten = dict(Counter(level for seat, level in enumerate(seating.bots) if level and seat not in winners))
        drawn, people = int(outcome(match) is Outcome.DRAW), {}
        for seat in seating.people:
            results = Results(1, int(seat in winners), drawn)
            side = {on[seat][:LONGEST_TEXT]: results} if on[seat] else {}
            bots = beaten if seat in winners else {}
            people[seating.names[seat]] = GameRecord(about.name[:LONGEST_TEXT], results, side, bots, met)
        return people
