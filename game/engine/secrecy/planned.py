"""Where the compiler can tell what a decision's hints read, deals with the secrets beforehand, and not at each read."""

from bisect import bisect
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from types import EllipsisType

from game.engine.secrecy.guarded import Backs, Blank, GuardedSlots, Suspects, suspects_of
from game.rules.program.secrets import Fields
from game.rules.program.world import World
from game.rules.runtime.decisions import Decision
from game.rules.runtime.state import State
from game.rules.runtime.values import Thing, Value
from game.rules.scenario import Scenario

_MOST_CHECKED, _MOST_COPIED = 8, 1000
"""Slots. With more, it is quicker to check each as it is read."""
_BACKS = [Backs(count) for count in range(_MOST_COPIED // 3)]
"""Each piece has at least three slots."""


@dataclass(frozen=True)
class _Plan:
    """What is done with each slot that a point's hints could read, and that can hold a secret."""

    suspects: Suspects
    checked: list[int]
    counted: list[int]
    """Those of secret piles."""
    blanked: list[tuple[slice, list[Blank]]]
    """Those that could be read only from a thing that is not of its declared role."""


def plain_slots(scenario: Scenario, state: State, decision: Decision) -> list[Value] | None:
    """A list in which the hints can read no secret, if there is a plan. Raises SecretRead if a checked slot is one.

    A secret pile can only be counted there, even by a seat that sees into it.
    """
    plan: _Plan | EllipsisType | None = decision.point.plan
    if plan is ...:
        fields = scenario.secrets.read_by_hints.get(decision.point)
        plan = decision.point.plan = None if fields is None else _plan(scenario, fields)
    if plan is None:
        return None
    real = state.slots
    for slot in plan.checked:
        if not _is_plainly_open(plan.suspects, real, slot):
            GuardedSlots(scenario, state, decision.seat)[slot]
    if not plan.counted and not plan.blanked:
        return real
    slots = real[:]
    for run, blanks in plan.blanked:
        slots[run] = blanks
    for slot in plan.counted:
        slots[slot] = _BACKS[len(real[slot])]
    return slots


def _is_plainly_open(suspects: Suspects, slots: list[Value], slot: int) -> bool:
    """A quick test of the usual case: its owner stays, and its value stays or lies open on something that does."""
    staying, covers, value = suspects.staying, suspects.covers, slots[slot]
    if suspects.slots[slot].thing not in staying:
        return False
    if isinstance(value, Thing) and value not in covers and slots[value.f_place] not in covers:
        value = slots[value.f_place]
    return value in staying


def _plan(scenario: Scenario, fields: Fields) -> _Plan | None:
    suspects, (meant, possible) = suspects_of(scenario), _slots_of(scenario.world, fields)
    counted = meant & {pile.f_pieces for pile in scenario.presentation.secret_piles if pile in suspects.staying}
    checked, blanked = (meant & suspects.slots.keys()) - counted, (possible & suspects.slots.keys()) - meant
    if len(checked) > _MOST_CHECKED or any(suspects.slots[slot].delicate for slot in checked):
        return None
    if (counted or blanked) and len(scenario.world.slots) > _MOST_COPIED:
        return None
    # One run takes in all the unread slots between two that are kept.
    runs = [list(run) for _, run in groupby(sorted(blanked), partial(bisect, sorted(possible - blanked)))]
    blanks = [(slice(run[0], run[-1] + 1), [Blank()] * (run[-1] + 1 - run[0])) for run in runs]
    return _Plan(suspects, sorted(checked), sorted(counted), blanks)


def _slots_of(world: World, fields: Fields) -> tuple[set[int], set[int]]:
    """Those of the things with the declared roles, and those of all things."""
    meant = {world.state[name] for role, name in fields if role is None}
    possible = set(meant)
    for role, name in fields:
        for thing in world.things.values() if role else ():
            if (slot := getattr(thing, f"f_{name}", None)) is not None:
                possible.add(slot)
                if role in ("thing", thing.role):
                    meant.add(slot)
    return meant, possible
