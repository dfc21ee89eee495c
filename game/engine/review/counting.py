"""Adds up one of a scenario's counts as a match is replayed, and gives its award."""

from math import isfinite

from game.rules.program.review import CountRules
from game.rules.runtime.limits import RuleFault, describe
from game.rules.runtime.state import SEATS, State
from game.rules.runtime.values import Value
from game.views.review import Count

MOST_HOLDERS = 2


def number(value: Value) -> float:
    if not isinstance(value := value or 0, int | float) or not isfinite(value):
        raise RuleFault(f"this must be a number, not {describe(value)}")
    return float(value)


class Counter:
    def __init__(self, rules: CountRules, players: int) -> None:
        self.rules, self._players = rules, players
        self._amounts: dict[int, float] = {}
        self._before: dict[int, float] = {}
        """The value at the last decision, for each seat whose next rise counts."""

    def called(self, state: State, arguments: tuple[Value, ...]) -> None:
        rules = self.rules
        if rules.by and rules.applies(state, *arguments):
            seat = state.seat_of(rules.by(state, *arguments))
            if seat in state.slots[SEATS] and seat is not None:
                self._add(seat.seat, number(rules.amount(state, *arguments)) if rules.amount else 1)

    def look(self, state: State) -> None:
        """Reads `value` in a position."""
        rules, before, self._before = self.rules, self._before, {}
        for seat in state.slots[SEATS]:
            applies = rules.applies(state, seat)
            if rules.amount is None or not (applies or seat.seat in before):
                continue
            now = number(rules.amount(state, seat))
            if rules.take == "rises":
                self._add(seat.seat, max(0, now - before.get(seat.seat, now)))
                self._before |= {seat.seat: now} if applies else {}
            else:
                self._amounts[seat.seat] = max(now, self._amounts.get(seat.seat, now))

    def _add(self, seat: int, amount: float) -> None:
        self._amounts[seat] = self._amounts.get(seat, 0) + amount

    def count(self) -> Count:
        rules, amounts = self.rules, tuple(self._amounts.get(seat, 0.0) for seat in range(self._players))
        best = min(amounts) if rules.fewest else max(amounts)
        holders = tuple(seat for seat, amount in enumerate(amounts) if amount == best)
        stands_out = len(holders) <= MOST_HOLDERS and (len(holders) < self._players or self._players == 1)
        earned = rules.award and stands_out and (rules.fewest or best > 0)
        return Count(rules.label, amounts, rules.award, holders if earned else (), rules.picture)
