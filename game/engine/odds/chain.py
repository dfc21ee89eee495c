"""Follows a forecast's steps to their end: through every position, or else by trials.

The methods that take long are generators, which yield after each small piece of work.
"""

from collections import defaultdict
from collections.abc import Generator, Iterator, Mapping

from game.engine.odds.branches import Branches, TooMany
from game.engine.odds.dice_tables import DiceTables, NoTable
from game.rules.runtime.chance import luck_from
from game.rules.runtime.decisions import Act, arguments
from game.rules.runtime.forecast import Forecast
from game.rules.runtime.limits import STEPS, RuleFault
from game.rules.runtime.running import resume, start
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Value

MOST_POSITIONS = 4_000
MOST_RUNS = 100_000
MOST_REPEATS = 20_000
MOST_ANSWERS = 200
NEGLIGIBLE = 1e-12
LEAST_TRIALS, MOST_TRIALS, SAMPLED_REPEATS = 100, 2_000, 50_000

Figures = list[float]
"""One for each of the forecast's measures."""


class Chain:
    def __init__(self, forecast: Forecast, origin: State, variables: tuple[Value, ...]) -> None:
        self._forecast, self._origin, self._variables = forecast, origin, variables

    def exact(self, tables: DiceTables) -> Generator[None, None, Figures]:
        """Raises TooMany. Chance flows from position to position, a repeat at a time, until none is left."""
        positions = _Positions(self._origin)
        onward: dict[int, Mapping[int, float]] = {}
        ends: dict[int, Figures] = {}
        totals = [0.0] * len(self._forecast.measures)
        flowing: Mapping[int, float] = {0: 1.0}
        for repeats in range(MOST_REPEATS):
            later: dict[int, float] = defaultdict(float)
            for at, chance in flowing.items():
                if at not in onward and at not in ends:
                    state = positions.state(at)
                    if self._over(state, repeats):
                        ends[at] = self._measure(state)
                    else:
                        onward[at] = yield from self._onward(state, repeats, positions, tables)
                if at in ends:
                    totals = [total + chance * figure for total, figure in zip(totals, ends[at], strict=True)]
                else:
                    for to, share in onward[at].items():
                        later[to] += chance * share
                yield
            if sum(later.values()) < NEGLIGIBLE:
                return totals
            flowing = later
            positions.spend(len(later) // 20)
        raise TooMany

    def trials(self, rules: Mapping[str, Rule]) -> Iterator[tuple[Figures, int] | None]:
        """Yields the averages so far and how many trials they rest on, once there are enough, and None between."""
        totals, spent, luck = [0.0] * len(self._forecast.measures), 0, luck_from("odds")
        for trial in range(1, MOST_TRIALS + 1):
            state, repeats = self._origin.copy(), 0
            state.luck = luck
            while not self._over(state, repeats):
                if repeats == MOST_REPEATS:
                    raise RuleFault(f'these odds were repeated {MOST_REPEATS:,} times, and "until" still does not hold')
                self._run(state, repeats, rules)
                repeats += 1
                yield None
            totals = [total + figure for total, figure in zip(totals, self._measure(state), strict=True)]
            spent, luck = spent + repeats, state.luck
            if trial >= LEAST_TRIALS:
                yield [total / trial for total in totals], trial
                if spent > SAMPLED_REPEATS:
                    return

    def _onward(
        self, state: State, repeats: int, positions: "_Positions", tables: DiceTables
    ) -> Generator[None, None, Mapping[int, float]]:
        """The chance of each position that one repeat can lead to."""
        branches = Branches()
        found: dict[int, float] = defaultdict(float)
        for _ in branches:
            while True:
                after = state.copy()
                after.fate, tables.branches = branches.fate, branches
                try:
                    self._run(after, repeats, tables.rules)
                    break
                except NoTable as missing:
                    yield from tables.tabulate(missing, state)
                    branches.again()
            found[positions.number(after)] += branches.chance
            yield
        return found

    def _run(self, state: State, repeats: int, rules: Mapping[str, Rule]) -> None:
        first = None if repeats else self._forecast.first
        steps = rules[(first or self._forecast.steps).__name__]
        start(state, lambda state, frame: steps(state, frame, *self._variables))
        for _ in range(MOST_ANSWERS):
            if state.decision is None:
                return
            resume(state, rules, _hinted(state))
        raise RuleFault(f"the steps of these odds ask more than the limit of {MOST_ANSWERS} questions")

    def _over(self, state: State, repeats: int) -> bool:
        until, state.fuel = self._forecast.until, STEPS
        if self._forecast.first and not repeats:
            return False
        return state.result is not None or bool(until(state, *self._variables) if until else repeats)

    def _measure(self, state: State) -> Figures:
        amounts = [(measure, measure.amount(state, *self._variables)) for measure in self._forecast.measures]
        return [float(bool(amount)) if measure.is_chance else +(amount or 0) for measure, amount in amounts]


class _Positions:
    """Numbers the positions, giving equal ones the same number. The origin is 0, and no other equals it."""

    def __init__(self, origin: State) -> None:
        self._states = [origin]
        self._numbers: dict[tuple[Value, ...], int] = {}
        self._runs = 0

    def state(self, number: int) -> State:
        return self._states[number]

    def spend(self, runs: int) -> None:
        self._runs += runs
        if self._runs > MOST_RUNS or len(self._states) > MOST_POSITIONS:
            raise TooMany

    def number(self, state: State) -> int:
        self.spend(1)
        number = self._numbers.setdefault((tuple(state.slots), id(state.graph), state.result), len(self._states))
        if number == len(self._states):
            self._states.append(state)
        return number


def _hinted(state: State) -> tuple[Act, tuple[Value, ...]]:
    """The first of the answers that the hints score highest."""
    decision = state.decision
    assert decision is not None
    scored = []
    for group in decision.groups:
        act = group[0]
        scores = act.hint(state, *decision.context, [group]) if act.hint else [0]
        scored.append((max(scores), act, arguments(group, scores.index(max(scores)))))
    return max(scored, key=lambda entry: entry[0])[1:]
