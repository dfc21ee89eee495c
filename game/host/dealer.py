"""Drives a match for a seating: who answers, applying moves, and faults."""

from collections.abc import Iterable
from concurrent.futures import Future
from dataclasses import replace

from game.bots import make_bot
from game.engine import show
from game.engine.history.entries import Entry
from game.engine.match import Match
from game.engine.moves import IllegalMove, Move
from game.files.background import in_background
from game.files.problems import ScenarioError
from game.host.seating import Seating
from game.views.questions import Question

ADVISER = "normal"
"""The level of the bot that gives hints and does chores for people."""


class Dealer:
    def __init__(self, match: Match, seating: Seating) -> None:
        self.paused = False
        """Bots wait, though chores that people handed over go on."""
        self.habits: set[tuple[int, str]] = set()
        self.revision = 0
        """Rises whenever the position, or who answers it, changes."""
        self._delegated: dict[int, tuple[int, int | None]] = {}
        """For each seat that has handed over a chore, the round and the turn with which that ends at the latest."""
        self.unaided: set[int] = set()
        """The seats for which a bot's hints have gone wrong, so that it moves at random."""
        self.trail: tuple[int, ...] | None = None
        """What the learner has done so far, while a lesson is under way. No bot moves then."""
        self._played = 0
        self.replace(match, seating)

    def replace(self, match: Match, seating: Seating) -> None:
        """Goes on from another position, or with other people and bots."""
        self.match, self.seating = match, seating
        self.fault: ScenarioError | None = None
        self.faulty_move: Move | None = None
        self.thinking_failed = False
        self.finishing = False
        """Bots answer for everyone, to the end."""
        self.undone: list[list[Entry]] = []
        """What each undo since the last move took back."""
        self._delegated.clear()
        self._open(despite_habit=True)

    def _open(self, despite_habit: bool = False) -> None:
        """A decision that has been taken back is asked `despite_habit`, or it would be made again at once."""
        self.revision += 1
        self.question: Question | None = None
        """The open decision, if a person must make it."""
        self.shared_question: Question | None = None
        """The same, as it may be shown while the `onlookers` watch."""
        self.onlookers: tuple[int, ...] = ()
        self._thought: Future[Move] | None = None
        seat = self.match.to_act
        if seat is None or self.fault or self.finishing or self.seating.bots[seat]:
            return
        try:
            question = self.shared_question = show.question(self.match)
            self.onlookers = self._onlookers(seat)
            people = self.seating.people
            if question and self.onlookers and (shared := show.question(self.match, self.onlookers, people)):
                question, self.shared_question = replace(question, secret=shared.secret), shared
        except ScenarioError as error:
            self.fault = error
            return
        if seat in self._delegated and not (question and question.chore and self._delegated[seat] == self._now()):
            del self._delegated[seat]
        if question is not None and seat not in self._delegated:
            self.question = question if despite_habit or (seat, question.habit) not in self.habits else None

    def _now(self) -> tuple[int, int | None]:
        return show.round_and_turn(self.match)

    def _onlookers(self, seat: int) -> tuple[int, ...]:
        """The other people. Where the sides are secret the bots count too, or the screen would show who is on one."""
        people, bots = self.seating.people, self.seating.bots
        mixed = len(people) > 1 and any(bots) and self.match.scenario.about.secrets
        watching = range(len(bots)) if mixed and not show.readers(self.match) else people
        return tuple(other for other in watching if other != seat)

    @property
    def chore(self) -> bool:
        """A bot is answering for a person."""
        return self.question is None and self.match.to_act in self.seating.people

    @property
    def bot_due(self) -> bool:
        waiting = self.match.to_act is None or self.question or self.fault or (self.paused and not self.chore)
        return not waiting and self.trail is None

    def thought(self) -> Future[Move]:
        """A bot's answer to the open decision: its move, or its advice to a person. Asking starts it thinking."""
        if self._thought is None:
            seat = self.match.to_act or 0
            level = "random" if seat in self.unaided else self.seating.bots[seat] or ADVISER
            # Each thought has its own bot and position, so one that is abandoned cannot disturb the next.
            seed, position = self.match.seed * 100_003 + self._played, self.match.copy()
            self._thought = in_background(lambda: make_bot(level, seed).choose(position), daemon=True)
        return self._thought

    def ready_move(self) -> Move | None:
        """The bot's answer, if it has finished thinking."""
        try:
            return self.thought().result() if self.thought().done() else None
        except ScenarioError as error:
            self.fail(error)
            self.thinking_failed = True
            return None

    def play(self, move: Move) -> str:
        """Plays a move. Returns the reason if it is refused."""
        try:
            self.match.play(move)
        except IllegalMove as refusal:
            self._open()
            return str(refusal)
        except ScenarioError as error:
            self.fail(error)
            self.faulty_move = move
        else:
            self._played += 1
            self.undone = []
            self._open()
        return ""

    def delegate(self) -> None:
        """Hands the deciding person's present chore to a bot."""
        if self.question:
            self._delegated[self.question.seat] = self._now()
            self._open()

    def form_habit(self) -> None:
        if self.question and self.question.habit:
            self.habits.add((self.question.seat, self.question.habit))
            self._open()

    def keep_habits(self, habits: Iterable[tuple[int, str]]) -> None:
        """Those of an earlier sitting, for the seats that people still play."""
        if kept := {habit for habit in habits if habit[0] in self.seating.people}:
            self.habits = kept
            self._open()

    def drop_habits(self) -> None:
        self.habits.clear()
        self._delegated.clear()
        self._open()

    def finish(self, by_bots: bool = True) -> None:
        self.finishing = by_bots
        self._open()

    def retry(self) -> None:
        """After a fault, asks again; another move may get round it."""
        if self.thinking_failed:
            self.unaided.add(self.match.to_act or 0)
        self.fault, self.faulty_move, self.thinking_failed = None, None, False
        self._played += 1
        self._open()

    def fail(self, error: ScenarioError) -> None:
        self.fault = error
        self._open()
