"""Tells whether the `while` of the file that declares an action or a card holds."""

from collections.abc import Iterable

from game.files.problems import ScenarioError
from game.rules.compiler.attached import attached
from game.rules.compiler.scope import Scope
from game.rules.compiler.template import value
from game.rules.reading.shapes import Source
from game.rules.runtime.limits import STEPS
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Thing
from game.rules.scenario import Scenario


class Conditions:
    def __init__(self, scenario: Scenario, cards: Iterable[Thing]) -> None:
        unit, self._guard = scenario.unit, scenario.guard
        self.of_action: dict[str, Source] = {
            str(name): record["while"] for name, record, _ in attached(unit, "actions") if record["while"]
        }
        self.of_card: dict[str, Source] = {
            card.kind: source for card in cards if (source := unit.kinds[card.kind].record["while"])
        }
        sources = {*self.of_action.values(), *self.of_card.values()}
        self._rules = {str(source): rule for source in sources if (rule := value(Scope(unit), source))}

    def holding(self, state: State) -> list[str]:
        """The text of each that holds now."""
        return [text for text, rule in self._rules.items() if self._holds(rule, state)]

    def _holds(self, rule: Rule, state: State) -> bool:
        state.fuel = STEPS
        try:
            with self._guard():
                return bool(rule(state))
        except ScenarioError:
            # The game itself may never ask at this moment, so it must not fail; nor may the report hide anything.
            return True
