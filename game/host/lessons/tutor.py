"""A host whose match follows a lesson, until the learner plays on."""

from collections.abc import Sequence
from dataclasses import replace

from game.engine import show
from game.engine.scripts.walkthrough import Walkthrough
from game.files.problems import ScenarioError
from game.host.dealer import ADVISER
from game.host.host import Host
from game.host.seating import Seating
from game.host.story.feed import Feed
from game.host.story.log import Log
from game.rules.scenario import Scenario
from game.views.lessons import LessonStep

_READ_FIRST = "Not yet. Read what the lesson says, and press Next."
_ANOTHER = "The rules allow that, but this step is about another move. Follow the pointer."
_OVER = "The lesson is over. Press Play on to go on with this game."


class Tutor(Host):
    def __init__(self, scenario: Scenario, names: Sequence[str], trail: Sequence[int] = ()) -> None:
        """It begins after as much of the `trail` as still fits. Raises ScenarioError."""
        self._scenario, self._names = scenario, tuple(names)
        self._walk = walk = self._walked(trail)
        self.step: LessonStep | None = None
        """None once the learner has played on."""
        super().__init__(walk.match, self._seating())
        self._told = 0
        """How many of the lesson's beats the feed has had."""
        self._take_up(len(walk.beats))

    def _walked(self, trail: Sequence[int]) -> Walkthrough:
        walk = Walkthrough(self._scenario, self._names)
        try:
            walk.follow(trail)
        except ScenarioError:
            return self._walked(trail[: min(len(walk.trail), len(trail) - 1)])
        walk.gather()
        return walk

    def _seating(self) -> Seating:
        return Seating(self._names, tuple(None if s == self._walk.seat else ADVISER for s in range(len(self._names))))

    def _take_up(self, logged: int) -> None:
        """Starts the screen afresh, with so many beats in the log, and the rest still to be shown."""
        beats, seating = self._walk.gather(), self._seating()
        self._describe()
        self.audience.people, self.audience.unveiled, self._opening = seating.people, None, beats[logged:]
        self.feed, self._told = Feed(self.audience, Log(seating.people)), len(beats)
        self.feed.log.tell(beats[:logged])
        self.feed.add(self._opening)
        self._mark_scene()
        self.on_restart()

    def _describe(self) -> None:
        walk, talk = self._walk, self._walk.talk
        self.dealer.trail = walk.trail
        self.dealer.replace(walk.match, self._seating())
        step = LessonStep(walk.lesson.id, walk.lesson.opening.name, walk.step, walk.steps, walk.trail)
        if talk is None:
            self.step = replace(step, done=True, wrong=_OVER)
            return
        try:
            moves = tuple(id for id, move in show.moves(walk.match).items() if move in walk.allowed)
            wrong = walk.words(talk.wrong) or (_ANOTHER if moves else _READ_FIRST)
            self.step = step = replace(step, text=walk.text, moves=moves, wrong=wrong)
            if not walk.made:
                things = tuple(thing.id for thing in walk.pointed())
                self.step = replace(step, things=things, button=talk.button, panel=talk.panel)
        except ScenarioError as error:
            self._stop(step, error)

    def _stop(self, step: LessonStep, error: ScenarioError) -> None:
        bare = LessonStep(step.lesson, step.title, step.number, step.steps, step.trail)
        self.step = replace(bare, wrong="The lesson has stopped.", fault=str(error.problems[0]))

    def _take(self, step: LessonStep, choice: int) -> None:
        seat = self._walk.seat
        try:
            self._walk.take(choice)
        except ScenarioError as error:
            self._go_to(step.trail)
            self._stop(step, error)
            return
        if self._walk.seat != seat:
            self._take_up(self._walk.seated_at)
            return
        self._describe()
        self.feed.add(self._walk.gather()[self._told :])
        self._told = len(self._walk.beats)
        self._mark_scene()

    def _mark_scene(self) -> None:
        if earlier := self._walk.beats[: self._walk.changed_at]:
            self.feed.log.scene = sum(beat.is_decision for beat in earlier)

    def _go_to(self, trail: Sequence[int]) -> None:
        self._walk = self._walked(trail)
        self._take_up(len(self._walk.beats))

    def answer(self, question: int, move: str) -> str:
        if (step := self.step) is None or question != self.dealer.revision:
            return super().answer(question, move)
        if move not in step.moves:
            return step.wrong
        self._take(step, self._walk.allowed.index(self.asking.move(move)))
        return ""

    def read_on(self) -> None:
        """Goes on from a step that only talks."""
        if (step := self.step) and not (step.moves or step.done or step.fault):
            self._take(step, 0)

    def why_no_undo(self, hurried: bool = False) -> str:
        if self.step is None:
            return super().why_no_undo(hurried)
        return "" if self.step.trail else "This is the lesson’s first step."

    def undo(self) -> str:
        """In a lesson it goes back by one step or decision, whatever has been rolled or seen since."""
        if self.step is None:
            return super().undo()
        if not (reason := self.why_no_undo()):
            self._go_to(self.step.trail[:-1])
        return reason

    def play_on(self) -> None:
        """The match becomes an ordinary one, with bots in the other seats and dice of its own."""
        self.step = self.dealer.trail = self.dealer.match.state.fate = None
        self.restart(self.feed.log if not self.feed.pending else None)
