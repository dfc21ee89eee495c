"""Remembers a query's answers from one decision and match to the next, by the values in the slots that it could read.

An answer is right wherever those values recur, so none is ever out of date, and no change need be reported.
"""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any

from game.rules.runtime.state import State
from game.rules.runtime.values import Value

_ANSWERS_KEPT = 128
_FREE_MISSES = 3


class Remembered:
    """Takes the query's place among the rules. It gives the place back if a third of its `trial` calls are new."""

    def __init__(self, name: str, named: dict[str, Any], slots: Sequence[int], trial: int) -> None:
        self.passed = False
        self.name, self._named, self._query, self._values = name, named, named[name], itemgetter(*slots)
        self._answers: dict[Value, Value] = {}
        self._left, self._misses_left = trial, trial // 3 + _FREE_MISSES
        self._run: tuple[State | None, Value] = None, None
        self._asked: set[Value] = set()
        named.update({f"known_{name}": self._answers.get, f"values_{name}": self._values, "plain_slots": list})
        named[name] = self._on_trial

    def known(self, arguments: Sequence[str]) -> str:
        """Python that gives the answer with no call of Python, or else None."""
        key = ", ".join([f"values_{self.name}(slots)", *arguments])
        return f"known_{self.name}(({key})) if slots.__class__ is plain_slots else None"

    def _on_trial(self, state: State, *arguments: Value) -> Value:
        """A call that repeats one since the last decision is no gain, since its caller could have kept the answer."""
        if self._run[0] is not state or self._run[1] is not state.value:
            self._run, self._asked = (state, state.value), set()
        if type(state.slots) is list and arguments not in self._asked:
            self._asked.add(arguments)
            self._left -= 1
        if self._misses_left < 0:
            self._named[self.name] = self._query
            self._answers.clear()
        elif self._left <= 0:
            self._named[self.name], self.passed = self._ask, True
        return self._ask(state, *arguments)

    def _ask(self, state: State, *arguments: Value) -> Value:
        """Slots that are guarded or noted must be read as the query reads them, and no further."""
        if type(state.slots) is not list:
            return self._query(state, *arguments)
        key = (self._values(state.slots), *arguments) if arguments else self._values(state.slots)
        if (answer := self._answers.get(key)) is None:
            if len(self._answers) >= _ANSWERS_KEPT:
                self._answers.clear()
            answer = self._answers[key] = self._query(state, *arguments)
            self._misses_left -= 1
        return answer
