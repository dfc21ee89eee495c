"""Replays a match once, reading the standing and the counts on the way."""

from collections.abc import Callable, Generator
from functools import partial
from pathlib import PurePath

from game.engine.history.entries import entries, redo
from game.engine.match import Match
from game.engine.outcome import outcome
from game.engine.review.counting import Counter, number
from game.engine.review.turning import turning_points
from game.engine.saves.earlier import reading
from game.engine.show.presenter import Presenter
from game.files.problems import ScenarioError
from game.rules.program.review import StandingRules, TurningPointRules
from game.rules.runtime.state import ROUND, SEATS, State
from game.rules.runtime.values import Value
from game.rules.scenario import Scenario
from game.views.review import Outcome, Reading, Review, Standing, TurningPoint

MOST_READINGS, MOST_DECLARED = 120, 500
FEWEST_ROUNDS, WITHOUT_ROUNDS = 4, 24
"""A match of fewer rounds is read at about so many even steps as well."""


def reviewing(match: Match, *, strict: bool = False) -> Generator[float, None, Review]:
    """Gives the share that is done after each decision. A rule that goes wrong is left out, with a note.

    If `strict`, one in the scenario's own files raises ScenarioError, unless it only stands in for a `standing`.
    """
    saved = match.start / max(1, match.start + match.length)
    for share in reading(match):
        yield share * saved
    walk, past = _Walk(match.copy(), strict), entries(match.history)
    rounds = match.state.slots[ROUND] - max(0, walk.round - 1)
    stride = max(1, len(past) // WITHOUT_ROUNDS) if rounds < FEWEST_ROUNDS else 0
    every, functions = -(-max(1, rounds) // MOST_READINGS), match.scenario.functions
    walk.look()
    walk.read(max(0, walk.round - 1))
    for entry in past:
        before = walk.round
        with functions.overheard(walk.state, walk.procedures, walk.called), match.scenario.guard():
            redo(walk.state, functions.named, entry)
        walk.at += 1
        walk.look()
        if walk.at < len(past) and before == 0 < walk.round:
            walk.readings.clear()  # Set-up is no part of the race.
            walk.read(0)
        elif walk.at < len(past) and (
            (walk.round > before and before % every == 0) or (stride and not walk.at % stride)
        ):
            walk.read(before)
        yield saved + (1 - saved) * walk.at / len(past)
    return walk.finished(match)


def _standing_of(scenario: Scenario) -> StandingRules | None:
    if scenario.review.standing:
        return scenario.review.standing
    if scenario.presentation.score:
        return StandingRules("The score", "", scenario.score, False)
    return scenario.standing and StandingRules("The standing", "As the bots judge it.", scenario.standing, True)


class _Walk:
    def __init__(self, match: Match, strict: bool) -> None:
        self._strict = strict
        self._match, self._scenario, rules = match, match.scenario, match.scenario.review
        self.state, self.at = match.origin.copy(), 0
        self.readings: list[Reading] = []
        self._standing = _standing_of(match.scenario)
        self._counters = [Counter(count, match.players) for count in rules.counts]
        self._declared: list[TurningPoint] = []
        self._faults: dict[object, str] = {}
        """By the part that has gone wrong."""
        self.procedures = {point.procedure for point in rules.turning_points}
        self.procedures.update(count.procedure for count in rules.counts if count.procedure)

    @property
    def round(self) -> int:
        return int(self.state.slots[ROUND])

    def _trying(self, part: object, work: Callable[[State], object]) -> None:
        """The work gets a state of its own, so that it spends none of the budget of the rule that is under way."""
        if part not in self._faults:
            state = State(self.state.slots, self.state.graph, 0)
            try:
                with self._scenario.guard(state):
                    work(state)
            except ScenarioError as error:
                own = PurePath(self._scenario.where.file).parent in PurePath(error.problems[0].where.file).parents
                if self._strict and own and (part is not self._standing or self._scenario.review.standing):
                    raise
                self._faults[part] = f"A rule went wrong, so a part is left out. {error}"

    def called(self, procedure: str, arguments: tuple[Value, ...]) -> None:
        for counter in self._counters:
            if counter.rules.procedure == procedure:
                self._trying(counter, partial(counter.called, arguments=arguments))
        for point in self._scenario.review.turning_points:
            if point.procedure == procedure and len(self._declared) < MOST_DECLARED:
                self._trying(point, partial(self._mark, point, arguments))

    def _mark(self, point: TurningPointRules, arguments: tuple[Value, ...], state: State) -> None:
        if point.applies(state, *arguments):
            state.result = self._match.result  # so that nothing is named by its back
            text = Presenter(self._match, None, state).text(point.text, *arguments)
            self._declared.append(TurningPoint(self.at, self.round, text, point.picture))

    def look(self, at_the_end: bool = False) -> None:
        for counter in self._counters:
            if counter.rules.procedure is None and (counter.rules.take == "last") == at_the_end:
                self._trying(counter, counter.look)

    def read(self, round_: int) -> None:
        if rules := self._standing:
            self._trying(rules, partial(self._read, rules, round_))

    def _read(self, rules: StandingRules, round_: int, state: State) -> None:
        values = [number(rules.value(state, seat)) for seat in state.slots[SEATS]]
        shown = [round(100 * min(1, max(0, value)), 3) for value in values] if rules.chance else values
        self.readings.append(Reading(self.at, round_, tuple(shown)))

    def finished(self, match: Match) -> Review:
        rules, standing, counts = self._standing, None, []
        if rules and rules.chance and match.result and outcome(match) is not Outcome.DRAW:
            last = tuple(100.0 * (seat in match.result.winners) for seat in range(match.players))
            self.readings.append(Reading(self.at, self.round, last))
        else:
            self.read(self.round)
        if rules and rules not in self._faults and self.readings[0].at < self.at:
            standing = Standing(rules.label, rules.text, rules.chance, tuple(self.readings))

        def listed(counter: Counter, state: State) -> None:
            if counter.rules.in_force(state):
                counts.append(counter.count())

        self.look(at_the_end=True)
        for counter in self._counters:
            self._trying(counter, partial(listed, counter))
        gap = [f"This goes back only to decision {match.start + 1:,}, where the replay begins."] * bool(match.start)
        with self._scenario.guard():
            names = list(map(Presenter(match, None).name, match.state.slots[SEATS]))
        points = turning_points(standing, self._declared, names)
        return Review(standing, points, tuple(counts), (*gap, *dict.fromkeys(self._faults.values())))
