"""A score that carries the words of its parts through arithmetic, so that a hint is explained by what it added up."""

from typing import NamedTuple

from game.rules.runtime.inline import inline
from game.rules.runtime.values import Value


class Reason(NamedTuple):
    site: str
    """Tells apart the places where `because` is written."""
    words: tuple[Value, ...]
    amount: float


class Reasoned(float):
    """It is made only while a hint is being explained. What `if`, `min` or `max` drops takes its words with it."""

    __slots__ = ("reasons",)
    reasons: tuple[Reason, ...]

    def __add__(self, other: float) -> float:
        return _made(float(self) + float(other), self.reasons + reasons_in(other))

    def __sub__(self, other: float) -> float:
        return self + -other

    def __rsub__(self, other: float) -> float:
        return -self + other

    def __mul__(self, other: float) -> float:
        return _made(float(self) * float(other), _scaled(self, float(other)) + _scaled(other, float(self)))

    def __truediv__(self, other: float) -> float:
        return _made(float(self) / float(other), _scaled(self, 1 / float(other)))

    def __neg__(self) -> float:
        return _made(-float(self), _scaled(self, -1))

    def __pos__(self) -> float:
        return self

    __radd__, __rmul__ = __add__, __mul__


def reasons_in(score: float) -> tuple[Reason, ...]:
    return score.reasons if isinstance(score, Reasoned) else ()


@inline("value", "result = +value if value or value == 0 else 0")
def as_score(value: Value) -> Value:
    """A score of 0 is kept as it is, since it may carry words."""
    return +value if value or value == 0 else 0


def because(score: Value, site: str, words: tuple[Value, ...]) -> float:
    amount = float(+(score or 0))
    return _made(amount, (*reasons_in(score), Reason(site, words, amount)))


def _made(value: float, reasons: tuple[Reason, ...]) -> float:
    made = Reasoned(value)
    made.reasons = reasons[:_MOST]
    return made


def _scaled(score: float, factor: float) -> tuple[Reason, ...]:
    return tuple(reason._replace(amount=reason.amount * factor) for reason in reasons_in(score))


_MOST = 100
