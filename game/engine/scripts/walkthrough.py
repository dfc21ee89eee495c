"""A lesson as it is taken: its lines run until a step talks, and go on when the learner has done their part."""

from collections.abc import Iterable, Sequence
from copy import copy
from typing import Self

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.position import exactly
from game.engine.scripts.script import Script, listed
from game.engine.scripts.wanted import on_offer
from game.engine.show.presenter import Presenter
from game.files.problems import Problem, ScenarioError
from game.rules.program.script import Line, Talk
from game.rules.runtime.state import SEATS, Happening
from game.rules.runtime.values import Rule, Thing, plain
from game.rules.scenario import Scenario

_RAN_OUT = 'the steps have run out; end "given" and each "do" with steps that play the game to its end'


def _is_placing(event: Happening) -> bool:
    return event.kind == "moved" and event.details[2] is not None and event.details[2].role == "space"


class Walkthrough(Script):
    """Whatever fails raises a ScenarioError that names a line of the lesson, and leaves it unfit to go on."""

    what = "lesson"

    def __init__(self, scenario: Scenario, names: Sequence[str] | None = None) -> None:
        assert scenario.lesson is not None
        self.lesson = scenario.lesson
        self.seat = 0
        """The learner's."""
        self.seated_at = 0
        """How many beats there were when they took it."""
        self.changed_at = 0
        """How many there were when the lesson last rearranged the table."""
        self.trail: tuple[int, ...] = ()
        """For each thing that the learner has done, which of the `allowed` moves it was; 0 for reading on."""
        self.step, self.steps = 0, sum(isinstance(line, Talk) for line in self.lesson.lines)
        self.talk: Talk | None = None
        """The present step, whose number is `step`. None once the lesson is over."""
        self.text = ""
        """What it says, as it was worded when it began."""
        self.made = 0
        """How many of its decisions have been made."""
        self.allowed: list[Move] = []
        self._next = 0
        try:
            super().__init__(scenario, self.lesson.opening, scenario.play, names or self.lesson.names or None)
            self._own_match()
            self._go_on()
        except ScenarioError as error:
            raise self.blamed(error) from error

    def take(self, choice: int = 0) -> None:
        """Plays that one of the allowed moves, or reads on where there are none."""
        assert self.talk is not None
        try:
            if self.allowed:
                self.match.play(self.allowed[choice])
            self.trail, self.made = (*self.trail, choice), self.made + 1
            if self.made < len(self.talk.wait):
                self._allow(self.talk)
            else:
                self._go_on()
        except ScenarioError as error:
            raise self.blamed(error) from error

    def follow(self, trail: Iterable[int]) -> None:
        """Does the same again, as far as it fits the lesson."""
        for choice in trail:
            if self.talk is None or not 0 <= choice < max(1, len(self.allowed)):
                return
            self.take(choice)

    def fork(self) -> Self:
        twin = copy(self)
        twin.beats, twin.dice, twin.picks = self.beats[:], self.dice.copy(), self.picks.copy()
        twin._own_match()
        return twin

    def _own_match(self) -> None:
        """Goes on with a copy, which is an ordinary match and so can be played on."""
        events, self.match = self.match.state.events, self.match.copy_as(Match)
        self.match.state.events, self.match.state.fate = [*(events or ())], self.fate

    def words(self, rule: Rule | None) -> str:
        with self.match.scenario.guard():
            return Presenter(self.match, self.seat).text(rule)

    def pointed(self) -> tuple[Thing, ...]:
        """The things that the step itself points at, each of which the learner must be able to see."""
        if self.talk is None or self.talk.at is None:
            return ()
        things, viewer = listed(self.value(self.talk.at)), self.match.viewer(self.seat)
        if not things or not all(isinstance(thing, Thing) for thing in things):
            self.fail(f"a step points at a space, piece, card or seat, but this is {plain(things) or 'nothing'}")
        with self.match.scenario.guard():
            if hidden := [thing for thing in things if not viewer.sees(thing) or viewer.misses(thing)]:
                self.fail(f"the learner cannot see {hidden[0].id}; point at the place or panel where it lies")
        return things

    def _go_on(self) -> None:
        self.talk, self.made, self.allowed, lines = None, 0, [], self.lesson.lines
        while self.talk is None and self._next < len(lines):
            line, self._next = lines[self._next], self._next + 1
            if isinstance(line, Line):
                self.run([line])
            else:
                self.talk, self.step, self.where = line, self.step + 1, line.where
                self.text = self.words(line.say)
        if self.match.to_act is None and self.match.result is None:
            self.fail(_RAN_OUT)
        if self.talk is None:
            self.finish()
        elif self.talk.wait:
            self._allow(self.talk)

    def _allow(self, talk: Talk) -> None:
        if self.match.to_act != self.seat:
            self.fail(f"this waits for the learner, who is seat_{self.seat + 1}, but {on_offer(self.match)}")
        self.allowed = list(dict.fromkeys(move for wanted in talk.wait[self.made] for move in self.legal(wanted)))

    def _start(self, rule: Rule) -> None:
        """Pieces that are put on the board to set a scene have made no move that could be told."""
        self.gather()
        super()._start(rule)
        events = self.match.state.events or []
        setting = next((at for at, event in enumerate(events) if event.kind in ("round", "turn")), len(events))
        events[:setting] = [event for event in events[:setting] if not _is_placing(event)]

    def _begin_here(self) -> None:
        super()._begin_here()
        self.changed_at = len(self.beats)
        self.match.written_origin = exactly(self.match.scenario, self.match.state)

    def _seat(self, rule: Rule) -> None:
        named = self.value(rule)
        seat = self.match.state.seat_of(named) if isinstance(named, Thing) else None
        if seat is None or seat not in self.match.state.slots[SEATS]:
            self.fail(f"{plain(named) or 'this'} is not a seat at the table, nor a piece that one owns")
        self.seat, self.seated_at = seat.seat, len(self.gather())

    def blamed(self, error: ScenarioError, lead: str = "the lesson stops here") -> ScenarioError:
        """A fault in a rule is told with the line of the lesson that led to it."""
        first = error.problems[0]
        if first.where.file == self.where.file:
            return error
        if first.message.endswith('ran out before any "end"'):
            return ScenarioError.at(self.where, f"{lead}: {_RAN_OUT}")
        return ScenarioError([Problem(self.where, f"{lead}: {first.message} ({first.where})")])
