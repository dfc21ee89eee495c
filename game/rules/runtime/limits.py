"""Budgets that turn a runaway rule into an error, and the arithmetic that keeps to them."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import filterfalse
from time import thread_time

from game.rules.runtime.inline import inline
from game.rules.runtime.values import Lookup, Route, Thing, Value

STEPS = 1_000_000
"""Steps, loop turns and spaces searched between one decision and the next."""
STRAINED = STEPS - 2_000
"""With fewer steps left than this, the clock is watched too: one step may look through a long list."""
SECONDS = 3
STEPS_PER_EVENT = 200
LIST_LENGTH = 20_000
LIST_DEPTH = 4
LARGEST_NUMBER = 10**15
_LEAST = -LARGEST_NUMBER
_MODEST = 10**9
"""Python compares numbers below 2**30 much sooner than larger ones."""
MOVES = 200_000
UNFINISHED_RULES = 200
_BETWEEN_GLANCES = 300
FEW = 64
"""A list this short costs no more than the step that makes it."""
_last_taken: list[tuple[Value, set[Value]]] = [((), set())]
"""The last list that was taken from another, and its set: a loop often takes the same one from many."""


class RuleFault(Exception):
    """A rule cannot go on. The interpreter adds the rule's file and line."""


class Budget:
    """The steps that are left for one run of the rules. A `State` is one."""

    __slots__ = ("clock", "fuel")
    fuel: float
    clock: tuple[float, float]
    """Set only for a long run: when its time is up, and its fuel when the time was last read."""


def strained(state: Budget) -> None:
    if state.fuel < 0:
        raise RuleFault(f"the rules took more than {STEPS:,} steps without a decision; does this repeat for ever?")
    # A fresh budget is an int. It becomes a float once its clock is started, so that filling it resets both.
    if type(state.fuel) is int:
        state.clock = thread_time() + SECONDS, state.fuel
        state.fuel = float(state.fuel)
    elif state.fuel < state.clock[1] - _BETWEEN_GLANCES:
        _glance(state)


def _glance(state: Budget) -> None:
    if thread_time() > state.clock[0]:
        raise RuleFault(f"the rules worked for more than {SECONDS} seconds without a decision; are its lists too long?")
    state.clock = state.clock[0], state.fuel


def spend(state: Budget, steps: int) -> None:
    state.fuel -= steps
    if state.fuel < STRAINED:
        strained(state)


@inline(
    "state, items",
    """
    left = state.fuel - len(items)
    if left < STRAINED: result = in_full(state, items)
    else: state.fuel = left; result = items
    """,
)
def counted(state: Budget, items: Sequence[Value]) -> Iterable[Value]:
    """Pays for one loop over `items`."""
    state.fuel -= len(items)
    if state.fuel < STRAINED:
        strained(state)
        if len(items) > _BETWEEN_GLANCES:
            return _timed(state, items)
    return items


def _timed(state: Budget, items: Iterable[Value]) -> Iterator[Value]:
    for number, item in enumerate(items):
        if not number % _BETWEEN_GLANCES:
            _glance(state)
        yield item


def describe(value: Value) -> str:
    if isinstance(value, Thing):
        return f'the {value.role} "{value.id}"'
    if value is None or isinstance(value, bool):
        return str(value).lower()
    names: dict[type, str] = {tuple: "a list", list: "a list", str: "text", Lookup: "a table", Route: "a route"}
    return names.get(type(value), "a number" if isinstance(value, int | float) else "this value")


@inline("number", "result = number if -_MODEST <= number and number <= _MODEST else in_full(number)")
def bounded(number: Value) -> Value:
    if not _LEAST <= number <= LARGEST_NUMBER:
        raise RuleFault(f"a number grew past the limit of {LARGEST_NUMBER:,}")
    return number


_UNLESS_EMPTY = "result = left if right == () and type(left) is tuple else in_full(state, left, right)"


@inline("state, left, right", _UNLESS_EMPTY)
def plus(state: Budget, left: Value, right: Value) -> Value:
    if type(left) is tuple and type(right) is tuple:
        if not right or not left:
            return left or right
        # A list may hold one long list many times over, and whatever reads it later goes through them all.
        for item in right:
            if type(item) is tuple:
                shallow(state, right)
                break
        joined = left + right
        if len(joined) > FEW:
            spend(state, len(joined) >> 3)
            return short(joined)
        return joined
    if isinstance(left, int | float) and isinstance(right, int | float):
        return bounded(left + right)
    raise RuleFault(f"cannot add {describe(right)} to {describe(left)}")


@inline("state, left, right", _UNLESS_EMPTY)
def minus(state: Budget, left: Value, right: Value) -> Value:
    if type(left) is tuple and type(right) is tuple:
        if not right or not left:
            return left
        if len(right) == 1 and len(left) <= FEW:
            if not (times := left.count(right[0])):
                return left
            if times == 1:
                index = left.index(right[0])
                return left[:index] + left[index + 1 :]
        state.fuel -= len(left) + len(right)
        if state.fuel < STRAINED:
            strained(state)
        taken, gone = _last_taken[0]
        if taken is not right:
            _last_taken[0] = right, (gone := set(right))
        if gone.isdisjoint(left):
            return left
        return () if gone.issuperset(left) else tuple(filterfalse(gone.__contains__, left))
    if isinstance(left, int | float) and isinstance(right, int | float):
        return bounded(left - right)
    raise RuleFault(f"cannot take {describe(right)} from {describe(left)}")


def short(items: Sequence[Value]) -> tuple[Value, ...]:
    if len(items) > LIST_LENGTH:
        raise RuleFault(f"a list grew past the limit of {LIST_LENGTH:,} items")
    return tuple(items)


@inline(
    "state, items",
    """
    plain = len(items) <= FEW
    for item in items:
        if type(item) is tuple: plain = False; break
    result = tuple(items) if plain else in_full(state, items)
    """,
)
def shallow(state: Budget, items: Sequence[Value], depth: int = 1) -> tuple[Value, ...]:
    """A new list whose items may be lists themselves."""
    for item in items if tuple in map(type, items) else ():
        if type(item) is tuple:
            if depth == LIST_DEPTH:
                raise RuleFault(f"lists are nested past the limit of {LIST_DEPTH}")
            spend(state, len(item))
            shallow(state, item, depth + 1)
    return short(items) if len(items) > FEW else tuple(items)


def whole(number: Value, what: str, most: int = LIST_LENGTH) -> int:
    """A count. Less than nothing counts as nothing."""
    if not isinstance(number, int):
        raise RuleFault(f"{what} must be a whole number, not {describe(number)}")
    if number > most:
        raise RuleFault(f"{what} is past the limit of {most:,}")
    return number if number > 0 else 0


@inline(
    "slots, holder, key",
    """
    result = (
        holder[key - 1]
        if type(holder) is tuple and type(key) is int and 0 < key and key <= len(holder)
        else holder[key] if type(holder) is Lookup and key in holder
        else in_full(slots, holder, key)
    )
    """,
)
def item_at(slots: list[Value], holder: Value, key: Value) -> Value:
    """`holder[key]`: an item of a list counted from 1, an entry of a table, or the field that a term names."""
    if isinstance(holder, Thing):
        if key not in holder.slots:
            raise RuleFault(f'{describe(holder)} has no field "{key}"')
        return slots[holder.slots[key]]
    if type(holder) is Lookup:
        if key not in holder:
            raise RuleFault(f'the table has no entry for "{key}"')
        return holder[key]
    if type(holder) is not tuple or not isinstance(key, int):
        raise RuleFault(f"cannot look up {describe(key)} in {describe(holder)}")
    if not 1 <= key <= len(holder):
        raise RuleFault(f"there is no item {key} in a list of {len(holder)}; items count from 1")
    return holder[key - 1]
