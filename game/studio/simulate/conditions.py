"""Tells whether the `while` of the file that declares an action or a card holds."""

from collections.abc import Iterable

from game.files.problems import ScenarioError
from game.rules.runtime.state import State
from game.rules.runtime.values import Rule, Thing
from game.rules.scenario import Scenario


class Conditions:
    def __init__(self, scenario: Scenario, cards: Iterable[Thing]) -> None:
        self._guard, of_kind = scenario.guard, scenario.kind_conditions
        acts = [act for phase in scenario.phases.values() for act in phase.acts]
        self.of_action = {act.id: act.condition for act in acts if act.condition}
        self.of_card = {card.kind: of_kind[card.kind] for card in cards if card.kind in of_kind}
        self._rules = {text: scenario.conditions[text] for text in (*self.of_action.values(), *self.of_card.values())}

    def holding(self, state: State) -> list[str]:
        """The text of each that holds now."""
        return [text for text, rule in self._rules.items() if self._holds(rule, state)]

    def _holds(self, rule: Rule, state: State) -> bool:
        try:
            with self._guard(state):
                return bool(rule(state))
        except ScenarioError:
            # The game itself may never ask at this moment, so it must not fail; nor may the report hide anything.
            return True
