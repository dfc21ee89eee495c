"""Decisions: the places where a seat is asked, and what it may do there."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.files.problems import Where
from game.rules.runtime.forecast import Forecast
from game.rules.runtime.values import Rule, Thing, Value


@dataclass(frozen=True)
class Need:
    """A condition on an action, tested once `level` of its choices are made. With no reason, it hides the action."""

    level: int
    holds: Rule
    reason: Rule | None
    where: Where
    text: str = ""
    """As the scenario writes it."""


@dataclass(frozen=True)
class Choice:
    """Each rule takes the context and the earlier choices. Those about one option also take that value."""

    name: str
    options: Rule
    prompt: Rule | None = None
    note: Rule | None = None
    why_not: Rule | None = None
    if_none: Rule | None = None
    marks: Rule | None = None
    leads_to: Rule | None = None


@dataclass(frozen=True)
class TradeRules:
    """Each rule takes the context."""

    between: Rule
    chosen: Rule


@dataclass(frozen=True)
class Advice:
    """What a hint has beside its score. Each rule takes the context and the choices."""

    why: Rule | None = None
    why_not: Rule | None = None
    vary: float = 0


@dataclass(eq=False, slots=True)
class Act:
    """An action, or one answer to a question. Its rules take the state and the context first."""

    id: str
    where: Where
    label: Rule
    """Also takes the choices. It reads nothing that changes."""
    choices: tuple[Choice, ...] = ()
    needs: tuple[Need, ...] = ()
    title: Rule | None = None
    text: Rule | None = None
    reminder: Rule | None = None
    hint: Rule | None = None
    """Also takes some of its groups of moves, and gives a score for each move."""
    run: Rule | None = None
    picture: str | None = None
    page: str | None = None
    ends_phase: bool = False
    wait: bool = False
    direct: bool = False
    secret: bool = False
    secret_rule: str | None = None
    final: bool = False
    odds: Forecast | None = None
    cancels: bool = False
    condition: str = ""
    """The `while` of its file, as written."""
    advice: Advice = Advice()


Group = tuple[Act, tuple[Value, ...], Sequence[Value] | None]
"""Legal moves that differ only in their last choice: the act, its other choices, and the options for the last.
The options are None where the act has no choices."""
NO_CHOICE = (None,)
"""Stands in for those, as the one move that the group has."""


@dataclass(eq=False, slots=True)
class Point:
    """A place in the rules where a seat decides: a phase, or a `choose` or `ask` step."""

    id: str
    where: Where
    acts: tuple[Act, ...]
    lister: Rule
    prompt: Rule | None = None
    until: Rule | None = None
    once: bool = False
    page: str | None = None
    chore: bool = False
    habit: str = ""
    secret: bool = False
    trade: TradeRules | None = None
    company: Rule | None = None
    """Where the answer is announced as soon as several have chosen, it takes the context and gives them all."""
    opening: Rule | None = None
    """Run as the decision opens."""
    varies: bool = False
    """Whether the hint of any of its acts asks for a random amount."""
    plan: Value = ...
    """How its hints are kept from secrets, once `secrecy/planned.py` has worked that out."""


class Decision(NamedTuple):
    seat: int
    point: Point
    actor: Thing
    context: tuple[Value, ...]
    groups: list[Group]
    size: int

    def hides(self, act: Act) -> bool:
        """Whether only the deciding seat may see the choices of this answer to it."""
        return self.point.secret or act.secret


def arguments(group: Group, index: int) -> tuple[Value, ...]:
    _, first, last = group
    return first if last is None else (*first, last[index])
