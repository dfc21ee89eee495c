"""Makes the trail's secret decisions and unseen picks again, so that all that the viewer saw stays as it was."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, product
from random import Random

from game.engine.secrecy.rerunning import Answer, Rerunner, Run, shuffled
from game.engine.secrecy.sight import same_sight
from game.engine.secrecy.trail import Step, Steps
from game.engine.secrecy.viewer import Viewer
from game.rules.runtime.decisions import arguments
from game.rules.runtime.state import State
from game.rules.runtime.values import things_in

_RUNS = 400
"""Runs that are spent in looking for choices that fit. After that, they need not."""
_TRIALS = 12
"""A pick counts as seen if so many other results would each have looked different at once."""


def chosen_again(rules: Rerunner, steps: Steps, now: State, seed: str) -> tuple[Steps, State]:
    """Other steps, and where they lead. The real choices have no more part in them than any that look the same."""
    free = [at for at, step in enumerate(steps) if _is_secret(rules, step) or _unseen_picks(rules, step)]
    if not free:
        return steps, now
    questions = any(_unseen_picks(rules, steps[at]) for at in free)
    search = _Search(rules, steps[free[0] :], seed, questions)
    made, last = search.fitting() or search.unchecked()
    if not same_sight(rules.scenario, rules.seat, now, last):
        last = rules.holding(now, last.stack)
    return (*steps[: free[0]], *made), last.copy()


def _is_secret(rules: Rerunner, step: Step) -> bool:
    decision = step.before.decision
    if decision is None or step.answer is None:
        return False
    return decision.seat != rules.seat and decision.hides(step.answer[0])


def _unseen_picks(rules: Rerunner, step: Step) -> list[int]:
    if (key := ("unseen", rules.seat)) not in step.notes:
        real = rules.real(step) if step.drawn else None
        draws = enumerate(real.draws if real else ())
        kinds = ("pick", "roll") if rules.scenario.secrets.rolls else ("pick",)
        step.notes[key] = [number for number, draw in draws if draw.kind in kinds and _is_unseen(rules, step, number)]
    numbers: list[int] = step.notes[key]
    return numbers


def _is_unseen(rules: Rerunner, step: Step, number: int) -> bool:
    real = rules.real(step)
    assert real is not None
    for indexes in _results(real, number, Random(0), _TRIALS):
        run = rules.other(step, step.before, step.answer, {number: indexes}, {})
        changed = run is not None and [*run.draws[number].drawn] != [*real.draws[number].drawn]
        if changed and rules.looks_the_same(step, run, questions=True):
            return True
    return False


def _results(real: Run, number: int, random: Random, most: int) -> list[list[int]]:
    kind, options, drawn = real.draws[number]
    if len(drawn) == 1:
        return [[index] for index in shuffled(range(options), random)[:most]]
    if kind == "roll":
        return [[int(random.random() * options) for _ in drawn] for _ in range(most)]
    return [shuffled(range(options), random)[: len(drawn)] for _ in range(min(most, 4 * options))]


@dataclass
class _Search:
    rules: Rerunner
    steps: Steps
    seed: str
    questions: bool

    def fitting(self) -> tuple[Steps, State] | None:
        """Goes back to an earlier choice wherever none fits."""
        open_ways, made = [self._ways(0, None)], list[Step]()
        for _ in range(_RUNS + len(self.steps)):
            if (way := next(open_ways[-1], None)) is None:
                del open_ways[-1], made[-1:]
                if not open_ways:
                    break
            elif way[1] is not None and self.rules.looks_the_same(self.steps[len(made)], way[1], self.questions):
                made.append(way[0])
                if len(made) == len(self.steps):
                    return tuple(made), way[1].after
                open_ways.append(self._ways(len(made), way[1].after))
        return None

    def unchecked(self) -> tuple[Steps, State]:
        """Each step starts from the real table, and only what the rules hold is carried on."""
        made, last = [], None
        for at, step in enumerate(self.steps):
            ways = islice(self._ways(at, last, apart=True), _TRIALS)
            if going_on := next(((way, run) for way, run in ways if run and run.after.decision), None):
                made.append(going_on[0])
                last = going_on[1].after
            last = last or step.before
        assert last is not None
        return tuple(made), last

    def _ways(self, at: int, last: State | None, apart: bool = False) -> Iterator[tuple[Step, Run | None]]:
        rules, step, random = self.rules, self.steps[at], Random(f"{self.seed} {at}")
        follows = step.follows and not apart
        before = step.before if last is None else last if follows else rules.holding(step.before, last.stack)
        real, numbers = rules.real(step), _unseen_picks(rules, step)
        results = [_results(real, number, random, _RUNS) for number in numbers if real]
        for answer in self._answers(step, before, random):
            for picked in product(*results):
                run = rules.other(step, before, answer, dict(zip(numbers, picked, strict=True)), {})
                yield Step(before, answer, run.after.drawn if run else (), follows, step.idle), run

    def _answers(self, step: Step, before: State, random: Random) -> list[Answer]:
        if step.answer is None or before.decision is None:
            return [None]
        (act, choices), decision = step.answer, before.decision
        groups = [group for group in decision.groups if decision.point.secret or group[0] is act]
        moves = [(group[0], arguments(group, index)) for group in groups for index in range(len(group[2] or "-"))]
        if _is_secret(self.rules, step):
            return shuffled(moves, random)
        if step.answer in moves:
            return [step.answer]
        viewer = Viewer(self.rules.scenario, step.before, self.rules.seat)
        return [] if all(map(viewer.sees, things_in(choices))) else shuffled(moves, random)
