"""Runs a step of the trail again, with other choices or other cards, and says whether a viewer could tell."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

from game.engine.history.drawn import indexes_of
from game.engine.secrecy.sight import glimpsed, question_seen, same_sight, witnessed
from game.engine.secrecy.trail import Step
from game.rules.runtime.decisions import Act
from game.rules.runtime.faults import FAULTS
from game.rules.runtime.running import listed_again, resume, start
from game.rules.runtime.state import Frame, State
from game.rules.runtime.values import Thing, Value, things_in
from game.rules.scenario import Scenario

Answer = tuple[Act, tuple[Value, ...]] | None
Picks = Mapping[int, Sequence[int]]
"""What some of a step's draws give instead, by their number, as indexes into the options."""


class Draw(NamedTuple):
    kind: str
    options: int
    drawn: Sequence[Value]


class Run(NamedTuple):
    after: State
    draws: list[Draw]


@dataclass(frozen=True)
class Rerunner:
    scenario: Scenario
    seat: int | None

    def real(self, step: Step) -> Run | None:
        """The step as it was. None if a rule that runs only for those who watch has a fault."""
        if "run" not in step.notes:
            step.notes["run"] = self._run(step.before, step.answer, _Again(step.drawn))
        run: Run | None = step.notes["run"]
        return run

    def other(
        self, step: Step, before: State, answer: Answer, picks: Picks, swaps: Mapping[Thing, Thing]
    ) -> Run | None:
        """Chance falls as it did, but for the picks and the swaps. None if the rules fail."""
        real = self.real(step)
        return self._run(before, answer, _Alike(real.draws if real else [], picks, swaps))

    def _run(self, before: State, answer: Answer, fate: "_Again | _Alike") -> Run | None:
        state = before.copy()
        state.events, state.fate = [], fate
        try:
            if answer is None:
                start(state, self.scenario.play)
            else:
                resume(state, self.scenario.functions.named, answer)
        except FAULTS:
            return None
        state.fate = None
        return Run(state, fate.draws)

    def looks_the_same(self, step: Step, run: Run | None, questions: bool = False) -> bool:
        """With `questions`, so must the decision that follows."""
        real, seen = self.real(step), (self.scenario, self.seat)
        if real is None or run is None:
            return False
        try:
            if (key := ("witnessed", self.seat)) not in step.notes:
                step.notes[key] = witnessed(*seen, real.after)
            return (
                same_sight(*seen, real.after, run.after)
                and step.notes[key] == witnessed(*seen, run.after)
                and (not questions or question_seen(*seen, real.after) == question_seen(*seen, run.after))
            )
        except FAULTS:
            return False

    def glimpsed(self, step: Step) -> frozenset[Thing]:
        if (key := ("glimpsed", self.seat)) not in step.notes:
            real = self.real(step)
            step.notes[key] = frozenset(glimpsed(self.scenario, self.seat, real.after) if real else ())
        things: frozenset[Thing] = step.notes[key]
        return things

    def holding(self, state: State, secrets: Sequence[Frame], plain_only: bool = False) -> State:
        """A copy whose unfinished rules hold the secrets that those of another run do. Its moves are listed again."""
        held, state = self.scenario.secrets.held, state.copy()
        for depth, (frame, other) in enumerate(zip(state.stack, secrets, strict=False)):
            if frame[0] == other[0] and frame[:2] in held and other[:2] in held:
                both = held[frame[:2]].variables.keys() & held[other[:2]].variables.keys()
                taken = {at for at in both if not (plain_only and _has_pieces((frame[at], other[at])))}
                state.stack[depth] = tuple(other[at] if at in taken else value for at, value in enumerate(frame))
        if state.decision is not None and (top := state.stack[-1])[:2] in held:
            asked = state.decision._replace(context=tuple(top[at] for at in held[top[:2]].context))
            state.decision = listed_again(state, asked) or asked._replace(groups=[], size=0)
        return state


def _has_pieces(values: Value) -> bool:
    return any(thing.role != "seat" for thing in things_in(values))


def shuffled(items: Iterable[Value], random: Random) -> list[Value]:
    """By `random()` alone, which is the same under every Python."""
    return sorted(items, key=lambda _: random.random())


class _Again:
    """A fate that gives what the history has, and notes how it divides into draws."""

    def __init__(self, drawn: Sequence[Value]) -> None:
        self._left, self.draws = drawn, list[Draw]()

    def __call__(self, kind: str, options: Sequence[Value], count: int) -> Sequence[int] | None:
        drawn, self._left = self._left[:count], self._left[count:]
        self.draws.append(Draw(kind, len(options), drawn))
        return indexes_of(drawn, options, kind == "roll") if len(drawn) == count else None


class _Alike:
    """A fate that gives each draw what another run's gave, where that is possible."""

    def __init__(self, model: Sequence[Draw], picks: Picks, swaps: Mapping[Thing, Thing]) -> None:
        self._model, self._picks, self._swaps, self.draws = model, picks, swaps, list[Draw]()

    def __call__(self, kind: str, options: Sequence[Value], count: int) -> Sequence[int] | None:
        number, indexes = len(self.draws), None
        if number < len(self._model) and (model := self._model[number])[:1] == (kind,) and len(model.drawn) == count:
            if number in self._picks and model.options == len(options):
                indexes = list(self._picks[number])
            else:
                indexes = indexes_of([self._swaps.get(item, item) for item in model.drawn], options, kind == "roll")
        # The match's own dice are not used, since they would tell its future.
        indexes = indexes or [(number + index) % len(options) for index in range(count)]
        self.draws.append(Draw(kind, len(options), [options[index] for index in indexes]))
        return indexes
