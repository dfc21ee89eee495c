"""A copy of a scenario's rules in which each procedure that only rolls dice is a table of its results."""

from collections import defaultdict
from collections.abc import Iterator
from functools import partial

from game.engine.odds.branches import Branches
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Value
from game.rules.scenario import Scenario

Call = tuple[str, tuple[Value, ...]]
MOST_TABLES = 5_000


class NoTable(Exception):
    """A procedure was called with new arguments. Make its table with `tabulate`, and run the rule again."""


class DiceTables:
    """For matches of one scenario with the same seats and options. The scenario's own rules are left as they are."""

    def __init__(self, scenario: Scenario) -> None:
        self._original, self.rules = scenario.functions.named, scenario.functions.copied()
        self.branches = Branches()
        """Those of the run under way."""
        self._tables: dict[Call, list[tuple[Value, float]]] = {}
        for name in scenario.only_rolling:
            self.rules[name] = partial(self._look_up, name)

    def _look_up(self, name: str, state: State, frame: None, *arguments: Value) -> Value:
        table = self._tables.get((name, arguments))
        if table is None:
            raise NoTable(name, arguments)
        return self.branches.choose(table)

    def tabulate(self, missing: NoTable, state: State) -> Iterator[None]:
        """Yields after each small piece of work."""
        name, arguments = missing.args
        rule: Rule = self._original[name]
        branches, state = Branches(), state.copy()
        results: dict[Value, float] = defaultdict(float)
        state.fate = branches.fate
        for _ in branches:
            state.fuel, state.drawn = STEPS, ()
            result = rule(state, None, *arguments)
            results[result] += branches.chance
            yield
        if len(self._tables) >= MOST_TABLES:
            self._tables.clear()
        self._tables[name, arguments] = list(results.items())
