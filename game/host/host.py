"""The one door between a match and whatever shows it."""

from collections.abc import Callable, Generator, Sequence
from concurrent.futures import wait
from contextlib import suppress
from dataclasses import replace

from game.engine import show
from game.engine.history.entries import OVERLAY_USED
from game.engine.match import Match
from game.engine.replaying.undo import rewind
from game.engine.saves import earlier
from game.files.problems import ScenarioError
from game.host import undoing
from game.host.aftermath import Aftermath
from game.host.asking import Asking
from game.host.audience import Audience
from game.host.autosave import Autosave
from game.host.books import Books
from game.host.dealer import Dealer
from game.host.record.entering import RecordEntry
from game.host.recording import Recording
from game.host.seating import Seating
from game.host.status import Game, Status
from game.host.story.feed import Feed
from game.host.story.log import Log
from game.host.story.retelling import drawable, retold
from game.views.events import Ended
from game.views.table import Table


class Host:
    """It and its parts hand out frozen data, redacted for those who are looking, and take back ids.

    Whatever works out a view raises ScenarioError for a fault in a rule, which the screen passes to `fail`.
    """

    def __init__(self, match: Match, seating: Seating) -> None:
        self.dealer = Dealer(match, seating)
        """Holds the match itself. It is for the designer's tools, and never for the window."""
        self.record, self.aftermath = RecordEntry(self.dealer), Aftermath(self.dealer)
        self.audience, self.autosave = Audience(seating.people), Autosave(self.dealer, self.record)
        self.asking, self.books = Asking(self.dealer, self.audience), Books(self.dealer, self.audience)
        self.on_restart: Callable[[], object] = lambda: None
        """Called when play goes on from another position or seating, with a new `feed`."""
        self._status: Status | None = None
        self._opening = show.beats(match)
        self.feed = Feed(self.audience, Log(seating.people), self._opening)

    @property
    def game(self) -> Game:
        scenario = self.dealer.match.scenario
        return Game(scenario.about, scenario.board, scenario.content, bool(scenario.guides))

    @property
    def seating(self) -> Seating:
        return self.dealer.seating

    @property
    def status(self) -> Status:
        dealer, match, last = self.dealer, self.dealer.match, self._status
        if last is None or (last.revision, last.paused) != (dealer.revision, dealer.paused):
            last = self._status = Status(
                revision=dealer.revision,
                to_act=match.to_act,
                over=match.result is not None,
                asked=dealer.question is not None,
                secret=dealer.question is not None and dealer.question.secret,
                delegated=dealer.chore,
                chore=show.is_chore(match),
                in_phase=show.in_phase(match),
                phase=show.phase(match),
                bot_due=dealer.bot_due,
                paused=dealer.paused,
                has_habits=bool(dealer.habits),
                unaided=match.to_act in dealer.unaided,
                fault=str(dealer.fault or ""),
                thinking_failed=dealer.thinking_failed,
                lesson=dealer.trail is not None,
            )
        return last

    def table(self, viewer: int | None, *, at_any_cost: bool = False) -> Table:
        """The present position. `at_any_cost`, an earlier one stands in for one that a rule fails to draw."""
        return (drawable if at_any_cost else show.table)(self.dealer.match, self.audience.entitled(viewer))

    def first_table(self) -> Table:
        """The position from which the feed starts."""
        with suppress(ScenarioError):  # it is reported when the screen catches up
            for beat in self._opening[:1]:
                return beat.table(self.audience.viewer)
        return self.table(self.audience.viewer, at_any_cost=True)

    def new_readers(self, first: int | None, *, in_feed: bool = False) -> tuple[tuple[int, ...], ...]:
        """See `Books.new_readers`. The pages are the present ones, or else those at the feed's last event."""
        return self.books.new_readers(first, self.feed.beat if in_feed else None)

    def ending(self) -> Ended | None:
        return show.ending(self.dealer.match)

    def overlay_note(self) -> str:
        """What the results must say if the designer's overlay was used."""
        return str(OVERLAY_USED.label()[0]) if OVERLAY_USED.id in self.dealer.match.calls else ""

    def unveil(self) -> None:
        """Gives the screen to the deciding person, who must be behind a cover, until their move is made."""
        self.audience.unveiled = self.audience.entitled(self.dealer.match.to_act)

    def veil(self) -> None:
        self.audience.unveiled = None

    def answer(self, question: int, move: str) -> str:
        """Plays a person's move. Gives the reason if it is refused."""
        if question != self.dealer.revision:
            return "That question is no longer open."
        refusal = self.dealer.play(self.asking.move(move))
        self._moved_on()
        self.autosave.save()
        return refusal

    def think(self) -> None:
        """Sets the bot that is due thinking, while the screen is still showing what came before."""
        if self.dealer.bot_due:
            self.dealer.thought()

    def play_bot(self, seconds: float = 0) -> bool:
        """Plays the move of the bot that is due, if it comes within that time."""
        if self.dealer.bot_due and wait([self.dealer.thought()], seconds).done and (move := self.dealer.ready_move()):
            self.dealer.play(move)
            self._moved_on()
            return True
        return False

    def pause(self, paused: bool) -> None:
        self.dealer.paused = paused

    def delegate(self) -> None:
        """Lets a bot finish the deciding person's chore."""
        self.dealer.delegate()
        self._moved_on()

    def form_habit(self) -> None:
        """Lets a bot answer the present question for its seat from now on."""
        self.dealer.form_habit()
        self._moved_on()

    def drop_habits(self) -> None:
        self.dealer.drop_habits()

    def let_bots_finish(self, on: bool) -> None:
        if on != self.dealer.finishing:
            self.dealer.finish(on)
            self._moved_on()

    def _moved_on(self) -> None:
        """The screen goes back to everyone, unless the same person has another secret decision before any reveal."""
        self.feed.add(beats := show.beats(self.dealer.match))
        keeps = self.status.secret and self.status.to_act == self.audience.unveiled
        if not keeps or any(beat.reveals_choices for beat in beats):
            self.veil()

    def fail(self, error: ScenarioError) -> None:
        """Stops play for a fault in a rule of presentation."""
        self.feed.drop()
        self.dealer.finishing = False
        self.dealer.fail(error)
        self.veil()

    def retry(self) -> None:
        self.dealer.retry()

    def why_no_undo(self, hurried: bool = False) -> str:
        """Judging whether a secret has come out can take longer than a frame, so a `hurried` answer leaves that out."""
        return undoing.undo_reason(self.dealer.match, self.seating.people, hurried)

    def undo(self) -> str:
        """Takes back the last decision by a person, if it can. Gives what the table should be told."""
        match, people = self.dealer.match, self.seating.people
        if (reason := self.why_no_undo()) or (seat := undoing.last_person(match, people)) is None:
            return reason
        undone = [*self.dealer.undone, undoing.since_decision_of(match, seat)]
        self.restart(undoing.take_back(match, seat, people, self.feed.log))
        self.dealer.undone = undone
        return f"{match.names[seat]} took back a decision." if self.audience.shared else ""

    def why_no_redo(self) -> str:
        return "" if self.dealer.undone else "There is nothing to redo. An undone decision is kept until the next move."

    def redo(self) -> str:
        """Makes again what the last undo took back, bots' decisions included. Gives what the table should be told."""
        if reason := self.why_no_redo():
            return reason
        match, (*undone, last) = self.dealer.match, self.dealer.undone
        undoing.play_again(match, last)
        self.feed.log.tell(show.beats(match))
        self.restart(self.feed.log)
        self.dealer.undone = undone
        return f"{match.names[last[0].seat]} made that decision again." if self.audience.shared else ""

    def rewind(self, kept: int) -> None:
        """Keeps that many entries of the history."""
        rewind(self.dealer.match, kept)
        self.autosave.forget_picture()
        self.restart()

    def reseat(self, bots: Sequence[str | None]) -> None:
        if tuple(bots) != self.seating.bots:
            self.dealer.habits = {habit for habit in self.dealer.habits if bots[habit[0]] is None}
            self.dealer.seating = replace(self.seating, bots=tuple(bots))
            self.autosave.forget_picture()
            self.restart()

    def why_no_last_round(self) -> str:
        match = self.dealer.match
        if match.can_call_last_round:
            return ""
        called = (
            "The last round has been called already." if match.scenario.ends_on_score else "This game has no score."
        )
        return "The game is over." if match.result is not None else called

    def call_last_round(self) -> None:
        self.dealer.match.call_last_round()
        self.restart()

    def restart(self, log: Log | None = None) -> None:
        """Goes on from the match as it now stands, with nothing left to play out and all that has happened logged."""
        match, people = self.dealer.match, self.seating.people
        self.dealer.replace(match, self.seating)
        show.beats(match)
        self.audience.people, self.audience.unveiled, self._opening = people, None, []
        self.feed = Feed(self.audience, log or retold(match, people))
        self.on_restart()

    def adopt(self, match: Match) -> None:
        """Goes on with the same position under other rules. The log and the autosave stay."""
        self.dealer.match, self.books = match, Books(self.dealer, self.audience)
        self.restart(self.feed.log)

    @property
    def history_gap(self) -> str:
        """How far back replay and undo go, where a save's history has been found not to replay."""
        return self.dealer.match.history_gap

    def history_reading(self) -> Generator[float, None, None] | None:
        """The work, if it is more than a moment's, of reading a save's history. It gives the share that is done."""
        match = self.dealer.match
        earlier.read_for(match, 0.2)
        return earlier.reading(match) if earlier.unread(match) else None

    def recording(self, viewer: int | None = None) -> Recording:
        """Even before the game is over, it may be seen through the eyes of the `viewer`."""
        return Recording(self.dealer.match, self.audience.entitled(viewer))
