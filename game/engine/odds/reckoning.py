"""The odds of one move, worked out a little at a time and remembered."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from math import inf
from time import perf_counter

from game.engine.match import Match
from game.engine.moves import Move
from game.engine.odds.branches import TooMany
from game.engine.odds.chain import Chain, Figures
from game.engine.odds.dice_tables import DiceTables
from game.engine.odds.redacted import Secret, redacted
from game.engine.wording import own_name, sentence
from game.rules.runtime.faults import guarded
from game.rules.runtime.forecast import Forecast
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Value
from game.rules.scenario import Scenario
from game.views.odds import Odds, Outcome

REMEMBERED = 100


class Reckoning:
    def __init__(self, match: Match, forecast: Forecast, given: tuple[Value, ...], position: State) -> None:
        self.odds: Odds | None = None
        """None until there is something to show, and for good if the odds would depend on a secret or do not apply."""
        self.instead = ""
        """What the rules say where they do not apply."""
        self.done = False
        self._lines, self._forecast = match.scenario.functions.lines, forecast
        self._work = self._reckon(match.scenario, match.names, given, position, _memory(match).tables)

    def work(self, seconds: float = inf) -> Odds | None:
        """Goes on for about that long, or to the end. Raises ScenarioError, once, for a fault in a rule."""
        deadline = perf_counter() + seconds
        self.done = True
        with guarded(self._lines, self._forecast.where):
            for _ in self._work:
                if perf_counter() >= deadline:
                    self.done = False
                    break
        return self.odds

    def _reckon(
        self, scenario: Scenario, names: Sequence[str], given: tuple[Value, ...], position: State, tables: DiceTables
    ) -> Iterator[None]:
        measures = self._forecast.measures

        def worded(text: Rule) -> str:
            return sentence(text(position, *variables), partial(own_name, names=names), scenario.terms)

        def publish(figures: Figures, trials: int) -> None:
            outcomes = map(Outcome, labels, figures, [measure.is_chance for measure in measures])
            self.odds = Odds(tuple(outcomes), trials)

        try:
            variables = self._forecast.variables(position, *given)
            if self._forecast.applies and not self._forecast.applies(position, *variables):
                self.instead = worded(self._forecast.instead).strip() if self._forecast.instead else ""
                return
            labels = [worded(measure.label) for measure in measures]
            chain = Chain(self._forecast, position, variables)
            try:
                publish((yield from chain.exact(tables)), 0)
                return
            except TooMany:
                pass
            for estimate in chain.trials(scenario.functions.named):
                if estimate:
                    publish(*estimate)
                yield
        except Secret:
            self.odds = None


@dataclass
class _Memory:
    tables: DiceTables
    reckonings: dict[Hashable, Reckoning] = field(default_factory=dict)


def _memory(match: Match) -> _Memory:
    return _memory_for(match.scenario, tuple(match.names), tuple(match.options.items()))


@lru_cache(maxsize=1)
def _memory_for(scenario: Scenario, *settings: Hashable) -> _Memory:
    """Only the game that was last asked about is remembered."""
    return _Memory(DiceTables(scenario))


def odds(match: Match, move: Move, in_public: bool = False) -> Reckoning | None:
    """The odds of a legal move, as the deciding seat or else everyone may know them; None if its action gives none."""
    decision, forecast = match.state.decision, move.act.odds
    if decision is None or forecast is None:
        return None
    given = (*decision.context, *move.choices)
    known, key = (
        _memory(match).reckonings,
        (forecast, given, in_public, tuple(match.state.slots), id(match.state.graph)),
    )
    if key not in known:
        # Unfinished work holds thousands of positions, so none is kept.
        for old in [old for old, reckoning in known.items() if not reckoning.done] or list(known)[:-REMEMBERED]:
            del known[old]
        with match.scenario.guard():
            known[key] = Reckoning(match, forecast, given, redacted(match.viewer(None if in_public else decision.seat)))
    return known[key]
