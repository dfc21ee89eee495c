"""The steps of a match during which its unfinished rules have held what may be a secret."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Any, Protocol

from game.engine.history.entries import TABLE, Entry, redo
from game.rules.runtime.decisions import Act
from game.rules.runtime.held import holds_secret
from game.rules.runtime.state import Frame, State
from game.rules.runtime.values import Value
from game.rules.scenario import Scenario

_RECENT = 24
"""Further back than so many steps, only those that made or changed a secret are kept."""
MOST_STEPS = 200
_REMEMBERED = 8


@dataclass(frozen=True, eq=False)
class Step:
    """One run of the rules, from a decision or from the start of the game."""

    before: State
    answer: tuple[Act, tuple[Value, ...]] | None
    """None for set-up."""
    drawn: tuple[Value, ...]
    follows: bool = True
    """Nothing is left out between the step before and this one."""
    idle: bool = False
    """It was no secret decision, and left every secret as it was."""
    notes: dict[object, Any] = field(default_factory=dict)
    """What has been worked out about it, to spare doing so again."""


Steps = tuple[Step, ...]


class Past(Protocol):
    scenario: Scenario

    def position_after(self, last: Entry | None) -> State: ...


class Trail:
    """Works out the steps from a match's history, when they are wanted. Copies of the match share it."""

    def __init__(self, opening: Callable[[], Steps] = tuple) -> None:
        self._opening = opening if opening is tuple else cache(opening)
        """For an imagined match, gives the steps that would have led to its origin."""
        self._known: tuple[tuple[Entry, Steps], ...] = ()

    def steps(self, match: Past, last: Entry | None, set_up: Callable[[], Steps]) -> tuple[Steps, bool]:
        """Up to the position after an entry. Also says whether they began before the history that there is."""
        known, due, entry, reach = {id(entry): steps for entry, steps in self._known}, list[Entry](), last, 4
        while True:
            while entry is not None and id(entry) not in known and len(due) < reach:
                due.append(entry)
                entry = entry.before
            state = match.position_after(entry)
            held = holds_secret(state.stack, match.scenario.secrets.held)
            earlier = () if not held else (self._opening() or set_up()) if entry is None else known.get(id(entry))
            steps, whole = _extended(match.scenario, earlier or (), state, due[::-1])
            if earlier is not None or not whole:
                break
            reach *= 4
        cut_short = whole and held and entry is None and not earlier
        if last is not None and not cut_short:
            self._known = (*self._known[-_REMEMBERED:], (last, steps))
        return steps, cut_short


def secret_values(scenario: Scenario, stack: Sequence[Frame]) -> list[Value]:
    held = scenario.secrets.held
    return [frame[at] for frame in stack if frame[:2] in held for at in held[frame[:2]].variables]


def _extended(scenario: Scenario, steps: Steps, state: State, entries: Sequence[Entry]) -> tuple[Steps, bool]:
    """Also says whether a secret was held all the while."""
    whole, follows = True, True
    for entry in entries:
        before, decision = state.copy(), state.decision
        redo(state, scenario.functions.named, entry)
        if not holds_secret(state.stack, scenario.secrets.held):
            steps, whole = (), False
        elif entry.seat != TABLE and decision is not None:
            same = secret_values(scenario, before.stack) == secret_values(scenario, state.stack)
            idle = same and not decision.hides(entry.act)
            steps = _thinned((*steps, Step(before, (entry.act, entry.choices), entry.drawn, follows, idle)))
        follows = entry.seat != TABLE
    return steps, whole


def _thinned(steps: Steps) -> Steps:
    old = len(steps) - _RECENT - 1
    gone = MOST_STEPS // 2 if len(steps) > MOST_STEPS else old
    if gone < 0 or (gone == old and not steps[old].idle):
        return steps
    after = steps[gone + 1]
    return (*steps[:gone], Step(after.before, after.answer, after.drawn, False, after.idle), *steps[gone + 2 :])
